"""What somebody made of a challenge's deals, as their table has it."""

from dataclasses import dataclass
from itertools import takewhile

from elevator.challenges.challenge import DealPlayed
from elevator.history.archive import Reading
from elevator.results.tenure import Tenures, moment_of, tenure_at
from elevator.rules.game import Game
from elevator.rules.replay import Step, steps_of
from elevator.tables.game.state import Played


@dataclass(frozen=True, slots=True)
class Attempt:
    game: int
    name: str
    face: str
    deals: tuple[DealPlayed, ...]
    """Those that are scored."""
    finished: bool
    had_help: bool


def deals_played(game: Game, seat: int, tenures: Tenures) -> tuple[DealPlayed, ...]:
    def is_in_person(step: Step) -> bool:
        return step.fact.seat != seat or not tenure_at(tenures, moment_of(step.before)).stand_in

    return tuple(
        DealPlayed(
            result.bids[seat],
            result.took[seat],
            result.points[seat],
            tuple(step.move for step in takewhile(is_in_person, steps_of(played))),
        )
        for result, played in zip(game.sheet, game.rounds, strict=False)
    )


def _attempt(_code: str, played: Played) -> Attempt | None:
    people = [seat for seat, each in enumerate(played.seats) if not each.bot]
    if len(people) != 1:
        return None
    seat, game = people[0], played.game
    deals, person = deals_played(game, seat, played.at_table.tenures[seat]), played.seats[seat]
    had_help = played.had_help(seat) or len(played.rounds_bid(seat)) < len(deals)
    return Attempt(played.number, person.name, person.face, deals, game.finished, had_help)


ATTEMPTS = Reading[Attempt | None](_attempt, pad=lambda _pad: None, damaged=lambda _code, _kind: None)
