import json
from io import BytesIO

import pytest
from pypdf import PdfReader
from websockets.sync.client import connect

from tests.server import Seat, play_until

BID = {"round": 1, "player": 0, "bid": 1}


def test_only_the_pen_writes_and_a_retry_writes_nothing_more(server):
    pen = server.pad("Ada", "Bram")
    assert pen.spectator.send("bid", **BID).status_code == 401
    assert Seat(server, pen.code, "wrong", "pads").get().status_code == 401
    assert pen.spectator.get("/links").json()["seat"] is None
    for _ in range(2):
        assert pen.do("adjust", id="once", player=0, points=5)["totals"] == [5, 0]
    assert (pen.view["pen"], pen.spectator.view["pen"]) == (True, False)


def test_a_follower_is_pushed_each_entry(server):
    pen = server.pad("Ada", "Bram")
    with connect(f"ws://127.0.0.1:{server.port}{pen.path}/live", proxy=None) as socket:
        socket.send("{}")
        assert json.loads(socket.recv(20))["view"]["version"] == 1
        pen.do("bid", **BID)
        assert json.loads(socket.recv(20))["view"]["rounds"][0]["bids"] == [1, None]


def test_a_pad_and_a_table_cannot_be_taken_for_each_other(server):
    pen, (host,) = server.pad("Ada", "Bram"), server.table("Ada")
    for path in (f"/api/tables/{pen.code}", f"/api/pads/{host.code}", f"/p/{host.code}"):
        assert server.http.get(path).status_code == 404


def test_a_game_played_online_is_exported_and_becomes_a_scorepad(server):
    seats = server.table("=1+1", rules={"preset": "rikiki", "ladder": [2, 1]}, bots=2, start=True)
    totals = play_until(seats)["game"]["totals"]
    assert seats[0].get("/sheet.pdf").content.startswith(b"%PDF")
    for kind in ("csv", "xlsx", "json"):
        opened = server.http.post("/api/pads/imports", content=seats[0].get(f"/sheet.{kind}").content).json()
        view = Seat(server, opened["code"], opened["token"], "pads").view
        assert (view["names"][0], view["totals"], view["round"], view["pen"]) == ("=1+1", totals, None, True)


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/api/pads", b'{"names": ["Ada", "ada"]}', 409, "already at this table"),
        ("/api/pads", b'{"names": ["Ada", "Bram"], "dealer": 2}', 400, "no player number 2"),
        ("/api/pads", b'{"names": "Ada"}', 400, "names must be a list"),
        ("/api/pads/imports", b"x" * (2**20 + 1), 413, "at most 1 MB"),
        (
            "/api/pads/imports",
            b"cards,A bid,A took,B bid,B took\n" + b"1,0,0,0,1\n" * 201,
            400,
            "at most 200 rounds",
        ),
        ("/print/card.pdf?rules=%7Boops", None, 400, "not valid JSON"),
        ("/print/card.pdf?paper=a3", None, 400, "paper"),
        ("/print/sheet.pdf?players=99999999999", None, 400, "2 to 12"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(server, path, body, status, cause):
    reply = server.http.request("POST" if body else "GET", path, content=body)
    assert (reply.status_code, cause in reply.json()["message"]) == (status, True), reply.text


def test_only_the_pen_plays_again_once_the_game_is_over_and_gets_one_pad(server):
    pad = server.pad("Ada", "Bram", rules={"ladder": [1]})

    def again(asker=pad):
        return server.http.post(f"{pad.path}/rematches", headers=asker.headers)

    assert again().json()["code"] == "not_finished"
    pad.do("score", round=1, bids=[0, 0], took=[1, 0])
    assert again(pad.spectator).status_code == 401
    first = again().json()
    assert again().json() == first
    assert (pad.spectator.view["next"], first["token"]) == (first["code"], pad.token)
    Seat(server, first["code"], pad.token, "pads").do("delete")
    assert again().json()["code"] == pad.view["next"] != first["code"]


def test_a_pads_card_follows_its_ladder_and_says_to_add_the_joker(server):
    pad = server.pad("Ada", "Bram", rules={"joker": True})
    pad.do("ladder", round=1, sizes=[7, 3, 9])
    text = " ".join(PdfReader(BytesIO(pad.get("/card.pdf").content)).pages[0].extract_text().split())
    assert "7, 3, 9" in text
    assert "Add one joker." in text


@pytest.mark.parametrize(
    ("corrections", "cause"),
    [
        ({"line": 1, "columns": [{"column": 1, "kind": "bid"}]}, "Say whose column 2 is."),
        ({"line": 1, "columns": [{"column": -1, "kind": "bid"}]}, "Only the first 256 columns"),
        ({"line": 1, "columns": []}, "Say which columns hold the bids"),
        ({"names": {"A": "b"}}, "already at this table"),
    ],
)
def test_a_preview_says_what_is_wrong_with_a_correction_and_an_import_refuses_it(server, corrections, cause):
    sent = {
        "params": {"corrections": json.dumps(corrections)},
        "content": b"cards,A bid,A won,B bid,B won\n1,0,0,0,1",
    }
    assert cause in server.http.post("/api/pads/previews", **sent).json()["problem"]
    assert cause in server.http.post("/api/pads/imports", **sent).json()["message"]
