import json
from random import Random

import pytest

from elevator.bots.counting import Count, cards_possible
from elevator.bots.position import position_of, read_position
from elevator.rules.errors import BadRules, Refusal
from elevator.rules.fitting import fitted
from elevator.rules.game import Game
from elevator.rules.ladder import ladder, table_sizes
from elevator.rules.legality import legal_moves, verdicts
from elevator.rules.pack import pack
from elevator.rules.parsing import read_rules
from elevator.rules.record import numbered_seats, saved_game
from elevator.rules.replay import read_record
from elevator.wording.describe import describe
from tests.support import dealt, moved, states

POCHA = read_rules("pocha")


def at_the_top(seed=1, **house):
    game = Game.start(read_rules({"preset": "pocha", "ladder": [10], **house}), 4, 2)
    shuffled = Random(seed).sample(game.pack, 40)
    return game.after(game.deal(shuffled)), shuffled


def test_four_play_28_rounds_with_forty_cards():
    assert ladder(POCHA, 4) == (1, 1, 1, 1, *range(2, 10), 10, 10, 10, 10, *range(9, 1, -1), 1, 1, 1, 1)
    assert (POCHA.scoring.points(3, 3), POCHA.scoring.points(3, 1)) == (25, -10)


@pytest.mark.parametrize(
    ("players", "cards", "top"), [(3, 36, 12), (4, 40, 10), (5, 40, 8), (6, 36, 6), (7, 40, 5), (8, 40, 5)]
)
def test_the_pack_and_the_top(players, cards, top):
    assert (len(pack(POCHA, players)), max(ladder(POCHA, players))) == (cards, top)
    assert {card[0] for card in pack(POCHA, players)} == set("234567JQKA"[cards == 36 :])


@pytest.mark.parametrize(("players", "replaced"), [(4, "2C"), (3, "3C")])
def test_the_joker_replaces_the_lowest_card_left(players, replaced):
    with_joker = pack(read_rules({"preset": "pocha", "joker": True}), players)
    assert set(pack(POCHA, players)) ^ set(with_joker) == {replaced, "JK"}


def test_forty_cards_are_one_pack_for_three_to_eight():
    assert table_sizes(POCHA) == [3, 4, 5, 6, 7, 8]
    with pytest.raises(BadRules, match="at least 3 players"):
        read_rules("pocha", 2)
    with pytest.raises(BadRules, match="no second pack"):
        read_rules({"preset": "pocha", "packs": 2})
    assert fitted(POCHA, 9, real_cards=True).rules.pack == "full"
    assert "every 2, 8, 9, 10." in describe(POCHA, 3).clauses[1].text


@pytest.mark.parametrize(
    ("before", "hand", "legal"),
    [
        (["JH"], "KH 4H AS", ["KH"]),
        (["JH", "2S"], "KH 4H AS", ["KH", "4H"]),
        (["JH", "7S"], "QS 3S AD", ["QS"]),
        (["JH", "7S"], "3S AD 2D", ["3S", "AD", "2D"]),
        (["JH"], "JK 4H 3H", ["JK", "4H", "3H"]),
        (["JH"], "JK KH 3H", ["JK", "KH"]),
        (["JH"], "3S AD 2D", ["3S"]),
    ],
)
def test_a_player_must_beat_the_trick_if_an_allowed_card_does(before, hand, legal):
    hands = [f"{card} {rank}C {other}C" for card, rank, other in zip(before, "23", "45", strict=False)]
    game = dealt([*hands, hand], turned="9S", must_beat=True, joker=True, hook=False)
    view = moved(game, *[0] * game.players, *before).round.view(len(before))
    assert legal_moves(view) == legal
    assert {each.code for each in verdicts(view).values() if each} <= {
        "must_beat",
        "must_follow_suit",
        "joker_names_no_suit",
    }


def test_a_card_that_fails_to_win_shows_that_nothing_would_have():
    game = dealt(["JH QH", "4H 2C", "3H 5C"], turned="9C", must_beat=True, hook=False)
    view = moved(game, 0, 0, 0, "JH", "4H", "3H").round.view(0)
    assert {card for card in cards_possible(view)[1] if card[1] == "H"} == {rank + "H" for rank in "256789T"}
    game = dealt(["5S 6S", "4S 2C", "3S 5C"], turned="9S", must_beat=True, hook=False)
    assert Count(moved(game, 0, 0, 0, "5S", "4S", "3S").round.view(0), 0).sure_winners() == ["6S"]


def test_the_dealer_shows_their_last_card_and_keeps_it():
    game, shuffled = at_the_top()
    view = game.round.view(0)
    assert (view.turned, view.trump, view.dealer_holds) == (shuffled[-1], shuffled[-1][1], shuffled[-1])
    assert [view.turned in hand for hand in game.round.hands] == [False, False, True, False]
    assert [view.turned in cards for cards in cards_possible(view)][1:] == [False, True, False]
    assert at_the_top(last_card=False)[0].round.deal.trump is None


def test_such_a_round_goes_through_a_record_and_the_bot_protocol():
    for game in states(at_the_top()[0], seed=1):
        for seat in game.round.to_move:
            view = game.round.view(seat)
            assert read_position(json.loads(json.dumps(position_of(view)))) == view
    record = json.loads(json.dumps(saved_game(game, numbered_seats(4))))
    assert read_record(record)[0].totals == game.totals
    first = record["rounds"][0]
    first["turned"] = next(card for card in first["hands"][0] if card[1] == first["trump"])
    with pytest.raises(Refusal, match="one of the dealer’s cards"):
        read_record(record)


@pytest.mark.parametrize(
    ("preset", "sizes"), [("pocha", "3 to 8"), ("romanian", "2 to 6"), ("classic", "2 to 10")]
)
def test_the_rules_page_says_how_many_can_play(server, preset, sizes):
    assert f"For {sizes} players." in server.http.get(f"/rules?preset={preset}").text


def test_the_rules_page_of_a_game_that_fits_one_size_of_table_names_it(server):
    (host,) = server.table("Ada", rules={"preset": "pocha", "ladder": [12]})
    assert "Only for 3 players." in server.http.get(f"/t/{host.code}/rules").text
