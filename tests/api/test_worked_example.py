"""Sends the requests in the manual's first game, and compares the replies with the ones that it shows."""

import json
import re
import shlex
from pathlib import Path

from tests.server import another_address, eventually
from tests.support import as_far_as

MANUAL = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
EXCHANGES = re.findall(r"^\$ curl localhost:8000(.*)\n(.*)$", MANUAL, re.M)


class Example:
    def __init__(self, server):
        self.server = server
        self.real = {}
        """By the manual's own code, token, card or turn, the one that this game has."""

    def filled(self, text):
        for sample, real in self.real.items():
            text = text.replace(sample, real)
        return text

    def curl(self, arguments):
        path, *rest = shlex.split(self.filled(arguments))
        options = dict(zip(rest[::2], rest[1::2], strict=True))
        assert options.keys() <= {"-H", "--json"}
        headers = another_address() | dict([options["-H"].split(": ")] if "-H" in options else [])
        method = "POST" if "--json" in options else "GET"
        return self.server.http.request(method, path, content=options.get("--json"), headers=headers).json()

    def matches(self, reply, shown):
        sample = json.loads(shown)
        if "token" in sample:
            self.real |= {sample["code"]: reply["code"], sample["token"]: reply["token"]}
        if sample.get("hand"):
            self.real[f'"{sample["hand"][0]}"'] = f'"{reply["hand"][0]}"'
        if sample.get("phase") == "playing":  # The dealer is drawn by chance, so the bot may lead.
            self.real[sample["turn"]] = reply["turn"]
        expected = json.loads(self.filled(shown))
        return as_far_as(reply, expected) == expected

    def check(self, arguments, shown):
        patience = 0 if "--json" in arguments else 30
        eventually(lambda: self.curl(arguments), lambda reply: self.matches(reply, shown), patience)


def test_the_first_game_goes_as_the_manual_shows(server):
    assert len(EXCHANGES) == MANUAL.count("$ curl") > 0
    example = Example(server)
    for arguments, shown in EXCHANGES:
        example.check(arguments, shown)
