"""Each named level's edge over the one below it, at 3, 5 and 7 players under `classic` and `rikiki`."""

import argparse
import os

from elevator.bots.arena import Match, Tally, play_match
from elevator.bots.levels import LEVELS
from elevator.rules.presets import PRESETS

SEED = 2026


def main(levels: list[str], deals: int) -> None:
    for level in levels:
        below = list(LEVELS)[list(LEVELS).index(level) - 1]
        cells = []
        for preset in ("classic", "rikiki"):
            for players in (3, 5, 7):
                tally = Tally()
                for deal in play_match(
                    Match(level, below, PRESETS[preset], players, SEED), deals, os.cpu_count() or 1
                ):
                    tally.add(deal)
                cells.append(f"{tally.edge:+.2f} ± {tally.error:.2f}")
        print(f"| `{level}` over `{below}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", choices=list(LEVELS)[1:])
    parser.add_argument("--deals", type=int, default=120)
    main(**vars(parser.parse_args()))
