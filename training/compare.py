"""One net's edge over a table of another, each deal played from every seat. It is for choosing among runs."""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.net import Net
from elevator.bots.threads import one_thread
from elevator.rules.parsing import from_typed, read_rules
from elevator.rules.presets import Rules
from training.older_nets import load_older
from training.tables import tables_under

DEALS_AT_ONCE = 1000


def edges_of(challenger: Net, opponent: Net, deals: k.Ints) -> k.Floats:
    """In points, for each deal."""
    players = deals[0, k.PLAYERS]
    rows, seat_of = np.repeat(deals, players, axis=0), np.tile(np.arange(players), len(deals))
    which = np.arange(len(rows))
    while len(which := k.make_forced(rows, which)):
        seats = k.movers(rows, which)
        for net, turn in ((challenger, seats == seat_of[which]), (opponent, seats != seat_of[which])):
            k.make_all(
                rows, which[turn], seats[turn], net.judge(rows, which[turn], seats[turn]).logits.argmax(1)
            )
    stakes = k.edges(rows)[np.arange(len(rows)), seat_of].reshape(-1, players).mean(1)
    return np.asarray(stakes * [k.stake(deal) for deal in deals], np.float32)


def edges_over(first: Net, second: Net, rules: Rules, players: int, deals: int, rng: Random) -> k.Floats:
    tables = tables_under(rules, players)
    batches = (tables.dealt(DEALS_AT_ONCE, rng) for _ in range(0, deals, DEALS_AT_ONCE))
    return np.concatenate([edges_of(first, second, batch) for batch in batches])


def main(challenger: Path, opponent: Path, rules: str, players: int, deals: int, seed: int) -> None:
    chosen = read_rules(from_typed(rules), players)
    edges = edges_over(load_older(challenger), load_older(opponent), chosen, players, deals, Random(seed))
    print(f"{rules}, {players} players: {edges.mean():+.3f} ± {edges.std() / len(edges) ** 0.5:.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("challenger", type=Path)
    parser.add_argument("opponent", type=Path)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    with one_thread():
        main(**vars(parser.parse_args()))
