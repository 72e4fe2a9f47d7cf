import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "https://cards.test", "Host": "cards.test"}, 200),
        ({"Origin": "https://cards.test", "X-Forwarded-Host": "cards.test"}, 200),
        ({"Origin": "https://cards.test", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "https://other.test", "Host": "cards.test"}, 403),
        ({"Origin": "http://cards.test:81", "Host": "cards.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://["}, 403),
    ],
    ids=str,
)
def test_only_our_own_pages_and_programs_can_post(server, headers, status):
    assert server.http.post("/api/tables", json={"name": "Ada"}, headers=headers).status_code == status


def test_behind_a_proxy_that_hides_the_host_the_refusal_names_the_header(server):
    reply = server.http.post("/api/tables", json={"name": "Ada"}, headers={"Origin": "http://cards.test"})
    assert "pass on the Host header" in reply.json()["message"]


def test_another_sites_page_cannot_open_a_socket(server):
    (host,) = server.table("Ada")
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}{host.path}/live", origin="https://other.test", proxy=None)


@pytest.mark.parametrize("path", ["/", "/pad", "/t/NOPE"])
def test_a_page_runs_only_our_own_scripts(server, path):
    policy = server.http.get(path, headers={"Accept": "text/html"}).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
