"""A command becomes events, or a refusal. Nothing is changed here."""

from collections.abc import Callable

from elevator.eventlog.changes import Deleted
from elevator.eventlog.commands import Delete
from elevator.eventlog.errors import Forbidden
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.parsing import read_for_lobby
from elevator.rules.text import Text, Translate
from elevator.tables import alone, chat, play, seating
from elevator.tables import commands as cmd
from elevator.tables import events as ev
from elevator.tables.permissions import is_host, require_allowed
from elevator.tables.presence import Attendance
from elevator.tables.subscriptions import require_usable
from elevator.tables.table import Table

SHORTEST_TIMER = 5
LONGEST_TIMER = 600


def decide(
    table: Table,
    sender: int,
    command: cmd.Command,
    attendance: Callable[[], Attendance],
    translate: Translate,
    now: float,
) -> list[ev.Event]:
    require_allowed(table, sender, command, lambda: attendance().host)
    match command:
        case cmd.Bid(turn=turn, bid=move) | cmd.Play(turn=turn, card=move):
            return seating.come_back(table, sender) + play.move(table, sender, turn, move)
        case cmd.Start():
            return play.start(table) + seating.back_for_new_game(table, attendance())
        case cmd.Shorten(ladder=ladder):
            return play.shorten(table, sender, tuple(ladder))
        case cmd.End():
            return play.end(table, sender)
        case cmd.TakeBack():
            return seating.come_back(table, sender) + alone.take_back(table, sender)
        case cmd.Hurry(turn=turn):
            return alone.hurry(table, sender, turn)
        case cmd.PlayOut():
            return alone.play_out(table, sender)
        case cmd.SetFace(face=face):
            return seating.set_face(table, sender, face)
        case cmd.Reopen():
            if table.phase != "finished":
                raise Refusal("not_finished", Text("The lobby opens again only when a game is over."))
            return [ev.LobbyReopened()]
        case cmd.SetRules(rules=rules):
            seating.require_lobby(table)
            return [ev.RulesChosen(read_for_lobby(rules, len(table.seats)))]
        case cmd.SetTempo(speed=speed, timer=timer):
            return [ev.TempoChosen(speed, _checked_timer(timer))]
        case cmd.AddBot(level=level):
            return seating.add_bot(table, level, translate)
        case cmd.Remove(name=name):
            return seating.remove(table, sender, name, translate)
        case cmd.MoveSeat(name=name, to=to):
            return seating.move_seat(table, name, to)
        case cmd.StandIn(seat=seat):
            return seating.stand_in(table, sender, seat, attendance())
        case cmd.ComeBack():
            return seating.come_back(table, sender)
        case cmd.Answer(request=request, grant=grant):
            if grant and not is_host(table, sender):
                return seating.lend(table, request, attendance())
            return seating.answer(table, request, grant)
        case cmd.React(reaction=reaction):
            return [ev.Reacted(sender, reaction)]
        case cmd.Say(text=text):
            return _say(table, sender, text, now)
        case cmd.SetChat(allowed=allowed):
            return [ev.ChatChosen(allowed)]
        case cmd.SetWaiting(waits=waits):
            return [ev.WaitingChosen(waits)]
        case cmd.SetPush(subscription=subscription):
            if subscription:
                require_usable(subscription)
            return [ev.PushChosen(table.seats[sender].key or "", subscription)]
        case cmd.SetHints(allowed=allowed):
            return [ev.HintsChosen(allowed)]
        case Delete():
            return [Deleted()]


def _say(table: Table, sender: int, typed: str, now: float) -> list[ev.Event]:
    if not table.chat_allowed:
        raise Forbidden("chat_off", Text("The host has turned the chat off."))
    text = chat.read_message(typed)
    chat.require_a_pause(table.messages, table.seats[sender].name, now)
    return [ev.Said(sender, text)]


def _checked_timer(timer: int | None) -> int | None:
    if timer is not None and not SHORTEST_TIMER <= timer <= LONGEST_TIMER:
        raise Malformed(
            "bad_timer",
            Text("The timer runs from {least} to {most} seconds.", least=SHORTEST_TIMER, most=LONGEST_TIMER),
        )
    return timer
