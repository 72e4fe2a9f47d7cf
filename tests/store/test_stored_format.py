"""A database and a record in format 1. These files are never regenerated: later versions must open them."""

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
