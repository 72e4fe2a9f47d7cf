"""Databases and a record as released. These files are never regenerated: later versions must open them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import orjson

from tests.server import Seat, Server

HERE = Path(__file__).parent


def test_a_format_1_database_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "elevator.db")) as database:
        database.executescript((HERE / "format-1.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        table = Seat(server, "ZCMZS")
        view = table.view
        assert [seat["name"] for seat in view["seats"]] == ["Chef", "Zoë", "Bram", "Porter"]
        assert (view["version"], view["host"], view["speed"], view["round"]) == (55, 1, "fast", 3)
        assert (view["bids"], view["plays"]) == ([0, 0, 0, 2], ["TH", "8H"])
        assert table.get("/record").json() == orjson.loads((HERE / "format-1.json").read_bytes())


def test_a_format_2_database_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "elevator.db")) as database:
        database.executescript((HERE / "format-2.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        assert Seat(server, "LYCWD").view["hints_taken"] == [1, 0, 0]
        ada = server.http.post("/api/tables/LYCWD/games/1/review").json()["review"]["players"][0]
        assert (ada["cards"], ada["mistakes"]) == (9.4, 9.4)
        pad = Seat(server, "KZDXKF", kind="pads").view
        assert (pad["names"], pad["totals"]) == (["Ada", "Bram", "Zoe", "Eve"], [3, 1, -5, 3])
        assert (pad["round"], pad["rounds"][0]["trump"], len(pad["notes"])) == (None, "H", 6)
        assert Seat(server, "ZLRLYS", kind="pads").get().status_code == 404
        members = Seat(server, "RQRRHCFH", "SMf2pzWo-dBEpJM8bSzx2W3VuxffMi73", "groups").view["members"]
        assert {each["name"]: each["games"] for each in members} == {"Ada": 2, "Bram": 2, "Zoë": 2, "Eve": 1}


def test_a_format_3_database_opens_whole_and_its_games_go_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "elevator.db")) as database:
        database.executescript((HERE / "format-3.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        assert Seat(server, "RLSHL").get("/record").json() == orjson.loads(
            (HERE / "format-3.json").read_bytes()
        )
        bram = Seat(server, "HZKCS", "M6cgfW9JGVEnR0NM2BbuBEo1vNbQ5G8N")
        assert [bram.view[part] for part in ("hand", "bids", "plays")] == [
            ["2S", "KH"],
            [0, 0, 1],
            ["7C", "2D"],
        ]
        assert bram.move("KH")["plays"][:3] == ["7C", "2D", "KH"]
        assert Seat(server, "QYCRX").get().status_code == 404
        pen = Seat(server, "MCDHZR", "Q9TEJhktfS-ut0aKERF_3PqcNu6o0EyJ", "pads")
        assert pen.view["rounds"][1]["bids"] == [None, 2]
        assert pen.do("score", round=2, bids=[1, 2], took=[0, 2])["totals"] == [11, 12]
        members = Seat(server, "TFJWDJWF", "ddoGNZKQimkTz0Qw2BzKaB22CsZIPrBR", "groups").view["members"]
        assert {each["name"]: each["wins"] for each in members} == {"Ada": 0, "Bram": 0, "Zoë": 1}
