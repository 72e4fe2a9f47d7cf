import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from starlette.requests import Request
from websockets.sync.client import connect

from elevator.api.network import Listening
from elevator.api.own_computer import is_at_own_computer
from tests.server import server_with_lan


def press(server, **headers):
    return server.http.post("/api/lan", headers={"Origin": server.url, **headers})


def is_open(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", server.port)) == 0


def test_the_button_opens_the_network_once_until_the_server_stops(tmp_path):
    with server_with_lan(tmp_path) as server, ThreadPoolExecutor(2) as threads:
        (ada,) = server.table("Ada")
        lan = f"http://127.0.0.2:{server.port}"
        assert ada.get("/links").json()["can_open_lan"]
        assert not is_open(server)

        assert [reply.json() for reply in threads.map(press, [server] * 2)] == [{"urls": [lan]}] * 2
        links = ada.get("/links").json()
        assert links["invitation"]["url"] == f"{lan}/t/{ada.code}"
        assert (links["loopback_only"], links["can_open_lan"]) == (False, False)
        assert httpx.post(f"{lan}{ada.path}/seats", json={"name": "Bram"}, trust_env=False).is_success
        with connect(f"ws://127.0.0.2:{server.port}{ada.path}/live", proxy=None, origin=lan) as phone:
            phone.send('{"token": null}')
            assert "Bram" in phone.recv(20)
            server.process.terminate()
            assert server.process.wait(5) == 0
        assert server.process.stdout.read().count(f"Phones on your network: {lan}") == 1
        assert not (tmp_path / "elevator.db.lock").exists(), "The last resort had to stop it."


def test_nobody_else_may_press_it(tmp_path):
    with server_with_lan(tmp_path) as server:
        (ada,) = server.table("Ada")
        forwarding = ["X-Forwarded-For", "X-Forwarded-Port", "Forwarded", "Via", "X-Real-IP", "CF-Ray"]
        hosts = [f"cards.test:{server.port}", f"localhost.test:{server.port}", "127.0.0.1:1", "localhost"]
        others = [{name: "127.0.0.1"} for name in forwarding]
        others += [{"Host": host, "Origin": f"http://{host}"} for host in hosts]
        for headers in others:
            assert press(server, **headers).json()["code"] == "not_own_computer", headers
            assert not server.http.get(f"{ada.path}/links", headers=headers).json()["can_open_lan"], headers
        for origin in ("null", "http://cards.test", "http://127.0.0.1:1"):
            assert press(server, Origin=origin, **{"Sec-Fetch-Site": "same-origin"}).status_code == 403
        assert server.http.post("/api/lan").status_code == 403
        with socket.create_connection(("127.0.0.1", server.port)) as old:
            head = f"POST /api/lan HTTP/1.0\r\nHost: 127.0.0.1:{server.port}\r\nOrigin: {server.url}\r\n\r\n"
            old.sendall(head.encode())
            assert b" 403 " in old.recv(100)
        assert not is_open(server)


@pytest.mark.parametrize(
    ("peer", "host", "listening", "expected"),
    [
        ("127.0.0.1", "localhost:8000", Listening("127.0.0.1", 8000), True),
        ("::1", "[::1]:8000", Listening("::1", 8000), True),
        ("127.0.0.1", "localhost", Listening("127.0.0.1", 80), True),
        ("192.168.1.9", "localhost:8000", Listening("127.0.0.1", 8000), False),
        ("127.0.0.1", "localhost:8000", Listening("127.0.0.1", 8000, "https://cards.test"), False),
    ],
)
def test_whose_computer_it_is(peer, host, listening, expected):
    scope = {
        "type": "http",
        "http_version": "1.1",
        "client": (peer, 1),
        "headers": [(b"host", host.encode())],
    }
    assert is_at_own_computer(Request(scope), listening) == expected


def test_without_a_network_it_says_so(tmp_path):
    with server_with_lan(tmp_path, addresses=[]) as server:
        assert "Is the Wi-Fi on?" in press(server).json()["message"]


def test_a_port_that_is_taken_is_refused_and_can_be_tried_again(tmp_path):
    with server_with_lan(tmp_path) as server:
        with socket.create_server(("127.0.0.2", server.port)):
            assert press(server).json()["code"] == "cannot_listen"
        assert press(server).is_success
