"""The `regular` bot: rules of thumb for each card's chances, then the move worth most points."""

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from random import Random

from elevator.bots.chances import Odds
from elevator.rules.cards import JOKER, Card, Play, card_of, rank_of, suit_of
from elevator.rules.legality import legal_bids, legal_plays
from elevator.rules.moves import Move
from elevator.rules.scoring import Scoring
from elevator.rules.trick import beats
from elevator.rules.view import RoundView

STEER = 0.17
"""How often good play turns a miss by one trick into a made bid."""
HEED = 0.9
"""How much the bids so far change the bot's opinion of its own cards."""


def regular(view: RoundView, _rng: Random) -> Move:
    if view.seat is None:
        raise ValueError("A bot needs a seat's view, not a spectator's.")
    return _bid(view, view.seat) if view.phase == "bidding" else _play(view, view.seat)


def _bid(view: RoundView, seat: int) -> int:
    odds = Odds(view, seat)
    if view.seen:
        chances = [sum(wins_on_show(view, seat, mine) for mine in odds.unseen) / len(odds.unseen)]
    else:
        earlier = [bid for bid in view.bids if bid is not None]
        surplus = sum(earlier) - len(earlier) * view.cards / view.players
        chances = [odds.later(card) ** 2 ** (HEED * surplus / view.cards**0.75) for card in view.hand]
    return best_bid(view, chances)


def best_bid(view: RoundView, chances: Sequence[float]) -> int:
    """The bid worth most points, given each card's chance of taking a trick."""
    points = partial(_expected_points, view.rules.scoring, _count_odds(chances), 0)
    return max(legal_bids(view), key=lambda bid: (points(bid), -abs(bid - sum(chances))))


def wins_on_show(view: RoundView, seat: int, mine: Card) -> bool:
    """Whether this would be the winning card of a forehead round, in which all the others can be seen."""
    cards = [mine if other == seat else card or mine for other, card in enumerate(view.seen or ())]
    in_order = cards[view.trick.leader :] + cards[: view.trick.leader]
    return reduce(lambda best, card: card if beats(card, best, view.trump) else best, in_order) == mine


def _play(view: RoundView, seat: int) -> Play:
    plays = legal_plays(view)
    if len(plays) == 1:
        return plays[0]
    odds = Odds(view, seat)
    chances = {card: odds.later(card) for card in view.hand}
    bid, took = view.bids[seat] or 0, view.took[seat]

    def worth(play: Play) -> tuple[float, float]:
        rest = _count_odds(chances[card] for card in view.hand if card != card_of(play))
        won, lost = (_expected_points(view.rules.scoring, rest, tricks, bid) for tricks in (took + 1, took))
        points = lost + odds.now(play) * (won - lost)
        # Between equals, keep strength while tricks are wanted and shed it once they are not.
        return round(points, 9), _strength(view, play) * (-1 if took < bid else 1)

    return max(plays, key=worth)


def _strength(view: RoundView, play: Play) -> int:
    if card_of(play) == JOKER:
        # A led joker that names trump draws the others' trumps, which is the stronger use of it.
        return 30 - (suit_of(play) == view.trump)
    return rank_of(play) + 13 * (suit_of(play) == view.trump)


def _expected_points(scoring: Scoring, odds: Sequence[float], took: int, bid: int) -> float:
    """`odds` are those of each number of tricks to come. Good play can often save a near miss."""
    steer = STEER * (1 - 1 / max(1, len(odds) - 1))
    made = scoring.points(bid, bid)
    points = 0.0
    for more, chance in enumerate(odds):
        saved = steer ** abs(took + more - bid) if 0 <= bid - took < len(odds) else 0.0
        points += chance * (saved * made + (1 - saved) * scoring.points(bid, took + more))
    return points


def _count_odds(chances: Iterable[float]) -> list[float]:
    """The odds that exactly 0, 1, 2… of some independent chances come off."""
    odds = [1.0]
    for chance in chances:
        odds = [miss * (1 - chance) + hit * chance for miss, hit in zip([*odds, 0], [0, *odds], strict=True)]
    return odds
