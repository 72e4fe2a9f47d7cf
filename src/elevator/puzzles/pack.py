"""The puzzles that ship with the package. `scripts/puzzles.py` finds them.

Each holds its answer, so that it needs no search, and stays the same when the bots change.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Literal, Self, TypeVar, get_args

from elevator.coach.answers import Grade
from elevator.puzzles.themes import Theme
from elevator.rules.cards import SUITS, suit_of
from elevator.rules.facts import Dealt
from elevator.rules.moves import Move
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from elevator.rules.replay import round_after
from elevator.rules.round import Round

M = TypeVar("M", bound=Move)

PACK = Path(__file__).with_name("pack.jsonl")
Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

_ORDERS_OF_SUITS = ["".join(each) for each in permutations(SUITS)]
_STRIDE = 7
"""It reaches every order of the suits, and the first few are far apart."""


@dataclass(frozen=True)
class Puzzle:
    """A round of Classic, up to somebody's choice."""

    theme: Theme
    difficulty: Difficulty
    dealer: int
    hands: list[str]
    """Each is its cards with spaces between them."""
    turned: str
    moves: list[Move]
    right: list[Move]
    """The best comes first."""
    chances: list[tuple[Move, float]]

    @property
    def position(self) -> Round:
        hands = tuple(tuple(hand.split()) for hand in self.hands)
        rules = replace(PRESETS[DEFAULT_PRESET], ladder=(len(hands[0]),))
        deal = Dealt(self.dealer, hands, self.turned, suit_of(self.turned), forehead=False)
        return round_after(rules, deal, self.moves)

    def grade(self, move: Move) -> Grade:
        return Grade(move in self.right, self.right[0], dict(self.chances))

    def in_other_suits(self, order: str) -> Self:
        """No suit outranks another, so the answer stays the same."""
        swap = str.maketrans(SUITS, order)

        def swapped(move: M) -> M | str:
            return move.translate(swap) if isinstance(move, str) else move

        return replace(
            self,
            hands=list(map(swapped, self.hands)),
            turned=swapped(self.turned),
            moves=list(map(swapped, self.moves)),
            right=list(map(swapped, self.right)),
            chances=[(swapped(move), chance) for move, chance in self.chances],
        )

    def written(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))


@cache
def shipped() -> Mapping[tuple[Theme, Difficulty], list[Puzzle]]:
    found: dict[tuple[Theme, Difficulty], list[Puzzle]] = {}
    for line in PACK.read_text(encoding="utf-8").splitlines():
        puzzle = Puzzle(**json.loads(line))
        found.setdefault((puzzle.theme, puzzle.difficulty), []).append(puzzle)
    return found


def numbered(theme: Theme, difficulty: Difficulty, number: int) -> Puzzle:
    """Any number has one. Past the last, the same puzzles come round in other suits."""
    lap, place = divmod(number, len(puzzles := shipped()[theme, difficulty]))
    return puzzles[place].in_other_suits(_ORDERS_OF_SUITS[lap * _STRIDE % len(_ORDERS_OF_SUITS)])
