"""The services that the routes work through."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from elevator.challenges.service import Challenges
from elevator.handlers.call import CoreServices
from elevator.history.regular_game import RegularGames
from elevator.history.service import GroupService
from elevator.history.short_codes import ShortCodes
from elevator.people.service import People
from elevator.progress.service import ProgressService
from elevator.tournaments.service import Tournaments
from elevator.workers.bots import BotWorker
from elevator.workers.files import FileWorker
from elevator.workers.push import WebPush
from elevator.workers.reviews import ReviewWorker


@dataclass(frozen=True, slots=True)
class Services(CoreServices):
    groups: GroupService
    reviews: ReviewWorker
    files: FileWorker
    push: WebPush
    regular_games: RegularGames
    short_codes: ShortCodes
    people: People
    bots: BotWorker
    challenges: Challenges
    progress: ProgressService
    tournaments: Tournaments


def services_of(client: HTTPConnection) -> Services:
    services: Services = client.app.state.services
    return services
