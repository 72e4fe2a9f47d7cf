"""Who may send each command. Acting as host is enough to keep the game moving, and for nothing more."""

from collections.abc import Callable

from elevator.eventlog.errors import Forbidden
from elevator.rules.text import Text
from elevator.tables import commands as cmd
from elevator.tables.table import Table

_ANY_PLAYER = (
    cmd.Bid | cmd.Play | cmd.StandIn | cmd.ComeBack | cmd.React | cmd.SetFace | cmd.Say | cmd.SetPush
)
_ONLY_PERSON = cmd.TakeBack | cmd.Hurry | cmd.PlayOut
_ACTING_HOST = cmd.Start | cmd.Reopen | cmd.AddBot | cmd.Answer


def is_host(table: Table, seat: int) -> bool:
    """Whoever is lent the host's seat only acts as host, or an acting host could lend it to themselves."""
    return seat == table.host and not table.seats[seat].earlier_keys


def require_allowed(table: Table, sender: int, command: cmd.Command, acting_host: Callable[[], int]) -> None:
    if isinstance(command, _ONLY_PERSON) and not table.alone:
        raise Forbidden("not_alone", Text("That can be done only when all the other players are bots."))
    if isinstance(command, _ANY_PLAYER | _ONLY_PERSON) or is_host(table, sender):
        return
    if isinstance(command, _ACTING_HOST) or _removes_a_bot(table, command):
        if sender != acting_host():
            raise _not_host(table, acting_host())
    elif sender == table.host:
        text = Text("The host’s seat is only lent to this device, so it cannot do that.")
        raise Forbidden("not_host", text)
    else:
        raise _not_host(table, table.host)


def _removes_a_bot(table: Table, command: cmd.Command) -> bool:
    return isinstance(command, cmd.Remove) and any(
        seat.bot for seat in table.seats if seat.name == command.name
    )


def _not_host(table: Table, host: int) -> Forbidden:
    return Forbidden("not_host", Text("Only the host, {name}, can do that.", name=table.seats[host].name))
