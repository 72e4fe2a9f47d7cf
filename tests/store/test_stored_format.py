"""Databases and a record as released. These files are never regenerated: later versions must open them."""

import re
import sqlite3
import time
from contextlib import closing
from itertools import groupby
from pathlib import Path

import orjson
import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select

from elevator.store.database import open_database, read_url
from elevator.store.schema import logs
from tests.server import Seat, Server
from tests.store.released import FORMAT_5, last_changed, restore
from tests.support import as_far_as

HERE = Path(__file__).parent


def assert_has(found, fixture):
    assert as_far_as(found, fixture) == fixture


def unworded(reply):
    """A review's reasons are not stored, and may be put in other words."""
    if isinstance(reply, dict):
        return {name: bool(value) if name == "why" else unworded(value) for name, value in reply.items()}
    return list(map(unworded, reply)) if isinstance(reply, list) else reply


def upgraded(path, reply):
    """A released reply, with the changes that the changelog lists."""
    if re.fullmatch(r"/api/pads/\w+", path):
        reply["rules"]["packs"] = reply.pop("packs")
    if re.fullmatch(r"/api/tables/\w+", path) and "practice" in reply:
        marks = {"guided": reply.pop("guided"), "daily": reply.get("day"), "practice": reply.pop("practice")}
        if reply["game"] is None:
            return reply
        reply["kind"] = next((kind for kind, is_so in marks.items() if is_so), "online")
        reply["game"]["bid_statuses"] = reply["game"].pop("standings")
        if reply["kind"] in ("daily", "practice") or reply.get("taken_back"):
            reply["sentences"]["you_win"] = None
    if re.fullmatch(r"/api/tables/\w+/games/\d+", path):
        for move in (each for moves in reply["moves"] for each in moves if "by" in each):
            move["by"] = re.sub("A bot for (.+)", r"\1’s bot", move["by"])
    for member in reply.get("members", ()) if re.fullmatch(r"/api/groups/\w+", path) else ():
        if "ratings" in member:
            member["ratings"] = [rating for rating, _ in groupby(member["ratings"])]
    for game in reply if path.startswith("/api/games") else ():
        game["kind"] = {"CRZMZ": "guided", "ZJSSF": "daily"}.get(game["code"], game["kind"])
    return reply


def assert_same_reply(server, asked):
    headers = {"Authorization": f"Bearer {asked['token']}"} if asked["token"] else {}
    reply = server.http.request(asked["method"], asked["path"], headers=headers).json()
    assert_has(unworded(reply), unworded(upgraded(asked["path"], asked["reply"])))


def test_a_format_1_database_opens_whole(tmp_path):
    restore(HERE / "format-1.sql", tmp_path / "elevator.db")
    with Server(tmp_path) as server:
        last_changed(server.db)
        table = Seat(server, "ZCMZS")
        view = table.view
        assert [seat["name"] for seat in view["seats"]] == ["Chef", "Zoë", "Bram", "Porter"]
        assert (view["version"], view["host"], view["speed"], view["round"]) == (55, 1, "fast", 3)
        assert (view["bids"], view["plays"]) == ([0, 0, 0, 2], ["TH", "8H"])
        assert_has(table.get("/record").json(), orjson.loads((HERE / "format-1.json").read_bytes()))


def test_a_format_2_database_opens_whole(tmp_path):
    restore(HERE / "format-2.sql", tmp_path / "elevator.db")
    with Server(tmp_path) as server:
        last_changed(server.db)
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
    restore(HERE / "format-3.sql", tmp_path / "elevator.db")
    with Server(tmp_path) as server:
        last_changed(server.db)
        assert_has(
            Seat(server, "RLSHL").get("/record").json(), orjson.loads((HERE / "format-3.json").read_bytes())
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


@pytest.fixture(params=["sqlite", "postgres"])
def released(request):
    """Gives the URL of each kind of database, with a SQLite database's rows under a released schema."""

    def at(url, revision):
        if request.param == "sqlite":
            return url
        return copied(url, request.getfixturevalue("postgres").new_database(), revision)

    return at


@pytest.fixture
def every_kind(released, tmp_path):
    """The URL of a format 3 database with tables, scorepads, a group and a review, some of them deleted."""
    url = restore(HERE / "format-3-every-kind.sql", tmp_path / "released.db")
    with closing(sqlite3.connect(tmp_path / "released.db")) as database, database:
        database.execute("UPDATE tables SET changed_at = ?", [time.time()])  # Or its lobby would expire.
    return released(url, "0003")


def copied(url, copy, revision):
    source, target, schema = create_engine(url), create_engine(read_url(copy)), MetaData()
    with source.connect() as old, target.begin() as new:
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", "elevator.store:migrations")
        command.upgrade(config, revision)
        schema.reflect(new, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            new.execute(table.insert(), old.execute(select(table)).mappings().all())
    source.dispose()
    target.dispose()
    return copy


def test_a_released_database_opens_whole_and_gives_the_replies_that_it_gave(every_kind, tmp_path):
    with Server(tmp_path, db=every_kind) as server:
        last_changed(server.db)
        for line in (HERE / "format-3-every-kind.jsonl").read_bytes().splitlines():
            asked = orjson.loads(line)
            for member in asked["reply"]["members"] if "/groups/" in asked["path"] else ():
                # These are not stored, and their model was corrected.
                del member["rating"], member["ratings"]
            assert_same_reply(server, asked)
        for path in ("tables/XXLTJ", "pads/FFSTZC", "pads/MHDKS", "tables/CSYFKQ", "tables/WZSRTMDY"):
            assert server.http.get(f"/api/{path}").status_code == 404
        bram = Seat(server, "MHDKS", "Pr5f0EIMuXeqjGslVzcv8g8CON7ORF2x")
        assert bram.view["version"] == bram.do("react", reaction="bravo", id="kept")["version"]
        pen = Seat(server, "CSYFKQ", "uVVfiWRHYCIA6UdU-SchXjd7sCEYQST9", "pads")
        assert pen.do("ladder", round=3, sizes=[11])["rules"]["packs"] == 2


def test_the_migration_gives_each_log_its_kind_and_only_a_lobby_expires(every_kind):
    engine = open_database(every_kind)
    with engine.connect() as connection:
        days_left = (logs.c.expires_at - logs.c.changed_at) / (24 * 3600)
        rows = connection.execute(select(logs.c.code, logs.c.kind, days_left).where(~logs.c.deleted))
        assert {code: (kind, days and round(days)) for code, kind, days in rows} == {
            "MHDKS": ("table", None),
            "DJJTK": ("table", None),
            "TFDCL": ("table", 7),
            "CSYFKQ": ("scorepad", None),
            "XMHYSQ": ("scorepad", None),
            "WZSRTMDY": ("group", None),
        }
    engine.dispose()


def test_a_format_5_database_opens_whole_and_its_table_keeps_everything_through_a_rematch(released, tmp_path):
    db = released(restore(FORMAT_5, tmp_path / "released.db"), "0005")
    with Server(tmp_path, db=db) as server:
        last_changed(server.db)
        for asked in map(orjson.loads, (HERE / "format-5-every-kind.jsonl").read_bytes().splitlines()):
            assert_same_reply(server, asked)
        ada = Seat(server, "TDYFC", "j-CxduPIVD7d9bNBkmlyYEqGMq9St7N6")
        zoe = Seat(server, "TDYFC", "DkRp1LjPEnPuIA75cu6m0cBk_dVik5ui")
        kept = ("seats", "requests", "rules", "speed", "hints", "chat", "waits", "expected", "push")
        before, said = zoe.view, zoe.get("/chat").json()
        ada.do("end")
        ada.do("start")
        server.kill()
        server.start()
        assert {name: zoe.view[name] for name in kept} == {name: before[name] for name in kept}
        assert (zoe.view["game_number"], zoe.get("/chat").json()) == (4, said)
