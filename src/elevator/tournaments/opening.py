"""The first events of a tournament, and the rules at each of its tables."""

from dataclasses import asdict
from random import Random

from elevator.history.roster import Roster
from elevator.rules.errors import Malformed
from elevator.rules.fitting import Fitted, fitted
from elevator.rules.names import look_of, read_name
from elevator.rules.parsing import parse_rules, read_rules
from elevator.rules.presets import MAX_PLAYERS, MIN_PLAYERS, Rules
from elevator.rules.text import Text, quoted
from elevator.tournaments.commands import NewTournament
from elevator.tournaments.draw import draw
from elevator.tournaments.tournament import (
    DrawnTable,
    Entrant,
    EntrantsListed,
    StageSeated,
    TournamentEvent,
    TournamentOpened,
)

FEWEST_PEOPLE, MOST_PEOPLE = 6, 60
MOST_STAGES = 12


def first_events(new: NewTournament, group: str, day: str, roster: Roster) -> list[TournamentEvent]:
    if not FEWEST_PEOPLE <= len(new.names) <= MOST_PEOPLE:
        raise wrong_number_of_people(len(new.names))
    if not 1 <= new.stages <= MOST_STAGES:
        raise Malformed("bad_stages", Text("A tournament has 1 to {most} stages.", most=MOST_STAGES))
    if not MIN_PLAYERS <= new.size <= MAX_PLAYERS:
        text = Text("A tournament’s tables seat {least} to {most}.", least=MIN_PLAYERS, most=MAX_PLAYERS)
        raise Malformed("bad_size", text)
    rules, entrants = parse_rules(new.rules), _entrants(new, roster)
    stages = draw(entrants, new.size, new.stages, (), Random())
    for table in stages[0]:
        rules_at(table, rules)
    return [
        TournamentOpened(group, day, rules, new.size, new.stages, new.final),
        EntrantsListed(entrants),
        *(StageSeated(number, stage) for number, stage in enumerate(stages)),
    ]


def fitted_to(table: DrawnTable, rules: Rules) -> Fitted:
    return fitted(rules, len(table.names), real_cards=not table.online)


def rules_at(table: DrawnTable, rules: Rules) -> Rules:
    return read_rules(asdict(fitted_to(table, rules).rules), len(table.names), real_cards=not table.online)


def wrong_number_of_people(count: int) -> Malformed:
    text = Text(
        "A tournament takes {least} to {most} people, not {count}.",
        least=FEWEST_PEOPLE,
        most=MOST_PEOPLE,
        count=count,
    )
    return Malformed("bad_players", text)


def not_entered(name: str) -> Malformed:
    return Malformed("no_such_person", Text("Nobody in this tournament is called {name}.", name=quoted(name)))


def _entrants(new: NewTournament, roster: Roster) -> tuple[Entrant, ...]:
    entrants: dict[str, Entrant] = {}
    remote = {look_of(name): name for name in new.remote}
    for name in (read_name(typed, ()) for typed in new.names):
        if look_of(name) in entrants:
            raise Malformed("name_taken", Text("Two people are called {name}. Tell them apart.", name=name))
        entrants[look_of(name)] = Entrant(name, roster.face_of(name), look_of(name) in remote)
    for look in remote.keys() - entrants.keys():
        raise not_entered(remote[look])
    return tuple(entrants.values())
