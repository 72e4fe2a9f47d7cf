from concurrent.futures import ThreadPoolExecutor

from tests.forked import elevator
from tests.server import Seat, Server


def back_up(db, copy):
    return elevator("backup", copy, "--db", db)


def test_a_backup_taken_during_play_is_restored_with_all_that_came_before_it(server, tmp_path):
    pad = server.pad("Ada", "Bram")
    pad.do("adjust", player=0, points=7)
    with ThreadPoolExecutor(1) as thread:
        copying = thread.submit(back_up, server.db, tmp_path / "elevator.db")
        while not copying.done():
            pad.do("adjust", player=1, points=1)
    assert copying.result().returncode == 0
    assert (tmp_path / "elevator.db").stat().st_mode & 0o777 == 0o600
    with Server(tmp_path) as restored:
        view = Seat(restored, pad.code, pad.token, "pads").do("adjust", player=0, points=1)
    assert view["totals"] == [8, view["version"] - 3]


def test_a_backup_overwrites_nothing_and_invents_no_database(server, tmp_path):
    (tmp_path / "kept").write_text("mine")
    for db, copy, cause in [
        (server.db, "kept", "already exists"),
        (server.db, "no/folder", "Cannot copy"),
        (f"sqlite:///{tmp_path}/none.db", "copy", "There is no database"),
        (f"sqlite:///{tmp_path}/kept", "copy", "not a database"),
    ]:
        done = back_up(db, tmp_path / copy)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("kept", "mine")]
