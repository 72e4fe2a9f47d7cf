"""What it costs to open a group of 200 games and one of 2,000, and to draw a tournament."""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.server import long_logs as logs
from elevator.eventlog.keys import key_of
from elevator.history.group import GROUP, Gathered, GroupOpened
from elevator.scorepad import events as pad
from elevator.scorepad.sheet import Row, blank_sheet, scored_marks
from elevator.tournaments.draw import draw
from elevator.tournaments.opening import MOST_PEOPLE, MOST_STAGES
from elevator.tournaments.tournament import Entrant
from tests.server import Seat, Server

TURNS = 3
DIFFERENT_GAMES = 50
PEOPLE = [f"Player {number}" for number in range(MOST_PEOPLE)]


def game_log(chance: Random) -> logs.Log:
    """A whole Classic game of five on a scorepad, a round at a time."""
    sheet = blank_sheet(chance.sample(PEOPLE, 5), "classic")
    log: list[list[pad.PadEvent]] = [[pad.PadOpened(key_of(logs.TOKEN), sheet, False)]]
    for number, cards in enumerate(sheet.sizes, 1):
        winners = chance.choices(range(5), k=cards)
        results = {player: (chance.randrange(2), winners.count(player)) for player in range(5)}
        log.append([pad.RowWritten(number, Row(cards, scored_marks(sheet, cards, results)))])
    return log


def stored_group(db: str, games: int) -> str:
    codes = [
        code
        for seed in range(DIFFERENT_GAMES)
        for code in logs.stored(db, pad.SCOREPAD, game_log(Random(seed)), games // DIFFERENT_GAMES)
    ]
    log: logs.Log = [[GroupOpened("Us", key_of(logs.TOKEN))], *([Gathered(code, True)] for code in codes)]
    return logs.stored(db, GROUP, log)[0]


def seconds_to_read(server: Server, code: str, games: int) -> float:
    group, began = Seat(server, code, logs.TOKEN, "groups"), time.perf_counter()
    reply = server.http.get(group.path, headers=group.headers, timeout=120)
    seconds = time.perf_counter() - began
    assert len(reply.json()["games"]) == games
    return seconds


def seconds_to_draw(seed: int) -> float:
    began = time.perf_counter()
    draw([Entrant(name, "") for name in PEOPLE], 10, MOST_STAGES, (), Random(seed))
    return time.perf_counter() - began


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server, turns = Server(Path(folder)), []
        groups = {games: stored_group(server.db, games) for games in (50, 200, 2_000)}
        for _ in range(TURNS):
            with server:  # A new start has read nothing. The smallest group only loads the libraries.
                turns.append(
                    [seconds_to_read(server, groups[games], games) for games in (50, 200, 2_000, 2_000)]
                )
    _, small, large, again = map(median, zip(*turns, strict=True))
    print(f"200 games: {small:.2f} s. 2,000 games: {large:.2f} s, {large / small:.1f} times.")
    print(f"A second read of 2,000: {again:.2f} s, {again / large:.3f} times the first.")
    print(f"The largest draw: {max(map(seconds_to_draw, range(TURNS))):.2f} s at most.")
