"""Everything that the routes work through."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from elevator.history.archive import Archive
from elevator.history.club import Club
from elevator.history.reviewer import Reviewer
from elevator.scorepad.desk import Desk
from elevator.tables.hall import Hall
from elevator.tables.node import Node

_EXPIRE_EVERY = 3600.0


@dataclass(frozen=True, slots=True)
class Services:
    node: Node
    hall: Hall
    desk: Desk
    archive: Archive
    reviewer: Reviewer
    club: Club
    expire: Callable[[], Awaitable[None]]

    def open(self) -> None:
        self.node.open()
        self.hall.open()
        self.node.repeat(self.expire, _EXPIRE_EVERY)

    async def close(self) -> None:
        self.reviewer.close()
        self.hall.close()
        await self.node.close()


def services_of(client: HTTPConnection) -> Services:
    services: Services = client.app.state.services
    return services
