"""Waits for the database without holding up the event loop, and never for long."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from elevator import metrics
from elevator.eventlog.errors import Unavailable
from elevator.eventlog.interfaces import Conflict
from elevator.rules.text import Text
from elevator.store.database import cause_of

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = 5.0
_TOO_SLOW = "it did not answer in time"
# The database has threads of its own, so that no other work can keep a read waiting.
_THREADS = ThreadPoolExecutor(4, thread_name_prefix="database")


async def in_thread(work: Callable[[], T]) -> T:
    return await outcome_of(asyncio.wrap_future(_THREADS.submit(work)))


async def outcome_of(pending: asyncio.Future[T]) -> T:
    """Cancels what takes too long. Raises `Conflict` or `Unavailable`."""
    timer = pending.get_loop().call_later(PATIENCE, pending.cancel, _TOO_SLOW)
    try:
        return await pending
    except IntegrityError as error:
        raise Conflict from error
    except SQLAlchemyError as error:
        raise _unavailable(cause_of(error)) from error
    except asyncio.CancelledError as error:
        if error.args != (_TOO_SLOW,):
            raise
        raise _unavailable(_TOO_SLOW) from None
    finally:
        timer.cancel()


def _unavailable(cause: str) -> Unavailable:
    metrics.DATABASE_FAILURES.inc()
    log.error("The database failed", extra={"cause": cause})
    return Unavailable(
        "unavailable", Text("The server cannot use its database just now. Try again in a moment.")
    )
