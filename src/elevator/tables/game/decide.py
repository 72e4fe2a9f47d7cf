"""Turns commands that start, play and shorten a game into events."""

from collections.abc import Sequence

from elevator.results.header import GameKind
from elevator.rules.errors import Refusal
from elevator.rules.facts import Fact
from elevator.rules.game import Game
from elevator.rules.moves import Move
from elevator.rules.presets import Rules
from elevator.rules.text import Text
from elevator.tables.events import Event
from elevator.tables.game import alone, lesson
from elevator.tables.game import commands as cmd
from elevator.tables.game.dealing import new_game, next_deal
from elevator.tables.game.events import GameBegun, LadderShortened, LobbyReopened
from elevator.tables.seating.decide import back_for_new_game, come_back
from elevator.tables.seating.events import AwayChanged
from elevator.tables.table import Table


def decide(table: Table, sender: int, command: cmd.GameCommand, here: Sequence[bool]) -> Sequence[Event]:
    match command:
        case cmd.Bid(turn=turn, bid=chosen) | cmd.Play(turn=turn, card=chosen):
            return [*come_back(table.seating, sender), move(table, sender, turn, chosen)]
        case cmd.Start():
            return [*start(table), *back_for_new_game(table, here)]
        case cmd.Reopen():
            return [LobbyReopened()]
        case cmd.Shorten(ladder=ladder):
            return _shorten(table.started().game, sender, tuple(ladder))
        case cmd.End():
            return [ended(table.started().game, sender)]
        case cmd.TakeBack():
            return [*come_back(table.seating, sender), alone.take_back(table, sender)]
        case cmd.Hurry(turn=turn):
            return alone.hurry(table, sender, turn)
        case cmd.PlayOut():
            return [AwayChanged(sender, "playing_out")]


def start(table: Table) -> list[Event]:
    begun = begin(table.settings.rules, len(table.seats))
    # With a recap, a table can be opened without reading the games before this one.
    return [table.recap(), *begun] if table.games_started else begun


def begin(rules: Rules, players: int, kind: GameKind = "online") -> list[Event]:
    game = new_game(rules, players, kind)
    return [GameBegun(game.rules, game.ladder, game.first_dealer, kind), next_deal(game, kind)]


def move(table: Table, seat: int, turn: str, chosen: Move) -> Fact:
    current = table.started()
    if turn != current.turn and not current.game.finished:
        raise Refusal("stale_turn", Text("That move came too late: the game has moved on."))
    fact = current.game.judge(seat, chosen)
    if table.kind == "guided" and (refusal := lesson.why_not(current.game, chosen)):
        raise refusal
    return fact


def ended(game: Game, seat: int) -> LadderShortened:
    return LadderShortened(seat, game.ladder[: len(game.sheet)], ends_now=True)


def _shorten(game: Game, sender: int, ladder: tuple[int, ...]) -> list[Event]:
    to_come = iter(game.ladder[game.number :])
    keeps_the_dealt = ladder[: game.number] == game.ladder[: game.number]
    if not keeps_the_dealt or not all(cards in to_come for cards in ladder[game.number :]):
        text = Text(
            "A shorter ladder keeps every round that has been dealt, and leaves out some of the rest."
        )
        raise Refusal("bad_ladder", text)
    return [] if ladder == game.ladder else [LadderShortened(sender, ladder, len(ladder) == len(game.sheet))]
