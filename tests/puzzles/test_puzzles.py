from itertools import product

import pytest

from elevator.coach.grading import reason_for
from elevator.puzzles.pack import DIFFICULTIES, numbered, shipped
from elevator.puzzles.themes import THEMES, theme_of
from elevator.rules.legality import legal_moves
from elevator.rules.replay import steps_of
from tests.api.test_coach import COMPILING, post
from tests.server import Seat, eventually, play_until
from tests.support import dealt, moved

BLUNDER = (1, 0, 1, "9C", "7C", "KC", "3C", "2H", "3H", "AS", "3D", "4D")
"""The third seat holds the ace of trump, has bid 1, and takes the first trick as well."""


def blundered(server):
    return server.rigged(dealt(["9C 2H 3D", "7C 3H 4D", "KC 3C AS"], turned="9S"), *BLUNDER)[2]


def test_the_pack_has_several_hundred_and_each_is_legal_of_its_theme_and_explained():
    assert set(shipped()) == set(product(THEMES, DIFFICULTIES))
    puzzles = [puzzle for each in shipped().values() for puzzle in each]
    assert len({tuple(each.hands) for each in puzzles}) == len(puzzles) >= 500
    for puzzle in puzzles:
        position = puzzle.position
        for step in steps_of(position):
            assert step.move in legal_moves(step.before.view(step.fact.seat))
        view = position.view(seat := position.to_move[0])
        assert [move for move, _ in puzzle.chances] == legal_moves(view)
        assert set(puzzle.right) < set(legal_moves(view))
        assert {theme_of(view, seat, move) for move in puzzle.right} == {puzzle.theme}
        for move in legal_moves(view):
            assert reason_for(view, seat, move, puzzle.grade(move)).translate().endswith(".")


def test_past_the_last_puzzle_the_first_comes_round_in_other_suits():
    count = len(shipped()["ducking", "easy"])
    laps = [numbered("ducking", "easy", lap * count) for lap in range(24)]
    assert len({tuple(each.hands) for each in laps}) > 20
    for puzzle in laps:
        view = puzzle.position.view(seat := puzzle.position.to_move[0])
        assert (theme_of(view, seat, puzzle.right[0]), puzzle.right[0][0]) == ("ducking", laps[0].right[0][0])


@pytest.mark.parametrize(
    ("hands", "moves", "best", "theme"),
    [
        (["AS KD", "2H 3H", "4C 5C"], [], 2, "bid"),
        (["2H 3H", "4C 5C", "AS KD"], [0, 0], 1, "hook"),
        (["AS KD", "2H 3H", "4C 5C"], [2, 0, 1], "AS", "trump"),
        (["2D KD", "2H 3H", "4C 5C"], [0, 0, 1], "2D", "exit"),
        (["9D 2H", "KD 3D", "4C 5C"], [1, 0, 0, "9D"], "3D", "ducking"),
        (["9D 2H", "AD 3D", "4C 5C"], [0, 1, 0, "9D"], "AD", "winning"),
    ],
)
def test_a_choices_theme_goes_by_what_the_best_move_does(hands, moves, best, theme):
    now = moved(dealt(hands, turned="9S"), *moves).round
    assert theme_of(now.view(now.to_move[0]), now.to_move[0], best) == theme


def test_a_puzzle_hides_its_answer_judges_any_equal_move_right_and_plays_on(server):
    number, puzzle = next(each for each in enumerate(shipped()["ducking", "easy"]) if len(each[1].right) > 1)
    asked = Seat(server, f"ducking/easy/{number}", kind="puzzles")
    shown, position = asked.get(), puzzle.position
    others = [
        card for seat, hand in enumerate(position.hands) if seat not in position.to_move for card in hand
    ]
    assert not [card for card in others if f'"{card}"' in shown.text]
    assert not {"right", "best", "chances"} & {*shown.json(), *shown.json()["table"]}

    plays = shown.json()["table"]["legal"]["plays"]
    verdicts = {play: post(asked, "/answers", move=play).json() for play in plays}
    assert {play for play in plays if verdicts[play]["is_right"]} == set(puzzle.right)
    assert post(asked, "/answers", move=others[0]).status_code == 409

    opened = post(asked, "/tables", name="Ada", move=plays[0]).json()
    ada = Seat(server, opened["code"], opened["token"])
    assert (ada.view["kind"], ada.view["plays"][len(position.view(None).plays)]) == ("puzzle", plays[0])
    assert not play_until([ada])["counts"]
    assert server.http.get("/api/puzzles/luck/easy/0").status_code == 400


def test_ones_own_mistake_is_judged_by_the_move_as_the_review_judged_it(server):
    zoe = blundered(server)

    def answer(move):
        route = "/games/1/puzzles/1/5/answers"
        return eventually(
            lambda: post(zoe, route, move=move), lambda reply: reply.is_success, COMPILING
        ).json()

    assert zoe.get("/games/1/puzzles/1/5").json()["table"]["legal"]["plays"] == ["KC", "3C"]
    again, better = answer("KC"), answer("3C")
    assert [(each["is_right"], each["best"]) for each in (again, better)] == [(False, "3C"), (True, "3C")]
    assert "one too many" in again["why"]
    opened = post(zoe, "/games/1/retries", round=1, step=5, move="3C").json()
    assert Seat(server, opened["code"], opened["token"]).view["plays"][:3] == ["9C", "7C", "3C"]
    assert post(zoe, "/games/1/retries", round=1, step=5, move="AS").status_code == 409
