import unicodedata
from datetime import date

import httpx
import pytest

from elevator.puzzles.pack import numbered
from tests.server import Seat, Server, another_address, play_until

PASSWORD = "crème brûlée 🃏"


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("locked"), "--password", PASSWORD) as server:
        admit(server.http).raise_for_status()
        yield server
        assert "brûlée" not in server.log + server.welcome
        assert "br\\u00fb" not in server.log
        assert server.http.cookies["admission"] not in server.log


@pytest.fixture
def guest(locked):
    with httpx.Client(base_url=locked.url, headers=another_address(), trust_env=False, timeout=20) as client:
        yield client


def admit(client, password=PASSWORD, **options):
    return client.post("/api/admissions", json={"password": password}, **options)


def open_table(client, cookie=None):
    headers = {"Cookie": f"admission={cookie}".encode()} if cookie else {}
    return client.post("/api/tables", json={"name": "Ada"}, headers=headers)


def refusal(reply):
    return reply.status_code, reply.json().get("code")


def test_everything_new_needs_the_password(locked, guest):
    (ada,) = locked.table("Ada", rules={"ladder": [1]}, bots=2, start=True)
    play_until([ada])
    openings = {
        "/api/tables": {"json": {"name": "Ada"}},
        "/api/daily-tables": {"json": {"name": "Ada", "day": date.today().isoformat()}},
        "/api/challenges": {},
        "/api/puzzles/bid/easy/0/tables": {
            "json": {"name": "Ada", "move": numbered("bid", "easy", 0).right[0]}
        },
        "/api/records": {"content": ada.get("/record").content},
        "/api/pads": {"json": {"names": ["Ada", "Bram", "Zoë"]}},
        "/api/pads/imports": {"content": ada.get("/sheet.csv").content},
        "/api/groups": {"json": {"name": "Us"}},
    }
    for path, body in openings.items():
        assert refusal(guest.post(path, **body)) == (403, "password_needed"), path
    assert admit(guest).is_success
    for path, body in openings.items():
        assert guest.post(path, **body).is_success, path


def test_invited_guests_need_no_password(locked, guest):
    (ada,) = locked.table("Ada", rules={"ladder": [1]}, bots=1)
    token = guest.post(f"{ada.path}/seats", json={"name": "Bram"}).json()["token"]
    bram = Seat(locked, ada.code, token)
    wave = {"id": 1, "type": "react", "reaction": "bravo"}
    assert guest.post(f"{ada.path}/commands", json=wave, headers=bram.headers).is_success
    ada.do("start")
    play_until([ada, bram])
    assert guest.post(f"{ada.path}/games/1/retries", json={"round": 1, "step": 0}).is_success
    pen = locked.pad("Ada", "Bram", "Zoë", rules={"ladder": [1]})
    pen.do("score", round=1, bids=[1, 1, 0], took=[1, 0, 0])
    assert guest.post(f"{pen.path}/rematches", headers=pen.headers).is_success


def test_the_cookie_lasts_is_hidden_from_scripts_and_is_secure_over_https(guest):
    plain = set(admit(guest, unicodedata.normalize("NFD", PASSWORD)).headers["Set-Cookie"].split("; "))
    assert plain >= {"HttpOnly", "SameSite=strict", "Max-Age=34560000"}
    secure = admit(guest, headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"].split("; ")
    assert set(secure) - plain == {"Secure"}


def test_wrong_passwords_and_cookies_are_limited_by_address(locked, guest):
    for guess in range(5):
        assert refusal(admit(guest, f"é{guess}")) == (403, "wrong_password")
        assert refusal(open_table(guest, f"ü{guess}")) == (403, "password_needed")
    assert refusal(admit(guest)) == (429, "too_many_passwords")
    assert refusal(open_table(guest, locked.http.cookies["admission"])) == (429, "too_many_passwords")
    assert admit(guest, headers=another_address()).is_success


def test_a_stale_cookie_locks_nobody_out(guest):
    assert {refusal(open_table(guest, "stale")) for _ in range(30)} == {(403, "password_needed")}
    assert admit(guest).is_success
    assert open_table(guest).is_success


@pytest.mark.parametrize(("password", "status"), [(PASSWORD, 200), ("another", 403), ("", 200)])
def test_a_cookie_holds_until_the_password_changes(locked, tmp_path, monkeypatch, password, status):
    monkeypatch.setenv("ELEVATOR_PASSWORD", password)
    with Server(tmp_path) as server:
        assert open_table(server.http, locked.http.cookies["admission"]).status_code == status
        assert open_table(server.http).is_success == (not password)
