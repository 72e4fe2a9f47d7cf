"""What a tournament reads from its tables and scorepads."""

from collections.abc import Sequence
from dataclasses import dataclass

from elevator.history.archive import Reading
from elevator.history.summary import Finisher, Summary, summary_of_damaged, summary_of_game, summary_of_pad
from elevator.rules.names import look_of
from elevator.scorepad.pad import Pad
from elevator.tournaments.tournament import DrawnTable, Tournament


@dataclass(frozen=True, slots=True)
class TableResult:
    game: Summary
    has_begun: bool

    @property
    def is_finished(self) -> bool:
        return self.game.rounds_played > 0 and self.game.is_over


def is_written_on(pad: Pad) -> bool:
    return any(row.marks for row in pad.sheet.rows)


RESULTS = Reading(
    game=lambda code, played: TableResult(summary_of_game(code, played), True),
    pad=lambda pad: TableResult(summary_of_pad(pad), is_written_on(pad)),
    damaged=lambda code, kind: TableResult(summary_of_damaged(code, kind), True),
)


def the_one_that_counts(games: Sequence[TableResult]) -> TableResult:
    """A rematch does not count, unless the game before it was given up early."""
    return next((each for each in games if each.game.counts), games[-1])


def people_in(game: Summary, table: DrawnTable, tournament: Tournament) -> dict[str, Finisher]:
    """By the entrant's name, or else by the name in the game. Bots are left out.

    A name that was only spelled differently at the table is taken for the one that is missing.
    """
    people = {each.name: each for each in game.players if not each.bot}
    known = {name: entrant.name for name in people if (entrant := tournament.entrant(name))}
    strangers = [name for name in people if name not in known]
    missing = [name for name in table.names if look_of(name) not in map(look_of, people)]
    if len(strangers) == len(missing) and not (game.kind == "online" and len(missing) > 1):
        known |= dict(zip(strangers, missing, strict=True))
    return {known.get(name, name): each for name, each in people.items()}
