"""A round as one row of integers and bitboards, for bots that play out millions of them.

It never judges a real game, and is tested move by move against `rules`. All compiled code is in this
one file, because Numba's disk cache does not notice when a function in another file changes.

A card is `suit * 13 + rank`, and a hand is a bitboard of them. A move is a card, a joker lead
(`JOKER_LEAD + suit`) or a bid (`BID + bid`). The net sees the same numbers made relative to the mover:
suits are reordered with trump first, and ranks count down from the highest card still live.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from elevator.rules import cards as rule_cards
from elevator.rules.trick import beats

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

JOKER, JOKER_LEAD, BID, MOVES = 52, 53, 57, 75
NONE = -1
SEATS = 7
_SUIT = (1 << 13) - 1

CARD_NAMES = (*(rank + suit for suit in rule_cards.SUITS for rank in rule_cards.RANKS), rule_cards.JOKER)

# A table is quicker than branching on cards. Its sides are powers of two, because masking an index
# spares Numba's check for a negative one.
_BEATS = np.zeros((8, 64, 64), np.int8)
for _number, _trump in ((NONE, None), *enumerate(rule_cards.SUITS)):
    _BEATS[_number, : JOKER + 1, : JOKER + 1] = [
        [beats(card, best, _trump) for card in CARD_NAMES] for best in CARD_NAMES
    ]

# A row's columns. POOL is every card that could have been dealt; GONE is those in finished tricks.
PLAYERS, CARDS, DEALER, TRUMP, HOOK, BIDDING, POOL = range(7)
BONUS, PER_BID, PER_SQUARE, ZERO, PER_TOOK, PER_OFF = range(7, 13)
BIDS_IN, TRICKS_DONE, GONE, LEADER, IN_TRICK, TRICK, LED, BEST, WINNER = range(13, 22)
HANDS, BIDS, TOOK, VOIDS, COLUMNS = range(22, 22 + 5 * SEATS, SEATS)

RULE_COLUMNS = {"hook": HOOK, "bidding": BIDDING}
"""A switch is 0 or 1 in its column, and a choice is the position of its option in the rule's entry."""
SCORING_COLUMNS = {
    "bonus": BONUS,
    "per_bid": PER_BID,
    "per_square": PER_SQUARE,
    "zero": ZERO,
    "per_took": PER_TOOK,
    "per_off": PER_OFF,
}
RULES_WITHOUT_COLUMNS = {"pack", "packs", "ladder", "top", "trump", "no_trump", "forehead", "joker", "sips"}
"""These decide only how a round is dealt or shown, so a row's cards and trump already reflect them."""
_TOGETHER = 1

# Where each part of the net's input starts.
_HELD, _WINNERS, _SUITS, _OTHERS, _PER_SEAT = 0, 53, 106, 122, 15
_TABLE = _OTHERS + (SEATS - 1) * _PER_SEAT
INPUTS = _TABLE + 60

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
def begin(row: Ints) -> None:
    """Resets a row whose settings are filled in, leaving the hands empty."""
    row[BIDS_IN:] = 0
    row[BIDS : BIDS + SEATS] = NONE
    row[LEADER] = _left_of(row[DEALER], row[PLAYERS])
    row[LED] = row[BEST] = row[WINNER] = NONE


@inlined
def mover(row: Ints) -> int:
    seat: int = row[LEADER] + row[IN_TRICK]
    if seat >= row[PLAYERS]:
        seat -= row[PLAYERS]
    while row[BIDS_IN] < row[PLAYERS] and row[BIDS + seat] != NONE:
        seat = _left_of(seat, row[PLAYERS])
    return seat


@inlined
def legal(row: Ints, seat: int) -> int:
    """A bitboard of bids while bidding, and after that of cards and joker leads."""
    if row[BIDS_IN] < row[PLAYERS]:
        bids: int = (2 << row[CARDS]) - 1
        if row[HOOK] and seat == row[DEALER]:
            barred = row[CARDS]
            for other in range(row[PLAYERS]):
                barred -= max(0, row[BIDS + other])
            if barred >= 0:
                bids &= ~(1 << barred)
        return bids
    hand: int = row[HANDS + seat]
    return _leads(hand) if row[IN_TRICK] == 0 else _follows(hand, _suit_cards(row[LED]))


@inlined
def _leads(hand: int) -> int:
    joker = hand & (1 << JOKER)
    return hand ^ joker | (15 << JOKER_LEAD) if joker and hand != joker else hand


@inlined
def _follows(hand: int, led_cards: int) -> int:
    following = hand & led_cards
    return following | hand & (1 << JOKER) if following else hand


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
        return
    card, suit = min(move, JOKER), _suit_of(move)
    row[HANDS + seat] &= ~(1 << card)
    row[TRICK] |= 1 << card
    if row[IN_TRICK] == 0:
        row[LED] = suit
    elif card != JOKER and suit != row[LED] and row[LED] != NONE:
        row[VOIDS + seat] |= 1 << row[LED]
    if row[IN_TRICK] == 0 or _beats(card, row[BEST], row[TRUMP]):
        row[BEST], row[WINNER] = card, seat
    row[IN_TRICK] += 1
    if row[IN_TRICK] == row[PLAYERS]:
        row[TOOK + row[WINNER]] += 1
        row[TRICKS_DONE] += 1
        row[GONE] |= row[TRICK]
        row[LEADER] = row[WINNER]
        row[IN_TRICK] = row[TRICK] = 0
        row[LED] = row[BEST] = row[WINNER] = NONE


@inlined
def points(row: Ints, bid: int, took: int) -> int:
    if took != bid:
        return int(row[PER_TOOK] * took - row[PER_OFF] * abs(took - bid))
    return int(row[BONUS] + row[PER_BID] * bid + row[PER_SQUARE] * bid * bid if bid else row[ZERO])


@inlined
def stake(row: Ints) -> float:
    """The size of this scoring's numbers. Points are divided by it, so that one net serves any scoring."""
    return max(1, abs(row[ZERO]), abs(points(row, 1, 1)), abs(points(row, 3, 3)), abs(points(row, 1, 3)))


@compiled
def edges(rows: Ints) -> Floats:
    """Each seat's points minus the mean of the others', in stakes."""
    found = np.zeros((len(rows), SEATS), np.float32)
    for index in range(len(rows)):
        row, players = rows[index], rows[index, PLAYERS]
        for seat in range(players):
            found[index, seat] = points(row, row[BIDS + seat], row[TOOK + seat])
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
    """Deals each row afresh from its POOL, and where asked turns a card for trump."""
    pool, ordered, pack = 0, np.zeros(64, np.uint8), np.zeros(64, np.uint8)
    for index in range(len(rows)):
        row = rows[index]
        begin(row)
        if row[POOL] != pool:
            pool, left = row[POOL], 0
            for card in range(JOKER + 1):
                ordered[left] = card
                left += pool >> card & 1
        for place in range(64):
            pack[place] = ordered[place]
        left = _count(pool)
        for seat in range(row[PLAYERS]):
            hand = 0
            for _ in range(row[CARDS]):
                place = _below(left, dice) & 63
                hand |= 1 << (pack[place] & 63)
                left -= 1
                pack[place] = pack[left & 63]
            row[HANDS + seat] = hand
        if turns_card[index] and left:
            turned = pack[_below(left, dice)] & 63
            row[POOL] &= ~(1 << turned)
            row[TRUMP] = NONE if turned == JOKER else turned // 13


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
def legal_logits(outputs: Floats, bias: Floats, moves: NDArray[np.int8]) -> Floats:
    logits = np.empty(moves.shape, np.float32)
    for place in range(len(moves)):
        for output in range(MOVES):
            logit = outputs[place, output] + bias[output]
            logits[place, output] = np.float32(-np.inf) if moves[place, output] == NONE else logit
    return logits


@compiled
def add_noise(logits: Floats, moves: NDArray[np.int8], noise: Floats, deals: Ints, seats: Ints) -> None:
    for place in range(len(logits)):
        for output in range(MOVES):
            if moves[place, output] != NONE:
                logits[place, output] += noise[deals[place], seats[place], moves[place, output]]


@compiled
def observe(rows: Ints, which: Ints, seats: Ints) -> tuple[Floats, NDArray[np.int8]]:
    """The net's inputs for these seats, and the move behind each of its outputs: NONE where illegal.

    It reads no hand but the seat's own, and no sealed bid.
    """
    inputs = np.zeros((len(which), INPUTS), np.float32)
    moves = np.full((len(which), MOVES), NONE, np.int8)
    order = np.empty(4, np.int64)
    for place in range(len(which)):
        row, seat = rows[which[place]], seats[place]
        _order_suits(row, seat, order)
        _observe_cards(row, seat, order, inputs[place], moves[place])
        _observe_seats(row, seat, order, inputs[place])
    return inputs, moves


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
def _observe_cards(row: Ints, seat: int, order: Ints, inputs: Floats, moves: NDArray[np.int8]) -> None:
    hand, live = row[HANDS + seat], row[POOL] & ~row[GONE]
    unseen = live & ~hand & ~row[TRICK]
    allowed = legal(row, seat)
    if row[BIDS_IN] < row[PLAYERS]:
        for bid in range(row[CARDS] + 1):
            if allowed >> bid & 1:
                moves[BID + bid] = BID + bid
        allowed = 0
    for place in range(4):
        suit = order[place]
        held = _in_suit(hand, suit)
        inputs[_SUITS + place] = _count(held) / 3
        inputs[_SUITS + 4 + place] = _count(_in_suit(unseen, suit)) / 8
        inputs[_SUITS + 8 + place] = suit == row[LED]
        inputs[_SUITS + 12 + place] = held == 0
        while held:
            rank = _lowest(held)
            held &= held - 1
            card, slot = suit * 13 + rank, place * 13 + _count(_in_suit(live, suit) >> rank + 1)
            inputs[_HELD + slot] = 1
            if allowed >> card & 1:
                moves[slot] = card
                inputs[_WINNERS + slot] = (row[IN_TRICK] > 0) * _beats(card, row[BEST], row[TRUMP])
        if allowed >> JOKER_LEAD & 1:
            moves[JOKER_LEAD + place] = JOKER_LEAD + suit
    if allowed >> JOKER & 1:
        moves[JOKER] = JOKER
    inputs[_HELD + JOKER] = hand >> JOKER & 1
    inputs[_WINNERS + JOKER] = unseen >> JOKER & 1
    left = row[CARDS] - row[TRICKS_DONE]
    inputs[_TABLE] = (left * (row[PLAYERS] - 1) - row[IN_TRICK]) / max(1, _count(unseen))
    if 0 <= row[BEST] < JOKER:
        inputs[_TABLE + 1] = row[BEST] // 13 == row[TRUMP]
        inputs[_TABLE + 2] = _count(_in_suit(unseen, row[BEST] // 13) >> row[BEST] % 13) / 6


@compiled
def _observe_seats(row: Ints, seat: int, order: Ints, inputs: Floats) -> None:
    players, left = row[PLAYERS], row[CARDS] - row[TRICKS_DONE]
    bidding = row[BIDS_IN] < players
    hidden = bidding and row[BIDDING] == _TOGETHER
    place_in_trick = (seat - row[LEADER]) % players
    wanted = 0.0
    for step in range(players):
        other = (seat + step) % players
        known = row[BIDS + other] != NONE and not hidden
        need = row[BIDS + other] - row[TOOK + other]
        wanted += min(max(need, 0), left) if known else left / players
        if step == 0:
            if known:
                inputs[_TABLE + 3 + min(max(need, -1), 6) + 1] = 1
                inputs[_TABLE + 11] = need / left
                inputs[_TABLE + 12] = need > left
                inputs[_TABLE + 13] = points(row, row[BIDS + seat], row[BIDS + seat]) / stake(row)
            continue
        at = _OTHERS + (step - 1) * _PER_SEAT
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
    at = _TABLE + 14
    inputs[at + players - 3] = 1
    inputs[at + 5 + players - 1 - place_in_trick] = 1
    inputs[at + 12 + min(left, 14) - 1] = 1
    inputs[at + 26 + min(max(round(wanted - left), -2), 2) + 2] = 1
    inputs[at + 31] = (wanted - left) / 2
    inputs[at + 32] = left / 5
    inputs[at + 33] = bidding
    inputs[at + 34] = place_in_trick == 0
    inputs[at + 35] = row[TRUMP] == NONE
    inputs[at + 36] = bidding and row[HOOK] == 1
    inputs[at + 37] = hidden
    inputs[at + 38] = row[TRICKS_DONE] / 5
    inputs[at + 39] = row[BEST] == JOKER
    scale = stake(row)
    for place, bid in enumerate((0, 1, 2, 3)):
        inputs[at + 40 + place] = 2 * points(row, bid, bid) / scale - 1.5
    inputs[at + 44] = 4 * row[PER_TOOK] / scale
    inputs[at + 45] = 4 * row[PER_OFF] / scale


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
    left, hands, wanted = room.copy(), room.copy(), room.sum()
    for row in rows:
        unseen = row[POOL] & ~row[GONE] & ~row[TRICK]
        for seat in range(players):
            if not room[seat]:
                unseen &= ~row[HANDS + seat]
        room[players] = _count(unseen) - wanted
        while not _try_to_imagine(unseen, room, voids, suits, left, hands, dice):
            pass
        for seat in range(players):
            if room[seat]:
                row[HANDS + seat] = hands[seat]


@compiled
def _try_to_imagine(
    unseen: int, room: Ints, voids: Ints, suits: Ints, left: Ints, hands: Ints, dice: Ints
) -> bool:
    left[:] = room
    hands[:] = 0
    for suit in suits:
        cards = _in_suit(unseen, suit)
        space = 0
        for holder in range(len(room)):
            space += left[holder] * (~voids[holder] >> suit & 1)
        if space < _count(cards):
            return False
        while cards:
            place, holder = _below(space, dice), NONE
            while place >= 0:
                holder += 1
                place -= left[holder] * (~voids[holder] >> suit & 1)
            hands[holder] |= (cards & -cards) << 13 * suit
            cards &= cards - 1
            left[holder] -= 1
            space -= 1
    return True
