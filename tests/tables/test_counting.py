"""Which games count, and for whom. A view and a summary always say the same."""

import pytest

from tests.history.league import league_with

pytestmark = pytest.mark.anyio
FOUR_ROUNDS = {"ladder": [1, 1, 1, 1]}


async def outcome(evening, name="Ada"):
    """Whether the game counts, for whom, and the reason that it does not."""
    view, (summary,) = evening.view(name), await evening.summaries()
    assert (summary.kind, summary.counts) == (view.kind, view.counts)
    counted = [player.name for player in summary.players if player.counts]
    return view.counts, counted, view.sentences.not_counted


async def test_a_game_counts_once_it_is_over(evening):
    await evening.seat("Ada", "Bram", bots=1, rules=FOUR_ROUNDS)
    await evening.play_rounds(3)
    assert await outcome(evening) == (False, [], None)
    await evening.finish()
    assert await outcome(evening) == (True, ["Ada", "Bram"], None)


@pytest.mark.parametrize(
    ("scored", "expected"),
    [
        (1, (False, [], "This game ended before half of its rounds, so it does not count.")),
        (2, (True, ["Ada", "Bram"], None)),
    ],
)
@pytest.mark.parametrize("how", ["end", "shorten"])
async def test_a_game_that_is_cut_short_needs_half_of_its_rounds(evening, scored, expected, how):
    await evening.seat("Ada", "Bram", rules=FOUR_ROUNDS)
    await evening.play_rounds(scored)
    assert evening.view("Ada").rounds_to_count == 2
    await evening.send("Ada", how, **({"ladder": [1] * scored} if how == "shorten" else {}))
    assert await outcome(evening) == expected
    if not expected[0]:
        assert [evening.view(name).sentences.you_win for name in evening.keys] == [None, None]


async def test_a_bots_win_is_not_the_win_of_whoever_stepped_away(evening):
    for _ in range(100):
        await evening.seat("Ada", bots=1, rules={"ladder": [3]})
        await evening.send("Ada", "stand_in", seat=0)
        await evening.wait(30, present=["Ada"])
        if evening.view("Ada").game.places == (1, 2):
            break
    sentences = evening.view("Ada").sentences
    assert (sentences.you_win, sentences.winners) == (None, "Ada’s bot wins")
    assert await outcome(evening) == (False, [], "A bot made most of the bids, so this game does not count.")


async def test_a_game_counts_for_those_who_stayed(evening):
    await evening.seat("Ada", "Bram", "Zoë", rules=FOUR_ROUNDS)
    await evening.play_rounds(1)
    await evening.send("Bram", "stand_in", seat=1)
    del evening.keys["Bram"]
    await evening.finish(present=["Ada"])
    assert await outcome(evening) == (
        True,
        ["Ada", "Zoë"],
        "This game does not count for Bram, because a bot made most of their bids.",
    )
    league = league_with(await evening.summaries())
    assert {member.name for member in league.members if member.games} == {"Ada", "Zoë"}


async def test_a_take_back_ends_the_counting(evening):
    await evening.seat("Ada", bots=2, rules={"ladder": [2]})
    await evening.wait(5)
    await evening.move("Ada")
    await evening.send("Ada", "take_back")
    assert evening.view("Ada").rounds_to_count is None
    await evening.finish()
    assert await outcome(evening) == (False, [], "A move was taken back, so this game does not count.")


@pytest.mark.parametrize(("scored", "counts"), [(1, False), (2, True)])
def test_a_scorepad_that_is_cut_short_needs_half_of_its_rounds(server, scored, counts):
    pen = server.pad("Ada", "Bram", rules=FOUR_ROUNDS)
    for number in range(1, scored + 1):
        pen.do("score", round=number, bids=[1, 1], took=[1, 0])
    pen.do("ladder", round=scored + 1, sizes=[])
    (summary,) = server.http.get("/api/games", params={"code": pen.code}).json()
    assert (summary["kind"], summary["counts"]) == ("scorepad", counts)
