"""Runs `elevator` in a fork of a process that has already imported it.

Importing takes most of its start, and the tests start it about two hundred times.
"""

import gc
import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server import ELEVATOR

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "elevator.cli", "elevator.server.startup", "elevator.server.wiring"])


class Forked:
    """The part of `Popen` that a `Server` and its tests use."""

    def __init__(self, command, folder, log):
        reader, writer = _FORKS.Pipe(duplex=False)
        with reader, writer:
            arguments = list(map(str, command)), folder, log, dict(os.environ), writer
            self._process = _FORKS.Process(target=_run, args=arguments)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.args, self.pid = command, self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self._process.exitcode


def elevator(*arguments, cwd="."):
    """Runs the command to its end, as `subprocess.run` would."""
    with TemporaryDirectory() as folder:
        log = Path(folder) / "errors"
        process = Forked([ELEVATOR, *arguments], Path(cwd).resolve(), log)
        with process.stdout:
            output = process.stdout.read()
        return subprocess.CompletedProcess(process.args, process.wait(), output, log.read_text())


def _run(command, folder, log, environment, output):
    gc.freeze()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with output, log.open("a") as errors:
        os.dup2(output.fileno(), 1)
        os.dup2(errors.fileno(), 2)
    sys.stdout, sys.stderr = os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    sys.argv = command
    try:
        runpy.run_path(command[0], run_name="__main__")
    finally:
        # As in a real exit, the threads end first. A fork would close a pool's queues under its thread.
        threading._shutdown()


def worker_processes():
    """This process's children, apart from the servers."""
    return [each for each in multiprocessing.active_children() if not isinstance(each, _FORKS.Process)]
