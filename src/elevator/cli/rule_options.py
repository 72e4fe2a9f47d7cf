"""`--rules`, and the house rules that are flags too."""

import json
from typing import Annotated

from typer import Option

from elevator.rules.errors import BadRules
from elevator.rules.house_rules import read_rules
from elevator.rules.presets import PRESETS, Rules
from elevator.rules.text import Text

_PANEL = "House rules"

RulesOption = Annotated[
    str, Option(help=f'{", ".join(PRESETS)}, or JSON such as {{"preset": "rikiki", "joker": true}}.')
]
Pack = Annotated[str | None, Option(rich_help_panel=_PANEL, help="full or trimmed.")]
Ladder = Annotated[
    str | None, Option(rich_help_panel=_PANEL, help="up-down, down-up, up, down, or sizes: 3,5,3.")
]
Top = Annotated[int | None, Option(rich_help_panel=_PANEL, help="The largest hand.")]
Trump = Annotated[str | None, Option(rich_help_panel=_PANEL, help="turned, rotating, C, D, H or S.")]
NoTrump = Annotated[
    str | None, Option(rich_help_panel=_PANEL, help="never, top, odd, even, always, or rounds: 2,4.")
]
Hook = Annotated[bool | None, Option(rich_help_panel=_PANEL, help="The bids may not add up to the tricks.")]
Bidding = Annotated[str | None, Option(rich_help_panel=_PANEL, help="in-turn or together.")]
Forehead = Annotated[str | None, Option(rich_help_panel=_PANEL, help="off, first, last or all.")]
Joker = Annotated[bool | None, Option(rich_help_panel=_PANEL, help="One joker, which wins any trick.")]
Sips = Annotated[bool | None, Option(rich_help_panel=_PANEL, help="A miss costs a sip a trick.")]


def rules_from(rules: str, **flags: object) -> Rules:
    """Flags that were given win over `--rules`."""
    source: dict[str, object] = {"preset": rules}
    if rules.lstrip().startswith("{"):
        try:
            source = json.loads(rules)
        except (ValueError, RecursionError) as error:
            raise BadRules(Text("--rules is not valid JSON: {cause}.", cause=error)) from error
    return read_rules(source | {name: _listed(value) for name, value in flags.items() if value is not None})


def _listed(value: object) -> object:
    """Reads 3,5,3 as a list, and leaves anything else for the rules to judge."""
    try:
        return [int(part) for part in value.split(",")] if isinstance(value, str) else value
    except ValueError:
        return value
