import re
import socket
from operator import itemgetter
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.server import Seat, Server, eventually, finished, has_move, play_until
from tests.support import dealt

HANDS = ["AH 2S", "3H KC", "4S 5D"]


def refusal(reply):
    optional = {"field"} if reply.json()["code"] == "bad_rules" else set()
    assert set(reply.json()) - optional == {"code", "message"}
    return reply.status_code, reply.json()["code"]


def test_a_whole_game_and_its_record(server):
    ada, bram = server.table(
        "Ada", "Bram", rules={"preset": "rikiki", "ladder": [1, 3], "joker": True}, bots=2
    )
    assert (bram.view["phase"], bram.view["seat"], ada.spectator.get("/record").json()["rounds"]) == (
        "lobby",
        1,
        [],
    )
    ada.do("start")
    view = play_until([ada, bram])
    record = ada.spectator.get("/record").json()
    assert (record["format"], record["players"]) == (1, ["Ada", "Bram", "Porter", "Chef"])
    assert (view["round"], view["plays"]) == (2, record["rounds"][-1]["plays"])
    assert view["legal"] == {"bids": [], "plays": []}
    assert view["game"]["totals"] == record["totals"]
    assert (record["rules"]["joker"], record["rules"]["top"]) == (True, 3)


def test_a_view_says_what_is_legal_and_why_the_rest_is_not(server):
    ada, bram, _ = server.rigged(dealt(HANDS, turned="9S"), 1, 0, 0, "AH")
    view = bram.view
    assert (view["hand"], view["turned"], view["bids"], view["plays"]) == (
        ["3H", "KC"],
        "9S",
        [1, 0, 0],
        ["AH"],
    )
    assert view["legal"] == {"bids": [], "plays": ["3H"]}
    assert view["why_not"] == {
        "KC": {"code": "must_follow_suit", "message": "You must follow suit: play hearts."}
    }
    assert not has_move(ada.view)
    assert (ada.spectator.view["seat"], ada.spectator.view["hand"]) == (None, [])


@pytest.mark.parametrize(
    ("command", "status", "code", "cause"),
    [
        ({"type": "play", "card": "KC"}, 409, "must_follow_suit", "hearts"),
        ({"type": "play", "card": "AS"}, 409, "card_not_held", "AS"),
        ({"type": "play", "card": "3h"}, 400, "unknown_card", "'3h'"),
        ({"type": "play", "card": "3H", "turn": "old"}, 409, "stale_turn", "too late"),
        ({"type": "play", "card": 3}, 400, "malformed", "card must be text"),
        ({"type": "play"}, 400, "malformed", "card is missing"),
        ({"type": "bid", "bid": 1}, 409, "bidding_over", "bidding is over"),
        ({"type": "bid", "bid": True}, 400, "malformed", "bid must be a whole number"),
        ({"type": "bid", "bid": "1"}, 400, "malformed", "bid must be a whole number"),
        ({"type": "play", "card": "3H", "id": None}, 400, "malformed", "field id"),
        ({"type": "react", "reaction": "boo"}, 400, "malformed", "'bravo'"),
        ({"type": "cheat"}, 400, "malformed", "no command of type 'cheat'"),
        ({"type": "start"}, 403, "not_host", "Ada"),
    ],
)
def test_a_refused_command_names_the_cause_and_changes_nothing(server, command, status, code, cause):
    _, bram, _ = server.rigged(dealt(HANDS, turned="9S"), 1, 0, 0, "AH")
    before = bram.view
    reply = bram.send(**{"turn": before["turn"], **command})
    assert refusal(reply) == (status, code)
    assert cause in reply.json()["message"]
    assert bram.view == before


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not valid JSON"),
        (b"\xff\xfe", 400, "not valid JSON"),
        (b"[" * 5000, 400, "200 deep"),
        (b"[]", 400, "must be a JSON object"),
        (b"{}", 400, "name is missing"),
        (b'{"name": "\\ud800"}', 400, "not valid JSON"),
        (b'{"name": " "}', 400, "Type a name"),
        (b'{"name": "Ada", "rule": "quick"}', 400, "no field called 'rule'"),
        (b'{"name": "Ada", "rules": {"jocker": true}}', 400, "Did you mean joker"),
        (b'{"name": "Ada", "rules": {"top": NaN}}', 400, "“Top hand size” takes a whole number"),
        (b'{"name": "Ada", "rules": {"hook": true, "bidding": "together"}}', 400, "nobody bids last"),
        (b" " * 70_000, 413, "at most"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_table_that_cannot_be_opened(server, body, status, cause):
    reply = server.http.post("/api/tables", content=body)
    assert reply.status_code == status
    assert cause in reply.json()["message"]


def test_a_huge_top_beside_a_listed_ladder_is_refused(server):
    reply = server.http.post("/api/tables", json={"name": "Ada", "rules": {"ladder": [1], "top": 10**30}})
    assert refusal(reply) == (400, "bad_rules")


def test_only_this_tables_token_opens_a_seat(server):
    (ada,) = server.table("Ada")
    (stranger,) = server.table("Ada")
    assert refusal(ada.spectator.send("start")) == (401, "no_seat")
    assert refusal(Seat(server, ada.code, stranger.token).get()) == (401, "bad_token")
    assert refusal(Seat(server, "NOPE").get()) == (404, "no_such_table")
    assert Seat(server, ada.code.lower(), ada.token).view["seat"] == 0


def test_joining_is_refused_for_a_taken_name_a_full_table_and_a_started_game(server):
    (ada,) = server.table("Ada", bots=8)

    def join(name):
        return server.http.post(f"{ada.path}/seats", json={"name": name})

    assert refusal(join("ada")) == (409, "name_taken")
    assert join("Bram").json()["seat"] == 9
    assert refusal(join("Zoë")) == (409, "table_full")
    ada.do("start")
    assert refusal(join("Zoë")) == (409, "game_started")


def test_a_game_that_cannot_start_says_why(server):
    (ada,) = server.table("Ada", rules={"top": 17})
    assert refusal(ada.send("start")) == (409, "too_few_players")
    assert refusal(ada.send("add_bot", level="genius")) == (400, "unknown_level")
    for _ in range(3):
        ada.do("add_bot", level="random")
    assert "cannot deal 17 cards each to 4 players" in ada.send("start").json()["message"]


def test_other_addresses_are_refused_in_the_same_shape(server):
    assert refusal(server.http.get("/api/nothing")) == (404, "not_found")
    assert refusal(server.http.delete("/api/tables")) == (405, "wrong_method")
    assert refusal(server.http.get("/api/presets?players=many")) == (400, "malformed")


@pytest.mark.parametrize(
    ("headers", "start"),
    [
        ({"Accept-Language": "sv-FI, fr-CA;q=0.8, en;q=0.5"}, "Aucune table"),
        ({"Accept-Language": "sv"}, "There is no table"),
        ({"Accept-Language": "de-CH, fr;q=0.8"}, "Es gibt keinen Tisch"),
        ({"Accept-Language": "fr", "Cookie": "lang=en"}, "There is no table"),
        ({"Cookie": "lang=../fr"}, "There is no table"),
    ],
)
def test_refusals_speak_the_clients_language(server, headers, start):
    assert server.http.get("/api/tables/NOPE", headers=headers).json()["message"].startswith(start)


def test_the_openapi_document_is_whole(server):
    reply = server.http.get("/openapi.json")
    document = reply.json()
    assert "requestBody" in document["paths"]["/api/tables/{code}/commands"]["post"]
    assert (
        {"Bid", "TableView"}
        <= set(re.findall(r'"#/components/schemas/([^"]+)"', reply.text))
        <= set(document["components"]["schemas"])
    )
    assert server.http.get("/healthz").status_code == 200


def test_a_game_killed_mid_trick_goes_on_with_its_bots(tmp_path):
    with Server(tmp_path, pace=0.1) as server:
        ada, *_ = server.rigged(dealt(HANDS, turned="9S"), 1, 0, 0, bots=(1, 2))
        move = {"id": "once", "turn": ada.view["turn"], "card": "AH"}
        acknowledged = ada.do("play", **move)
        server.kill()
        server.start()
        assert ada.do("play", **move)["plays"].count("AH") == 1
        assert ada.view["version"] >= acknowledged["version"]
        assert finished(play_until([ada]))
        assert ada.token not in b"".join(path.read_bytes() for path in tmp_path.iterdir()).decode("latin-1")


def test_a_dropped_upload_and_an_absurd_host_are_no_errors(server):
    (ada,) = server.table("Ada")
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(b'POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{"name')
    assert refusal(server.http.get(f"{ada.path}/links", headers={"Host": "x" * 3000})) == (400, "malformed")
    assert server.http.head("/healthz").status_code == 200
    assert "Traceback" not in server.log


def test_sigterm_after_a_game_with_every_kind_of_bot_leaves_the_database_whole_in_one_file(tmp_path):
    with Server(tmp_path) as server:
        (ada,) = server.table("Ada", rules={"top": 2})
        for level in ("expert", "strong", "beginner"):
            ada.do("add_bot", level=level)
        ada.do("start")
        play_until([ada])
        server.process.terminate()
        assert server.process.wait() == 0
        assert [path.name for path in tmp_path.glob("*.db*")] == ["elevator.db"]


def test_a_refused_rule_names_its_field_and_the_limit_for_this_table(server):
    (ada,) = server.table("Ada", bots=4)
    assert "to 5 players: the most is 10" in ada.send("set_rules", rules={"top": 30}).json()["message"]
    question = {"rules": {"scoring": {"per_off": "3x"}}, "players": 5}
    reply = server.http.post("/api/descriptions", json=question, headers={"Accept-Language": "fr"}).json()
    assert reply["field"] == "scoring.per_off"
    assert "per_off" not in reply["message"]
    assert "«\xa03x\xa0»" in reply["message"]


@pytest.mark.parametrize(("players", "rules"), [(2, "romanian"), (10, {"preset": "plump", "packs": 2})])
def test_the_smallest_and_the_largest_table_start(server, players, rules):
    (ada,) = server.table("Ada", rules=rules, bots=players - 1)
    ada.do("start")
    assert (len(ada.view["bids"]), len(ada.view["hand"])) == (players, 1 if players == 2 else 10)


def test_a_link_to_rules_holds_them_and_has_a_qr_code_unless_it_is_too_long(server):
    def link(rules):
        return server.http.post("/api/rules-links", json={"name": "Zoë & co", "rules": rules})

    short = link({"joker": True}).json()["invitation"]
    assert parse_qs(urlsplit(short["url"]).fragment) == {"name": ["Zoë & co"], "rules": ['{"joker":true}']}
    assert short["qr"].startswith("data:image/svg")
    assert link({"ladder": [10] * 200}).json()["invitation"]["qr"] is None
    assert refusal(link({"jocker": True})) == (400, "bad_rules")


@pytest.mark.parametrize("scored", [0, 1])
def test_a_game_that_was_ended_early_has_a_record_sheets_and_a_review(server, scored):
    ada, bram = server.table("Ada", "Bram", rules={"ladder": [2, 2, 1], "scoring": {"streak": 5}}, start=True)
    play_until([ada, bram], lambda view: view["round"] == scored + 1 and view["plays"])
    assert refusal(bram.send("end")) == (403, "not_host")
    assert finished(ada.do("end"))
    assert len(ada.get("/record").json()["rounds"]) == len(ada.get("/games/1").json()["moves"]) == scored
    for route in ("/sheet.csv", "/sheet.xlsx", "/sheet.json", "/sheet.pdf"):
        assert ada.get(route).status_code == 200, route
    assert len(server.http.get("/api/games", params={"code": ada.code}).json()) == scored
    assert server.http.get("/api/games.zip", params={"code": ada.code}).status_code == 200
    review = eventually(
        lambda: server.http.post(f"{ada.path}/games/1/review").json(), itemgetter("review"), 120
    )
    assert review["rounds"] == scored


def test_only_a_seats_own_token_replaces_it_or_withdraws_its_request(server):
    ada, *_ = server.table("Ada", bots=1, start=True)
    token = server.http.post(f"{ada.path}/requests", json={"seat": 1, "name": "Dov"}).json()["token"]
    dov = Seat(server, ada.code, token)
    for outsider in (ada.spectator, dov):
        assert server.http.post(f"{ada.path}/tokens", headers=outsider.headers).status_code == 401
    for sender, left in ((ada.spectator, 1), (ada, 1), (dov, 0)):
        server.http.post(f"{ada.path}/requests/withdraw", headers=sender.headers).raise_for_status()
        assert len(ada.view["requests"]) == left
