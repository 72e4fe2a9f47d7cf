import json
import logging
import re

import httpx
import pytest

from elevator.cli import logs
from tests.forked import elevator
from tests.postgres import free_port
from tests.server import Server, play_until


def test_links_use_the_public_url_and_logs_and_metrics_hold_no_secret(tmp_path):
    port = free_port()
    with Server(tmp_path, "--public-url", "https://Cards.test/", "--metrics-port", str(port)) as server:
        (ada,) = server.table("Ada", rules={"top": 2}, bots=2, start=True)
        ada.send("play", turn="late", card="AS")
        play_until([ada])
        links = ada.get("/links").json()
        assert (links["invitation"]["url"], links["loopback_only"]) == (
            f"https://cards.test/t/{ada.code}",
            False,
        )
        assert server.http.post(
            "/api/groups", json={"name": "Us"}, headers={"Origin": "https://cards.test"}
        ).is_success
        assert server.http.get("/metrics").status_code == 404
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert 'elevator_refusals_total{code="stale_turn"} 1.0' in metrics
        assert 'elevator_bot_moves_total{by="regular",level="regular"} 14.0' in metrics
        assert json.loads(server.log.splitlines()[0])["message"] == "Serving"
        assert not re.search(rf"{re.escape(ada.token)}|Ada|\b[2-9TJQKA][CDHS]\b", metrics + server.log)


def test_a_logged_error_shows_its_place_and_not_its_message():
    try:
        raise KeyError("".join(["Q", "S"]))
    except KeyError as error:
        record = logging.makeLogRecord(
            {"msg": "Failed", "table": "CCCCC", "exc_info": (KeyError, error, error.__traceback__)}
        )
        record.levelname = "ERROR"
    line = logs._JsonLines().format(record)
    assert "QS" not in line
    assert json.loads(line).items() >= {"table": "CCCCC", "error": "KeyError", "level": "error"}.items()
    assert "test_operating.py" in json.loads(line)["traceback"][0]


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--public-url", "https://cards.test/elevator", "no path"),
        ("--public-url", "cards.test", "no path"),
        ("--trust-proxy", "*", "IP address"),
        ("--keep-days", "0", "keep-days"),
    ],
)
def test_a_bad_hosting_option_is_refused(option, value, cause):
    done = elevator("serve", option, value)
    assert (done.returncode, cause in re.sub(r"[\s│]+", " ", done.stderr)) == (2, True), done.stderr
