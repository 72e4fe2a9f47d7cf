"""What counting the cards proves. Nothing here is an estimate, so it holds on every deal that fits."""

from elevator.rules.cards import JOKER, Card, Play, Suit, card_of, suit_of, without
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.pack import pack
from elevator.rules.trick import beats, from_left_of
from elevator.rules.view import RoundView


def unseen_cards(view: RoundView) -> list[Card]:
    known = (*view.hand, *map(card_of, view.plays), view.turned, *(view.seen or ()))
    return without(pack(view.rules, view.players), known)


def suits_not_followed(view: RoundView, seat: int) -> set[Suit | None]:
    played = zip(view.tricks, view.played_by(seat), strict=False)
    return {trick.led for trick, play in played if play != JOKER and suit_of(play) != trick.led}


class Count:
    """It is for a seat that can see its own cards. What it does not prove may still be certain."""

    def __init__(self, view: RoundView, seat: int) -> None:
        self._view = view
        self._seat = seat
        unseen = set(unseen_cards(view))
        others = from_left_of(seat, view.players)[:-1]
        might_hold = [_might_hold(view, other, unseen) for other in others]
        self._rivals_now = set[Card]().union(*might_hold[: len(others) - len(view.trick.plays)])
        self._rivals_later = set[Card]().union(*might_hold)

    def cannot_win(self, play: Play) -> bool:
        """Whether this card loses the trick in play."""
        best = self._view.trick.best(self._view.players)
        return best is not None and not beats(play, best, self._view.trump)

    def wins_now(self, play: Play) -> bool:
        beaten = any(beats(rival, play, self._view.trump) for rival in self._rivals_now)
        return not (beaten or self.cannot_win(play))

    def wins_later(self, card: Card) -> bool:
        """Whether this card takes any trick to come that it is played to, whatever is led."""
        trump, rivals = self._view.trump, self._rivals_later
        return card == JOKER or (suit_of(card) == trump and all(beats(card, each, trump) for each in rivals))

    def outcome(self, move: Move) -> bool | None:
        """True if the bid is sure to be made after this move, and False if it cannot be."""
        view, sure = self._view, [card for card in self._view.hand if self.wins_later(card)]
        if isinstance(move, int):
            bid, fewest, most = move, len(sure), view.cards
        else:
            bid, took = view.bids[self._seat] or 0, view.took[self._seat]
            fewest = took + self.wins_now(move) + len(without(sure, [card_of(move)]))
            most = took + len(view.hand) - self.cannot_win(move)
        if not fewest <= bid <= most:
            return False
        return True if fewest == most else None


def _might_hold(view: RoundView, seat: int, unseen: set[Card]) -> set[Card]:
    lacked = suits_not_followed(view, seat)
    return {card for card in unseen if card == JOKER or suit_of(card) not in lacked}


def sound_moves(view: RoundView, seat: int) -> list[Move]:
    """The cards that make the bid certain. If there are none, the moves that do not make a miss certain.

    The net sometimes overlooks these, and people notice.
    """

    def worth_making(move: Move) -> bool:
        bid = move if isinstance(move, int) else view.bids[seat] or 0
        return view.points(seat, bid, bid) > view.points(seat, bid, bid + 1)

    count, legal = Count(view, seat), legal_moves(view)
    outcomes = {move: count.outcome(move) if worth_making(move) else None for move in legal}
    certain: list[Move] = [move for move in legal if outcomes[move] and isinstance(move, str)]
    return certain or [move for move in legal if outcomes[move] is not False] or legal
