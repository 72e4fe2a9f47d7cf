"""The mix of tables that the net learns at: every size and preset, and now and then a house rule."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from elevator.bots.kernel import Ints
from elevator.bots.rows import blank_row
from elevator.rules.pack import default_top
from elevator.rules.parsing import read_rules

PLAYERS = {3: 15, 4: 45, 5: 17, 6: 11, 7: 12}
PRESETS = {"classic": 56, "rikiki": 22, "rikiki-ten": 11, "oh-hell": 11}


def draw_tables(count: int, rng: Random) -> tuple[Ints, NDArray[np.bool_]]:
    """Rows ready to deal, and whether each turns a card."""
    rows, turns = [], []
    for _ in range(count):
        (players,) = rng.choices(list(PLAYERS), list(PLAYERS.values()))
        (preset,) = rng.choices(list(PRESETS), list(PRESETS.values()))
        rules = read_rules({"preset": preset, **_house_rules(rng)})
        top = default_top(rules, players)
        cards = rng.randint(1, top)
        trump = rng.random() > 0.04 and not (rules.no_trump == "top" and cards == top)
        turns.append(trump and rng.random() > 0.04)
        rows.append(blank_row(rules, players, cards, 0, "S" if trump and not turns[-1] else None))
    return np.array(rows), np.array(turns)


def _house_rules(rng: Random) -> dict[str, object]:
    scoring = {
        "bonus": rng.choice([0, 1, 5, 10, 20]),
        "per_bid": rng.choice([0, 1, 1, 2, 5, 10]),
        "per_square": rng.choice([0, 0, 0, 1, 2]),
        "zero": rng.choice([None, None, 0, 5, 10, 30]),
        "per_took": rng.choice([0, 0, 1, 2]),
        "per_off": rng.choice([0, 0, 1, 2, 5, 10]),
    }
    chances: list[tuple[float, dict[str, object]]] = [
        (0.08, {"joker": True}),
        (0.06, {"bidding": "together"}),
        (0.04, {"hook": False}),
        (0.04, {"pack": rng.choice(["full", "trimmed"])}),
        (0.03, {"scoring": {"zero": 5}}),
        (0.08, {"scoring": scoring}),
    ]
    return {name: value for chance, rule in chances if rng.random() < chance for name, value in rule.items()}
