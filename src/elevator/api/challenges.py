"""Opening a challenge, entering it, and comparing what people made of it."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from pydantic import ConfigDict, with_config

from elevator.api import cookies
from elevator.api.call import Caller, ServerCall
from elevator.api.groups import Group
from elevator.api.links import Links, links_to
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.challenges import opening
from elevator.challenges.logs import LiveChallenge
from elevator.challenges.view import ChallengeView, Outcome, Parting
from elevator.eventlog.token_request import TokenRequest
from elevator.handlers.messages import MAX_MESSAGE_BYTES, NEW_SEAT, Reader
from elevator.handlers.tables import SeatToken
from elevator.history.group import ChallengeSet
from elevator.history.short_codes import Holdings
from elevator.results.header import day_of
from elevator.rules.errors import Refusal
from elevator.rules.parsing import read_rules
from elevator.rules.presets import DEFAULT_PRESET
from elevator.rules.text import Text

router = APIRouter(prefix="/api", responses=REFUSALS)


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class NewChallenge:
    """It has a deal for each round of the rules' ladder."""

    rules: Any = DEFAULT_PRESET
    players: int = opening.USUAL_PLAYERS


@dataclass(frozen=True)
class NewDailyTable:
    """`day` is the player's own date."""

    name: str
    day: date


@dataclass(frozen=True)
class OpenedChallenge:
    code: str


_NEW_CHALLENGE = Reader[NewChallenge](NewChallenge)
_NEW_DAILY_TABLE = Reader[NewDailyTable](NewDailyTable)


async def _challenge(call: Caller, code: str) -> LiveChallenge:
    return await call.limits.look_up(call.address, partial(call.services.challenges.find, code))


Challenge = Annotated[LiveChallenge, Depends(_challenge)]


@router.post("/challenges", response_model=OpenedChallenge, openapi_extra=takes(_NEW_CHALLENGE))
async def open_challenge(call: Caller) -> Response:
    call.allow_opening()
    return json_reply(await _opened(call))


@router.post("/groups/{code}/challenges", response_model=OpenedChallenge, openapi_extra=takes(_NEW_CHALLENGE))
async def set_challenge(call: Caller, group: Group) -> Response:
    """Opens a challenge, and lists it on the group's page."""
    call.spend("openings")
    opened = await _opened(call)
    listed = ChallengeSet(opened.code, day_of(call.services.node.clock.now()))
    await group.commit(lambda _: [listed], call.token_request.sent)
    return json_reply(opened)


async def _opened(call: ServerCall) -> OpenedChallenge:
    # Every field is optional, and so is the body.
    new = _NEW_CHALLENGE.read_body(await call.upload(MAX_MESSAGE_BYTES) or b"{}")
    first = await call.services.node.compute(
        partial(opening.fresh, read_rules(new.rules, new.players), new.players)
    )
    return OpenedChallenge(await call.services.challenges.open([first], call.token_request))


@router.post("/tables/{code}/games/{number}/challenges", response_model=OpenedChallenge)
async def challenge_with_game(call: Caller, code: str, number: int) -> Response:
    """Makes a challenge of the sender's finished game against bots. Asking again gives the same one."""
    live = await call.table(code)
    key, played = live.seated_key(call.key), await live.played(number)
    first = await call.services.node.compute(partial(opening.from_game, live.table.code, played, key))
    call.spend("openings")
    request = TokenRequest(f"challenge {number} {call.token}")
    return json_reply(OpenedChallenge(await call.services.challenges.open(first, request)))


@router.get("/challenges/{code}", response_model=ChallengeView)
async def get_challenge(call: Caller, challenge: Challenge) -> Response:
    """With the token of a finished entry, it also has each deal's bids and points."""
    return json_reply(
        await call.services.challenges.view(challenge, await _held(call, challenge), call.read_budget)
    )


@router.get("/daily-challenges/{day}", response_model=ChallengeView)
async def get_daily_challenge(call: Caller, day: date) -> Response:
    return await get_challenge(call, await call.services.challenges.of_the_day(day))


@router.post("/challenges/{code}/entries", response_model=SeatToken, openapi_extra=takes(NEW_SEAT))
async def enter_challenge(call: Caller, challenge: Challenge) -> Response:
    """Seats the sender at a table of their own, which has started."""
    return await _entered(call, challenge, (await call.body(NEW_SEAT)).name)


@router.post("/daily-tables", response_model=SeatToken, openapi_extra=takes(_NEW_DAILY_TABLE))
async def enter_daily_challenge(call: Caller) -> Response:
    new = await call.body(_NEW_DAILY_TABLE)
    return await _entered(call, await call.services.challenges.of_the_day(new.day), new.name)


async def _entered(call: ServerCall, challenge: LiveChallenge, name: str) -> Response:
    if challenge.state.opened.day:
        call.allow_opening()
    else:
        call.spend("openings")  # Whoever has the link was invited, and needs no password.
    request = _own_request(call, challenge) or call.token_request
    live = await call.services.challenges.enter(
        challenge, request, name, await _held(call, challenge), call.translate
    )
    return json_reply(SeatToken.at(live, request))


def _own_request(call: ServerCall, challenge: LiveChallenge) -> TokenRequest | None:
    """A person whom the server remembers always gets the same token, and so only ever one entry."""
    secret = cookies.secret_of(call.client)
    return TokenRequest(f"entry {challenge.state.code} {secret.letters}") if secret else None


async def _held(call: ServerCall, challenge: LiveChallenge) -> Holdings:
    request = _own_request(call, challenge)
    return await call.holdings() | Holdings(frozenset([request.key] if request else []))


@router.get("/challenges/{code}/partings", response_model=Parting | None)
async def get_parting(
    call: Caller, challenge: Challenge, deal: int, one: int | None = None, other: int | None = None
) -> Response:
    """Where two entries first chose differently, or null. An entry that is left out is the expert's."""
    held = await _held(call, challenge)
    return json_reply(
        await call.services.challenges.parting(challenge, deal, (one, other), held, call.read_budget)
    )


@router.get("/challenges/{code}/links", response_model=Links)
async def get_challenge_links(call: Caller, challenge: Challenge) -> Response:
    day = challenge.state.opened.day
    return json_reply(links_to(call.request, "/today" if day else f"/c/{challenge.state.code}"))


@router.get("/tables/{code}/par", response_model=Outcome)
async def get_par(call: Caller, code: str) -> Response:
    """What `expert` made of the same cards, added up, once this entry in a challenge is finished."""
    table = (await call.table(code)).table
    if not table.challenge or table.phase != "finished":
        raise Refusal("no_par", Text("This table has not finished a challenge."))
    call.spend("files")
    return json_reply(await call.services.challenges.par(table.challenge))
