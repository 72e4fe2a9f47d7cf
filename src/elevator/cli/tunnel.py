"""Runs a Cloudflare quick tunnel, which gives the server a public HTTPS link."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable
from threading import Event, Thread
from typing import TYPE_CHECKING

from elevator.cli.announcements import say, tunnel_lost, tunnel_opened
from elevator.rules.errors import Refusal
from elevator.rules.text import Text

if TYPE_CHECKING:
    from elevator.api.network import Listening

LINK_WITHIN = 45.0

# The link stands alone in a box. Errors name api.trycloudflare.com, which is not the link.
_LINK = re.compile(r"\|\s+(https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_NO_ERROR = re.compile(r"^\S+ (DBG|INF|WRN) |Configuration file .* was empty|^$")
_INSTALL = {
    "darwin": "Install it with: brew install cloudflared",
    "win32": "Install it with: winget install --id Cloudflare.cloudflared",
}
_INSTALL_ELSEWHERE = "Install Cloudflare's package for your Linux from https://pkg.cloudflare.com"


class Tunnel:
    def __init__(self) -> None:
        if not (program := shutil.which("cloudflared")):
            advice = _INSTALL.get(sys.platform, _INSTALL_ELSEWHERE)
            raise Refusal("no_tunnel", Text("--share needs cloudflared on the PATH. {advice}", advice=advice))
        self.settled = Event()
        """It is set once there is a link, or there will be none."""
        self._program = program
        self._process: subprocess.Popen[str] | None = None
        self._stopped = False

    def start(self, listening: "Listening") -> None:
        # The user's own configuration file would send the visitors elsewhere.
        options = ["--no-autoupdate", "--config", os.devnull, "--url", listening.local_url]
        try:
            self._process = subprocess.Popen(
                [self._program, "tunnel", *options],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            self._fall_back(listening, str(error))
        else:
            Thread(target=self._follow, args=[self._process, listening], daemon=True).start()
            Thread(target=self._give_up_if_silent, args=[self._process], daemon=True).start()

    def stop(self) -> None:
        self._stopped = True
        if self._process:
            # Asked politely, it would wait 30 seconds for open connections.
            self._process.kill()

    def _give_up_if_silent(self, process: subprocess.Popen[str]) -> None:
        if not self.settled.wait(LINK_WITHIN):
            process.kill()

    def _follow(self, process: subprocess.Popen[str], listening: "Listening") -> None:
        error = self._read(process.stdout or (), listening)
        process.wait()
        # Ctrl+C reaches both programs, and the server may be the second to notice.
        time.sleep(0.3)
        if not self._stopped:
            self._fall_back(listening, error)

    def _read(self, lines: Iterable[str], listening: "Listening") -> str:
        """Reads to the end, since a full pipe would halt the tunnel. It returns the last error."""
        error = ""
        for line in map(str.strip, lines):
            if not self.settled.is_set() and (link := _LINK.search(line)):
                listening.public_url = link[1]
                self.settled.set()
                say(tunnel_opened(link[1]))
            elif not _NO_ERROR.search(line):
                error = line
        return error

    def _fall_back(self, listening: "Listening", error: str) -> None:
        had_link, listening.public_url = bool(listening.public_url), None
        self.settled.set()
        say(tunnel_lost(listening, had_link, error))


def tunnel_addresses(address: str) -> list[str]:
    """Where the tunnel's requests come from, given the address that the server listens on."""
    return ["127.0.0.1", "::1", address]
