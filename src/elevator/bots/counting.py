"""What counting the cards proves. Nothing here is an estimate, so it holds on every deal that fits."""

from collections.abc import Iterable
from functools import cached_property

from elevator.rules.cards import JOKER, Card, Play, card_of, suit_of, without
from elevator.rules.inference import cards_lacked
from elevator.rules.moves import Move
from elevator.rules.pack import pack
from elevator.rules.trick import beats, from_left_of
from elevator.rules.view import RoundView


def unseen_cards(view: RoundView) -> list[Card]:
    """A card that the dealer has shown and still holds is among them, since it can still win a trick."""
    known = (*view.hand, *map(card_of, view.plays), view.out_of_play, *(view.seen or ()))
    return without(pack(view.rules, view.players), known)


def cards_possible(view: RoundView) -> list[set[Card]]:
    """By seat, the unseen cards that it might hold."""
    unseen, shown = unseen_cards(view), view.dealer_holds
    elsewhere = without(unseen, [None if view.seat == view.dealer else shown])
    return [
        set(unseen if seat == view.dealer else elsewhere) - lacked
        for seat, lacked in enumerate(cards_lacked(view))
    ]


class Count:
    """It is for a seat that can see its own cards. What it does not prove may still be certain."""

    def __init__(self, view: RoundView, seat: int) -> None:
        self._view = view
        self._seat = seat
        self._others = from_left_of(seat, view.players)[:-1]

    @cached_property
    def _possible(self) -> list[set[Card]]:
        return cards_possible(self._view)

    @cached_property
    def _rivals_now(self) -> set[Card]:
        return self._might_hold(other for other in self._others if not self._view.has_played(other))

    @cached_property
    def _rivals_later(self) -> set[Card]:
        return self._might_hold(self._others)

    def cannot_win(self, play: Play) -> bool:
        """Whether this card loses the trick in play."""
        best = self._view.trick.best(self._view.players)
        return best is not None and not beats(play, best, self._view.trump)

    def wins_now(self, play: Play) -> bool:
        return not self.cannot_win(play) and self._is_unbeatable(play)

    def wins_later(self, card: Card) -> bool:
        """Whether this card takes any trick to come that it is played to, whatever is led."""
        if card == JOKER or suit_of(card) != (trump := self._view.trump):
            return card == JOKER
        return all(beats(card, rival, trump) for rival in self._rivals_later)

    def sure_winners(self, besides: Play | None = None) -> list[Card]:
        """The cards that win whenever they are played, leaving out one that is played now."""
        return [
            card for card in without(self._view.hand, [besides and card_of(besides)]) if self.wins_later(card)
        ]

    def tricks_after(self, move: Move) -> range:
        """The numbers of tricks that the seat might end with, once it has made this move."""
        view = self._view
        if isinstance(move, int):
            return range(len(self.sure_winners()), view.cards + 1)
        took = view.took[self._seat]
        fewest = took + self.wins_now(move) + len(self.sure_winners(besides=move))
        return range(fewest, took + len(view.hand) - self.cannot_win(move) + 1)

    def tricks_while_waiting(self) -> range:
        """The numbers of tricks that the seat might end with, when it is somebody else's turn to play."""
        view, seat, sure = self._view, self._seat, self.sure_winners()
        fewest, most = view.took[seat] + len(sure), view.took[seat] + view.tricks_open_to(seat)
        if not view.has_played(seat):
            fewest -= any(map(self.cannot_win, sure))
            most -= all(map(self.cannot_win, view.hand))
        elif view.trick.winner == seat:
            fewest += self._is_unbeatable(view.played_by(seat)[-1])
        return range(fewest, most + 1)

    def outcome(self, move: Move) -> bool | None:
        """True if the bid is sure to be made after this move, and False if it cannot be."""
        bid = move if isinstance(move, int) else self._view.bids[self._seat]
        if bid not in (tricks := self.tricks_after(move)):
            return False
        return True if len(tricks) == 1 else None

    def _is_unbeatable(self, play: Play) -> bool:
        return not any(beats(rival, play, self._view.trump) for rival in self._rivals_now)

    def _might_hold(self, seats: Iterable[int]) -> set[Card]:
        """The cards that at least one of these seats might hold."""
        return {card for seat in seats for card in self._possible[seat]}
