from dataclasses import replace

import pytest

from elevator.tables.game.events import GameBegun
from elevator.tables.game.state import TableGame
from elevator.tables.seating.seats import Seat
from elevator.tables.seating.state import Seating
from elevator.tables.table import Table
from elevator.tables.view.build import view_of
from elevator.wording.languages import translations
from tests.support import dealt, moved
from tests.tables.evening import rights_with_all_here

pytestmark = pytest.mark.anyio
SEATS = [Seat(name, name, None) for name in ("Ada", "Bram", "שרה")]
SARAH = "\u2068שרה\u2069"
HANDS = ["AH 2S", "3H KC", "4S 5D"]


def said(game, seat, translate=str):
    seating = Seating(tuple(SEATS))
    begun = TableGame.begun(GameBegun(game.rules, game.ladder, 0), "CCCCC", 1, seating.names, 0)
    table = Table("CCCCC", seating=seating, current=replace(begun, game=game))
    rights = rights_with_all_here(table, seat)
    return view_of(table, None if seat is None else SEATS[seat].key, rights, translate).sentences


@pytest.mark.parametrize(
    ("rules", "moves", "seat", "turn"),
    [
        ({}, (), 0, "Your bid: how many tricks?"),
        ({}, (), 1, "Ada is bidding…"),
        ({"bidding": "together"}, (), None, f"Waiting for Ada, Bram and {SARAH} to bid."),
        ({}, (1, 0, 0), 0, "Your lead."),
        ({}, (1, 0, 0, "AH"), 1, "Your move: follow hearts."),
        ({}, (1, 0, 0, "AH", "3H"), 2, "Your move: no hearts, so any card."),
        ({}, (1, 0, 0, "AH", "3H"), None, f"{SARAH} is playing…"),
        (
            {"turned": "9S", "must_trump": True},
            (1, 0, 0, "AH", "3H"),
            2,
            "You have no hearts, so you must play a trump.",
        ),
        ({"lead": "highest"}, (0, 1, 0), 1, "Your lead, as the highest bidder."),
        ({"lead": "dealer"}, (0, 1, 0), 1, f"{SARAH} leads, as the dealer."),
    ],
)
def test_whose_move_it_is(rules, moves, seat, turn):
    assert said(moved(dealt(HANDS, **rules), *moves), seat).turn == turn


def test_a_forehead_card_is_not_given_away_by_its_sentence():
    for card in ("2H", "2S"):
        game = moved(dealt(["AH", card, "4S"], forehead=True), 0, 0, 0, "??")
        assert said(game, 1).turn == "Your move: play your hidden card."


def test_the_trick_the_result_and_the_winners():
    game = moved(dealt(HANDS, sips=True), 2, 1, 2, "AH", "3H", "5D", "2S", "KC", "4S")
    assert [said(game, seat).trick for seat in (0, 2)] == [f"{SARAH} takes the trick.", "You take the trick."]
    assert said(game, 0).result == "Round 1: you bid 2 and took 1, for 0. You owe 1 sip."
    assert (said(game, 0).winners, said(game, 0).you_win) == (f"Ada, Bram and {SARAH} share the win", None)
    game = moved(dealt(["AS", "4S", "9H"]), 1, 1, 1, "AS", "4S", "9H")
    assert (said(game, 0).result, said(game, 0).you_win) == (
        "Round 1: you made your bid, for +11.",
        "You win!",
    )
    assert (said(game, None).result, said(game, None).winners) == ("Round 1 is over.", "Ada wins")
    assert said(game, 1, translations("fr").gettext).winners == "Ada gagne"


async def test_presence_names_whom_the_table_waits_for(evening):
    await evening.seat("Ada", "Bram", bots=1, rules={"bidding": "together"}, start=False)
    assert evening.live.presence().waiting_for_host == "Waiting for Ada to start the game…"
    await evening.send("Ada", "start")
    await evening.wait(11, present=["Ada"])
    assert [(each.seat, each.text) for each in evening.live.presence().not_connected] == [
        (1, "Bram is not connected.")
    ]
