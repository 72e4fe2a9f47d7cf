"""Reads what clients send. Nothing is coerced, and a refusal names the field at fault."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from pydantic_core import ErrorDetails

from elevator.history.group import GroupCommand
from elevator.history.regular_game import NewGame
from elevator.rules.errors import Malformed
from elevator.rules.moves import Move
from elevator.rules.presets import DEFAULT_PRESET
from elevator.rules.text import Text, quoted
from elevator.scorepad.commands import PadCommand
from elevator.sheets.upload import Corrections
from elevator.tables.commands import Command

MAX_MESSAGE_BYTES = 64 * 1024
MAX_DEPTH = 200
"""This is Pydantic's limit, repeated here for the refusal."""
BODY_WITHIN = 60

T = TypeVar("T")


class TooLarge(Malformed):
    def __init__(self) -> None:
        super().__init__("too_large", Text("A request can be at most {most} bytes.", most=MAX_MESSAGE_BYTES))


class TooSlow(Malformed):
    def __init__(self) -> None:
        super().__init__("too_slow", Text("A request must arrive within {most} seconds.", most=BODY_WITHIN))


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class NewTable:
    """`rules` is a preset's name, or an object of house rules. `guided` starts the guided first game."""

    name: str
    rules: Any = DEFAULT_PRESET
    guided: bool = False


@dataclass(frozen=True)
class NewSeat:
    name: str


@dataclass(frozen=True)
class SeatRequest:
    """`name` is needed for a bot's seat. A person's seat keeps its name."""

    seat: int
    name: str = ""


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class RulesQuestion:
    """Real cards allow more players, packs and cards than Elevator deals by itself."""

    rules: Any
    players: int | None = None
    """By default, the fewest that the rules' pack is for."""
    real_cards: bool = False


@dataclass(frozen=True)
class NamedRules:
    rules: Any
    name: str = ""


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class NewPad:
    """`names` go clockwise. The last one deals first, unless `dealer` is another's place in the list."""

    names: list[str]
    rules: Any = DEFAULT_PRESET
    dealer: int | None = None
    notes_trump: bool = False


@dataclass(frozen=True)
class HintRequest:
    turn: str


@dataclass(frozen=True)
class Retry:
    """`step` is how many of the round's moves are kept. A `move` is made straight away."""

    round: int
    step: int
    move: Move | None = None


@dataclass(frozen=True)
class Answer:
    move: Move


@dataclass(frozen=True)
class PlayOn:
    name: str
    move: Move


@dataclass(frozen=True)
class NewGroup:
    name: str


@dataclass(frozen=True)
class Admission:
    password: str


@dataclass(frozen=True)
class Hello:
    token: str | None = None
    presence: bool = False


class Reader(Generic[T]):
    def __init__(self, shape: Any) -> None:  # noqa: ANN401
        self._shape = shape

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        """It is slow to build in a browser, which needs only a few."""
        return TypeAdapter(self._shape)

    def read(self, message: str | bytes) -> T:
        try:
            return self.adapter.validate_json(message, strict=True)
        except ValidationError as error:
            raise Malformed("malformed", cause_of(error.errors()[0])) from error

    def read_body(self, body: bytes) -> T:
        if len(body) > MAX_MESSAGE_BYTES:
            raise TooLarge
        return self.read(body)


NEW_TABLE = Reader[NewTable](NewTable)
NEW_SEAT = Reader[NewSeat](NewSeat)
SEAT_REQUEST = Reader[SeatRequest](SeatRequest)
RULES_QUESTION = Reader[RulesQuestion](RulesQuestion)
NAMED_RULES = Reader[NamedRules](NamedRules)
NEW_PAD = Reader[NewPad](NewPad)
PAD_COMMAND = Reader[PadCommand](Annotated[PadCommand, Field(discriminator="type")])
CORRECTIONS = Reader[Corrections](Corrections)
HINT_REQUEST = Reader[HintRequest](HintRequest)
ANSWER = Reader[Answer](Answer)
PLAY_ON = Reader[PlayOn](PlayOn)
RETRY = Reader[Retry](Retry)
NEW_GROUP = Reader[NewGroup](NewGroup)
NEW_GROUP_GAME = Reader[NewGame](NewGame)
GROUP_COMMAND = Reader[GroupCommand](Annotated[GroupCommand, Field(discriminator="type")])
ADMISSION = Reader[Admission](Admission)
HELLO = Reader[Hello](Hello)
COMMAND = Reader[Command](Annotated[Command, Field(discriminator="type")])


def cause_of(error: ErrorDetails) -> Text:
    # For a union, Pydantic puts the member's type after the field's name, so that is skipped.
    field = next(
        (part for part in reversed(error["loc"]) if isinstance(part, str) and part not in ("str", "int")),
        None,
    )
    context = error.get("ctx", {})
    match error["type"]:
        case "json_invalid" if "recursion limit" in context["error"]:
            return Text("JSON can be nested at most {most} deep.", most=MAX_DEPTH)
        case "json_invalid":
            return Text("The message is not valid JSON: {cause}.", cause=context["error"])
        case "missing":
            return Text("The field {field} is missing.", field=field)
        case "union_tag_not_found":
            return Text("The field {field} is missing.", field="type")
        case "union_tag_invalid":
            return Text(
                "There is no command of type {type}. Choose from: {types}.",
                type=quoted(context["tag"]),
                types=context["expected_tags"].replace("'", ""),
            )
        case "unexpected_keyword_argument":
            return Text("There is no field called {field}.", field=quoted(field))
        case _ if field is None:
            return Text("The message must be a JSON object.")
        case kind:
            expected = _EXPECTED.get(kind.partition("_")[0]) or context.get("expected", error["msg"])
            return Text(
                "The field {field} must be {expected}, not {value}.",
                field=field,
                expected=expected,
                value=quoted(error["input"]),
            )


_EXPECTED = {
    "int": Text("a whole number"),
    "string": Text("text"),
    "bool": Text("true or false"),
    "list": Text("a list"),
    "date": Text("a date such as 2027-01-31"),
}
