"""Puts the services together on one database, and starts and stops their background work."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from elevator import metrics
from elevator.api.services import Services
from elevator.challenges.expert import Expert
from elevator.challenges.logs import ChallengeLogs
from elevator.challenges.replies import StoredReplies
from elevator.challenges.service import Challenges
from elevator.coach.review import RoundReview
from elevator.eventlog.interfaces import NodeBus, SystemClock
from elevator.eventlog.node import Node
from elevator.history.archive import Archive
from elevator.history.regular_game import RegularGames
from elevator.history.service import GroupService
from elevator.history.short_codes import ShortCodes
from elevator.people.service import People
from elevator.progress.service import ProgressService
from elevator.scorepad.events import SCOREPAD
from elevator.scorepad.service import ScorepadService
from elevator.server.compute import ComputeThread
from elevator.store.expiry import Expiry, only_deleted
from elevator.store.reviews import SqlReviews
from elevator.store.sql import SqlStore
from elevator.tables.events import TABLE
from elevator.tables.service import TableService
from elevator.tournaments.games import TableGames
from elevator.tournaments.service import Tournaments
from elevator.workers.bots import BotWorker
from elevator.workers.files import FileWorker
from elevator.workers.push import WebPush
from elevator.workers.reviews import ReviewWorker

_EXPIRE_EVERY = 3600.0


@asynccontextmanager
async def running_services(engine: Engine, pace: float, keep_days: int | None) -> AsyncIterator[Services]:
    store, executor = SqlStore(engine), ComputeThread()
    node = Node(store, SystemClock(), _bus(engine), executor)
    bots, files, reviews = BotWorker(), FileWorker(), ReviewWorker(SqlReviews(engine, RoundReview))
    push, archive = WebPush(store), Archive(node)
    challenge_logs = ChallengeLogs(node)
    replies = StoredReplies(challenge_logs, bots)
    tables, scorepads = TableService(node, bots, pace, push, replies), ScorepadService(node)
    groups, expert = GroupService(node, archive), Expert(bots, replies, node.tasks)
    services = Services(
        node=node,
        tables=tables,
        scorepads=scorepads,
        archive=archive,
        groups=groups,
        reviews=reviews,
        files=files,
        push=push,
        regular_games=RegularGames(node.clock, archive, tables, scorepads),
        short_codes=ShortCodes(node, archive, groups, store.changed_at),
        people=People(node),
        bots=bots,
        challenges=Challenges(node, challenge_logs, tables, archive, groups, expert),
        progress=ProgressService(node, reviews),
        tournaments=Tournaments(node, archive, groups, TableGames(tables, scorepads)),
    )
    metrics.TABLES.set_function(lambda: len(tables.in_use))
    node.open()
    tables.open()
    # Groups, tournaments, people and challenges never expire: they hold no games, only their codes.
    expiry = Expiry(engine, node, {TABLE: only_deleted, SCOREPAD: scorepads.last_events}, keep_days)
    node.repeat(expiry.sweep, _EXPIRE_EVERY)
    try:
        yield services
    finally:
        for worker in (reviews, files, bots):
            worker.close()
        await node.close()
        await push.close()
        executor.shutdown(wait=False, cancel_futures=True)
        # If the database hangs, this waits, and the last requests must still get their answers meanwhile.
        await asyncio.to_thread(store.close)


def _bus(engine: Engine) -> NodeBus | None:
    if engine.name == "sqlite":
        return None
    from elevator.store.bus import PostgresBus  # Its driver is an optional extra.

    return PostgresBus(engine)
