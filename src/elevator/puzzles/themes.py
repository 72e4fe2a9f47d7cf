"""What a choice is about. The pack is sorted by these, and so are a person's own mistakes."""

from dataclasses import dataclass
from typing import Literal

from elevator.coach.holding import LIKELY, Holding
from elevator.rules.cards import JOKER, Play, card_of, suit_of
from elevator.rules.legality import legal_bids, legal_plays
from elevator.rules.moves import Move
from elevator.rules.text import Text
from elevator.rules.view import RoundView

Theme = Literal["bid", "hook", "winning", "ducking", "trump", "exit"]


@dataclass(frozen=True)
class ThemeText:
    title: Text
    idea: Text


THEMES: dict[Theme, ThemeText] = {
    "bid": ThemeText(
        Text("The bid"),
        Text(
            "Count the tricks that you can hardly avoid, and then those that you could take or give away. "
            "The best bid leaves you a way out on both sides."
        ),
    ),
    "hook": ThemeText(
        Text("The hook"),
        Text(
            "As the last to bid, you may not make the bids add up to the tricks. "
            "When that bars the bid that you want, ask whether a trick is easier to lose or to find."
        ),
    ),
    "winning": ThemeText(
        Text("Taking a trick"),
        Text(
            "A trick that you need is safest when few players come after you. "
            "Take it with the card that you would least like to be left with."
        ),
    ),
    "ducking": ThemeText(
        Text("Ducking"),
        Text(
            "A trick that somebody else is winning is your chance to get rid of a dangerous card. "
            "Keep your lowest cards for the tricks that you must lose later."
        ),
    ),
    "trump": ThemeText(
        Text("Drawing trump"),
        Text(
            "A high card of a side suit can be trumped for as long as the others hold trumps. "
            "Lead a high trump first, so that they have to use theirs up."
        ),
    ),
    "exit": ThemeText(
        Text("Getting off lead"),
        Text(
            "Whoever leads can win a trick by accident, when nobody is able or willing to beat the card. "
            "Lead one that somebody has to beat, or wants to."
        ),
    ),
}


def theme_of(view: RoundView, seat: int, best: Move) -> Theme | None:
    """It goes by what the best move does. Some choices are about none of the themes."""
    if view.forehead:
        return None
    if isinstance(best, int):
        barred = set(range(view.cards + 1)).difference(legal_bids(view))
        return "hook" if barred & {best - 1, best + 1} else "bid"
    holding = Holding(view, seat)
    if view.bid_status(seat) == "lost" or card_of(best) == JOKER:
        return None
    return _when_following(holding, best) if view.trick.plays else _on_lead(holding, best)


def _when_following(holding: Holding, best: Play) -> Theme | None:
    count = holding.count
    if not count.cannot_win(best):
        return "winning" if holding.needed and holding.odds.now(best) >= LIKELY else None
    could_win = not all(map(count.cannot_win, legal_plays(holding.view)))
    return "ducking" if could_win or holding.needed <= len(count.sure_winners(besides=best)) else None


def _on_lead(holding: Holding, best: Play) -> Theme | None:
    view, may_win = holding.view, holding.odds.now(best) >= LIKELY
    if not may_win:
        return "exit" if holding.needed <= len(holding.count.sure_winners(besides=best)) else None
    side_cards = [card for card in view.hand if suit_of(card) != view.trump]
    trumps = len(view.hand) - len(side_cards)
    needs_a_side_card = bool(side_cards) and holding.needed > trumps
    return "trump" if suit_of(best) == view.trump and needs_a_side_card else None
