"""A round as one row of integers and bitboards, for bots that play out millions of them.

It never judges a real game, and is tested move by move against `rules`. All compiled code is in this
one file, because Numba's disk cache does not notice when a function in another file changes.

A card is `suit * 13 + rank`. A pile of cards is two bitboards: the cards that it has, and `TWICE` columns
further on, those that it has twice. A move is a card, a joker lead (`JOKER_LEAD + suit`) or a bid
(`BID + bid`).
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from elevator.rules import cards as rule_cards
from elevator.rules.presets import MAX_HAND, MAX_PLAYERS
from elevator.rules.scoring import STREAK_LENGTH
from elevator.rules.trick import beats

Ints = NDArray[np.int64]
Bytes = NDArray[np.int8]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Flags = NDArray[np.bool_]

JOKER, JOKER_LEAD, BID = 52, 53, 57
MOVES = BID + MAX_HAND + 1
NONE = -1
SEATS = MAX_PLAYERS
_SUIT = (1 << 13) - 1

CARD_NAMES = (*(rank + suit for suit in rule_cards.SUITS for rank in rule_cards.RANKS), rule_cards.JOKER)

# A table is quicker than branching on cards. Its sides are powers of two, because masking an index
# spares Numba's check for a negative one.
_BEATS = np.zeros((8, 64, 64), np.int8)
for _number, _trump in ((NONE, None), *enumerate(rule_cards.SUITS)):
    _BEATS[_number, : JOKER + 1, : JOKER + 1] = [
        [beats(card, best, _trump) for card in CARD_NAMES] for best in CARD_NAMES
    ]

# A switch is 0 or 1 in its column, and a choice is the position of its option in the rule's entry.
RULE_COLUMNS = ("hook", "hook_from", "bidding", "lead", "lead_trump", "must_trump", "must_beat")
HOOK, HOOK_FROM, BIDDING, LEAD, LEAD_TRUMP, MUST_TRUMP, MUST_BEAT = range(7)
_TOGETHER = 1
_DEALER_LEADS, _HIGHEST_LEADS = 1, 2
_AFTER_FIRST, _BROKEN = 1, 2
SCORING_COLUMNS = (
    *("bonus", "per_bid", "per_square", "zero", "zero_per_card", "streak"),
    *("miss", "per_took", "per_off", "per_off_square", "per_missed_bid"),
)
BONUS, PER_BID, PER_SQUARE, ZERO, ZERO_PER_CARD, STREAK = range(7, 13)
MISS, PER_TOOK, PER_OFF, PER_OFF_SQUARE, PER_MISSED_BID = range(13, 18)
RULES_WITHOUT_COLUMNS = {
    *("pack", "packs", "ladder", "top", "repeat", "trump", "no_trump"),
    *("last_card", "forehead", "joker", "sips"),
}
"""These decide only how a round is dealt or shown, so a row's cards and trump already reflect them."""

# The rest of a row. TRICK is the cards on the table, and BROKEN says that a trump has been played.
PLAYERS, CARDS, DEALER, TRUMP, TURNED = range(18, 23)
BIDS_IN, TRICKS_DONE, LEADER, IN_TRICK, TRICK, LED, BEST, WINNER, BROKEN, SHOWN = range(23, 33)
RUNS, BIDS, TOOK, LACKS, TRUMPS_PLAYED, HANDS, UNPLAYED = range(33, 33 + 7 * SEATS, SEATS)
TWICE = UNPLAYED + 1 - HANDS
DOUBTS = UNPLAYED + TWICE + 1
PLAYED, CHOSEN, COLUMNS = range(DOUBTS + SEATS, DOUBTS + 4 * SEATS, SEATS)
"""UNPLAYED is the pile of every card that is still in a hand, or was never dealt. SHOWN is a bitboard of the
dealer's turned card, while they hold it. A seat LACKS the cards that would have made one of its plays
illegal, and its DOUBTS are the cards that it would probably have played by now, had it held them.
Of the cards that a seat has PLAYED, it has CHOSEN the suit of its leads, ruffs and discards."""

# The net's inputs. The weights depend on their order, so a new one goes last.
# Each group is numbered from its own start. A name that ends in _IS begins a run with a slot for each value.
# One other seat. The net sees the three seats after its own, and the three before.
_THEIR_NEED_IS = 0
_THEIR_NEED_A_TRICK, _THEY_NEED_TOO_MANY, _THEIR_BID, _THEIR_BID_UNKNOWN, _THEY_ARE_WINNING = range(5, 10)
_THEY_PLAY_LATER, _THEIR_VOIDS, _THEIR_TRUMPS_PLAYED, _THEY_HOLD_A_TRUMP, _PER_SEAT = range(10, 15)
_NEIGHBOURS = 6
# The table. The surplus is the tricks that are still wanted, less those that are left.
_PLAYERS_IS, _TO_COME_IS, _TRICKS_LEFT_IS, _SURPLUS_IS = 0, 6, 10, 18
_SURPLUS, _TRICKS_LEFT, _PLAYER_COUNT, _TO_COME, _ON_LEAD, _BIDS_UNKNOWN, _SEATS_EXACT = range(23, 30)
_NO_TRUMP, _TRICKS_PLAYED, _TWO_PACKS, _TRUMP_FORCED, _TRUMP_LEAD_BARRED, _TRUMP_MUST_BREAK = range(30, 36)
_IS_BIDDING, _HOOKED, _BIDS_SEALED, _DEALER_WILL_LEAD, _LAST_TO_BID, _NEXT_TO_LAST = range(36, 42)
_FAIR_BID, _HIGHEST_WILL_LEAD, _HIGHEST_BID, _ALL_PASSED = range(42, 46)
_WINNER_EXACT, _WINNER_SHORT, _JOKER_WINNING, _TRUMP_WINNING, _TABLE_INPUTS = range(46, 51)
# The seat's own hand.
_NEED_IS = 0
_NEED_A_TRICK, _NEED_TOO_MANY, _NEED_ALL, _SHARE_DEALT, _JOKER_UNSEEN, _TRUMPS_HELD = range(8, 14)
_TRUMPS_OUT, _NO_TRUMP_HELD, _VOID_SUITS, _OUT_IN_VOID_SUITS = range(14, 18)
_OUT_ABOVE_BEST, _CANNOT_FOLLOW, _HAND_INPUTS = range(18, 21)
# What is at stake, under the table's scoring.
_POINTS_IF_BID_IS = 0
_POINTS_PER_TOOK, _COST_PER_OFF, _COST_PER_OFF_SQUARE, _COST_PER_MISSED_BID = range(4, 8)
_POINTS_IF_MISSED, _POINTS_IF_MADE, _STAKE_INPUTS = range(8, 11)
_TABLE = _NEIGHBOURS * _PER_SEAT
_HAND = _TABLE + _TABLE_INPUTS
_STAKES = _HAND + _HAND_INPUTS
_MUST_BEAT = _STAKES + _STAKE_INPUTS
# What a seat has shown by its play: first the net's own, and then each of its closest rivals.
_HAS_DEALT, _TRUMP_RANKS_PLAYED, _HONOURS_PLAYED, _LOW_CARDS_PLAYED, _CARDS_DOUBTED, _PER_PAST = range(6)
_RIVALS = 3
_PASTS = _MUST_BEAT + 1
# A card's chances against the seats to come. Here it is the card that is winning the trick.
_HOLDS_IF_ALL_TRY, _HOLDS_IF_WANTING_TRY, _HOLDS_IF_NONE_TRY, _NOT_RUFFED = range(4)
_EXACT_FORCED_OVER, _EXACT_VOID, _WANTING_VOID, _LAST_SEAT_TAKES, _CHANCE_INPUTS = range(4, 9)
_BEST_HOLDS = _PASTS + (1 + _RIVALS) * _PER_PAST
INPUTS = _BEST_HOLDS + _CHANCE_INPUTS

# Each card has a line of inputs of its own. It starts with the seat's position.
_CARD_LEGAL, _CARD_NEED_NONE, _CARD_NEED_ONE, _CARD_NEED_ALL, _CARD_BID_LOST, _CARD_NEED_A_TRICK = range(6)
_CARD_LEADS, _CARD_ENDS_TRICK, _CARD_WINNER_EXACT, _CARD_IN_BIDDING, _CARD_TRICKS_LEFT = range(6, 11)
_CARD_SHARE_OF_HAND, _CARD_PLAYERS, _CARD_NO_TRUMP, _CARD_IS_JOKER, _CARD_IS_JOKER_LEAD = range(11, 16)
_CARD_TRUMPS_HELD, _RANK = range(16, 18)
# The card's rank in its suit. "Out" is in another hand, and a gap lies between it and the seat's next card.
_OF_TRUMP, _OF_LED_SUIT, _UNSEEN_ABOVE, _UNSEEN_BELOW, _IS_TOP, _IS_BOTTOM = range(6)
_OWN_ABOVE, _OWN_BELOW, _IS_OWN_TOP, _IS_OWN_BOTTOM, _OUT_ABOVE, _OUT_BELOW = range(6, 12)
_NONE_OUT_ABOVE, _NONE_OUT_BELOW, _COPY_UNSEEN, _COPY_HELD, _DEPTH_IN_SUIT, _OUT_PER_SEAT = range(12, 18)
_UNSEEN_BELOW_OWN, _UNSEEN_ABOVE_OWN, _GAP_BELOW, _GAP_ABOVE, _RANK_INPUTS = range(18, 23)
# The card's own chances, once if it is led and once if it is played to this trick.
_IF_LED = _RANK + _RANK_INPUTS
_IF_PLAYED = _IF_LED + _CHANCE_INPUTS
_CARD_BEATS_BEST = _IF_PLAYED + _CHANCE_INPUTS
_CARD_MUST_BEAT = _CARD_BEATS_BEST + 1
# One rival, in the card's suit.
_IS_VOID, _HOLDS_ABOVE, _HOLDS_BELOW, _IS_EXACT = range(4)
_CHOSE_SUIT, _PLAYED_ABOVE, _PLAYED_BELOW, _PER_RIVAL = range(4, 8)
_CARD_RIVALS = _CARD_MUST_BEAT + 1
CARD_INPUTS = _CARD_RIVALS + _RIVALS * _PER_RIVAL

_A_CARD, _ANY_CARD = range(2)
_LARGEST_STAKE = 4.0
_DOUBTED = 0.2
"""How likely a seat is to hold a doubted card, compared with any other."""
_HONOURS = np.array([0, 0, 0, 0, 0, 0, 0, 0, 0.05, 0.15, 0.3, 0.6, 1])
"""By rank, roughly how much a card of a plain suit adds to a bid."""

F = TypeVar("F", bound=Callable[..., object])


def _jit(function: F, nogil: bool = False, forceinline: bool = False) -> F:
    try:
        import numba
    except ImportError:  # A browser has none. One move is quick enough without it, but a search is not.
        return function
    njit = partial(numba.njit, function, error_model="numpy", nogil=nogil, forceinline=forceinline)
    try:
        return cast(F, njit(cache=True))
    except RuntimeError:  # Numba found no folder that it can write to, so each process compiles for itself.
        return cast(F, njit(cache=False))


def compiled(function: F) -> F:
    return _jit(function, nogil=True)


def inlined(function: F) -> F:
    """For the innermost steps, where a call costs more than the work."""
    return _jit(function, forceinline=True)


@inlined
def _count(bits: int) -> int:
    """LLVM turns this loop into one instruction."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@inlined
def _lowest(bits: int) -> int:
    return _count((bits & -bits) - 1)


@inlined
def _highest(bits: int) -> int:
    while bits & bits - 1:
        bits &= bits - 1
    return _lowest(bits)


@inlined
def _in_suit(bits: int, suit: int) -> int:
    return (bits >> 13 * suit) & _SUIT


@inlined
def _left_of(seat: int, players: int) -> int:
    return seat + 1 if seat + 1 < players else 0


@inlined
def add(row: Ints, pile: int, cards: int) -> None:
    row[pile + TWICE] |= row[pile] & cards
    row[pile] |= cards


@inlined
def remove(row: Ints, pile: int, cards: int) -> None:
    row[pile] &= ~cards | row[pile + TWICE]
    row[pile + TWICE] &= ~cards


@inlined
def _unseen_by(row: Ints, seat: int) -> tuple[int, int]:
    """The pile of unplayed cards outside this seat's hand."""
    hand, twice = row[HANDS + seat], row[UNPLAYED + TWICE]
    return row[UNPLAYED] & ~hand | twice & ~row[HANDS + seat + TWICE], twice & ~hand


@inlined
def _count_pile(once: int, twice: int, among: int) -> int:
    return _count(once & among) + _count(twice & among)


@inlined
def begin(row: Ints) -> None:
    """Starts the bidding, in a row that holds only its settings and its pack."""
    row[BIDS : BIDS + SEATS] = NONE
    row[LED] = row[BEST] = row[WINNER] = row[TURNED] = NONE
    row[LEADER] = row[DEALER] if row[LEAD] == _DEALER_LEADS else _left_of(row[DEALER], row[PLAYERS])


@inlined
def _highest_bidder(row: Ints) -> int:
    seat = highest = _left_of(row[DEALER], row[PLAYERS])
    for _ in range(row[PLAYERS]):
        if row[BIDS + seat] > row[BIDS + highest]:
            highest = seat
        seat = _left_of(seat, row[PLAYERS])
    return highest


@inlined
def mover(row: Ints) -> int:
    if row[BIDS_IN] == row[PLAYERS]:
        place: int = row[LEADER] + row[IN_TRICK]
        return place if place < row[PLAYERS] else int(place - row[PLAYERS])
    seat = _left_of(row[DEALER], row[PLAYERS])
    while row[BIDS + seat] != NONE:
        seat = _left_of(seat, row[PLAYERS])
    return seat


@inlined
def _hook_binds(row: Ints) -> bool:
    return bool(row[HOOK] and row[CARDS] >= row[HOOK_FROM])


@inlined
def legal(row: Ints, seat: int) -> int:
    """A bitboard of bids while bidding, and after that of cards and joker leads."""
    if row[BIDS_IN] < row[PLAYERS]:
        bids: int = (2 << row[CARDS]) - 1
        if _hook_binds(row) and seat == row[DEALER]:
            barred = row[CARDS]
            for other in range(row[PLAYERS]):
                barred -= max(0, row[BIDS + other])
            if barred >= 0:
                bids &= ~(1 << barred)
        return bids
    hand: int = row[HANDS + seat]
    joker = hand & (1 << JOKER)
    if joker and hand != joker and row[IN_TRICK] == 0:
        return _playable(row, hand ^ joker) | 15 << JOKER_LEAD
    return _playable(row, hand ^ joker) | joker


@inlined
def _playable(row: Ints, cards: int) -> int:
    """Which of these cards may be played. The joker is not among them."""
    allowed = _playable_by_suit(row, cards)
    winners = allowed & _winners(row) if row[MUST_BEAT] and row[IN_TRICK] else 0
    return winners if winners else allowed


@inlined
def _winners(row: Ints) -> int:
    """The cards that beat the best one on the trick, without the joker."""
    return 0 if row[BEST] == JOKER else _beating(row, row[BEST])


@inlined
def _beating(row: Ints, card: int) -> int:
    return _above(card) | (0 if card // 13 == row[TRUMP] else _suit_cards(row[TRUMP]))


@inlined
def _playable_by_suit(row: Ints, cards: int) -> int:
    trumps = _suit_cards(row[TRUMP])
    if row[IN_TRICK] == 0:
        preferred = cards & ~trumps if _too_early_for_trump(row) else cards
    else:
        preferred = cards & _suit_cards(row[LED])
        if preferred == 0 and row[MUST_TRUMP] and row[LED] != NONE:
            preferred = cards & trumps
    return preferred if preferred else cards


@inlined
def _too_early_for_trump(row: Ints) -> bool:
    if row[LEAD_TRUMP] == _AFTER_FIRST:
        return bool(row[TRICKS_DONE] == 0)
    return bool(row[LEAD_TRUMP] == _BROKEN and row[BROKEN] == 0)


@inlined
def _suit_cards(suit: int) -> int:
    return 0 if suit == NONE else _SUIT << 13 * suit


@inlined
def _suit_of(move: int) -> int:
    """A card's suit, or the suit that a led joker names."""
    return move // 13 if move < JOKER else move - JOKER_LEAD


@inlined
def _beats(card: int, best: int, trump: int) -> int:
    return int(_BEATS[trump & 7, best & 63, card & 63])


@inlined
def make(row: Ints, seat: int, move: int) -> None:
    if move >= BID:
        row[BIDS + seat] = move - BID
        row[BIDS_IN] += 1
        if row[BIDS_IN] == row[PLAYERS] and row[LEAD] == _HIGHEST_LEADS:
            row[LEADER] = _highest_bidder(row)
        return
    card = min(move, JOKER)
    if card != JOKER:
        _note_what_it_shows(row, seat, card)
    if seat == row[DEALER]:
        row[SHOWN] &= ~(1 << card)
    remove(row, HANDS + seat, 1 << card)
    remove(row, UNPLAYED, 1 << card)
    row[TRICK] |= 1 << card
    if row[IN_TRICK] == 0:
        row[LED] = _suit_of(move)
    if row[IN_TRICK] == 0 or _beats(card, row[BEST], row[TRUMP]):
        row[BEST], row[WINNER] = card, seat
    row[IN_TRICK] += 1
    if row[IN_TRICK] == row[PLAYERS]:
        row[TOOK + row[WINNER]] += 1
        row[TRICKS_DONE] += 1
        row[LEADER] = row[WINNER]
        row[IN_TRICK] = row[TRICK] = 0
        row[LED] = row[BEST] = row[WINNER] = NONE


@inlined
def _note_what_it_shows(row: Ints, seat: int, card: int) -> None:
    for suit in range(4):
        instead = _playable(row, 1 << card | _suit_cards(suit))
        if not instead >> card & 1:
            is_by_suit = not _playable_by_suit(row, 1 << card | _suit_cards(suit)) >> card & 1
            row[LACKS + seat] |= _suit_cards(suit) if is_by_suit else instead
    if card // 13 == row[TRUMP]:
        row[TRUMPS_PLAYED + seat] += 1
        row[BROKEN] = 1
    row[DOUBTS + seat] |= _passed_over(row, seat, card)
    row[PLAYED + seat] |= 1 << card
    if card // 13 != row[LED]:
        row[CHOSEN + seat] |= 1 << card


@inlined
def _passed_over(row: Ints, seat: int, card: int) -> int:
    """The cards that would have served the seat's bid better than the one that it plays."""
    need, suit = _need(row, seat), _suit_cards(card // 13)
    if row[IN_TRICK] == 0:
        return _below(card) if need == 0 else 0
    winners = _winners(row)
    if winners >> card & 1:
        return suit & ~winners if need == 0 and not row[MUST_BEAT] else 0
    if need > 0:
        return winners & suit if card // 13 == row[LED] else winners
    return _above(card) & ~winners if need == 0 else 0


@inlined
def _need(row: Ints, seat: int) -> int:
    return int(row[BIDS + seat] - row[TOOK + seat])


@inlined
def _above(card: int) -> int:
    return _suit_cards(card // 13) & -(2 << card)


@inlined
def _below(card: int) -> int:
    return _suit_cards(card // 13) & (1 << card) - 1


@inlined
def points(row: Ints, seat: int, bid: int, took: int) -> int:
    return _before_streak(row, bid, took) + _streak_points(row, seat, bid == took)


@inlined
def _before_streak(row: Ints, bid: int, took: int) -> int:
    off = abs(took - bid)
    if off:
        lost = row[PER_OFF] * off + row[PER_OFF_SQUARE] * off * off + row[PER_MISSED_BID] * bid
        return int(row[MISS] + row[PER_TOOK] * took - lost)
    if bid == 0:
        return int(row[ZERO] + row[ZERO_PER_CARD] * row[CARDS])
    return int(row[BONUS] + row[PER_BID] * bid + row[PER_SQUARE] * bid * bid)


@inlined
def _streak_points(row: Ints, seat: int, made: bool) -> int:
    sign = 1 if made else -1
    return int(sign * row[STREAK]) if row[CARDS] > 1 and sign * row[RUNS + seat] == STREAK_LENGTH - 1 else 0


@inlined
def stake(row: Ints) -> float:
    """The size of this scoring's numbers. Points are divided by it, so that one net serves any scoring."""
    largest = 1
    for bid, took in ((0, 0), (1, 1), (3, 3), (1, 3)):
        largest = max(largest, abs(_before_streak(row, bid, took)))
    return largest


@compiled
def all_points(rows: Ints) -> Ints:
    found = np.zeros((len(rows), SEATS), np.int64)
    for index in range(len(rows)):
        row = rows[index]
        for seat in range(row[PLAYERS]):
            found[index, seat] = points(row, seat, row[BIDS + seat], row[TOOK + seat])
    return found


@compiled
def edges(rows: Ints) -> Floats:
    """Each seat's points minus the mean of the others', in stakes."""
    found = all_points(rows).astype(np.float32)
    for index in range(len(rows)):
        row, players = rows[index], rows[index, PLAYERS]
        mean = found[index].sum() / players
        found[index, :players] = (found[index, :players] - mean) * players / (players - 1) / stake(row)
    return found


@inlined
def _roll(bound: int, dice: Ints) -> int:
    """A random number from a xorshift generator, whose state is `dice[0]`."""
    state = np.uint64(dice[0])
    state ^= state << np.uint64(13)
    state ^= state >> np.uint64(7)
    state ^= state << np.uint64(17)
    dice[0] = np.int64(state)
    return int(np.int64((state >> np.uint64(32)) * np.uint64(bound) >> np.uint64(32)))


@compiled
def deal(rows: Ints, turns_card: Flags, dice: Ints) -> None:
    """Deals rows that have begun and have no hands yet, and where asked turns a card for trump."""
    pack = np.zeros(2 * (JOKER + 1), np.int64)
    for index in range(len(rows)):
        row, left, dealers_last = rows[index], 0, 0
        for card in range(JOKER + 1):
            for pile in (UNPLAYED, UNPLAYED + TWICE):
                pack[left] = card
                left += row[pile] >> card & 1
        for seat in range(row[PLAYERS]):
            for _ in range(row[CARDS]):
                place = _roll(left, dice)
                card = pack[place]
                add(row, HANDS + seat, 1 << card)
                left -= 1
                pack[place] = pack[left]
                if seat == row[DEALER]:
                    dealers_last = card
        if turns_card[index]:
            row[TURNED] = turned = pack[_roll(left, dice)] if left else dealers_last
            row[TRUMP] = NONE if turned == JOKER else turned // 13
            if left:
                remove(row, UNPLAYED, 1 << turned)
            else:
                row[SHOWN] = 1 << turned


@compiled
def add_to_hands(rows: Ints, seat: int, piles: Ints) -> None:
    for index in range(len(rows)):
        for cards in piles[index]:
            add(rows[index], HANDS + seat, cards)


@compiled
def make_forced(rows: Ints, which: Ints) -> Ints:
    """Makes every forced move in these rows, and lists those in which somebody then has a choice."""
    waiting = np.empty(len(which), np.int64)
    found = 0
    for index in which:
        row = rows[index]
        while row[TRICKS_DONE] < row[CARDS]:
            seat = mover(row)
            moves = legal(row, seat)
            if moves & (moves - 1):
                waiting[found] = index
                found += 1
                break
            make(row, seat, _lowest(moves) + (BID if row[BIDS_IN] < row[PLAYERS] else 0))
    return waiting[:found]


@compiled
def with_a_choice(rows: Ints, seats: Ints) -> Ints:
    return np.flatnonzero(np.array([_count(legal(rows[at], seats[at])) > 1 for at in range(len(rows))]))


@compiled
def all_legal(rows: Ints, seats: Ints) -> Ints:
    return np.array([legal(rows[at], seats[at]) for at in range(len(rows))])


@compiled
def sound(rows: Ints, which: Ints, seats: Ints) -> Flags:
    """The cards that make the bid certain. If there are none, the moves that do not make a miss certain.

    The net sometimes overlooks these, and people notice. The proofs are those of `counting.Count`.
    """
    found = np.zeros((len(which), MOVES), np.bool_)
    for place in range(len(which)):
        row, seat = rows[which[place]], seats[place]
        moves, first = legal(row, seat), BID if row[BIDS_IN] < row[PLAYERS] else 0
        certain, hopeless = _proven(row, seat, moves)
        moves = certain if certain else moves & ~hopeless if moves & ~hopeless else moves
        while moves:
            found[place, first + _lowest(moves)] = True
            moves &= moves - 1
    return found


@inlined
def _proven(row: Ints, seat: int, moves: int) -> tuple[int, int]:
    """Of these moves, the cards after which the bid is sure to be made, and the moves that must miss it."""
    once, twice = _unseen_by(row, seat)
    dealers_alone = 0 if seat == row[DEALER] else row[SHOWN] & ~twice
    rivals = rivals_now = 0
    for other in range(row[PLAYERS]):
        if other != seat:
            possible = once & ~row[LACKS + other] & ~(0 if other == row[DEALER] else dealers_alone)
            rivals |= possible
            rivals_now |= possible if _place_in_trick(row, other) >= row[IN_TRICK] else 0
    trumps = _suit_cards(row[TRUMP])
    winners = _above(_highest(rivals & trumps)) if rivals & trumps else trumps
    winners = (0 if rivals >> JOKER & 1 else winners) | 1 << JOKER
    sure = _count_pile(row[HANDS + seat], row[HANDS + seat + TWICE], winners)
    certain = hopeless = 0
    while moves:
        move = _lowest(moves)
        moves &= moves - 1
        bid, fewest, most = move, sure, row[CARDS]
        if row[BIDS_IN] == row[PLAYERS]:
            card, bid = min(move, JOKER), row[BIDS + seat]
            loses = row[IN_TRICK] > 0 and not _beats(card, row[BEST], row[TRUMP])
            wins = not loses and (card == JOKER or not rivals_now & (_beating(row, card) | 1 << JOKER))
            fewest = row[TOOK + seat] + wins + sure - (winners >> card & 1)
            most = row[TOOK + seat] + _tricks_left(row) - loses
        if points(row, seat, bid, bid) > points(row, seat, bid, bid + 1):
            certain |= (fewest == bid == most and row[BIDS_IN] == row[PLAYERS]) << move
            hopeless |= (not fewest <= bid <= most) << move
    return certain, hopeless


@compiled
def movers(rows: Ints, which: Ints) -> Ints:
    return np.array([mover(rows[index]) for index in which])


@compiled
def make_all(rows: Ints, which: Ints, seats: Ints, moves: Ints) -> None:
    for place in range(len(which)):
        make(rows[which[place]], seats[place], moves[place])


@compiled
def rectify(signal: Floats, bias: Floats) -> None:
    """Adds the bias and applies ReLU in one pass. As two NumPy calls, this took a tenth of a search."""
    for place in range(len(signal)):
        line = signal[place]
        for unit in range(len(bias)):
            line[unit] = max(line[unit] + bias[unit], np.float32(0))


@compiled
def add_up_cards(cards: Floats, places: Ints, sums: Floats) -> None:
    """Adds each card's numbers to those of its hand."""
    for card in range(len(cards)):
        numbers, total = cards[card], sums[places[card, 0]]
        for unit in range(len(numbers)):
            total[unit] += numbers[unit]


@compiled
def legal_logits(outputs: Floats, allowed: Flags, cards: Floats, places: Ints) -> Floats:
    """The outputs begin with each bid's logit. Then come the weights with which each card is scored."""
    logits = np.full(allowed.shape, -np.inf, np.float32)
    for place in range(len(allowed)):
        for bid in range(MOVES - BID):
            if allowed[place, BID + bid]:
                logits[place, BID + bid] = outputs[place, bid]
    for card in range(len(cards)):
        place, move = places[card, 0], places[card, 1]
        if allowed[place, move]:
            score = np.float32(0)
            for unit in range(cards.shape[1]):
                score += cards[card, unit] * outputs[place, MOVES - BID + unit]
            logits[place, move] = score
    return logits


@compiled
def choose(logits: Floats, noise: Floats, deals: Ints, seats: Ints) -> Ints:
    """Each line's best move, once the noise for its deal and seat is added."""
    moves = np.empty(len(logits), np.int64)
    for place in range(len(logits)):
        best = -np.inf
        for move in range(MOVES):
            if logits[place, move] > -np.inf:
                worth = logits[place, move] + noise[deals[place], seats[place], move]
                if worth > best:
                    moves[place], best = move, worth
    return moves


@compiled
def alike(rows: Ints, which: Ints, seats: Ints) -> Bytes:
    """For each move, the lowest of the seat's cards that has no other live card between them."""
    kinds = np.empty((len(which), MOVES), np.int8)
    for place in range(len(which)):
        row = rows[which[place]]
        twice = row[UNPLAYED + TWICE] | row[UNPLAYED] & row[TRICK]
        single, live, lowest = row[HANDS + seats[place]] & ~twice, row[UNPLAYED] | row[TRICK], NONE
        for move in range(MOVES):
            kinds[place, move] = move
            if move % 13 == 0:
                lowest = NONE
            if move < JOKER and single >> move & 1:
                kinds[place, move] = lowest = move if lowest == NONE else lowest
            elif move < JOKER and live >> move & 1:
                lowest = NONE
    return kinds


@compiled
def observe(rows: Ints, which: Ints, seats: Ints) -> tuple[Floats, Flags, Floats, Ints]:
    """What the net is shown for these seats. It reads no hand but the seat's own, and no sealed bid.

    That is the inputs, which moves are legal, a line of inputs for each card or joker lead, and for each of
    those lines the place of its seat and its move.
    """
    inputs = np.zeros((len(which), INPUTS), np.float32)
    allowed = np.zeros((len(which), MOVES), np.bool_)
    lines = 0
    for place in range(len(which)):
        lines += _count(_with_a_line(rows[which[place]], seats[place]))
    cards, places = np.zeros((lines, CARD_INPUTS), np.float32), np.empty((lines, 2), np.int64)
    guesses, line = np.empty((SEATS, 4, 2)), 0
    for place in range(len(which)):
        row, seat = rows[which[place]], seats[place]
        moves, first = legal(row, seat), BID if row[BIDS_IN] < row[PLAYERS] else 0
        while moves:
            allowed[place, first + _lowest(moves)] = True
            moves &= moves - 1
        _guess_holdings(row, seat, guesses)
        _observe_seats(row, seat, guesses, inputs[place])
        _observe_table(row, seat, inputs[place, _TABLE:])
        _observe_hand(row, seat, inputs[place, _HAND:])
        _observe_stakes(row, seat, inputs[place, _STAKES:_MUST_BEAT])
        inputs[place, _MUST_BEAT] = row[MUST_BEAT]
        if row[BIDS_IN] == row[PLAYERS]:
            _observe_pasts(row, seat, inputs[place, _PASTS:])
        if 0 <= row[BEST] < JOKER:
            to_come = row[PLAYERS] - 1 - row[IN_TRICK]
            _observe_chances(row, seat, row[BEST], row[LED], to_come, guesses, inputs[place, _BEST_HOLDS:])
        moves = _with_a_line(row, seat)
        while moves:
            places[line, 0], places[line, 1] = place, _lowest(moves)
            cards[line, _CARD_LEGAL] = allowed[place, _lowest(moves)]
            cards[line, _CARD_MUST_BEAT] = row[MUST_BEAT]
            _observe_card(row, seat, _lowest(moves), guesses, cards[line])
            moves &= moves - 1
            line += 1
    return inputs, allowed, cards, places


@inlined
def _with_a_line(row: Ints, seat: int) -> int:
    return int(row[HANDS + seat] | (0 if row[BIDS_IN] < row[PLAYERS] else legal(row, seat)))


@inlined
def _bid_is_known(row: Ints, seat: int) -> bool:
    return bool(row[BIDS + seat] != NONE and (row[BIDS_IN] == row[PLAYERS] or row[BIDDING] != _TOGETHER))


@inlined
def _tricks_left(row: Ints) -> int:
    return int(row[CARDS] - row[TRICKS_DONE])


@inlined
def _place_in_trick(row: Ints, seat: int) -> int:
    return int(seat - row[LEADER] + row[PLAYERS] * (seat < row[LEADER]))


@inlined
def _holds(row: Ints, seat: int) -> int:
    return _tricks_left(row) - int(_place_in_trick(row, seat) < row[IN_TRICK])


@inlined
def _is_void(row: Ints, seat: int, suit: int) -> int:
    return int(_in_suit(row[LACKS + seat], suit) == _SUIT)


@inlined
def _weighed(row: Ints, other: int, once: int, twice: int, among: int) -> float:
    """How many of these unseen cards there are, where one that the seat is doubted to hold counts less."""
    among &= ~row[LACKS + other] & ~(0 if other == row[DEALER] else row[SHOWN] & ~row[UNPLAYED + TWICE])
    doubted = _count_pile(once, twice, among & row[DOUBTS + other])
    return _count_pile(once, twice, among) - (1 - _DOUBTED) * doubted


@inlined
def _guess_holdings(row: Ints, seat: int, guesses: Doubles) -> None:
    """For each other seat and suit, the rough chances that it holds a given unseen card, and any at all.

    A seat that wants more tricks than its share is taken to have more trumps.
    """
    once, twice = _unseen_by(row, seat)
    other = seat
    for _ in range(row[PLAYERS] - 1):
        other = _left_of(other, row[PLAYERS])
        total = 1e-6 + (once >> JOKER & 1)
        for suit in range(4):
            rate = 1.0 - _is_void(row, other, suit)
            if suit == row[TRUMP] and _bid_is_known(row, other):
                rate *= min(3.0, (0.3 + max(0, _need(row, other))) / (0.3 + _tricks_left(row) / row[PLAYERS]))
            guesses[other, suit, _A_CARD] = rate
            total += rate * _weighed(row, other, once, twice, _suit_cards(suit))
        for suit in range(4):
            rate = min(1.0, guesses[other, suit, _A_CARD] * _holds(row, other) / total)
            guesses[other, suit, _A_CARD] = rate
            guesses[other, suit, _ANY_CARD] = _has_any(row, other, once, twice, _suit_cards(suit), rate)


@inlined
def _has_any(row: Ints, other: int, once: int, twice: int, among: int, rate: float) -> float:
    """The chance that a seat holds any of these unseen cards, which are of one suit."""
    draws = min(_count_pile(once, twice, among), _holds(row, other))
    if draws == 0:
        return 0.0
    if other == row[DEALER] and among & row[SHOWN]:
        return 1.0
    return float(1 - max(0.0, 1 - rate * _weighed(row, other, once, twice, among) / draws) ** draws)


@inlined
def _observe_card(row: Ints, seat: int, move: int, guesses: Doubles, line: Floats) -> None:
    """Each line repeats what the seat needs, since that decides what a card is good for."""
    bidding, left = row[BIDS_IN] < row[PLAYERS], _tricks_left(row)
    if not bidding:
        need = _need(row, seat)
        line[_CARD_NEED_NONE] = need == 0
        line[_CARD_NEED_ONE] = need == 1
        line[_CARD_NEED_ALL] = need == left
        line[_CARD_BID_LOST] = not 0 <= need <= left
        line[_CARD_NEED_A_TRICK] = min(max(need, 0), left) / left
        line[_CARD_LEADS] = row[IN_TRICK] == 0
        line[_CARD_ENDS_TRICK] = row[IN_TRICK] == row[PLAYERS] - 1
        line[_CARD_WINNER_EXACT] = row[IN_TRICK] > 0 and _need(row, row[WINNER]) == 0
    line[_CARD_IN_BIDDING] = bidding
    line[_CARD_TRICKS_LEFT] = left / 5
    line[_CARD_SHARE_OF_HAND] = 1 / left
    line[_CARD_PLAYERS] = row[PLAYERS] / 5
    line[_CARD_NO_TRUMP] = row[TRUMP] == NONE
    line[_CARD_IS_JOKER] = move == JOKER
    line[_CARD_IS_JOKER_LEAD] = move > JOKER
    line[_CARD_TRUMPS_HELD] = _count(row[HANDS + seat] & _suit_cards(row[TRUMP])) / 2
    if move == JOKER:
        return
    # A led joker is described as the ace of the suit that it names.
    card = move if move < JOKER else 13 * _suit_of(move) + 12
    _observe_rank(row, seat, card, line[_RANK:])
    if not bidding:
        _observe_rivals(row, seat, card, guesses, line[_CARD_RIVALS:])
    _observe_chances(row, seat, card, card // 13, row[PLAYERS] - 1, guesses, line[_IF_LED:])
    if not bidding and row[IN_TRICK] and _beats(card, row[BEST], row[TRUMP]):
        line[_CARD_BEATS_BEST] = 1
        _observe_chances(
            row, seat, card, row[LED], row[PLAYERS] - 1 - row[IN_TRICK], guesses, line[_IF_PLAYED:]
        )


@inlined
def _observe_rank(row: Ints, seat: int, card: int, line: Floats) -> None:
    """Where the card stands in its suit, among the unseen cards and among the seat's own."""
    hand, hand_twice, suit = row[HANDS + seat], row[HANDS + seat + TWICE], card // 13
    once, twice = _unseen_by(row, seat)
    above, below, dealt = _above(card), _below(card), _share_dealt(row, _count_pile(once, twice, -1))
    higher, lower = _count_pile(once, twice, above), _count_pile(once, twice, below)
    own_higher, own_lower = _count_pile(hand, hand_twice, above), _count_pile(hand, hand_twice, below)
    line[_OF_TRUMP] = suit == row[TRUMP]
    line[_OF_LED_SUIT] = suit == row[LED]
    line[_UNSEEN_ABOVE] = higher / 6
    line[_UNSEEN_BELOW] = lower / 6
    line[_IS_TOP] = higher == 0
    line[_IS_BOTTOM] = lower == 0
    line[_OWN_ABOVE] = own_higher / 2
    line[_OWN_BELOW] = own_lower / 2
    line[_IS_OWN_TOP] = own_higher == 0
    line[_IS_OWN_BOTTOM] = own_lower == 0
    line[_OUT_ABOVE] = dealt * higher / 3
    line[_OUT_BELOW] = dealt * lower / 3
    line[_NONE_OUT_ABOVE] = (1 - dealt) ** higher
    line[_NONE_OUT_BELOW] = (1 - dealt) ** lower
    line[_COPY_UNSEEN] = once >> card & 1
    line[_COPY_HELD] = hand_twice >> card & 1
    line[_DEPTH_IN_SUIT] = (higher + 0.5) / (higher + lower + 1)
    line[_OUT_PER_SEAT] = dealt * (higher + lower) / row[PLAYERS]
    own = hand & _suit_cards(suit) | 1 << card
    line[_UNSEEN_BELOW_OWN] = _count_pile(once, twice, _below(_lowest(own))) / 6
    line[_UNSEEN_ABOVE_OWN] = _count_pile(once, twice, _above(_highest(own))) / 6
    if own & below:
        line[_GAP_BELOW] = _count_pile(once, twice, below & _above(_highest(own & below))) / 4
    if own & above:
        line[_GAP_ABOVE] = _count_pile(once, twice, above & _below(_lowest(own & above))) / 4


@inlined
def _rival(row: Ints, seat: int, number: int) -> int:
    """The closest rivals are the next seat, the one before, and the next but one."""
    other = seat + (1, row[PLAYERS] - 1, 2)[number]
    return int(other - row[PLAYERS] * (other >= row[PLAYERS]))


@inlined
def _observe_rivals(row: Ints, seat: int, card: int, guesses: Doubles, line: Floats) -> None:
    once, twice = _unseen_by(row, seat)
    suit = card // 13
    for number in range(min(_RIVALS, row[PLAYERS] - 1)):
        other, at = _rival(row, seat, number), _PER_RIVAL * number
        rate = guesses[other, suit, _A_CARD]
        line[at + _IS_VOID] = 1 - guesses[other, suit, _ANY_CARD]
        line[at + _HOLDS_ABOVE] = _has_any(row, other, once, twice, _above(card), rate)
        line[at + _HOLDS_BELOW] = _has_any(row, other, once, twice, _below(card), rate)
        line[at + _IS_EXACT] = _need(row, other) == 0
        line[at + _CHOSE_SUIT] = row[CHOSEN + other] & _suit_cards(suit) != 0
        line[at + _PLAYED_ABOVE] = row[PLAYED + other] & _above(card) != 0
        line[at + _PLAYED_BELOW] = row[PLAYED + other] & _below(card) != 0


@inlined
def _observe_pasts(row: Ints, seat: int, inputs: Floats) -> None:
    """A bid, less the high cards that its seat has played, says what that seat still holds."""
    unseen, _ = _unseen_by(row, seat)
    for number in range(1 + min(_RIVALS, row[PLAYERS] - 1)):
        other, at = _rival(row, seat, number - 1) if number else seat, _PER_PAST * number
        inputs[at + _HAS_DEALT] = other == row[DEALER]
        inputs[at + _CARDS_DOUBTED] = _count(unseen & row[DOUBTS + other]) / 8
        played = row[PLAYED + other]
        while played:
            suit, rank = divmod(_lowest(played), 13)
            played &= played - 1
            if suit == row[TRUMP]:
                inputs[at + _TRUMP_RANKS_PLAYED] += rank / 12
            else:
                inputs[at + _HONOURS_PLAYED] += _HONOURS[rank]
                inputs[at + _LOW_CARDS_PLAYED] += (rank < 4) / 2


@inlined
def _share_dealt(row: Ints, unseen: int) -> float:
    """The chance that an unseen card is in somebody's hand."""
    held: int = _tricks_left(row) * (row[PLAYERS] - 1) - row[IN_TRICK]
    return held / max(1, unseen)


@inlined
def _observe_chances(
    row: Ints, seat: int, card: int, led: int, to_come: int, guesses: Doubles, line: Floats
) -> None:
    """The chances that a card holds against the next seats, by whether they can, would or must win."""
    once, twice = _unseen_by(row, seat)
    suit, trump, other = card // 13, row[TRUMP], seat
    all_try = wanting_try = none_forced = unruffed = 1.0
    for step in range(to_come):
        other = _left_of(other, row[PLAYERS])
        void = 1.0 if led == NONE else 1 - guesses[other, led, _ANY_CARD]
        rate = guesses[other, suit, _A_CARD]
        over, ruff = _has_any(row, other, once, twice, _above(card), rate), 0.0
        if suit != led:
            over, ruff = 0.0, void * over
        elif trump not in (NONE, suit):
            ruff = void * guesses[other, trump, _ANY_CARD]
        forced = over * (1 - _has_any(row, other, once, twice, _below(card), rate)) if over else 0.0
        forced += ruff * row[MUST_TRUMP]
        can, wants = min(1.0, over + ruff), not _bid_is_known(row, other) or _need(row, other) != 0
        if row[MUST_BEAT]:
            forced = can
        all_try *= 1 - can
        wanting_try *= 1 - (can if wants else forced)
        none_forced *= 1 - forced
        unruffed *= 1 - ruff
        line[_EXACT_FORCED_OVER] += 0.0 if wants else forced
        line[_EXACT_VOID] += 0.0 if wants else void
        line[_WANTING_VOID] += void if wants else 0.0
        if step == to_come - 1:
            line[_LAST_SEAT_TAKES] = can if wants else forced
    line[_HOLDS_IF_ALL_TRY] = all_try
    line[_HOLDS_IF_WANTING_TRY] = wanting_try
    line[_HOLDS_IF_NONE_TRY] = none_forced
    line[_NOT_RUFFED] = unruffed


@inlined
def _observe_seats(row: Ints, seat: int, guesses: Doubles, inputs: Floats) -> None:
    players, left, trump, other = row[PLAYERS], _tricks_left(row), row[TRUMP], seat
    for step in range(1, players):
        other = _left_of(other, players)
        # The seats on the left count up from the first place, and those on the right down from the last.
        on_left = 2 * step <= players
        if (step if on_left else players - step) > _NEIGHBOURS // 2:
            continue
        at = _PER_SEAT * (step - 1 if on_left else _NEIGHBOURS - players + step)
        if _bid_is_known(row, other):
            need = _need(row, other)
            inputs[at + _THEIR_NEED_IS + min(max(need, -1), 3) + 1] = 1
            inputs[at + _THEIR_NEED_A_TRICK] = min(max(need, 0), left) / left
            inputs[at + _THEY_NEED_TOO_MANY] = need > left
            inputs[at + _THEIR_BID] = row[BIDS + other] / 3
        inputs[at + _THEIR_BID_UNKNOWN] = not _bid_is_known(row, other)
        inputs[at + _THEY_ARE_WINNING] = other == row[WINNER]
        inputs[at + _THEY_PLAY_LATER] = _place_in_trick(row, other) > _place_in_trick(row, seat)
        for suit in range(4):
            inputs[at + _THEIR_VOIDS] += _is_void(row, other, suit) / 2
        inputs[at + _THEIR_TRUMPS_PLAYED] = row[TRUMPS_PLAYED + other] / 2
        if trump != NONE:
            inputs[at + _THEY_HOLD_A_TRUMP] = guesses[other, trump, _ANY_CARD]


@inlined
def _observe_table(row: Ints, seat: int, inputs: Floats) -> None:
    players, left, bidding = row[PLAYERS], _tricks_left(row), row[BIDS_IN] < row[PLAYERS]
    wanted, highest, unknown, content = 0.0, 0, 0, 0
    for other in range(players):
        if _bid_is_known(row, other):
            wanted += min(max(_need(row, other), 0), left)
            highest, content = max(highest, row[BIDS + other]), content + (_need(row, other) == 0)
        else:
            wanted, unknown = wanted + left / players, unknown + 1
    to_come = players - 1 - _place_in_trick(row, seat)
    inputs[_PLAYERS_IS + min(players, 7) - 2] = 1
    inputs[_TO_COME_IS + min(to_come, 3)] = 1
    inputs[_TRICKS_LEFT_IS + min(left, 8) - 1] = 1
    inputs[_SURPLUS_IS + min(max(round(wanted - left), -2), 2) + 2] = 1
    inputs[_SURPLUS] = (wanted - left) / 2
    inputs[_TRICKS_LEFT] = left / 5
    inputs[_PLAYER_COUNT] = players / 5
    inputs[_TO_COME] = to_come / 4
    inputs[_ON_LEAD] = to_come == players - 1
    inputs[_BIDS_UNKNOWN] = unknown / 4
    inputs[_SEATS_EXACT] = content / 3
    inputs[_NO_TRUMP] = row[TRUMP] == NONE
    inputs[_TRICKS_PLAYED] = row[TRICKS_DONE] / 5
    inputs[_TWO_PACKS] = row[UNPLAYED + TWICE] != 0
    inputs[_TRUMP_FORCED] = (row[MUST_TRUMP] or row[MUST_BEAT]) and row[TRUMP] != NONE
    inputs[_TRUMP_LEAD_BARRED] = _too_early_for_trump(row)
    inputs[_TRUMP_MUST_BREAK] = row[LEAD_TRUMP] == _BROKEN
    if bidding:
        inputs[_IS_BIDDING] = 1
        inputs[_HOOKED] = _hook_binds(row)
        inputs[_BIDS_SEALED] = row[BIDDING] == _TOGETHER
        inputs[_DEALER_WILL_LEAD] = row[LEAD] == _DEALER_LEADS
        inputs[_LAST_TO_BID] = unknown == 1
        inputs[_NEXT_TO_LAST] = unknown == 2
        inputs[_FAIR_BID] = (left - wanted + unknown * left / players) / unknown / 2
        if row[LEAD] == _HIGHEST_LEADS:
            inputs[_HIGHEST_WILL_LEAD] = 1
            inputs[_HIGHEST_BID] = highest / 3
            inputs[_ALL_PASSED] = highest == 0
    elif row[IN_TRICK]:
        inputs[_WINNER_EXACT] = _need(row, row[WINNER]) == 0
        inputs[_WINNER_SHORT] = _need(row, row[WINNER]) > 0
        inputs[_JOKER_WINNING] = row[BEST] == JOKER
        inputs[_TRUMP_WINNING] = row[BEST] // 13 == row[TRUMP]


@inlined
def _observe_hand(row: Ints, seat: int, inputs: Floats) -> None:
    once, twice = _unseen_by(row, seat)
    hand, trumps = row[HANDS + seat], _suit_cards(row[TRUMP])
    dealt = _share_dealt(row, _count_pile(once, twice, -1))
    if row[BIDS_IN] == row[PLAYERS]:
        need, left = _need(row, seat), _tricks_left(row)
        inputs[_NEED_IS + min(max(need, -1), 6) + 1] = 1
        inputs[_NEED_A_TRICK] = need / left
        inputs[_NEED_TOO_MANY] = need > left
        inputs[_NEED_ALL] = need == left
    inputs[_SHARE_DEALT] = dealt
    inputs[_JOKER_UNSEEN] = once >> JOKER & 1
    inputs[_TRUMPS_HELD] = _count(hand & trumps) / 2
    inputs[_TRUMPS_OUT] = dealt * _count_pile(once, twice, trumps) / 4
    inputs[_NO_TRUMP_HELD] = hand & trumps == 0
    for suit in range(4):
        if suit != row[TRUMP] and not _in_suit(hand, suit):
            inputs[_VOID_SUITS] += 0.5
            inputs[_OUT_IN_VOID_SUITS] += dealt * _count_pile(once, twice, _suit_cards(suit)) / 6
    if 0 <= row[BEST] < JOKER:
        inputs[_OUT_ABOVE_BEST] = dealt * _count_pile(once, twice, _above(row[BEST])) / 3
        inputs[_CANNOT_FOLLOW] = hand & _suit_cards(row[LED]) == 0


@inlined
def _observe_stakes(row: Ints, seat: int, inputs: Floats) -> None:
    scale = stake(row)
    for bid in range(4):
        inputs[_POINTS_IF_BID_IS + bid] = 2 * points(row, seat, bid, bid) / scale - 1.5
    inputs[_POINTS_PER_TOOK] = 4 * row[PER_TOOK] / scale
    inputs[_COST_PER_OFF] = 4 * row[PER_OFF] / scale
    inputs[_COST_PER_OFF_SQUARE] = 4 * row[PER_OFF_SQUARE] / scale
    inputs[_COST_PER_MISSED_BID] = 4 * row[PER_MISSED_BID] / scale
    inputs[_POINTS_IF_MISSED] = (row[MISS] + _streak_points(row, seat, False)) / scale
    if row[BIDS + seat] != NONE:
        inputs[_POINTS_IF_MADE] = points(row, seat, row[BIDS + seat], row[BIDS + seat]) / scale
    for place in range(len(inputs)):
        inputs[place] = min(max(inputs[place], -_LARGEST_STAKE), _LARGEST_STAKE)


@compiled
def imagine(rows: Ints, room: Ints, dice: Ints) -> None:
    """Deals each seat with `room` that many of the cards that nobody else holds, and none that it lacks.

    The rows are of one position, and differ only in their hands.
    """
    players, position = len(room), rows[0]
    # One more holder, who lacks nothing, takes the cards that were never dealt.
    lacks, room = np.append(position[LACKS : LACKS + players], 0), np.append(room, 0)
    dealer, barred = position[DEALER], np.zeros(JOKER + 1, np.int64)
    shown = position[SHOWN] if room[dealer] else 0
    for card in range(JOKER + 1):
        for seat in range(players):
            barred[card] += room[seat] * (lacks[seat] >> card & 1)
    order = np.argsort(-barred)  # The hardest to place go first.
    left, wanted, unseen = room.copy(), room.sum(), np.empty(COLUMNS, np.int64)
    for row in rows:
        unseen[:] = row
        for seat in range(players):
            if not room[seat]:
                remove(unseen, UNPLAYED, row[HANDS + seat])
                remove(unseen, UNPLAYED, row[HANDS + seat + TWICE])
        room[players] = _count_pile(unseen[UNPLAYED], unseen[UNPLAYED + TWICE], -1) - wanted
        remove(unseen, UNPLAYED, shown)
        while True:
            for holder in range(len(room)):
                left[holder] = room[holder]
                if holder < players and room[holder]:
                    row[HANDS + holder] = row[HANDS + holder + TWICE] = 0
            add(row, HANDS + dealer, shown)
            left[dealer] -= _count(shown)
            if _try_to_imagine(row, unseen, lacks, order, left, dice):
                break


@compiled
def _try_to_imagine(row: Ints, unseen: Ints, lacks: Ints, order: Ints, left: Ints, dice: Ints) -> bool:
    for card in order:
        for _ in range(_count_pile(unseen[UNPLAYED], unseen[UNPLAYED + TWICE], 1 << card)):
            space = 0
            for holder in range(len(left)):
                space += left[holder] * (~lacks[holder] >> card & 1)
            if not space:
                return False
            place, holder = _roll(space, dice), NONE
            while place >= 0:
                holder += 1
                place -= left[holder] * (~lacks[holder] >> card & 1)
            if holder < len(left) - 1:
                add(row, HANDS + holder, 1 << card)
            left[holder] -= 1
    return True
