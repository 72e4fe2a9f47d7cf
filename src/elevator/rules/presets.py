"""`Rules`, and the presets that house rules are laid over."""

from dataclasses import dataclass, field
from typing import Literal

from elevator.rules.scoring import Scoring

Pack = Literal["full", "trimmed", "eight-each", "forty"]
LadderShape = Literal["up-down", "down-up", "up", "down"]
Repeat = Literal["none", "ones", "ends"]
Trump = Literal["turned", "rotating", "C", "D", "H", "S"]
ListedTrump = Literal["C", "D", "H", "S", "none"]
NoTrump = Literal["never", "top", "odd", "even", "always"]
Bidding = Literal["in-turn", "together"]
Forehead = Literal["off", "first", "last", "all"]
Lead = Literal["left", "dealer", "highest"]
LeadTrump = Literal["any", "after-first", "broken"]

MIN_PLAYERS = 2
MAX_PLAYERS = 10
MAX_HAND = 17
MAX_PACKS = 2
PLAYERS_WITH_REAL_CARDS = range(2, 13)
MAX_PACKS_WITH_REAL_CARDS = 4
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
    trump: Trump | tuple[ListedTrump, ...] = "turned"
    no_trump: NoTrump | tuple[int, ...] = "never"
    hook: bool = True
    bidding: Bidding = "in-turn"
    forehead: Forehead = "off"
    joker: bool = False
    sips: bool = False
    scoring: Scoring = field(default=Scoring(bonus=10, per_bid=1))
    packs: int = 1
    repeat: Repeat = "none"
    hook_from: int = 1
    must_trump: bool = False
    lead: Lead = "left"
    lead_trump: LeadTrump = "any"
    must_beat: bool = False
    last_card: bool = False


PRESETS = {
    rules.preset: rules
    for rules in (
        Rules("classic"),
        Rules("rikiki", pack="trimmed", no_trump="top", scoring=Scoring(bonus=1, per_bid=1, per_off=1)),
        Rules("rikiki-ten", pack="trimmed", no_trump="top", scoring=Scoring(bonus=10, per_bid=1, per_off=1)),
        Rules("quick", top=5),
        Rules("oh-hell", ladder="down-up", scoring=Scoring(bonus=10, per_bid=1, per_took=1)),
        Rules(
            "romanian",
            pack="eight-each",
            repeat="ends",
            must_trump=True,
            scoring=Scoring(bonus=5, per_bid=1, per_off=1, streak=10),
        ),
        Rules("podrida", ladder="down-up", must_trump=True, scoring=Scoring(bonus=10, per_bid=3, per_off=3)),
        Rules("boerenbridge", scoring=Scoring(bonus=10, per_bid=2, per_off=2)),
        Rules(
            "plump",
            ladder="down-up",
            repeat="ones",
            no_trump="always",
            lead="highest",
            scoring=Scoring(bonus=10, per_bid=1, zero=5),
        ),
        Rules(
            "nomination",
            ladder="down-up",
            trump=("H", "C", "D", "S", "none"),
            scoring=Scoring(bonus=10, per_bid=1, per_took=1),
        ),
        Rules("kachuful", ladder="down", trump=("S", "D", "C", "H")),
        Rules(
            "pocha",
            pack="forty",
            repeat="ends",
            must_beat=True,
            last_card=True,
            scoring=Scoring(bonus=10, per_bid=5, per_off=5),
        ),
    )
}
DEFAULT_PRESET = "classic"
