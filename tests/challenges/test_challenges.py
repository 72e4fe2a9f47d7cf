import io
import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from websockets.sync.client import connect

from tests.api.test_coach import COMPILING, post
from tests.api.test_company import group_after
from tests.people.test_remembered import Device
from tests.server import Seat, Server, another_address, finished, has_move, play_until
from tests.support import dealt

TODAY = datetime.now(UTC).date()


def new_challenge(server, **asked):
    new = {"rules": {"ladder": [2, 3]}, "players": 3} | asked
    reply = server.http.post("/api/challenges", json=new, headers=another_address())
    return Seat(server, reply.raise_for_status().json()["code"], kind="challenges")


def enter(challenge, name, http=None):
    reply = (http or challenge.server.http).post(f"{challenge.path}/entries", json={"name": name})
    return Seat(
        challenge.server, **{each: reply.raise_for_status().json()[each] for each in ("code", "token")}
    )


def seen_by(challenge, seat):
    return Seat(challenge.server, challenge.code, seat.token, "challenges")


def play_all(seat, choice=0):
    """Always makes the first legal move, or always the last."""
    while not finished(view := seat.wait(lambda view: finished(view) or has_move(view), COMPILING)):
        seat.move([*view["legal"]["bids"], *view["legal"]["plays"]][choice])
    return seat


def rounds_of(seat):
    return seat.get("/record").json()["rounds"]


def daily(server, name, day=TODAY, http=None):
    reply = (http or server.http).post("/api/daily-tables", json={"name": name, "day": str(day)})
    return Seat(server, reply.raise_for_status().json()["code"], reply.json()["token"])


@pytest.fixture
def person(server):
    """Makes clients that the server remembers, as it does browsers."""
    made = []

    def make(name, *groups):
        made.append(Device(base_url=server.url, headers=another_address(), trust_env=False, timeout=20))
        made[-1].update(name=name, **{f"group/{group.code}/{group.token}": "" for group in groups})
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.mark.parametrize("rules", [{}, {"bidding": "together", "forehead": "all", "joker": True}], ids=str)
def test_everybody_gets_the_same_cards_and_the_same_moves_meet_the_same_replies(server, rules):
    challenge = new_challenge(server, rules={"ladder": [1, 3], **rules})
    ada, bram, zoe = (
        play_all(enter(challenge, name), choice) for name, choice in (("Ada", 0), ("Bram", 0), ("Zoë", -1))
    )
    assert rounds_of(ada) == rounds_of(bram) != rounds_of(zoe)
    assert [each["hands"] for each in rounds_of(zoe)] == [each["hands"] for each in rounds_of(ada)]
    standings = {each["name"]: (each["points"], each["finished"]) for each in challenge.view["standings"]}
    assert standings == {
        seat.view["seats"][0]["name"]: (seat.view["game"]["totals"][0], True) for seat in (ada, bram, zoe)
    }


def test_a_challenge_has_a_deal_for_each_round_and_needs_no_body(server):
    code = server.http.post("/api/challenges").json()["code"]
    view = enter(Seat(server, code, kind="challenges"), "Chef").view
    assert (len(view["game"]["ladder"]), view["kind"], view["challenge"]) == (19, "challenge", code)
    assert [seat["name"] for seat in view["seats"]] == ["Chef", "Porter", "Barman", "Bellhop"]
    assert server.http.post("/api/challenges", json={"players": 11}).json()["code"] == "bad_rules"
    assert server.http.get("/api/challenges/" + "C" * 13).json()["code"] == "no_such_challenge"


def test_there_is_no_help_and_no_way_out_of_an_entry(server):
    ada = enter(new_challenge(server), "Ada")
    view = ada.wait(has_move, COMPILING)
    assert post(ada, "/hints", turn=view["turn"]).json()["code"] == "hints_off"
    ada.move()
    assert ada.send("take_back").json()["code"] == "cannot_take_back"
    refused = [
        ada.send("set_hints", allowed=True),
        ada.send("stand_in", seat=0),
        ada.send("shorten", ladder=[2]),
        ada.send("end"),
        server.http.post(f"{ada.path}/requests", json={"seat": 1, "name": "Me"}, headers=ada.headers),
        post(ada, "/tokens"),
        play_all(ada).send("start"),
        ada.send("reopen"),
    ]
    assert {each.json()["code"] for each in refused} == {"in_a_challenge"}


def test_a_person_has_one_entry_and_so_has_a_name(server, person):
    challenge, phone = new_challenge(server), person("Ada")
    ada = enter(challenge, "Ada", phone)
    again = enter(challenge, "Somebody else", phone)
    assert (again.code, again.token) == (ada.code, ada.token)
    assert post(challenge, "/entries", name=" ada").json()["code"] == "name_taken"

    phone.update(**{f"seat/{ada.code}/{ada.token}": ""})
    phone.post("/api/me/replacements").raise_for_status()
    assert phone.post(f"{challenge.path}/entries", json={"name": "Eve"}).json()["code"] == "already_entered"
    assert [each["name"] for each in challenge.view["standings"]] == ["Ada"]

    ada.do("delete")
    assert challenge.view["standings"] == []
    assert post(challenge, "/entries", name="Ada").json()["code"] == "name_taken"


def every_route_of(server, table):
    """Each of a table's routes in the OpenAPI document, so that a new one cannot be forgotten."""
    values = {"code": table.code, "kind": "csv", "number": 1, "round": 1, "step": 0}
    for path, methods in server.http.get("/openapi.json").json()["paths"].items():
        if path.startswith("/api/tables/{code}"):
            yield from ((method, path.format(**values)) for method in methods)


def test_no_route_shows_a_friends_cards_or_moves_until_you_have_finished(server, person):
    challenge, phone = new_challenge(server), person("Bram")
    ada, bram = play_all(enter(challenge, "Ada")), enter(challenge, "Bram", phone)
    phone.update(**{f"seat/{bram.code}/{bram.token}": ""})
    routes = list(every_route_of(server, ada))
    assert len(routes) > 20
    for http, headers in ((server.http, {}), (server.http, bram.headers), (phone, {})):
        for method, path in routes:
            reply = http.request(method, path, json={"round": 1, "step": 0, "move": 0}, headers=headers)
            assert (reply.status_code, reply.json()["code"]) == (403, "challenge_unfinished"), path
        assert http.get(f"/api/games?code={ada.code}", headers=headers).json() == []
        archive = http.get(f"/api/games.zip?code={ada.code}", headers=headers).content
        assert zipfile.ZipFile(io.BytesIO(archive)).namelist() == []
        view = http.get(challenge.path, headers=headers).json()
        assert [view["expert"], *(each["deals"] for each in view["standings"])] == [None] * 3
        assert http.get(f"{challenge.path}/partings?deal=1&one=0", headers=headers).status_code == 403
    with connect(f"ws://127.0.0.1:{server.port}{ada.path}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": None}))
        assert json.loads(socket.recv())["code"] == "challenge_unfinished"
    assert group_after(server, None).send("gather", code=ada.code).json()["code"] == "in_a_challenge"

    play_until([bram], lambda view: view["round"] == 2)
    for route in ("/record", "/games/1", "/games/1/record.json", "/games/1/puzzles/1/0"):
        assert bram.get(route).json()["code"] == "challenge_unfinished"
    play_all(bram)
    assert phone.get(f"{ada.path}/games/1").json()["record"]["players"][0] == "Ada"
    assert [each["challenge"] for each in phone.get(f"/api/games?code={bram.code}").json()] == [
        challenge.code
    ]


def test_finishers_see_each_deal_beside_the_experts_and_where_two_of_them_parted(server):
    challenge = new_challenge(server, rules={"ladder": [2, 3], "hook": False})
    ada = enter(challenge, "Ada")
    assert ada.get("/par").json()["code"] == "no_par"
    ada, bram, _ = play_all(ada), play_all(enter(challenge, "Bram"), -1), play_all(enter(challenge, "Zoë"))
    own = seen_by(challenge, ada)
    view = own.wait(lambda view: view["expert"], COMPILING)
    assert ada.get("/par").json()["points"] == sum(deal["points"] for deal in view["expert"])
    theirs = next(each for each in view["standings"] if each["name"] == "Bram")
    assert theirs["deals"] == [
        {"bid": each["bids"][0], "took": each["took"][0], "points": each["points"][0]}
        for each in rounds_of(bram)
    ]
    parting = own.get("/partings?deal=2&one=0&other=1").json()
    assert (parting["moves"], sorted(parting["hand"])) == ([0, 3], sorted(rounds_of(ada)[1]["hands"][0]))
    assert len(parting["earlier_bids"]) == parting["step"]
    assert own.get("/partings?deal=2&one=0&other=2").json() is None
    assert {own.get(f"/partings?{each}").status_code for each in ("deal=3", "deal=0", "deal=1&one=9")} == {
        404
    }


def test_a_solo_game_becomes_a_challenge_in_which_the_bots_repeat_their_replies(server):
    (ada,) = server.table("Ada", rules={"ladder": [3, 4]})
    for _ in range(2):
        ada.do("add_bot", level="random")
    ada.do("move_seat", name="Ada", to=1)
    ada.do("start")
    assert post(ada, "/games/1/challenges").json()["code"] == "not_a_solo_game"
    play_all(ada)
    assert post(ada.spectator, "/games/1/challenges").status_code == 401
    (code,) = {post(ada, "/games/1/challenges").json()["code"] for _ in range(2)}
    challenge = Seat(server, code, kind="challenges")
    assert ada.code not in challenge.get().text
    assert rounds_of(play_all(enter(challenge, "Bram"))) == rounds_of(ada)
    assert [(each["name"], each["place"]) for each in challenge.view["standings"]] == [
        ("Ada", 1),
        ("Bram", 1),
    ]


def test_a_game_with_a_move_taken_back_is_marked_and_one_among_people_is_refused(server):
    ada, _ = server.rigged(dealt(["AH KS 2S", "3H KC 4C"]), 3, 1, bots=(1,))
    ada.do("take_back")
    code = post(play_all(ada), "/games/1/challenges").json()["code"]
    assert Seat(server, code, kind="challenges").view["standings"][0]["had_help"]
    among_people = server.rigged(dealt(["AS", "4S"]), 1, 1, "AS", "4S")[0]
    assert post(among_people, "/games/1/challenges").json()["code"] == "not_a_solo_game"


def test_a_group_lists_its_challenges(server):
    group = group_after(server, None)
    code = post(group, "/challenges", rules="quick").json()["code"]
    assert [each["code"] for each in group.view["challenges"]] == [code]
    assert post(group.spectator, "/challenges").status_code == 401


def deals_of(server, code):
    with closing(sqlite3.connect(server.folder / "elevator.db")) as database:
        query = "SELECT events FROM changes WHERE code = ? AND version = 1"
        return json.loads(database.execute(query, [code]).fetchone()[0])[0]["deals"]


def test_a_days_cards_are_the_servers_own_and_outlast_a_restart(server, tmp_path):
    ada, yesterdays = daily(server, "Ada").view, daily(server, "Ada", TODAY - timedelta(1)).view
    assert (ada["kind"], ada["day"], len(set(ada["game"]["ladder"]))) == ("daily", str(TODAY), 5)
    assert deals_of(server, ada["challenge"]) != deals_of(server, yesterdays["challenge"])
    with Server(tmp_path) as other:
        first = daily(other, "Ada").view
        assert deals_of(other, first["challenge"]) != deals_of(server, ada["challenge"])
        other.kill()
        other.start()
        assert daily(other, "Ada").view["hand"] == first["hand"]


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        (TODAY + timedelta(3), "is not today"),
        (TODAY - timedelta(9), "past week"),
        ("Friday", "a date such as"),
    ],
    ids=["to come", "long past", "no date"],
)
def test_another_days_challenge_is_refused(server, day, cause):
    reply = server.http.post("/api/daily-tables", json={"name": "Ada", "day": str(day)})
    assert (reply.status_code, cause in reply.json()["message"]) == (400, True)
    assert server.http.get(f"/api/daily-challenges/{day}").status_code == 400


def test_a_days_standings_have_only_the_people_of_your_groups(server, person):
    def names(http):
        return sorted(each["name"] for each in http.get(f"/api/daily-challenges/{TODAY}").json()["standings"])

    ours, theirs = group_after(server, None), group_after(server, None)
    wrong = Seat(server, ours.code, "guessed")
    phones = {"Ada": person("Ada", ours), "Bram": person("Bram"), "Zoë": person("Zoë", theirs, wrong)}
    for name, phone in phones.items():
        daily(server, name, http=phone)
    assert [names(each) for each in (*phones.values(), server.http)] == [["Ada"], ["Bram"], ["Zoë"], []]
    phones["Bram"].update(**{f"group/{ours.code}/{ours.token}": ""})
    assert names(phones["Bram"]) == names(phones["Ada"]) == ["Ada", "Bram"]


def test_with_a_password_a_link_still_lets_a_guest_in_but_the_days_challenge_does_not(tmp_path):
    with (
        Server(tmp_path, "--password", "lift boy") as server,
        httpx.Client(base_url=server.url, trust_env=False) as guest,
    ):
        assert guest.post("/api/challenges").status_code == 403
        server.http.post("/api/admissions", json={"password": "lift boy"}).raise_for_status()
        assert enter(new_challenge(server), "Ada", guest).view["kind"] == "challenge"
        code = guest.get(f"/api/daily-challenges/{TODAY}").json()["code"]
        assert guest.post(f"/api/challenges/{code}/entries", json={"name": "Ada"}).status_code == 403
