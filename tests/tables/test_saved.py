"""Whatever is saved opens again as it was: its marks, its day and, if unfinished, its people."""

import json
import time
from collections import deque
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic_core import to_json

from elevator.eventlog.keys import key_of
from elevator.eventlog.token_request import TokenRequest
from elevator.results.header import GameHeader
from elevator.results.tenure import SeatTenure
from elevator.rules.game import Game
from elevator.rules.parsing import read_rules
from elevator.rules.presets import MAX_PLAYERS, MAX_ROUNDS
from elevator.rules.replay import BadRecord
from elevator.scorepad.sheet import sheet_of_game
from elevator.sheets.export import WRITERS
from elevator.sheets.upload import Corrections, understand
from elevator.tables.game.practice import taking_over
from elevator.tables.game.saved import exported, read_saved_game
from elevator.tables.game.state import Played, TableGame
from elevator.tables.seating.seats import Seat
from tests.support import as_far_as, states

pytestmark = pytest.mark.anyio
DAY = 24 * 3600
RELEASED = Path(__file__).parents[1] / "api/format-1.json"


@pytest.fixture
def evening(evening):
    evening.clock.time = time.mktime((2027, 1, 31, 20, 0, 0, 0, 0, -1))
    return evening


def file_of(evening, whole=False):
    return to_json(exported(evening.table.games[-1], with_round_in_play=whole))


async def open_later(evening, file):
    evening.clock.time += 3 * DAY
    saved = read_saved_game(file, evening.clock.time)
    evening.live, tokens = await evening.tables.saved_table(TokenRequest(), saved)
    people = [name for name, bot in zip(saved.names, saved.bots, strict=True) if not bot]
    evening.keys = dict(zip(people, map(key_of, tokens), strict=True))


async def ordinary(evening):
    await evening.seat("Ada", "Bram", bots=1, rules={"ladder": [2, 1]})


async def with_a_take_back(evening):
    await evening.seat("Ada", bots=2, rules={"ladder": [2]})
    await evening.wait(5)
    await evening.move("Ada")
    await evening.send("Ada", "take_back")


async def retried(evening):
    await evening.seat("Ada", bots=2, rules={"ladder": [2]})
    await evening.finish()
    request = TokenRequest()
    opening = taking_over(evening.table.code, evening.table.games[0], 1, 0, request.key)
    evening.live = await evening.tables.create(opening, request)
    evening.keys = {evening.table.names[evening.table.seating.host]: request.key}


async def guided(evening):
    await evening.seat("Ada", guided=True)


async def ended_early(evening):
    await evening.seat("Ada", "Bram")
    await evening.play_rounds(2)
    await evening.send("Ada", "end")


async def left_to_a_bot(evening):
    await evening.seat("Ada", bots=2, rules={"ladder": [1]})
    await evening.send("Ada", "stand_in", seat=0)
    await evening.wait(30, present=["Ada"])


@pytest.mark.parametrize("begin", [ordinary, with_a_take_back, retried, guided, ended_early, left_to_a_bot])
async def test_a_finished_game_keeps_its_marks_and_its_day(evening, begin):
    await begin(evening)
    await evening.finish()
    host = next(iter(evening.keys))
    file, view, (summary,) = file_of(evening), evening.view(host), await evening.summaries()
    await open_later(evening, file)
    (reopened,) = await evening.summaries()
    faces = [each.face for each in reopened.players]  # A file has none, so the new table gives its own.
    players = tuple(replace(each, face=face) for each, face in zip(summary.players, faces, strict=True))
    assert reopened == replace(summary, code=evening.table.code, players=players)
    assert (reopened.date, reopened.counts) == ("2027-01-31", begin is ordinary)
    assert evening.view(host).sentences == replace(view.sentences, away=None)
    assert file_of(evening) == file


@pytest.mark.parametrize("whole", [False, True], ids=["from a server", "from the offline app"])
async def test_an_unfinished_game_is_played_on_by_all_of_its_people(evening, whole):
    await evening.seat("Ada", "Bram", bots=1, rules={"ladder": [1, 5, 1]})
    await evening.play_rounds(1)
    await evening.wait(10)
    await evening.move()
    before, file = evening.table.game, file_of(evening, whole)
    assert len(json.loads(file)["rounds"]) == 1 + whole

    await open_later(evening, file)
    view, (summary,) = evening.view("Bram"), await evening.summaries()
    assert (view.phase != "finished", view.sentences.winners, view.sentences.you_win) == (True, None, None)
    assert (summary.rounds_played, summary.rounds, summary.counts, summary.date) == (
        1,
        3,
        False,
        "2027-01-31",
    )
    assert evening.table.game.rounds[: 1 + whole] == before.rounds[: 1 + whole]
    await evening.finish()
    assert evening.view("Bram").counts


@pytest.mark.parametrize("begin", [ordinary, guided])
@pytest.mark.parametrize("whole", [False, True])
async def test_a_game_saved_in_its_first_round_is_played_to_its_end(evening, begin, whole):
    await begin(evening)
    kind, ladder = evening.table.kind, evening.table.game.ladder
    await open_later(evening, file_of(evening, whole))
    await evening.finish()
    assert (evening.table.kind, evening.table.game.ladder) == (kind, ladder)


async def test_a_game_that_the_release_saved_opens_whole(evening):
    await open_later(evening, RELEASED.read_bytes())
    released = json.loads(RELEASED.read_bytes())
    assert as_far_as(json.loads(file_of(evening)), released) == released
    assert evening.table.phase == "finished"


def test_the_largest_game_is_read_back_from_every_file_that_it_is_written_to():
    rules = read_rules({"packs": 2, "ladder": [10] * MAX_ROUNDS}, MAX_PLAYERS)
    (game,) = deque(states(Game.start(rules, MAX_PLAYERS, 0), 1), 1)
    names = [f"{seat}{'ő' * 23}" for seat in range(MAX_PLAYERS)]
    # A bot stands in for every other trick, which makes the file as long as it can be.
    moments = [(number, trick) for number in range(1, MAX_ROUNDS + 1) for trick in range(11)]
    tenures = tuple(
        tuple(SeatTenure(name, bool(n % 2), moment) for n, moment in enumerate(moments)) for name in names
    )
    at_table = TableGame(1, GameHeader.begun("T", 1, "online", 1e9, MAX_ROUNDS), game, tenures, (0,) * 10, 0)
    played = Played(at_table, tuple(Seat(name, "key", None) for name in names))

    opened = TableGame.opened(read_saved_game(to_json(exported(played, False)), 0).events[1], 1, 0)
    assert (opened.game.rounds, opened.tenures) == (game.rounds, tenures)
    for write in WRITERS.values():
        _, read = understand(write(sheet_of_game(game, names)), "cp1252", "classic", Corrections())
        assert read.sheet.totals == game.totals


async def test_a_file_with_a_round_in_play_is_also_read_as_a_score_sheet(evening):
    await evening.seat("Ada", "Bram", rules={"ladder": [1, 5]})
    await evening.play_rounds(1)
    await evening.wait(10)
    for _ in range(6):
        _, read = understand(file_of(evening, whole=True), "cp1252", "classic", Corrections())
        assert read.sheet.totals == evening.table.game.totals
        await evening.move()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("kind", "scorepad"),
        ("kind", 3),
        ("date", "31/01/2027"),
        ("date", "0001-01-01"),
        ("finished", "yes"),
        ("counts", 1),
        ("taken_back", -1),
        ("planned_rounds", 10**9),
        ("hints_taken", [0]),
        ("hints_taken", [0, "1", 0]),
        ("tenures", [[], [], []]),
        ("tenures", [[[2, 0, False, "Ada"]]] * 3),
    ],
)
async def test_a_mark_that_cannot_be_read_is_named(evening, name, value):
    await ordinary(evening)
    await evening.play_rounds(1)
    with pytest.raises(BadRecord, match=name):
        read_saved_game(to_json(json.loads(file_of(evening)) | {name: value}), 0)
