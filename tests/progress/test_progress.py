from elevator.progress.habits import costliest
from elevator.progress.levels import LEVELS
from elevator.progress.service import MOST_GAMES
from tests.api.test_coach import COMPILING, hint, review
from tests.puzzles.test_puzzles import BLUNDER, blundered
from tests.server import eventually
from tests.support import dealt


def progress(server, *seats):
    games = [{"code": code, "game": 1, "seat": seat} for code, seat in seats]
    return eventually(
        lambda: server.http.post("/api/progress", json={"games": games}).json(),
        lambda reply: not reply.get("waiting"),
        COMPILING,
    )


def test_games_are_reviewed_unasked_and_add_up_to_what_their_reviews_say(server):
    zoe, unfinished = blundered(server), server.table("Ada", bots=1, start=True)[0]
    found = progress(server, (zoe.code, 2), (unfinished.code, 0), ("C" * 14, 0))
    cost = review(zoe)["review"]["players"][2]["costliest"]
    by_kind = [sum(each["loss"] for each in cost if type(each["move"]) is kind) for kind in (int, str)]
    assert found["unaided"] == {"rounds": 1, "bidding": round(by_kind[0], 3), "play": round(by_kind[1], 3)}
    assert by_kind[1] > 1
    assert found["mistakes"][0] == {"code": zoe.code, "game": 1, "round": 1, "step": 5}
    assert (len(found["games"]), found["with_help"], found["habit"]) == (1, None, None)
    assert progress(server, (zoe.code, 9))["games"] == []
    assert "at most" in progress(server, *[(zoe.code, 2)] * (MOST_GAMES + 1))["message"]


def test_a_game_with_a_hint_is_set_apart_and_a_deleted_one_is_gone(server):
    seats = server.rigged(dealt(["9C 2H 3D", "7C 3H 4D", "KC 3C AS"], turned="9S"), *BLUNDER[:5])
    seats[0].do("set_hints", allowed=True)
    hint(seats[2]).raise_for_status()
    for move in BLUNDER[5:]:
        seats[seats[0].view["game"]["to_move"][0]].move(move)
    found = progress(server, (seats[0].code, 2))
    assert (found["unaided"], found["with_help"]["rounds"], found["games"][0]["had_help"]) == (None, 1, True)
    seats[0].do("delete")
    assert progress(server, (seats[0].code, 2))["games"] == []


def test_a_habit_is_named_only_when_it_clearly_costs_most():
    assert costliest([("too_high", 9.0)] * 5, str) is None
    assert costliest([("too_high", 2.0)] * 12 + [("ducking", 2.0)] * 8, str) is None
    assert costliest([(None, 2.0)] * 30, str) is None
    habit = costliest([("too_high", 2.0)] * 14 + [("ducking", 2.0)] * 4, str)
    assert habit.theme == "bid"
    assert habit.sentence == "Your costliest habit is bidding too high: it has cost you about 28 points."


def test_the_levels_figures_are_in_their_order():
    lost = [LEVELS[level].bidding + LEVELS[level].play for level in ("beginner", "regular", "strong")]
    assert lost[0] > lost[1] > lost[2] >= 0
