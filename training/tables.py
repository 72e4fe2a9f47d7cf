"""The mix of tables that the net learns at: every size and preset, and now and then a house rule."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from elevator.bots import kernel as k
from elevator.bots.rows import blank_row, dice_from
from elevator.rules.errors import BadRules
from elevator.rules.ladder import RoundPlan, plans_of
from elevator.rules.parsing import read_rules
from elevator.rules.presets import Rules
from elevator.rules.scoring import RUNS

PLAYERS = {2: 6, 3: 12, 4: 48, 5: 13, 6: 7, 7: 6, 8: 3, 9: 3, 10: 2}
PRESETS = {"classic": 48, "rikiki": 14, "rikiki-ten": 4, "oh-hell": 4}
PRESETS |= {
    "romanian": 7,
    "podrida": 5,
    "boerenbridge": 4,
    "plump": 7,
    "nomination": 5,
    "kachuful": 2,
    "pocha": 12,
}


@dataclass(frozen=True)
class Tables:
    rows: k.Ints
    turns_card: NDArray[np.bool_]

    def dealt(self, count: int, rng: Random) -> k.Ints:
        drawn = rng.choices(range(len(self.rows)), k=count)
        rows = self.rows[drawn]
        k.deal(rows, self.turns_card[drawn], dice_from(rng))
        return rows


def tables_of(rounds: list[tuple[Rules, int, RoundPlan]]) -> Tables:
    rows = [blank_row(rules, players, plan.cards, 0, plan.trump) for rules, players, plan in rounds]
    return Tables(np.array(rows), np.array([plan.turns_card for *_, plan in rounds]))


def tables_under(rules: Rules, players: int) -> Tables:
    """Each kind of round comes up equally often, as in the arena."""
    return tables_of([(rules, players, plan) for plan in dict.fromkeys(plans_of(rules, players))])


def mixed_rounds(count: int, rng: Random) -> list[tuple[Rules, int, RoundPlan]]:
    rounds: list[tuple[Rules, int, RoundPlan]] = []
    while len(rounds) < count:
        (players,) = rng.choices(list(PLAYERS), list(PLAYERS.values()))
        (preset,) = rng.choices(list(PRESETS), list(PRESETS.values()))
        with suppress(BadRules):
            rules = read_rules({"preset": preset, **_house_rules(players, rng)}, players)
            rounds.append((rules, players, rng.choice(list(dict.fromkeys(plans_of(rules, players))))))
    return rounds


def mixed_tables(count: int, rng: Random) -> Tables:
    tables = tables_of(mixed_rounds(count, rng))
    runs = np.random.default_rng(rng.getrandbits(64)).integers(RUNS.start, RUNS.stop, (count, k.SEATS))
    tables.rows[:, k.RUNS : k.RUNS + k.SEATS] = runs
    return tables


def _house_rules(players: int, rng: Random) -> dict[str, object]:
    scoring = {
        "bonus": rng.choice([0, 1, 5, 10, 20]),
        "per_bid": rng.choice([0, 1, 1, 2, 5, 10]),
        "per_square": rng.choice([0, 0, 0, 1, 2]),
        "zero": rng.choice([None, None, 0, 5, 10, 30]),
        "zero_per_card": rng.choice([0, 0, 0, 1, 2]),
        "miss": rng.choice([0, 0, 0, -5, -10]),
        "per_took": rng.choice([0, 0, 1, 2]),
        "per_off": rng.choice([0, 0, 1, 2, 5, 10]),
        "per_off_square": rng.choice([0, 0, 0, 1, 2]),
        "per_missed_bid": rng.choice([0, 0, 0, 1, 5]),
        "streak": rng.choice([0, 0, 0, 10]),
    }
    chances: list[tuple[float, dict[str, object]]] = [
        (0.06, {"joker": True}),
        (0.04, {"bidding": "together"}),
        (0.04, {"hook": False}),
        (0.03, {"pack": rng.choice(["full", "trimmed", "eight-each", "forty"])}),
        (0.4 if players > 6 else 0.05, {"packs": 2}),
        (0.03, {"top": rng.randint(11, 17)}),
        (0.03, {"no_trump": "always"}),
        (0.02, {"must_trump": True}),
        (0.02, {"must_beat": True}),
        (0.03, {"last_card": True}),
        (0.04, {"lead": rng.choice(["dealer", "highest"])}),
        (0.04, {"lead_trump": rng.choice(["after-first", "broken"])}),
        (0.02, {"scoring": {"zero": 5}}),
        (0.13, {"scoring": scoring}),
    ]
    return {name: value for chance, rule in chances if rng.random() < chance for name, value in rule.items()}
