"""Damage, a full disk, a reused id and a second server."""

import resource
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.forked import elevator
from tests.server import Seat, Server

DAMAGES = ("{", '[{"type": "nonsense"}]', '[{"type": "undone", "entry": 99}]')


def test_a_damaged_game_is_named_and_the_rest_are_served(tmp_path):
    with Server(tmp_path) as server:
        sound = server.pad("Ada", "Bram")
        pads = [server.pad("Ada", "Bram") for _ in DAMAGES]
        tables = [server.table("Ada", bots=2, start=True)[0] for _ in DAMAGES]
        opened = server.http.post("/api/groups", json={"name": "Us"}).json()
        group = Seat(server, opened["code"], opened["token"], "groups")
        for pad in pads:
            pad.do("adjust", player=0, points=1)
            group.do("gather", code=pad.code)
        server.kill()
        with closing(sqlite3.connect(tmp_path / "elevator.db")) as database, database:
            database.executemany(
                "UPDATE changes SET events = ? WHERE version = 2 AND code IN (?, ?)",
                [
                    (damage, pad.code, ada.code)
                    for damage, pad, ada in zip(DAMAGES, pads, tables, strict=True)
                ],
            )
        server.start()
        for broken in pads + tables:
            reply = broken.get()
            assert (reply.status_code, reply.json()["code"]) == (409, "damaged")
            assert broken.code in reply.json()["message"]
        damaged = {sound.code: False} | {broken.code: True for broken in pads + tables}
        codes = {"code": list(damaged)}
        listed = server.http.get("/api/games", params=codes).json()
        assert {game["code"]: game["damaged"] for game in listed} == damaged
        files = ZipFile(BytesIO(server.http.get("/api/games.zip", params=codes).content)).namelist()
        assert {f"{sound.code}-1.csv", *(f"{pad.code}-1-damaged.txt" for pad in pads)} < set(files)
        assert [game["damaged"] for game in group.view["games"]] == [True] * len(pads)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process's files.")
def test_with_the_disk_full_a_workbook_is_refused_in_a_sentence_and_other_exports_work(tmp_path):
    with Server(tmp_path) as server:
        pad = server.pad("Ada", "Bram")
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        refused = pad.get("/sheet.xlsx")
        assert (refused.status_code, "cannot make this file" in refused.json()["message"]) == (503, True)
        assert [pad.get(f"/sheet.{kind}").status_code for kind in ("csv", "json")] == [200] * 2
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert pad.get("/sheet.xlsx").status_code == 200


def test_another_command_under_a_used_id_is_refused_and_a_true_retry_succeeds(server):
    pen, (ada,) = server.pad("Ada", "Bram"), server.table("Ada")
    for seat, type, first, second in [
        (pen, "bid", {"round": 1, "player": 0, "bid": 1}, {"round": 1, "player": 0, "bid": 0}),
        (ada, "add_bot", {}, {"level": "random"}),
    ]:
        view = seat.do(type, id=1, **first)
        reused = seat.send(type, id=1, **second)
        assert (reused.status_code, reused.json()["code"]) == (409, "id_reused")
        assert seat.do(type, id=1, **dict(reversed(first.items()))) == view


def test_a_second_server_on_one_sqlite_file_is_refused_by_any_path(server, tmp_path):
    (tmp_path / "link.db").symlink_to(server.folder / "elevator.db")
    for db in (server.db, f"sqlite:///{tmp_path / 'link.db'}"):
        done = elevator("serve", "--port", "0", "--db", db)
        assert (done.returncode, "Another server is using" in done.stderr) == (2, True), done.stderr
