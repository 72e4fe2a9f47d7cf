"""Everything that the routes work through."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from elevator.history.archive import Archive
from elevator.history.club import Club
from elevator.history.reviewer import Reviewer
from elevator.scorepad.desk import Desk
from elevator.tables.hall import Hall


@dataclass(frozen=True, slots=True)
class Services:
    hall: Hall
    desk: Desk
    archive: Archive
    reviewer: Reviewer
    club: Club


def services_of(client: HTTPConnection) -> Services:
    services: Services = client.app.state.services
    return services
