"""`Rules`, and the five presets that house rules are laid over."""

from dataclasses import dataclass, field
from typing import Literal

from elevator.rules.scoring import Scoring

Pack = Literal["full", "trimmed"]
LadderShape = Literal["up-down", "down-up", "up", "down"]
Trump = Literal["turned", "rotating", "C", "D", "H", "S"]
NoTrump = Literal["never", "top", "odd", "even", "always"]
Bidding = Literal["in-turn", "together"]
Forehead = Literal["off", "first", "last", "all"]

MIN_PLAYERS = 3
MAX_PLAYERS = 7
PLAYERS_WITH_REAL_CARDS = range(2, 13)
MAX_PACKS = 4
MAX_ROUNDS = 200
MAX_SCORE = 1000


@dataclass(frozen=True)
class Rules:
    """Independent fields that combine freely. Each has an entry in `house_rules`.

    A new field goes last, and its default is the game without it, because stored games lack it.
    """

    preset: str
    pack: Pack = "full"
    ladder: LadderShape | tuple[int, ...] = "up-down"
    top: int | None = None
    """If None, it depends on the pack and the number of players."""
    trump: Trump = "turned"
    no_trump: NoTrump | tuple[int, ...] = "never"
    hook: bool = True
    bidding: Bidding = "in-turn"
    forehead: Forehead = "off"
    joker: bool = False
    sips: bool = False
    scoring: Scoring = field(default=Scoring(bonus=10, per_bid=1))
    packs: int = 1


PRESETS = {
    rules.preset: rules
    for rules in (
        Rules("classic"),
        Rules("rikiki", pack="trimmed", no_trump="top", scoring=Scoring(bonus=1, per_bid=1, per_off=1)),
        Rules("rikiki-ten", pack="trimmed", no_trump="top", scoring=Scoring(bonus=10, per_bid=1, per_off=1)),
        Rules("quick", top=5),
        Rules("oh-hell", ladder="down-up", scoring=Scoring(bonus=10, per_bid=1, per_took=1)),
    )
}
DEFAULT_PRESET = "classic"
