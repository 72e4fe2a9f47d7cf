import socket
from contextlib import ExitStack
from itertools import count

import pytest

from elevator.api import limits
from elevator.api.limits import Limits
from elevator.eventlog.errors import TooMany
from elevator.eventlog.live_log import MOST_CONNECTIONS
from tests.live import live
from tests.server import Seat, Server, another_address


def until_refused(request):
    """How many were granted, and the refusal."""
    for granted in range(3000):
        if (reply := request(granted)).status_code == 429:
            assert int(reply.headers["Retry-After"]) >= 1
            return granted, reply.json()
    raise AssertionError("Nothing was refused.")


def test_one_address_opens_a_burst_of_tables_and_cannot_forge_another(tmp_path):
    with Server(tmp_path, proxy=None) as server:
        granted, refusal = until_refused(
            lambda _: server.http.post("/api/tables", json={"name": "Ada"}, headers=another_address())
        )
    assert granted >= 300
    assert (refusal["code"], "300 tables" in refusal["message"]) == ("too_many_tables", True)


def test_an_address_that_guesses_learns_nothing_more_but_its_players_play_on(server):
    (ada,), home = server.table("Ada"), another_address()
    for _ in range(120):
        assert server.http.get("/api/tables/CCCCC", headers=home).status_code == 404
    ways = ["/api/tables/{}", "/api/pads/{}", "/t/{}/rules", "/api/groups/{}", "/api/games?code={}"]
    granted, refusal = until_refused(lambda n: server.http.get(ways[n % 5].format(f"X{n}"), headers=home))
    assert (99 <= granted < 120, refusal["code"]) == (True, "too_many_codes")
    for headers, status in [({}, 429), ({"Authorization": "Bearer guess"}, 429), (ada.headers, 200)]:
        assert server.http.get(ada.path, headers=home | headers).status_code == status
    assert [server.http.get(f"/t/{code}", headers=home).status_code for code in (ada.code, "DDDDD")] == [
        200
    ] * 2
    assert ada.spectator.get().status_code == 200


def test_an_old_list_of_games_locks_nobody_out_and_guessing_by_lists_is_limited(server):
    (ada,), home = server.table("Ada", bots=2, start=True), another_address()

    def listed(first, count):
        codes = [ada.code, *(f"X{number}" for number in range(first, first + count))]
        return server.http.get("/api/games", params={"code": codes}, headers=home)

    assert [len(listed(0, 499).json()) for _ in range(5)] == [1] * 5
    granted, refusal = until_refused(lambda number: listed(1000 + 100 * number, 100))
    assert (granted, refusal["code"]) == (6, "too_many_codes")
    assert listed(0, 499).status_code == server.http.get(ada.path, headers=home).status_code == 200


def test_reading_past_games_is_charged_by_their_length():
    allowance = Limits().history
    allowance.spend("home", 199_000)
    allowance.spend("home", 50_000)
    with pytest.raises(TooMany, match="200000 moves"):
        allowance.spend("home")


def test_a_home_on_ipv6_is_one_address(server):
    def guess(number):
        return server.http.get(f"/api/pads/X{number}", headers={"X-Forwarded-For": f"2001:db8::{number:x}"})

    assert until_refused(guess)[0] < 120


def test_a_seat_that_floods_is_refused_and_its_neighbour_is_not(server):
    ada, bram = server.table("Ada", "Bram")
    with live(ada) as flooder:
        for number in range(600):
            flooder.send(id=number, type="nonsense")
        refusal = flooder.next("refused", lambda message: message["code"] == "too_many_commands")
        assert refusal["id"] >= 300
        assert bram.do("react", reaction="ouch")


def test_a_seat_can_send_fifty_commands_a_second_for_good(monkeypatch):
    monkeypatch.setattr(limits.time, "monotonic", count(1000, 1 / 50 / 2).__next__)  # It is read twice.
    allowance = Limits().commands
    for _ in range(20_000):
        allowance.spend("seat")
    monkeypatch.setattr(limits.time, "monotonic", lambda: 1400.0)
    with pytest.raises(TooMany, match="300 commands at once"):
        list(map(allowance.spend, ["seat"] * 302))


@pytest.mark.parametrize(
    ("spectator", "most", "code"),
    [(False, MOST_CONNECTIONS, "too_many_connections"), (True, 200, "too_many_spectators")],
)
def test_connections_are_limited_and_a_closed_one_frees_its_place(server, spectator, most, code):
    ada, bram = server.table("Ada", "Bram")
    seat = ada.spectator if spectator else ada
    with ExitStack() as crowd:
        for _ in range(most):
            last = crowd.enter_context(live(seat))
            last.view()
        with live(seat) as one_more:
            refusal = one_more.next("refused")
        assert (refusal["code"], str(most) in refusal["message"]) == (code, True)
        last.connection.close()
        with live(bram) as player, live(seat) as in_its_place:
            assert player.view()["version"] == in_its_place.view()["version"]


def test_files_are_limited(server):
    pad, home = server.pad("Ada", "Bram"), another_address()
    granted, refusal = until_refused(lambda _: server.http.get(f"{pad.path}/sheet.csv", headers=home))
    assert (granted >= 120, refusal["code"]) == (True, "too_many_files")


def test_deep_json_and_long_headers_are_refused_by_name(server):
    deep = server.http.post(
        "/api/tables", content=b'{"name": "Ada", "rules": ' + b"[" * 300 + b"]" * 300 + b"}"
    )
    assert (deep.status_code, "200 deep" in deep.json()["message"]) == (400, True)
    long = server.http.get("/healthz", headers={"Cookie": "x" * 40_000})
    assert (long.status_code, "32768 bytes" in long.json()["message"]) == (431, True)
    assert server.http.post("/api/tables", content=b'{"name": "Ada"}'.ljust(60_000)).status_code == 200


def raw_socket(seat):
    """A client that reads nothing after the handshake."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.settimeout(20)
    line.connect(("127.0.0.1", seat.server.port))
    line.sendall(
        f"GET {seat.path}/live HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    assert b" 101 " in line.recv(1000)
    line.sendall(frame(0x81, b"{}"))
    return line


def frame(first_byte, payload):
    return bytes([first_byte, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def test_a_client_that_reads_nothing_delays_nobody_and_then_gets_the_latest_view_without_a_backlog(server):
    seats = server.table("Ada", "Bram", "Zoë", start=True)
    with raw_socket(seats[0]) as silent:
        for seat in seats:
            with live(seat) as player:
                for number in range(150):
                    player.send(id=number, type="react", reaction="think")
                    player.next("ack")
        heard, latest = b"", b'"version":%d,"phase"' % seats[0].view["version"]
        while latest not in heard:
            heard += silent.recv(1 << 16)
    assert heard.count(b'"type":"view"') < 200


@pytest.mark.parametrize(
    ("opening", "repeated"),
    [(b"", frame(0x89, b"x" * 125)), (frame(0x01, b""), frame(0x00, b""))],
    ids=["pings", "fragments"],
)
def test_a_client_cannot_make_the_server_hoard(server, opening, repeated):
    (ada,) = server.table("Ada")
    with raw_socket(ada) as line:
        line.sendall(opening)
        with pytest.raises(ConnectionError):
            line.sendall(repeated * (8_000_000 // len(repeated)))


def test_a_client_cannot_make_the_server_hoard_requests(server):
    with (
        socket.create_connection(("127.0.0.1", server.port), timeout=20) as line,
        pytest.raises(ConnectionError),
    ):
        line.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 200_000)


def test_a_connection_that_sends_no_whole_request_is_closed(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        line.sendall(b"GET /healthz HTTP/1.1\r\nHost")
        assert line.recv(100) == b""


def test_an_offer_of_http_2_and_a_frame_that_is_not_text_do_no_harm(server):
    reply = server.http.post(
        "/api/tables", json={"name": "Ada"}, headers={"Connection": "Upgrade", "Upgrade": "h2c"}
    )
    with raw_socket(Seat(server, reply.json()["code"])) as line:
        line.sendall(frame(0x81, b"\xff"))
        while line.recv(65536):
            pass
    assert "traceback" not in server.log
