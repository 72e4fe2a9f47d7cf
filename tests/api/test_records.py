"""A game saved as a file, and opened again as a finished table."""

import json

import pytest

from tests.server import Seat, another_address, play_until


@pytest.fixture(scope="module")
def saved(server):
    rules = {"ladder": [1, 3, 2], "joker": True, "forehead": "first", "bidding": "together"}
    seats = server.table("Zoë", "Bram", bots=1, rules=rules, start=True)
    play_until(seats)
    return seats[0].get("/games/1/record.json").json()


def opened(server, content):
    return server.http.post("/api/records", content=content, headers=another_address())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_game_opens_whole_however_an_editor_saved_it(server, saved, encoding):
    text = json.dumps(saved, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    reply = opened(server, text.encode(encoding)).json()
    seat = Seat(server, reply["code"], reply["token"])
    assert (seat.view["phase"], seat.view["seat"]) == ("finished", 0)
    assert seat.get("/games/1/record.json").json() == saved
    assert saved["bots"] == [None, None, "regular"]


def test_a_game_that_stops_short_is_ended_on_its_scored_rounds(server, saved):
    part = {name: saved[name] for name in ("format", "rules", "players")} | {"rounds": saved["rounds"][:2]}
    seat = Seat(server, opened(server, json.dumps(part)).json()["code"])
    assert (seat.view["phase"], seat.get("/record").json()["rounds"]) == ("finished", part["rounds"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer version"),
        ({"totals": [999, 0, 0]}, "but the rules give"),
        ({"players": ["Ada", "ada", "Bot"]}, "already at this table"),
        ({"bots": ["strong"] * 3}, "null for at least one"),
        ({"rounds": [], "totals": [0, 0, 0], "kind": None}, "No round is finished"),
        ({"adjustments": []}, "This is a score sheet"),
        ({"padding": " " * 2**20}, "at most 1 MB"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(server, saved, change, cause):
    reply = opened(server, json.dumps(saved | change))
    assert reply.is_client_error
    assert cause in reply.json()["message"]


def test_the_zip_of_all_games_is_refused_with_what_to_do(server, saved):
    code = opened(server, json.dumps(saved)).json()["code"]
    everything = server.http.get("/api/games.zip", params={"code": code}).raise_for_status().content
    assert "unpack it and choose one game" in opened(server, everything).json()["message"]


def test_a_game_that_is_opened_twice_is_one_game(server, saved):
    first, second = (opened(server, json.dumps(saved)).json()["code"] for _ in range(2))
    assert len(server.http.get("/api/games", params={"code": [first, second]}).json()) == 1
    again = server.http.post("/api/records", json=saved, params={"code": first}, headers=another_address())
    assert (again.json()["code"], again.json()["token"]) == (first, None)
