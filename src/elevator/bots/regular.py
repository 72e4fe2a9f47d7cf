"""The `regular` bot: rules of thumb for each card's chances, then the move worth most points."""

from collections.abc import Callable, Iterable, Sequence
from math import pow
from random import Random

from elevator.bots.chances import Odds
from elevator.rules.cards import JOKER, Card, Play, card_of, rank_of, suit_of, without
from elevator.rules.legality import legal_bids, legal_plays
from elevator.rules.moves import Move
from elevator.rules.trick import beats, first_leader, from_left_of
from elevator.rules.view import RoundView

STEER_UP, STEER_DOWN = 0.33, 0.4
"""How often good play finds a trick that is missing, and gets rid of one too many."""
HEED_BIDS, HEED_NEEDS = 1.05, 1.4
"""How much the others' bids change the bot's opinion of its own cards: when it bids, and when it plays."""


def regular(view: RoundView, _rng: Random) -> Move:
    if view.seat is None:
        raise ValueError("A bot needs a seat's view, not a spectator's.")
    return _bid(view, view.seat) if view.phase == "bidding" else _play(view, view.seat)


def _bid(view: RoundView, seat: int) -> int:
    def chances(leader: int) -> list[float]:
        odds = Odds(view, seat, leader)
        if view.seen:
            return [sum(wins_on_show(view, seat, mine, leader) for mine in odds.unseen) / len(odds.unseen)]
        earlier = [bid for bid in view.bids if bid is not None]
        return [_heeding(odds.later(card), earlier, view, HEED_BIDS) for card in view.hand]

    return best_bid(view, seat, chances)


def best_bid(view: RoundView, seat: int, chances_if: Callable[[int], Sequence[float]]) -> int:
    """The bid worth most points, given each card's chance of taking a trick if a certain seat leads."""
    leaders = {bid: leader_after(view, seat, bid) for bid in legal_bids(view)}
    chances = {leader: chances_if(leader) for leader in set(leaders.values())}
    odds = {leader: _count_odds(each) for leader, each in chances.items()}

    def worth(bid: int) -> tuple[float, float]:
        leader = leaders[bid]
        return _expected_points(view, seat, odds[leader], 0, bid), -abs(bid - sum(chances[leader]))

    return max(leaders, key=worth)


def leader_after(view: RoundView, seat: int, bid: int) -> int:
    """Who leads if the seat makes this bid, and nobody still to come outbids it."""
    bids = [bid if other == seat else each for other, each in enumerate(view.bids)]
    return first_leader(view.rules, view.dealer, bids)


def wins_on_show(view: RoundView, seat: int, mine: Card, leader: int) -> bool:
    """Whether this would be the winning card of a forehead round, in which all the others can be seen."""
    cards = [mine if other == seat else card or mine for other, card in enumerate(view.seen or ())]
    winner = leader
    for other in from_left_of(leader, view.players)[:-1]:
        if beats(cards[other], cards[winner], view.trump):
            winner = other
    return winner == seat


def _play(view: RoundView, seat: int) -> Play:
    plays = legal_plays(view)
    if len(plays) == 1:
        return plays[0]
    bid, took, odds = view.bids[seat] or 0, view.took[seat], Odds(view, seat)
    usual = _Later(odds)
    drawn = _Later(Odds(view, seat, draws_trump=True)) if view.trump and not view.trick.plays else usual

    def worth(play: Play) -> tuple[float, float]:
        later, rest = drawn if suit_of(play) == view.trump else usual, without(view.hand, [card_of(play)])
        points = lost = _expected_points(view, seat, later.tricks(rest), took, bid)
        if wins := odds.now(play):
            won = max(
                _expected_points(view, seat, each, took + 1, bid) for each in later.tricks_on_lead(rest)
            )
            points += wins * (won - lost)
        # Between equals, keep strength while tricks are wanted and shed it once they are not.
        return round(points, 9), _strength(view, play) * (-1 if took < bid else 1)

    return max(plays, key=worth)


class _Later:
    """The odds of each number of tricks that some of a hand's cards take, after this one."""

    def __init__(self, odds: Odds) -> None:
        view = odds.view
        needs = [
            (view.bids[other] or 0) - view.took[other] if view.bid_status(other) == "short" else 0
            for other in from_left_of(odds.seat, view.players)[:-1]
        ]
        self._kept = {card: _heeding(odds.later(card), needs, view, HEED_NEEDS) for card in view.hand}
        self._led = {card: odds.if_led(card) for card in odds.view.hand}

    def tricks(self, cards: Sequence[Card]) -> list[float]:
        return _count_odds(self._kept[card] for card in cards)

    def tricks_on_lead(self, cards: Sequence[Card]) -> list[list[float]]:
        """Whoever takes a trick leads to the next: the card that gains most by being led, or least."""
        by_gain = sorted(cards, key=lambda card: self._led[card] - self._kept[card])
        return [
            _count_odds([self._led[lead], *(self._kept[card] for card in without(cards, [lead]))])
            for lead in {by_gain[0], by_gain[-1]}
        ]


def _heeding(chance: float, wanted: Sequence[int], view: RoundView, heed: float) -> float:
    """A card wins less often when the others want more than their share of the tricks, and the reverse."""
    tricks = len(view.hand)
    surplus = sum(wanted) - len(wanted) * tricks / view.players
    return pow(chance, pow(2, heed * surplus / tricks**0.75))


def _strength(view: RoundView, play: Play) -> int:
    if card_of(play) == JOKER:
        # A led joker that names trump draws the others' trumps, which is the stronger use of it.
        return 30 - (suit_of(play) == view.trump)
    return rank_of(play) + 13 * (suit_of(play) == view.trump)


def _expected_points(view: RoundView, seat: int, odds: Sequence[float], took: int, bid: int) -> float:
    """`odds` are those of each number of tricks to come. Good play can often save a near miss."""
    time_left = 1 - 1 / max(1, len(odds) - 1)
    made = view.points(seat, bid, bid)
    points = 0.0
    for more, chance in enumerate(odds):
        steer = time_left * (STEER_DOWN if took + more > bid else STEER_UP)
        saved = steer ** abs(took + more - bid) if 0 <= bid - took < len(odds) else 0.0
        points += chance * (saved * made + (1 - saved) * view.points(seat, bid, took + more))
    return points


def _count_odds(chances: Iterable[float]) -> list[float]:
    """The odds that exactly 0, 1, 2… of some independent chances come off."""
    odds = [1.0]
    for chance in chances:
        odds = [miss * (1 - chance) + hit * chance for miss, hit in zip([*odds, 0], [0, *odds], strict=True)]
    return odds
