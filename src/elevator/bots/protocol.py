"""The bot protocol, from both ends: one JSON position a line in, one answer a line out."""

import json
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout, suppress
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread
from typing import IO

from elevator.bots.levels import LEVELS
from elevator.bots.players import Bot, bot_for, warm_up
from elevator.bots.position import position_of, read_position
from elevator.rules.errors import Refusal
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.text import Text, quoted
from elevator.rules.view import RoundView

_LONGEST_ANSWER = 10_000


def speak(choose: Callable[[RoundView], Move]) -> None:
    """Answers each position on stdin, until it ends."""
    output = sys.stdout
    with redirect_stdout(sys.stderr):  # What a bot prints while it thinks must not pass for its answer.
        for line in sys.stdin.buffer:
            if line.strip():
                print(json.dumps(answer(choose, line)), file=output, flush=True)


def answer(choose: Callable[[RoundView], Move], line: bytes) -> dict[str, Move]:
    try:
        view = read_position(json.loads(line))
    except (ValueError, RecursionError) as error:
        return {"error": f"The position is not valid JSON: {error}."}
    except Refusal as refusal:
        return {"error": str(refusal)}
    move = choose(view)
    return {"bid" if isinstance(move, int) else "play": move}


def _arguments(command: str) -> str | list[str]:
    """Windows takes a command line as it is. Splitting it would drop the backslashes of its paths."""
    return command if sys.platform == "win32" else shlex.split(command)


@contextmanager
def entrant(name: str, seconds: float) -> Iterator[Bot]:
    """A level, ready to move, or else a command, which runs for as long as it is needed."""
    if name in LEVELS:
        warm_up(name)
        yield bot_for(name)
    else:
        with closing(OutsideBot(name, seconds)) as bot:
            yield bot


class OutsideBot:
    """A command that speaks the protocol. Whatever it does wrong is reported under its name."""

    def __init__(self, command: str, seconds: float) -> None:
        self._command = command
        self._seconds = seconds
        self._failure: Refusal | None = None
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        try:
            self._process = subprocess.Popen(
                _arguments(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
            )
        except (OSError, ValueError, IndexError) as error:
            raise self._fault(
                f"is neither a level ({', '.join(LEVELS)}) nor a command that runs ({error})"
            ) from error
        Thread(target=self._read, args=[self._process.stdout], daemon=True).start()

    def __call__(self, view: RoundView, _rng: Random) -> Move:
        if self._failure:  # Deals that were already queued must not each wait for it again.
            raise self._failure
        with suppress(OSError):  # If it has stopped, its output ends too, and that is reported.
            if self._process.stdin:
                self._process.stdin.write(json.dumps(position_of(view)).encode() + b"\n")
        try:
            line = self._lines.get(timeout=self._seconds)
        except Empty:
            raise self._fault(f"gave no answer in {self._seconds:g} seconds") from None
        if not line:
            raise self._fault("stopped without answering")
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            move = json.loads(line)["bid" if view.phase == "bidding" else "play"]
            if type(move) in (int, str) and move in legal_moves(view):
                return move if isinstance(move, int) else str(move)
        said = quoted(line.decode(errors="replace").strip())
        raise self._fault(f"answered {said}, when its legal moves were {legal_moves(view)}")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _read(self, output: IO[bytes]) -> None:
        while line := output.readline(_LONGEST_ANSWER):
            self._lines.put(line)
        self._lines.put(b"")

    def _fault(self, what: str) -> Refusal:
        self._failure = Refusal(
            "bot_failed", Text("The bot {name} {what}.", name=repr(self._command), what=what)
        )
        return self._failure
