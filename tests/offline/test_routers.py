"""The same requests go to a server and to the offline app's router. Both read one database."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from pydantic_core import to_json

from elevator.eventlog.interfaces import SystemClock
from elevator.eventlog.node import Node
from elevator.handlers.call import CoreServices, File
from elevator.handlers.routes import ROUTES
from elevator.history.archive import Archive
from elevator.offline.bots import BrowserBots
from elevator.offline.call import OwnCall
from elevator.offline.router import answer, route_for
from elevator.puzzles.pack import numbered
from elevator.rules.errors import Refusal
from elevator.scorepad.service import ScorepadService
from elevator.store.database import open_database
from elevator.store.sql import SqlStore
from elevator.tables.service import TableService
from tests.server import another_address, play_until

pytestmark = pytest.mark.anyio

SHEET = b"Round,Cards,Ada bid,Ada took,Bram bid,Bram took\n1,1,1,1,1,0\n"
ANSWERED = [
    ("GET", "presets?players=5&rules=rikiki", None),
    ("GET", "presets?players=12&real_cards=true", None),
    ("GET", "house-rules", None),
    ("POST", "descriptions", {"rules": {"joker": True}, "players": 4}),
    ("POST", "tables", {"name": "Ada"}),
    ("POST", "tables/{lobby}/seats", {"name": "{new_name}"}),
    ("GET", "tables/{table}", None),
    ("POST", "tables/{table}/commands", {"id": 1, "type": "set_hints", "allowed": True}),
    ("GET", "tables/{lobby}/presence", None),
    ("GET", "tables/{table}/sheet.csv", None),
    ("GET", "tables/{table}/games/1", None),
    ("GET", "tables/{table}/games/1/record.json", None),
    ("POST", "pads", {"names": ["Ada", "Bram"], "rules": {"packs": 2}}),
    ("POST", "pads/previews?rules=classic", SHEET),
    ("POST", "pads/imports", SHEET),
    ("GET", "pads/{pad}", None),
    ("POST", "pads/{pad}/commands", {"id": 1, "type": "adjust", "player": 0, "points": 5}),
    ("POST", "pads/{pad}/rematches", None),
    ("GET", "pads/{pad}/rules", None),
    ("GET", "pads/{pad}/sheet.json", None),
    ("GET", "games?code={table}&code={pad}", None),
    ("GET", "games.zip?code={table}&code={pad}", None),
    ("GET", "puzzles", None),
    ("GET", "puzzles/bid/easy/0", None),
    ("POST", "puzzles/bid/easy/0/answers", {"move": numbered("bid", "easy", 0).right[0]}),
    ("POST", "puzzles/bid/easy/0/tables", {"name": "Ada", "move": numbered("bid", "easy", 0).right[0]}),
    ("POST", "records", "{saved}"),
    ("POST", "records?code={table}", "{saved}"),
]
REFUSED = [
    ("GET", "presets?players=x", None, "players must be a whole number"),
    ("GET", "presets?players=99", None, "players"),
    ("GET", "presets?real_cards=perhaps", None, "true or false"),
    ("POST", "descriptions", {"rules": None, "players": 4}, "ules"),
    ("POST", "descriptions", {"rules": "classic", "players": 4, "packs": 2}, "no field called"),
    ("POST", "tables", {"name": "Ada", "rules": None}, "ules"),
    ("POST", "tables", b"{", "not valid JSON"),
    ("POST", "tables", {"name": "x" * 70_000}, "at most"),
    ("POST", "tables/{table}/seats", {"name": "Eve"}, "already started"),
    ("GET", "tables/{lobby}/sheet.csv", None, "not started"),
    ("GET", "tables/{table}/sheet.doc", None, "kind"),
    ("GET", "tables/{table}/games/x", None, "number must be a whole number"),
    ("GET", "tables/{table}/games/2", None, "no game 2"),
    ("GET", "tables/{pad}", None, "no table"),
    ("POST", "tables/{table}/commands", {"id": 2, "type": "end"}, "game is over"),
    ("POST", "pads", {"names": ["Ada", "Bram"], "rules": None}, "ules"),
    ("POST", "pads", {"names": ["Ada", "Bram"], "packs": 2}, "no field called"),
    ("POST", "pads/imports?corrections=[", SHEET, "not valid JSON"),
    ("POST", "records", SHEET, "JSON"),
]


@pytest.fixture(scope="module")
def places(server):
    seats = server.table("Ada", "Bram", rules={"ladder": [1]}, start=True)
    play_until(seats)
    pad = server.pad("Ada", "Bram", rules={"ladder": [1]})
    pad.do("score", round=1, bids=[1, 1], took=[1, 0])
    return {"table": seats[0], "lobby": server.table("Ada")[0], "pad": pad}


@pytest.fixture
async def services(server):
    store = SqlStore(open_database(server.db))
    node = Node(store, SystemClock(), None)
    yield CoreServices(
        node, TableService(node, BrowserBots(installed), 0), ScorepadService(node), Archive(node)
    )
    await node.close()
    store.close()


async def installed(_archive):
    return True


def from_server(server, method, address, body, token):
    headers = another_address() | ({"Authorization": f"Bearer {token}"} if token else {})
    reply = server.http.request(method, f"/api/{address}", content=body, headers=headers)
    return reply.is_success, reply.content


async def from_app(services, method, address, body, token):
    call = OwnCall(services, installed, str, token, body)
    try:
        reply = await answer(call, method, address)
    except Refusal as refusal:
        return False, to_json(call.reason_for(refusal))
    if isinstance(reply, File):
        return True, reply.content
    return True, reply if isinstance(reply, bytes) else to_json(reply)


def comparable(content):
    """Whatever is opened has a code and a token of its own, and each router sees other people here."""
    if content.startswith(b"PK"):
        with ZipFile(BytesIO(content)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    if not content.startswith((b"{", b"[")):
        return content
    reply = json.loads(content)
    if not isinstance(reply, dict):
        return reply
    differing = (
        ("code", "join_code", "seat", "token", "tokens") if reply.get("token") else ("here", "replaceable")
    )
    return {name: type(value) if name in differing else value for name, value in reply.items()}


@pytest.fixture
def ask_both(server, services, places):
    async def ask(method, address, body):
        token = next((seat.token for name, seat in places.items() if f"s/{{{name}}}" in address), "")
        address = address.format(**{name: seat.code for name, seat in places.items()})
        if body == "{saved}":
            body = places["table"].get("/games/1/record.json").content
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        served = from_server(server, method, address, content.replace(b"{new_name}", b"Bram"), token)
        own = await from_app(services, method, address, content.replace(b"{new_name}", b"Dov"), token)
        return [(accepted, comparable(reply)) for accepted, reply in (served, own)]

    return ask


def test_every_shared_route_is_asked():
    asked = {route_for(method, address.partition("?")[0])[0].handler for method, address, _ in ANSWERED}
    assert asked == {route.handler for route in ROUTES}


@pytest.mark.parametrize(("method", "address", "body"), ANSWERED, ids=[each[1] for each in ANSWERED])
async def test_both_give_the_same_reply(ask_both, method, address, body):
    served, own = await ask_both(method, address, body)
    assert served[0], served
    assert own == served


@pytest.mark.parametrize(("method", "address", "body", "cause"), REFUSED, ids=[each[1] for each in REFUSED])
async def test_both_refuse_for_the_same_cause(ask_both, method, address, body, cause):
    served, own = await ask_both(method, address, body)
    assert own == served
    assert not served[0]
    assert cause in served[1]["message"]


async def test_only_a_server_limits_the_games_in_one_export(ask_both):
    others = "".join(f"code=X{number}&" for number in range(500))
    served, own = await ask_both("GET", f"games.zip?{others}code={{pad}}", None)
    assert "at most 500 codes" in served[1]["message"]
    assert sorted(name.rpartition(".")[2] for name in own[1]) == ["csv", "json"]


async def test_a_route_that_only_a_server_has_says_so(services):
    accepted, reply = await from_app(services, "GET", "push-key", b"", "")
    assert (accepted, json.loads(reply)["code"]) == (False, "needs_server")
