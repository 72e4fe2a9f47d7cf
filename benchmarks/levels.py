"""A level's edge over a table of the one below it, under many rules and at many sizes of table."""

import argparse
import os

from elevator.bots.arena import Match, tally_of
from elevator.bots.levels import LEVELS
from elevator.rules.errors import BadRules
from elevator.rules.ladder import require_playable
from elevator.rules.parsing import from_typed, read_rules

SEED = 2026
RULES = ["romanian", "podrida", "boerenbridge", "plump", "nomination", "kachuful", "pocha", '{"packs": 2}']


def edge_over_the_level_below(level: str, typed: str, players: int, deals: int) -> str:
    try:
        require_playable(rules := read_rules(from_typed(typed), players), players)
    except BadRules:
        return ""
    match = Match(level, LEVELS[LEVELS.index(level) - 1], rules, players, SEED)
    tally = tally_of(match, deals, os.cpu_count() or 1)
    return f"{tally.edge:+.2f} ± {tally.error:.2f}"


def main(level: str, rules: list[str], players: list[int], deals: int) -> None:
    for typed in rules:
        cells = (edge_over_the_level_below(level, typed, seats, deals) for seats in players)
        print(f"| `{typed}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS[1:])
    parser.add_argument("--rules", nargs="+", default=RULES)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 9])
    parser.add_argument("--deals", type=int, default=120)
    main(**vars(parser.parse_args()))
