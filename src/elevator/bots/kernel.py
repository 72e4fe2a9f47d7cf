"""A round as one row of integers and bitboards, for bots that play out millions of them.

It never judges a real game, and is tested move by move against `rules`. All compiled code is in this
one file, because Numba's disk cache does not notice when a function in another file changes.

A card is `suit * 13 + rank`. A pile of cards is two bitboards: the cards that it has, and `TWICE` columns
further on, those that it has twice. A move is a card, a joker lead (`JOKER_LEAD + suit`) or a bid
(`BID + bid`). The net sees the same numbers made relative to the mover: suits are reordered with trump
first, and ranks count down from the highest card still live.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from elevator.rules import cards as rule_cards
from elevator.rules.presets import MAX_HAND, MAX_PLAYERS
from elevator.rules.scoring import STREAK_LENGTH
from elevator.rules.trick import beats

Ints = NDArray[np.int64]
Bytes = NDArray[np.int8]
Floats = NDArray[np.float32]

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
RULE_COLUMNS = ("hook", "hook_from", "bidding", "lead", "lead_trump", "must_trump")
HOOK, HOOK_FROM, BIDDING, LEAD, LEAD_TRUMP, MUST_TRUMP = range(6)
_TOGETHER = 1
_DEALER_LEADS, _HIGHEST_LEADS = 1, 2
_AFTER_FIRST, _BROKEN = 1, 2
SCORING_COLUMNS = (
    *("bonus", "per_bid", "per_square", "zero", "zero_per_card", "streak"),
    *("miss", "per_took", "per_off", "per_off_square", "per_missed_bid"),
)
BONUS, PER_BID, PER_SQUARE, ZERO, ZERO_PER_CARD, STREAK = range(6, 12)
MISS, PER_TOOK, PER_OFF, PER_OFF_SQUARE, PER_MISSED_BID = range(12, 17)
RULES_WITHOUT_COLUMNS = {
    *("pack", "packs", "ladder", "top", "repeat", "trump", "no_trump", "forehead", "joker", "sips")
}
"""These decide only how a round is dealt or shown, so a row's cards and trump already reflect them."""

# The rest of a row. TRICK is the cards on the table, and BROKEN says that a trump has been played.
PLAYERS, CARDS, DEALER, TRUMP = range(17, 21)
BIDS_IN, TRICKS_DONE, LEADER, IN_TRICK, TRICK, LED, BEST, WINNER, BROKEN = range(21, 30)
RUNS, BIDS, TOOK, VOIDS, TRUMPS_PLAYED, HANDS, UNPLAYED = range(30, 30 + 7 * SEATS, SEATS)
TWICE = UNPLAYED + 1 - HANDS
COLUMNS = UNPLAYED + TWICE + 1
"""UNPLAYED is the pile of every card that is still in a hand, or was never dealt."""

# Where each part of the net's input starts. It sees the three seats after its own, and the three before.
_HELD, _WINNERS, _SUITS, _OTHERS, _PER_SEAT, _NEIGHBOURS = 0, 53, 106, 122, 16, 6
_TABLE = _OTHERS + _NEIGHBOURS * _PER_SEAT
_STAKES = _TABLE + 66
INPUTS = _STAKES + 10
CARD_INPUTS = 28
_LARGEST_STAKE = 4.0

F = TypeVar("F", bound=Callable[..., object])


def _jit(function: F, nogil: bool = False, forceinline: bool = False) -> F:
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
    row[LED] = row[BEST] = row[WINNER] = NONE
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
    """A seat lacks each suit that would have made its card illegal."""
    for suit in range(4):
        if not _playable(row, 1 << card | _suit_cards(suit)) >> card & 1:
            row[VOIDS + seat] |= 1 << suit
    if card // 13 == row[TRUMP]:
        row[TRUMPS_PLAYED + seat] += 1
        row[BROKEN] = 1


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
def edges(rows: Ints) -> Floats:
    """Each seat's points minus the mean of the others', in stakes."""
    found = np.zeros((len(rows), SEATS), np.float32)
    for index in range(len(rows)):
        row, players = rows[index], rows[index, PLAYERS]
        for seat in range(players):
            found[index, seat] = points(row, seat, row[BIDS + seat], row[TOOK + seat])
        mean = found[index].sum() / players
        found[index, :players] = (found[index, :players] - mean) * players / (players - 1) / stake(row)
    return found


@inlined
def _below(bound: int, dice: Ints) -> int:
    """A random number from a xorshift generator, whose state is `dice[0]`."""
    state = np.uint64(dice[0])
    state ^= state << np.uint64(13)
    state ^= state >> np.uint64(7)
    state ^= state << np.uint64(17)
    dice[0] = np.int64(state)
    return int(np.int64((state >> np.uint64(32)) * np.uint64(bound) >> np.uint64(32)))


@compiled
def deal(rows: Ints, turns_card: NDArray[np.bool_], dice: Ints) -> None:
    """Deals rows that have begun and have no hands yet, and where asked turns a card for trump."""
    pack = np.zeros(2 * (JOKER + 1), np.int64)
    for index in range(len(rows)):
        row, left = rows[index], 0
        for card in range(JOKER + 1):
            for pile in (UNPLAYED, UNPLAYED + TWICE):
                pack[left] = card
                left += row[pile] >> card & 1
        for seat in range(row[PLAYERS]):
            for _ in range(row[CARDS]):
                place = _below(left, dice)
                add(row, HANDS + seat, 1 << pack[place])
                left -= 1
                pack[place] = pack[left]
        if turns_card[index] and left:
            turned = pack[_below(left, dice)]
            remove(row, UNPLAYED, 1 << turned)
            row[TRUMP] = NONE if turned == JOKER else turned // 13


@compiled
def add_to_hands(rows: Ints, seat: int, piles: Ints) -> None:
    for index in range(len(rows)):
        for cards in piles[index]:
            add(rows[index], HANDS + seat, cards)


@compiled
def make_forced(rows: Ints) -> Ints:
    """Makes every forced move, and lists the rows in which somebody then has a choice."""
    waiting = np.empty(len(rows), np.int64)
    found = 0
    for index in range(len(rows)):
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
def with_a_choice(rows: Ints, seat: int) -> Ints:
    return np.flatnonzero(np.array([_count(legal(row, seat)) > 1 for row in rows]))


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
def legal_logits(outputs: Floats, moves: Bytes, cards: Floats, places: Ints) -> Floats:
    """After the moves' own outputs come weights for the cards' numbers, with which each card is scored."""
    logits = np.empty(moves.shape, np.float32)
    for place in range(len(moves)):
        for output in range(MOVES):
            logits[place, output] = -np.inf if moves[place, output] == NONE else outputs[place, output]
    for card in range(len(cards)):
        place, output = places[card]
        if moves[place, output] != NONE:
            numbers, weights, score = cards[card], outputs[place, MOVES:], np.float32(0)
            for unit in range(len(numbers)):
                score += numbers[unit] * weights[unit]
            logits[place, output] += score
    return logits


@compiled
def add_noise(logits: Floats, moves: Bytes, noise: Floats, deals: Ints, seats: Ints) -> None:
    for place in range(len(logits)):
        for output in range(MOVES):
            if moves[place, output] != NONE:
                logits[place, output] += noise[deals[place], seats[place], moves[place, output]]


@compiled
def observe(rows: Ints, which: Ints, seats: Ints) -> tuple[Floats, Bytes, Floats, Ints]:
    """What the net is shown for these seats. It reads no hand but the seat's own, and no sealed bid.

    That is the inputs, the move behind each output (NONE where illegal), a line of inputs for each card
    held, and for each of those lines the place of its seat and of its output.
    """
    inputs = np.zeros((len(which), INPUTS), np.float32)
    moves = np.full((len(which), MOVES), NONE, np.int8)
    held = 0
    for place in range(len(which)):
        held += _count(rows[which[place], HANDS + seats[place]])
    cards, places = np.zeros((held, CARD_INPUTS), np.float32), np.empty((held, 2), np.int64)
    order, lacks, start = np.empty(4, np.int64), np.empty(2 * 13 + 1), 0
    for place in range(len(which)):
        row, seat = rows[which[place]], seats[place]
        end = start + _count(row[HANDS + seat])
        places[start:end, 0] = place
        _order_suits(row, seat, order)
        _observe_hand(row, seat, order, inputs[place], moves[place], places[start:end])
        _observe_cards(row, seat, order, lacks, cards[start:end])
        _observe_seats(row, seat, order, inputs[place])
        _observe_stakes(row, seat, inputs[place, _STAKES:])
        start = end
    return inputs, moves, cards, places


@compiled
def alike(rows: Ints, which: Ints, moves: Bytes) -> Bytes:
    """Numbers each seat's outputs so that cards with no other live card between them share a number."""
    kinds = np.empty(moves.shape, np.int8)
    for place in range(len(moves)):
        row, above = rows[which[place]], NONE
        twice = row[UNPLAYED + TWICE] | row[UNPLAYED] & row[TRICK]
        for output in range(MOVES):
            card = moves[place, output]
            follows = output < JOKER and output % 13 > 0 and card != NONE and above != NONE
            touches = follows and not twice & (1 << card | 1 << above)
            kinds[place, output] = kinds[place, output - 1] if touches else output
            above = card
    return kinds


@compiled
def _order_suits(row: Ints, seat: int, order: Ints) -> None:
    """Trump, then the led suit, then the longest in the hand."""
    for suit in range(4):
        held = _in_suit(row[HANDS + seat], suit)
        key = (suit == row[TRUMP]) << 21 | (suit == row[LED]) << 20 | _count(held) << 15 | held << 2 | suit
        place = suit
        while place and order[place - 1] < key:
            order[place] = order[place - 1]
            place -= 1
        order[place] = key
    order &= 3


@compiled
def _observe_hand(row: Ints, seat: int, order: Ints, inputs: Floats, moves: Bytes, places: Ints) -> None:
    hand, live = row[HANDS + seat], row[UNPLAYED] | row[TRICK]
    unseen, twice = _unseen_by(row, seat)
    allowed, line = legal(row, seat), 0
    if row[BIDS_IN] < row[PLAYERS]:
        for bid in range(row[CARDS] + 1):
            if allowed >> bid & 1:
                moves[BID + bid] = BID + bid
        allowed = 0
    for place in range(4):
        suit = order[place]
        held = hand & _suit_cards(suit)
        inputs[_SUITS + place] = _count_pile(held, row[HANDS + seat + TWICE], held) / 3
        inputs[_SUITS + 4 + place] = _count_pile(unseen, twice, _suit_cards(suit)) / 8
        inputs[_SUITS + 8 + place] = suit == row[LED]
        inputs[_SUITS + 12 + place] = held == 0
        while held:
            card = _lowest(held)
            held &= held - 1
            places[line, 1] = slot = place * 13 + _count((live & _suit_cards(suit)) >> card + 1)
            line += 1
            inputs[_HELD + slot] = 1
            if allowed >> card & 1:
                moves[slot] = card
                inputs[_WINNERS + slot] = (row[IN_TRICK] > 0) * _beats(card, row[BEST], row[TRUMP])
        if allowed >> JOKER_LEAD & 1:
            moves[JOKER_LEAD + place] = JOKER_LEAD + suit
    if allowed >> JOKER & 1:
        moves[JOKER] = JOKER
    if hand >> JOKER & 1:
        inputs[_HELD + JOKER], places[line, 1] = 1, JOKER
    inputs[_WINNERS + JOKER] = unseen >> JOKER & 1
    inputs[_TABLE] = _share_dealt(row, _count_pile(unseen, twice, -1))
    if 0 <= row[BEST] < JOKER:
        inputs[_TABLE + 1] = row[BEST] // 13 == row[TRUMP]
        inputs[_TABLE + 2] = _count_pile(unseen, twice, _above(row[BEST])) / 6


@inlined
def _share_dealt(row: Ints, unseen: int) -> float:
    """The chance that an unseen card is in somebody's hand."""
    held: int = (row[CARDS] - row[TRICKS_DONE]) * (row[PLAYERS] - 1) - row[IN_TRICK]
    return held / max(1, unseen)


@inlined
def _above(card: int) -> int:
    return _suit_cards(card // 13) & -(2 << card)


@compiled
def _observe_cards(row: Ints, seat: int, order: Ints, lacks: NDArray[np.float64], lines: Floats) -> None:
    """A line for each card, in the order of `_observe_hand`. `lacks` is only room to work in."""
    hand, hand_twice = row[HANDS + seat], row[HANDS + seat + TWICE]
    unseen, twice = _unseen_by(row, seat)
    left, out = row[CARDS] - row[TRICKS_DONE], _count_pile(unseen, twice, -1)
    dealt, at = _share_dealt(row, out), 0
    lacks[0] = 1  # The chance that another hand has none of so many unseen cards.
    for count in range(1, len(lacks)):
        lacks[count] = lacks[count - 1] * max(0, 1 - left / max(1, out - count + 1))
    for suit in order:
        cards = _suit_cards(suit)
        held, voids = hand & cards, 0
        for other in range(row[PLAYERS]):
            voids += other != seat and row[VOIDS + other] >> suit & 1
        while held:
            card, line = _lowest(held), lines[at]
            held &= held - 1
            above, below = _above(card), cards & (1 << card) - 1
            higher, lower = _count_pile(unseen, twice, above), _count_pile(unseen, twice, below)
            own_higher, own_lower = _count_pile(hand, hand_twice, above), _count_pile(hand, hand_twice, below)
            line[0], line[1], line[2] = suit == row[TRUMP], suit == row[LED], row[TRUMP] == NONE
            line[3], line[4], line[5], line[6] = higher / 6, lower / 6, higher == 0, lower == 0
            line[7], line[8], line[9], line[10] = (
                own_higher / 2,
                own_lower / 2,
                own_higher == 0,
                own_lower == 0,
            )
            line[11], line[12] = dealt * higher / 3, dealt * lower / 3
            line[13], line[14] = (1 - dealt) ** higher, (1 - dealt) ** lower
            line[15], line[16] = voids / 2, lacks[higher + lower]
            line[17], line[18] = unseen >> card & 1, hand_twice >> card & 1
            line[19], line[20] = left / 5, row[PLAYERS] / 5
            if row[BIDS_IN] < row[PLAYERS] or row[IN_TRICK] == 0 or _beats(card, row[BEST], row[TRUMP]):
                _observe_chances(row, seat, card, higher, lower, lacks, line[21:])
            at += 1
    if hand >> JOKER & 1:
        lines[at, CARD_INPUTS - 1] = 1


@inlined
def _observe_chances(
    row: Ints, seat: int, card: int, higher: int, lower: int, lacks: NDArray[np.float64], line: Floats
) -> None:
    """The chances that a card holds against those still to play, by whether they can, would or must win."""
    unseen, twice = _unseen_by(row, seat)
    suit, trump = card // 13, row[TRUMP]
    led = row[LED] if row[IN_TRICK] else suit
    none_led = lacks[_count_pile(unseen, twice, _suit_cards(led))]
    trumps = _count_pile(unseen, twice, _suit_cards(trump))
    all_try = wanting_try = none_forced = unruffed = 1.0
    other = seat
    for _ in range(row[PLAYERS] - 1 - row[IN_TRICK]):
        other = _left_of(other, row[PLAYERS])
        voids = row[VOIDS + other]
        void = 1.0 if led != NONE and voids >> led & 1 else none_led
        over = 0.0 if voids >> suit & 1 else 1 - lacks[higher]
        ruff = 0.0
        if suit != led:
            over, ruff = 0.0, void * over
        elif trump not in (NONE, suit) and not voids >> trump & 1:
            ruff = void * (1 - lacks[trumps])
        forced = over * lacks[lower] + ruff * row[MUST_TRUMP]
        wants = row[BIDS_IN] < row[PLAYERS] or row[BIDS + other] != row[TOOK + other]
        all_try *= 1 - over - ruff
        wanting_try *= 1 - (over + ruff if wants else forced)
        none_forced *= 1 - forced
        unruffed *= 1 - ruff
    line[0], line[1], line[2], line[3], line[4] = 1, all_try, wanting_try, none_forced, unruffed
    line[5] = row[BIDS_IN] < row[PLAYERS]


@compiled
def _observe_seats(row: Ints, seat: int, order: Ints, inputs: Floats) -> None:
    players, left = row[PLAYERS], row[CARDS] - row[TRICKS_DONE]
    bidding = row[BIDS_IN] < players
    hidden = bidding and row[BIDDING] == _TOGETHER
    place_in_trick = (seat - row[LEADER]) % players
    wanted, highest, unknown = 0.0, 0, 0
    for step in range(players):
        other = (seat + step) % players
        known = row[BIDS + other] != NONE and not hidden
        need = row[BIDS + other] - row[TOOK + other]
        wanted += min(max(need, 0), left) if known else left / players
        highest, unknown = max(highest, known * row[BIDS + other]), unknown + (not known)
        if step == 0:
            if known:
                inputs[_TABLE + 3 + min(max(need, -1), 6) + 1] = 1
                inputs[_TABLE + 11] = need / left
                inputs[_TABLE + 12] = need > left
            continue
        neighbour = step - 1 if 2 * step <= _NEIGHBOURS else step - 1 - max(0, players - 1 - _NEIGHBOURS)
        if 2 * step > _NEIGHBOURS > 2 * neighbour:
            continue
        at = _OTHERS + neighbour * _PER_SEAT
        if known:
            inputs[at + min(max(need, -1), 3) + 1] = 1
            inputs[at + 5] = min(max(need, 0), left) / left
            inputs[at + 6] = need > left
            inputs[at + 7] = row[BIDS + other] / 3
        inputs[at + 8] = not known
        inputs[at + 9] = place_in_trick + step < players
        inputs[at + 10] = other == row[WINNER]
        for place in range(4):
            inputs[at + 11 + place] = row[VOIDS + other] >> order[place] & 1
        inputs[at + 15] = row[TRUMPS_PLAYED + other] / 2
    at = _TABLE + 13
    inputs[at + min(max(players, 3), 7) - 3] = 1
    inputs[at + 5 + min(players - 1 - place_in_trick, 6)] = 1
    inputs[at + 12 + min(left, 14) - 1] = 1
    inputs[at + 26 + min(max(round(wanted - left), -2), 2) + 2] = 1
    inputs[at + 31] = (wanted - left) / 2
    inputs[at + 32] = left / 5
    inputs[at + 33] = bidding
    inputs[at + 34] = place_in_trick == 0
    inputs[at + 35] = row[TRUMP] == NONE
    inputs[at + 36] = bidding and _hook_binds(row)
    inputs[at + 37] = hidden
    inputs[at + 38] = row[TRICKS_DONE] / 5
    inputs[at + 39] = row[BEST] == JOKER
    inputs[at + 40], inputs[at + 41] = players == 2, max(0, players - 7) / 2
    inputs[at + 42], inputs[at + 43] = unknown / 4, (players - 1 - place_in_trick) / 4
    inputs[at + 44] = row[UNPLAYED + TWICE] != 0
    inputs[at + 45] = row[MUST_TRUMP] and row[TRUMP] != NONE
    inputs[at + 46], inputs[at + 47] = _too_early_for_trump(row), row[LEAD_TRUMP] == _BROKEN
    inputs[at + 48] = bidding and row[LEAD] == _DEALER_LEADS
    if bidding and row[LEAD] == _HIGHEST_LEADS:
        inputs[at + 49], inputs[at + 50], inputs[at + 51] = 1, highest / 3, highest == 0
    if row[IN_TRICK] and row[BIDS + row[WINNER]] == row[TOOK + row[WINNER]]:
        inputs[at + 52] = 1


@compiled
def _observe_stakes(row: Ints, seat: int, inputs: Floats) -> None:
    scale = stake(row)
    for bid in range(4):
        inputs[bid] = 2 * points(row, seat, bid, bid) / scale - 1.5
    inputs[4], inputs[5] = 4 * row[PER_TOOK] / scale, 4 * row[PER_OFF] / scale
    inputs[6], inputs[7] = 4 * row[PER_OFF_SQUARE] / scale, 4 * row[PER_MISSED_BID] / scale
    inputs[8] = (row[MISS] + _streak_points(row, seat, False)) / scale
    if row[BIDS + seat] != NONE:
        inputs[9] = points(row, seat, row[BIDS + seat], row[BIDS + seat]) / scale
    for place in range(len(inputs)):
        inputs[place] = min(max(inputs[place], -_LARGEST_STAKE), _LARGEST_STAKE)


@compiled
def imagine(rows: Ints, room: Ints, voids: Ints, dice: Ints) -> None:
    """Deals each seat with `room` that many of the cards that nobody else holds, none in a suit it lacks."""
    players = len(room)
    # One more holder, with no voids, takes the cards that were never dealt.
    room, voids = np.append(room, 0), np.append(voids, 0)
    barred = np.zeros(5, np.int64)
    for suit in range(4):
        for seat in range(players):
            barred[suit] += room[seat] * (voids[seat] >> suit & 1)
    suits = np.argsort(-barred)  # The hardest to place go first. The fifth is the joker.
    left, wanted, unseen = room.copy(), room.sum(), np.empty(COLUMNS, np.int64)
    for row in rows:
        unseen[:] = row
        for seat in range(players):
            if not room[seat]:
                remove(unseen, UNPLAYED, row[HANDS + seat])
                remove(unseen, UNPLAYED, row[HANDS + seat + TWICE])
        room[players] = _count_pile(unseen[UNPLAYED], unseen[UNPLAYED + TWICE], -1) - wanted
        while not _try_to_imagine(row, unseen, room, voids, suits, left, dice):
            pass


@compiled
def _try_to_imagine(
    row: Ints, unseen: Ints, room: Ints, voids: Ints, suits: Ints, left: Ints, dice: Ints
) -> bool:
    players = len(room) - 1
    left[:] = room
    for seat in range(players):
        if room[seat]:
            row[HANDS + seat] = row[HANDS + seat + TWICE] = 0
    for suit in suits:
        space = 0
        for holder in range(len(room)):
            space += left[holder] * (~voids[holder] >> suit & 1)
        for pile in (UNPLAYED, UNPLAYED + TWICE):
            cards = _in_suit(unseen[pile], suit)
            if space < _count(cards):
                return False
            while cards:
                place, holder = _below(space, dice), NONE
                while place >= 0:
                    holder += 1
                    place -= left[holder] * (~voids[holder] >> suit & 1)
                if holder < players:
                    add(row, HANDS + holder, (cards & -cards) << 13 * suit)
                cards &= cards - 1
                left[holder] -= 1
                space -= 1
    return True
