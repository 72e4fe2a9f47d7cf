"""The routes that put rules into words."""

from urllib.parse import urlencode

import orjson
from fastapi import APIRouter, Request, Response

from elevator.api import messages
from elevator.api.downloads import RulesQuery
from elevator.api.links import Links, links_to
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.api.requests import read_body, translator
from elevator.rules.parsing import parse_rules
from elevator.wording.describe import Description
from elevator.wording.form import FormField, house_rules_form
from elevator.wording.questions import described, playable_presets

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.get("/presets", response_model=list[Description])
async def get_presets(
    request: Request, rules: RulesQuery, players: int = 4, packs: int | None = None
) -> Response:
    """The presets that this many players can play. Give `packs` for a game with real cards.

    The house rules in `rules` are laid over each preset.
    """
    return json_reply(playable_presets(rules, players, packs, translator(request)))


@router.post("/descriptions", response_model=Description, openapi_extra=takes(messages.RULES_QUESTION))
async def describe_rules(request: Request) -> Response:
    """Rules in plain words, or the reason that this many players cannot play them."""
    question = await read_body(request, messages.RULES_QUESTION)
    return json_reply(described(question.rules, question.players, question.packs, translator(request)))


@router.get("/house-rules", response_model=list[FormField])
async def get_house_rules(request: Request) -> Response:
    """The fields of a form for choosing house rules, in order."""
    return json_reply(house_rules_form(translator(request)))


@router.post("/rules-links", response_model=Links, openapi_extra=takes(messages.NAMED_RULES))
async def link_to_rules(request: Request) -> Response:
    """A link that opens these rules on another device. It holds them itself, so nothing is stored."""
    named = await read_body(request, messages.NAMED_RULES)
    parse_rules(named.rules)
    fragment = urlencode({"name": named.name, "rules": orjson.dumps(named.rules)})
    return json_reply(links_to(request, request.app.state.listening, f"/our-rules#{fragment}"))
