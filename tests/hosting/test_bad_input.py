"""Generated requests and messages get an answer or a refusal, never a 500 or a traceback."""

import json

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from elevator.handlers.messages import COMMAND, PAD_COMMAND
from tests.live import live
from tests.server import another_address, play_until
from tests.support import json_values
from tests.tournaments.night import PEOPLE, hold, new_group


def test_every_route_in_the_openapi_document(server):
    schema = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
    for operation in (found.ok() for found in schema.get_all_operations()):
        check_operation(server, operation)


def check_operation(server, operation):
    """Half of the requests name something real, with its token, so that they are not all refused at once."""
    real = None
    if "/tables/" in operation.path:
        (real,) = server.table("Ada", rules={"ladder": [1, 1]}, bots=2, start=True)
        real.do("set_hints", allowed=False)
        if "/review" not in operation.path:  # Its worker would take longer than all the rest.
            play_until([real], lambda view: view["round"] == 2)
    elif "/pads/" in operation.path:
        real = server.pad("Ada", "Bram", "Zoë")
    elif "/groups/" in operation.path:
        real = new_group(server)
    elif "/tournaments/" in operation.path:
        real = hold(new_group(server), PEOPLE[:6])

    @settings(
        max_examples=30 if operation.method == "post" else 10,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    @given(
        operation.as_strategy() | operation.as_strategy(schemathesis.GenerationMode.NEGATIVE), st.booleans()
    )
    def check(case, made_up):
        headers = another_address()
        if real and not made_up and "code" in (case.path_parameters or {}):
            case.path_parameters |= {"code": real.code} | (
                {"number": 1} if "{number}" in operation.path else {}
            )
            headers |= real.headers
        checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
        case.call_and_validate(server.url, session=session, headers=headers, checks=checks)

    with requests.Session() as session:
        session.trust_env = False
        check()


def messages_like(reader):
    """Each kind of command, with likely values or any at all in its fields."""
    shapes = [
        each
        for each in reader.adapter.json_schema()["$defs"].values()
        if "type" in each.get("properties", {})
    ]
    likely = st.integers(-2, 6) | st.sampled_from(
        ["Ada", "Bram", "AS", "g1r1m0", "fast", "none", "quick", 10**30]
    )
    values = likely | st.lists(likely, max_size=4) | st.booleans() | json_values
    return st.one_of(
        st.fixed_dictionaries(
            dict.fromkeys(shape["properties"], values) | {"type": st.just(kind), "id": st.uuids().map(str)}
        )
        for shape in shapes
        if (kind := shape["properties"]["type"]["const"]) != "delete"
    )


@pytest.mark.parametrize("kind", ["lobby", "game", "pad"])
def test_every_socket_message_gets_one_answer(server, kind):
    if kind == "pad":
        seat, reader = server.pad("Ada", "Bram", "Zoë"), PAD_COMMAND
    else:
        seat, reader = server.table("Ada", "Bram", "Zoë", start=kind == "game")[0], COMMAND

    @settings(max_examples=250)
    @given(messages_like(reader).map(json.dumps) | json_values.map(json.dumps) | st.binary() | st.text())
    def check(message):
        socket.connection.send(message)
        while (answer := json.loads(socket.connection.recv(timeout=20)))["type"] == "view":
            pass
        assert answer["type"] == "ack" or answer["message"]

    with live(seat) as socket:
        check()
    assert seat.get().status_code == 200
