"""`strong` against a table of an earlier commit's `strong`, which runs as an outside bot."""

import argparse
import os
import shlex
import subprocess
import sys
from tempfile import TemporaryDirectory

from elevator.bots.arena import Match, tally_of
from elevator.rules.presets import PRESETS

SEED = 2026
# The earlier commit would refuse the house rules that it does not know, so it is told only the preset.
EARLIER_BOT = """
import json, sys
sys.path.insert(0, sys.argv[1])
import elevator
from elevator.bots.protocol import answer
strong = elevator.bot("strong")
for position in map(json.loads, sys.stdin):
    position["rules"] = position["rules"]["preset"]
    print(json.dumps(answer(strong, json.dumps(position).encode())), flush=True)
"""


def main(commit: str, rules: str, players: list[int], deals: int) -> None:
    with TemporaryDirectory() as folder:
        source = subprocess.check_output(["git", "archive", commit, "src"])
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        earlier = shlex.join([sys.executable, "-c", EARLIER_BOT, f"{folder}/src"])
        for seats in players:
            tally = tally_of(
                Match("strong", earlier, PRESETS[rules], seats, SEED, 120), deals, os.cpu_count() or 1
            )
            print(
                f"{rules}, {seats} players, {deals} deals: {tally.edge:+.3f} ± {tally.error:.3f}", flush=True
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--deals", type=int, default=4000)
    main(**vars(parser.parse_args()))
