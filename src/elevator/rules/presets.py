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
REAL_PLAYERS = range(2, 13)
"""With real cards, which nobody has to deal for them, more and fewer people can play."""
MAX_PACKS = 4


@dataclass(frozen=True)
class Rules:
    """Independent fields that combine freely. `read_rules` makes one from outside input."""

    preset: str
    pack: Pack = "full"
    ladder: LadderShape | tuple[int, ...] = "up-down"
    top: int | None = None
    """None follows the pack and the number of players."""
    trump: Trump = "turned"
    no_trump: NoTrump | tuple[int, ...] = "never"
    hook: bool = True
    bidding: Bidding = "in-turn"
    forehead: Forehead = "off"
    joker: bool = False
    sips: bool = False
    scoring: Scoring = field(default=Scoring(bonus=10, per_bid=1))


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
