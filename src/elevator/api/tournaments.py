"""A tournament's routes. Its link is enough to read it and to play, and changes need an organiser's token."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import ConfigDict, Field, with_config

from elevator.api.call import Caller, ServerCall
from elevator.api.downloads import ChosenPaper, printed
from elevator.api.groups import Group
from elevator.api.links import Links, links_to
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import file_reply, json_reply
from elevator.api.requests import language_of
from elevator.eventlog.commands import Delete
from elevator.handlers.call import File
from elevator.handlers.messages import Reader
from elevator.history.regular_game import StartedGame
from elevator.tournaments import lists
from elevator.tournaments.commands import NewTournament, TableWanted, TournamentCommand
from elevator.tournaments.service import LiveTournament
from elevator.tournaments.view import TournamentView, view_of

router = APIRouter(prefix="/api", responses=REFUSALS)

_NEW = Reader[NewTournament](with_config(ConfigDict(extra="forbid"))(NewTournament))
_TABLE_WANTED = Reader[TableWanted](TableWanted)
_COMMAND = Reader[TournamentCommand](Annotated[TournamentCommand, Field(discriminator="type")])
_PRINTOUTS = {"seating": lists.seating_printout, "results": lists.results_printout}


@dataclass(frozen=True)
class OpenedTournament:
    code: str


async def _tournament(call: Caller, code: str) -> LiveTournament:
    return await call.limits.look_up(call.address, partial(call.services.tournaments.find, code))


Tournament = Annotated[LiveTournament, Depends(_tournament)]


async def _view(call: ServerCall, live: LiveTournament) -> TournamentView:
    group = (await call.services.tournaments.group_of(live)).state
    night = await call.services.tournaments.night(live.state, call.group_budget)
    is_organiser = call.key == group.links.organiser_key
    return await call.services.node.compute(partial(view_of, night, group.name, is_organiser, call.translate))


@router.post("/groups/{code}/tournaments", response_model=OpenedTournament, openapi_extra=takes(_NEW))
async def hold_tournament(call: Caller, group: Group) -> Response:
    """Draws every stage but a final."""
    group.state.links.require_organiser(call.key)
    new = await call.body(_NEW)
    call.spend("files")
    code = await call.services.tournaments.open(group, new, call.token_request, call.group_budget)
    return json_reply(OpenedTournament(code))


@router.get("/tournaments/{code}", response_model=TournamentView)
async def get_tournament(call: Caller, live: Tournament) -> Response:
    return json_reply(await _view(call, live))


@router.post(
    "/tournaments/{code}/commands", response_model=TournamentView | None, openapi_extra=takes(_COMMAND)
)
async def change_tournament(call: Caller, live: Tournament) -> Response:
    command = await call.body(_COMMAND)
    call.spend("files")
    await call.services.tournaments.send(live, call.key, command, call.group_budget)
    return json_reply(None if isinstance(command, Delete) else await _view(call, live))


@router.post("/tournaments/{code}/seats", response_model=StartedGame, openapi_extra=takes(_TABLE_WANTED))
async def go_to_table(call: Caller, live: Tournament) -> Response:
    """Gives the scorepad's pen or a seat at the table, and opens the game if nobody has yet."""
    wanted = await call.body(_TABLE_WANTED)
    call.spend("seats")
    is_organiser = call.key == (await call.services.tournaments.group_of(live)).state.links.organiser_key
    return json_reply(
        await call.services.tournaments.go_to(
            live, wanted, is_organiser, call.token_request, call.group_budget
        )
    )


@router.get("/tournaments/{code}/links", response_model=Links)
async def get_tournament_links(call: Caller, live: Tournament) -> Response:
    return json_reply(links_to(call.request, f"/n/{live.state.code}"))


@router.get("/tournaments/{code}/{part}.pdf", response_class=Response)
async def print_tournament(
    call: Caller, live: Tournament, part: Literal["seating", "results"], paper: ChosenPaper
) -> Response:
    return await printed(
        call, partial(_PRINTOUTS[part], await _view(call, live), paper, language_of(call.client)), part
    )


@router.get("/tournaments/{code}/tournament.xlsx", response_class=Response)
async def export_tournament(call: Caller, live: Tournament) -> Response:
    """One tab has the results, and another the seating."""
    view = await _view(call, live)
    content = await call.in_file_worker(partial(lists.as_xlsx, view, language_of(call.client)))
    return file_reply(File(f"tournament-{view.date}", "xlsx", content))
