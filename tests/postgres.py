"""A throw-away PostgreSQL on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg

_databases = count()


def find_programs():
    """The folder of PostgreSQL's server programs, or None."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(each).resolve().parent for each in found if each), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, fsync=True):
        self._options = ["-k", "", "-c", f"fsync={fsync}"]

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="elevator-postgres-")), free_port()
        # It refuses to run as root.
        self._as = {"user": "nobody", "cwd": self.folder} if os.geteuid() == 0 else {}
        if self._as:
            shutil.chown(self.folder, "nobody")
        options = ["--username=elevator", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [find_programs() / "initdb", *options, self.folder], check=True, capture_output=True, **self._as
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://elevator@127.0.0.1:{self.port}/{name}"

    def start(self):
        command = [find_programs() / "postgres", "-D", self.folder, "-h", "127.0.0.1", "-p", str(self.port)]
        self.process = subprocess.Popen([*command, *self._options], stderr=subprocess.DEVNULL, **self._as)
        while True:
            try:
                return psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                assert self.process.poll() is None, "PostgreSQL did not start"
                time.sleep(0.05)

    def crash(self):
        """It stops at once, and recovers from its log at the next start."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self):
        name = f"elevator_{next(_databases)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)
