"""What is happening at a table, in words. The page and the terminal both show these."""

from collections.abc import Sequence
from dataclasses import dataclass

from elevator.rules.cards import SUIT_NAMES, suit_of
from elevator.rules.scoring import places
from elevator.rules.text import Text, Translate, listed
from elevator.rules.view import GameView, RoundView
from elevator.tables.seats import Seat
from elevator.wording.results import in_sentence, round_result, winners


@dataclass(frozen=True)
class Sentences:
    turn: str | None = None
    """Whose move it is."""
    trick: str | None = None
    """Who took the last trick."""
    result: str | None = None
    """How the latest scored round went for the viewer."""
    winners: str | None = None
    you_win: str | None = None
    away: str | None = None
    """That a bot is holding the viewer's seat."""


def sentences_of(game: GameView, seats: Sequence[Seat], translate: Translate) -> Sentences:
    def say(*texts: Text) -> str:
        return " ".join(text.say(translate) for text in texts)

    seat, names = game.round.seat, [each.name for each in seats]
    standing = places(game.totals) if game.finished else ()
    won_alone = standing.count(1) == 1 and standing.index(1) == seat
    return Sentences(
        turn=say(_turn(game.round, names)) if game.round.to_move else None,
        trick=say(_trick(game.last_trick.winner or 0, seat, names)) if game.last_trick else None,
        result=say(*round_result(len(game.sheet), game.sheet[-1], seat)) if game.sheet else None,
        winners=say(winners(names, standing)) if standing else None,
        you_win=say(Text("You win!")) if won_alone else None,
        away=say(Text("A bot is playing for you.")) if seat is not None and seats[seat].away else None,
    )


def waiting_for_host(name: str) -> Text:
    return Text("Waiting for {name} to start the game…", name=in_sentence(name))


def not_connected(name: str) -> Text:
    return Text("{name} is not connected.", name=in_sentence(name))


def request_for(seat: Seat, asker: str) -> Text:
    if seat.bot:
        return Text("{name} asks for {bot}’s seat.", name=in_sentence(asker), bot=seat.name)
    return Text("Somebody asks for {name}’s seat back.", name=in_sentence(seat.name))


def _turn(view: RoundView, names: Sequence[str]) -> Text:
    if view.seat in view.to_move:
        return _your_move(view)
    movers = listed([in_sentence(names[seat]) for seat in view.to_move])
    if len(view.to_move) > 1:
        return Text("Waiting for {names} to bid.", names=movers)
    if view.phase == "bidding":
        return Text("{name} is bidding…", name=movers)
    return Text("{name} is playing…", name=movers)


def _your_move(view: RoundView) -> Text:
    if view.phase == "bidding" and view.forehead:
        return Text("Your bid: you see every card but your own.")
    if view.phase == "bidding":
        return Text("Your bid: how many tricks?")
    if (led := view.trick.led) is None:
        return Text("Your move.") if view.trick.plays else Text("Your lead.")
    if view.forehead:
        return Text("Your move: play your hidden card.")
    if led in map(suit_of, view.hand):
        return Text("Your move: follow {suit}.", suit=SUIT_NAMES[led])
    return Text("Your move: no {suit}, so any card.", suit=SUIT_NAMES[led])


def _trick(winner: int, viewer: int | None, names: Sequence[str]) -> Text:
    if winner == viewer:
        return Text("You take the trick.")
    return Text("{name} takes the trick.", name=in_sentence(names[winner]))
