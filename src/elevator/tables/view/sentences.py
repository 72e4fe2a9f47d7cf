"""What is happening at a table, in words. The page and the terminal both show these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from elevator.results.counting import Counting
from elevator.rules.cards import SUIT_NAMES, suit_of
from elevator.rules.errors import IllegalMove
from elevator.rules.scoring import places
from elevator.rules.text import Text, Translate, listed
from elevator.rules.view import GameView, RoundView
from elevator.tables.seating.seats import Seat
from elevator.wording.results import bot_of, in_sentence, round_result, winners

YOUR_TRICK = Text("You take the trick.")
YOU_WIN = Text("You win!")
BOT_PLAYS_FOR_YOU = Text("A bot is playing for you.")
PLAYING_OUT = Text("Playing out the rest…")
UNTIL_NEXT_DEAL = Text("A bot is finishing this round for you. You play from the next deal.")
_LEADS_AS = {"dealer": Text("as the dealer"), "highest": Text("as the highest bidder")}


@dataclass
class Sentences:
    turn: str | None = None
    """Whose move it is."""
    trick: str | None = None
    """Who took the last trick."""
    result: str | None = None
    """How the latest scored round went for the viewer, until the next round's first trick is taken."""
    winners: str | None = None
    you_win: str | None = None
    not_counted: str | None = None
    """Why a finished game does not count, or does not for some of its people."""
    cannot_start: str | None = None
    """For whoever acts as host: why no game can start with these seats and rules."""
    away: str | None = None
    """That a bot is holding the viewer's seat."""


def spectators_sentences(
    game: GameView, seats: Sequence[Seat], counting: Counting, translate: Translate
) -> Sentences:
    now, last = game.round, game.last_trick
    names, recent = [each.name for each in seats], now.phase == "scored" or not now.tricks
    not_counted = counting.why_not or _left_out(names, counting)
    return Sentences(
        turn=_waiting(now, names).translate(translate) if now.to_move else None,
        trick=_took_the_trick(names[last.winner or 0]).translate(translate) if last else None,
        result=round_result(game.sheet, None).translate(translate) if game.sheet and recent else None,
        winners=_outcome(game, names, counting, translate) if game.finished else None,
        not_counted=not_counted.translate(translate) if not_counted and game.sheet else None,
    )


def _left_out(names: Sequence[str], counting: Counting) -> Text | None:
    if not counting.stood_in_for:
        return None
    away = listed([in_sentence(names[seat]) for seat in sorted(counting.stood_in_for)])
    return Text("This game does not count for {names}, because a bot made most of their bids.", names=away)


def _outcome(game: GameView, names: Sequence[str], counting: Counting, translate: Translate) -> str:
    if not game.sheet:
        return Text("No round was scored").translate(translate)
    players = [
        bot_of(name).translate(translate) if seat in counting.stood_in_for else name
        for seat, name in enumerate(names)
    ]
    return winners(players, places(game.totals)).translate(translate)


def waiting_for_host(name: str) -> Text:
    return Text("Waiting for {name} to start the game…", name=in_sentence(name))


def not_connected(name: str) -> Text:
    return Text("{name} is not connected.", name=in_sentence(name))


def request_for(seat: Seat, asker: str) -> Text:
    if seat.bot:
        return Text("{name} asks for {bot}’s seat.", name=in_sentence(asker), bot=seat.name)
    return Text("Somebody asks for {name}’s seat back.", name=in_sentence(seat.name))


def _waiting(view: RoundView, names: Sequence[str]) -> Text:
    movers = listed([in_sentence(names[seat]) for seat in view.to_move])
    if len(view.to_move) > 1:
        return Text("Waiting for {names} to bid.", names=movers)
    if view.phase == "bidding":
        return Text("{name} is bidding…", name=movers)
    if reason := _why_first_lead(view):
        return Text("{name} leads, {reason}.", name=movers, reason=reason)
    return Text("{name} is playing…", name=movers)


def your_move(view: RoundView, refusals: Iterable[IllegalMove]) -> Text:
    """`refusals` are the reasons against the moves that the seat may not make."""
    if view.phase == "bidding" and view.forehead:
        return Text("Your bid: you see every card but your own.")
    if view.phase == "bidding":
        return Text("Your bid: how many tricks?")
    if reason := _why_first_lead(view):
        return Text("Your lead, {reason}.", reason=reason)
    if (led := view.trick.led) is None:
        return Text("Your move.") if view.trick.plays else Text("Your lead.")
    if view.forehead:
        return Text("Your move: play your hidden card.")
    refusals = list(refusals)
    if any(each.code == "must_beat" for each in refusals):
        return Text("Your move: you must beat the best card.")
    if led in map(suit_of, view.hand):
        return Text("Your move: follow {suit}.", suit=SUIT_NAMES[led])
    if refusal := next(iter(refusals), None):
        return refusal.text
    return Text("Your move: no {suit}, so any card.", suit=SUIT_NAMES[led])


def _why_first_lead(view: RoundView) -> Text | None:
    """The usual first lead needs no reason."""
    return None if view.tricks or view.trick.plays else _LEADS_AS.get(view.rules.lead)


def _took_the_trick(name: str) -> Text:
    return Text("{name} takes the trick.", name=in_sentence(name))
