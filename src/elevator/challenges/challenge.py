"""A challenge's log. Its events are stored, so their fields are a format.

It holds no names or scores of people. Those are read from their tables, and are erased with them.
"""

from dataclasses import dataclass, replace
from typing import Literal, Self

from elevator.eventlog.changes import Change, Deleted, Kind
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.moves import Move
from elevator.rules.presets import Rules


@dataclass(frozen=True, slots=True)
class ChallengeOpened:
    rules: Rules
    deals: tuple[Dealt, ...]
    bots: tuple[str | None, ...]
    """By seat, a level, or None for the seat that everybody plays."""
    day: str | None = None
    """The date, if it is a day's challenge."""
    type: Literal["challenge_opened"] = "challenge_opened"

    @property
    def seat(self) -> int:
        return self.bots.index(None)

    @property
    def game(self) -> Game:
        """Before its first deal."""
        ladder = tuple(len(deal.hands[0]) for deal in self.deals)
        return Game(self.rules, len(self.bots), ladder, self.deals[0].dealer)


@dataclass(frozen=True, slots=True)
class Entered:
    table: str
    game: int
    """Which of that table's games is the entry."""
    key: str
    name_key: str
    """A hash, which is enough to keep the name taken."""
    type: Literal["entered"] = "entered"


@dataclass(frozen=True, slots=True)
class ShownToGroup:
    """Strangers share a day's challenge, so each entry in it is shown only to its person's groups."""

    entry: int
    group: str
    type: Literal["shown_to_group"] = "shown_to_group"


@dataclass(frozen=True, slots=True)
class Replied:
    deal: int
    """From 1."""
    position: str
    move: Move
    type: Literal["replied"] = "replied"


@dataclass(frozen=True, slots=True)
class DealPlayed:
    bid: int
    took: int
    points: int
    moves: tuple[Move, ...]
    """Every seat's, for as long as the seat's own were made in person."""


@dataclass(frozen=True, slots=True)
class ExpertPlayed:
    deals: tuple[DealPlayed, ...]
    type: Literal["expert_played"] = "expert_played"


ChallengeEvent = ChallengeOpened | Entered | ShownToGroup | Replied | ExpertPlayed | Deleted
CHALLENGE = Kind[ChallengeEvent]("challenge", ChallengeEvent, code_lengths=(13,))


@dataclass(frozen=True, slots=True)
class Challenge:
    code: str
    version: int = 0
    first: ChallengeOpened | None = None
    entries: tuple[Entered, ...] = ()
    shown: frozenset[ShownToGroup] = frozenset()
    replies: tuple[dict[str, Move], ...] = ()
    """By deal and position."""
    expert: tuple[DealPlayed, ...] | None = None
    deleted: bool = False

    @property
    def opened(self) -> ChallengeOpened:
        assert self.first, "A stored challenge begins with its deals."
        return self.first

    def after(self, *changes: Change[ChallengeEvent]) -> Self:
        state, entries, shown = self, [], []
        replies: dict[int, dict[str, Move]] = {}
        for event in (event for change in changes for event in change.events):
            match event:
                case ChallengeOpened():
                    state = replace(state, first=event, replies=tuple({} for _ in event.deals))
                case Entered():
                    entries.append(event)
                case ShownToGroup():
                    shown.append(event)
                case Replied(deal, position, move):
                    replies.setdefault(deal, {})[position] = move
                case ExpertPlayed(deals):
                    state = replace(state, expert=deals)
        return replace(
            state,
            version=changes[-1].version,
            entries=state.entries + tuple(entries),
            shown=state.shown.union(shown) if shown else state.shown,
            replies=tuple(
                known | replies[deal] if deal in replies else known
                for deal, known in enumerate(state.replies, 1)
            ),
        )
