"""Who may send which command, and when. Refusals and a view's `allowed` both come from these lists.

Acting as host is enough to keep the game moving, and for nothing more.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, cast, get_args, get_type_hints

from elevator.eventlog.commands import Delete
from elevator.eventlog.errors import Forbidden
from elevator.results.header import GameKind
from elevator.rules.errors import Refusal
from elevator.rules.ladder import require_playable
from elevator.rules.presets import MIN_PLAYERS
from elevator.rules.text import Text
from elevator.tables.chat.commands import React, Say
from elevator.tables.commands import Command
from elevator.tables.game import alone, settled
from elevator.tables.game import commands as game
from elevator.tables.game.fixed import same_for_everybody
from elevator.tables.presence import Attendance
from elevator.tables.reminders.commands import SetPush
from elevator.tables.seating import commands as seats
from elevator.tables.seating.decide import only_lends, table_full
from elevator.tables.seating.state import Seating, no_such_request
from elevator.tables.settings.commands import SetHints, SetRules, SettingsCommand
from elevator.tables.settings.state import Settings
from elevator.tables.table import Phase, Table, not_started
from elevator.tables.view.sentences import UNTIL_NEXT_DEAL


class Sender(NamedTuple):
    """A seat, with all that its rights depend on. Few moves change any of it but `has_move`."""

    seat: int
    seating: Seating
    settings: Settings
    phase: Phase
    kind: GameKind | None
    is_in_a_challenge: bool
    attendance: Attendance
    has_move: bool
    can_take_back: bool
    can_play_out: bool


def sender_at(table: Table, seat: int, attendance: Attendance) -> Sender:
    return Sender(
        seat,
        table.seating,
        table.settings,
        table.phase,
        table.kind,
        table.challenge is not None,
        attendance,
        has_move=seat in table.to_move,
        can_take_back=table.seating.alone and alone.can_take_back(table, seat),
        can_play_out=settled.can_play_out(table, seat),
    )


@dataclass(frozen=True, slots=True, eq=False)
class Need:
    is_met: Callable[[Sender], object]
    refusal: Callable[[Sender], Refusal]


@dataclass(frozen=True, slots=True)
class NeedOfSeat:
    """What must be so of the seat that a command names."""

    is_met: Callable[[Sender, int], object]
    refusal: Callable[[Sender, int], Refusal]


class Rights(NamedTuple):
    """What one viewer may do now. `view.fields` describes each."""

    acting_host: int
    allowed: tuple[str, ...] = ()
    removable: tuple[int, ...] = ()
    replaceable: tuple[int, ...] = ()
    grants: tuple[Literal["give", "lend"] | None, ...] = ()
    """One for each request for a seat."""


def _refused(code: str, text: Text, kind: type[Refusal] = Refusal) -> Callable[..., Refusal]:
    return lambda *_: kind(code, text)


def _not_host(sender: Sender, host: int) -> Forbidden:
    if sender.seat == host:
        text = Text("The host’s seat is only lent to this device, so it cannot do that.")
        return Forbidden("not_host", text)
    name = sender.seating.seats[host].name
    return Forbidden("not_host", Text("Only the host, {name}, can do that.", name=name))


def _still_here(sender: Sender, seat: int) -> Refusal:
    name = sender.seating.seats[seat].name
    return Refusal("still_here", Text("{name} is still here, so the seat stays theirs.", name=name))


def not_dealt_in() -> Refusal:
    return Refusal("not_dealt_in", UNTIL_NEXT_DEAL)


def why_unplayable(seating: Seating, settings: Settings) -> Refusal | None:
    """Why no game can start with these seats and rules."""
    if len(seating.seats) < MIN_PLAYERS:
        text = Text(
            "A game needs at least {least} players. Invite somebody, or add a bot.", least=MIN_PLAYERS
        )
        return Refusal("too_few_players", text)
    try:
        require_playable(settings.rules, len(seating.seats))
    except Refusal as refusal:
        return refusal
    return None


def _is_host(sender: Sender) -> bool:
    return sender.seating.is_host(sender.seat)


_HOST = Need(_is_host, lambda s: _not_host(s, s.seating.host))
_ACTING_HOST = Need(
    lambda s: s.seat == s.attendance.host or _is_host(s), lambda s: _not_host(s, s.attendance.host)
)
_ALONE = Need(
    lambda s: s.seating.alone,
    _refused("not_alone", Text("That can be done only when all the other players are bots."), Forbidden),
)
_DEALT_IN = Need(lambda s: not s.seating.waits_for_deal(s.seat), lambda _: not_dealt_in())
_LOBBY = Need(
    lambda s: s.phase == "lobby",
    _refused("game_started", Text("The game has already started, and this can only be done in the lobby.")),
)
_STARTED = Need(lambda s: s.phase != "lobby", lambda _: not_started())
_NOT_OVER = Need(lambda s: s.phase != "finished", _refused("game_over", Text("The game is over.")))
_OVER = Need(
    lambda s: s.phase == "finished",
    _refused("not_finished", Text("The lobby opens again only when a game is over.")),
)
_BETWEEN_GAMES = Need(
    lambda s: s.phase in ("lobby", "finished"),
    _refused("game_started", Text("The game has already started.")),
)
_PLAYABLE = Need(
    lambda s: not why_unplayable(s.seating, s.settings),
    lambda s: cast(Refusal, why_unplayable(s.seating, s.settings)),
)
_NOT_GUIDED = Need(
    lambda s: s.kind != "guided", _refused("bad_ladder", Text("The guided game cannot be shortened."))
)
_NOT_A_RETRY = Need(
    lambda s: s.kind not in ("practice", "puzzle"),
    _refused(
        "practice_only", Text("This table is only for trying a move again. Open another for a new game.")
    ),
)
_NO_CHALLENGE = Need(lambda s: not s.is_in_a_challenge, lambda _: same_for_everybody())
_OWN_SEAT = Need(
    lambda s: not s.seating.seats[s.seat].is_lent,
    _refused("seat_lent", Text("The seat is only lent to this device, so it cannot do that."), Forbidden),
)
_GUEST = Need(
    lambda s: s.seat != s.seating.host,
    _refused("own_seat", Text("The host cannot leave the table, but can delete it.")),
)
_A_LOAN = Need(
    lambda s: s.seating.seats[s.seat].loans, _refused("no_loans", Text("This seat has not been lent."))
)
_ROOM = Need(lambda s: not s.seating.full, lambda _: table_full())
_A_REQUEST = Need(lambda s: s.seating.requests, lambda _: no_such_request())
_CHAT_ON = Need(
    lambda s: s.settings.chat,
    _refused("chat_off", Text("The host has turned the chat off."), Forbidden),
)
_A_MOVE_MADE = Need(
    lambda s: s.can_take_back,
    _refused(
        "cannot_take_back",
        Text("Only a move of the round in play can be taken back, and not in a practice game."),
    ),
)
_UNSETTLED = Text(
    "A round can be played out only when your result is settled and, among people, everybody’s."
)
_SETTLED_FOR_ALL = Need(
    lambda s: s.seating.alone or s.can_play_out, _refused("not_alone", _UNSETTLED, Forbidden)
)
_SETTLED = Need(lambda s: s.can_play_out, _refused("not_settled", _UNSETTLED))

# A refused command gets the reason of the first need that is not met.
_NEEDS: dict[type[Command], tuple[Need, ...]] = {
    game.Bid: (_DEALT_IN,),
    game.Play: (_DEALT_IN,),
    game.TakeBack: (_ALONE, _DEALT_IN, _A_MOVE_MADE),
    game.PlayOut: (_SETTLED_FOR_ALL, _SETTLED),
    game.Hurry: (_ALONE, _STARTED),
    game.Start: (_ACTING_HOST, _BETWEEN_GAMES, _NOT_A_RETRY, _NO_CHALLENGE, _PLAYABLE),
    game.Reopen: (_ACTING_HOST, _OVER, _NOT_A_RETRY, _NO_CHALLENGE),
    game.Shorten: (_HOST, _STARTED, _NOT_OVER, _NOT_GUIDED, _NO_CHALLENGE),
    game.End: (_HOST, _STARTED, _NOT_OVER, _NO_CHALLENGE),
    seats.StandIn: (_STARTED, _NO_CHALLENGE),
    seats.ComeBack: (_DEALT_IN,),
    seats.SetFace: (),
    seats.CorrectName: (_LOBBY, _OWN_SEAT),
    seats.Leave: (_LOBBY, _OWN_SEAT, _GUEST),
    seats.DismissLoans: (_OWN_SEAT, _A_LOAN),
    seats.AddBot: (_ACTING_HOST, _LOBBY, _ROOM),
    seats.Remove: (_ACTING_HOST,),
    seats.MoveSeat: (_HOST, _LOBBY),
    seats.ShuffleSeats: (_HOST, _LOBBY),
    seats.Answer: (_ACTING_HOST, _A_REQUEST),
    Say: (_CHAT_ON,),
    React: (),
    SetPush: (),
    **dict.fromkeys(get_args(SettingsCommand), (_HOST,)),
    SetRules: (_HOST, _LOBBY),
    SetHints: (_HOST, _NO_CHALLENGE),
    Delete: (_HOST,),
}
_NEEDS_BY_TYPE = {get_args(get_type_hints(command)["type"])[0]: needs for command, needs in _NEEDS.items()}

_TO_REMOVE = (
    NeedOfSeat(lambda s, seat: s.seating.seats[seat].bot or _is_host(s), lambda s, _: _HOST.refusal(s)),
    NeedOfSeat(
        lambda s, seat: seat != s.seat,
        _refused("own_seat", Text("You cannot remove yourself from the table.")),
    ),
    NeedOfSeat(
        lambda s, _: s.phase != "finished",
        _refused("game_over", Text("The game is over. Go back to the lobby to change the players.")),
    ),
    NeedOfSeat(
        lambda s, seat: s.phase == "lobby" or not s.seating.seats[seat].bot,
        _refused("game_started", Text("A bot cannot be removed once the game has started.")),
    ),
)
_TO_REPLACE = (
    NeedOfSeat(
        lambda s, seat: not (s.seating.seats[seat].bot or s.seating.seats[seat].away),
        lambda s, seat: Refusal(
            "already_a_bot", Text("A bot is already playing for {name}.", name=s.seating.seats[seat].name)
        ),
    ),
    NeedOfSeat(
        lambda s, seat: seat == s.seat or not s.settings.waits,
        _refused("table_waits", Text("This table waits for people, so the seat stays theirs.")),
    ),
    NeedOfSeat(lambda s, seat: seat == s.seat or not s.attendance.here[seat], _still_here),
)
_TO_GRANT = (
    NeedOfSeat(
        lambda s, seat: not (only_lends(s.seating, s.seat, seat) and s.attendance.here[seat]),
        _still_here,
    ),
)


def require_allowed(sender: Sender, command: Command) -> None:
    """Whether a bid or a card may be played is left to the rules, which give the better reason."""
    if need := _first_unmet(sender, _NEEDS[type(command)]):
        raise need.refusal(sender)
    match command:
        case seats.Remove(name=name):
            _require_of_seat(sender, sender.seating.named(name), _TO_REMOVE)
        case seats.StandIn(seat=seat):
            _require_of_seat(sender, sender.seating.numbered(seat), _TO_REPLACE)
        case seats.Answer(request=request, grant=True):
            _require_of_seat(sender, sender.seating.request(request).seat, _TO_GRANT)


def rights_of_spectator(seating: Seating, attendance: Attendance) -> Rights:
    return Rights(attendance.host, grants=(None,) * len(seating.requests))


def rights_of(sender: Sender) -> Rights:
    met = [name for name, needs in _NEEDS_BY_TYPE.items() if not _first_unmet(sender, needs)]
    removable = _seats_that_meet(sender, _TO_REMOVE) if "remove" in met else ()
    replaceable = _seats_that_meet(sender, _TO_REPLACE) if "stand_in" in met else ()
    grantable = _seats_that_meet(sender, _TO_GRANT) if "answer" in met else ()
    has_object = {
        "bid": sender.has_move and sender.phase == "bidding",
        "play": sender.has_move and sender.phase == "playing",
        "remove": removable,
        "stand_in": replaceable,
    }
    return Rights(
        sender.attendance.host,
        tuple(name for name in met if has_object.get(name, True)),
        removable,
        replaceable,
        tuple(
            _grant(sender, each.seat) if each.seat in grantable else None for each in sender.seating.requests
        ),
    )


def _first_unmet(sender: Sender, needs: Iterable[Need]) -> Need | None:
    for need in needs:
        if not need.is_met(sender):
            return need
    return None


def _first_unmet_of_seat(sender: Sender, seat: int, needs: Iterable[NeedOfSeat]) -> NeedOfSeat | None:
    for need in needs:
        if not need.is_met(sender, seat):
            return need
    return None


def _require_of_seat(sender: Sender, seat: int, needs: Iterable[NeedOfSeat]) -> None:
    if need := _first_unmet_of_seat(sender, seat, needs):
        raise need.refusal(sender, seat)


def _seats_that_meet(sender: Sender, needs: Iterable[NeedOfSeat]) -> tuple[int, ...]:
    seats = range(len(sender.seating.seats))
    return tuple(seat for seat in seats if not _first_unmet_of_seat(sender, seat, needs))


def _grant(sender: Sender, seat: int) -> Literal["give", "lend"]:
    return "lend" if only_lends(sender.seating, sender.seat, seat) else "give"
