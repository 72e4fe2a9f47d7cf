"""`--rules`, and the house rules that are flags too."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Annotated, Any

from typer import Option

from elevator.rules.house_rules import parsed_rules
from elevator.rules.presets import DEFAULT_PRESET, PRESETS

_RULES = (
    f'{", ".join(PRESETS)}, or JSON such as {{"preset": "rikiki", "joker": true}}. '
    f"By default {DEFAULT_PRESET}, unless a file carries its own."
)
_FLAGS: dict[str, tuple[Any, str]] = {
    "pack": (str, "full or trimmed."),
    "ladder": (str, "up-down, down-up, up, down, or sizes: 3,5,3."),
    "top": (int, "The largest hand."),
    "trump": (str, "turned, rotating, C, D, H or S."),
    "no_trump": (str, "never, top, odd, even, always, or rounds: 2,4."),
    "hook": (bool, "The bids may not add up to the tricks."),
    "bidding": (str, "in-turn or together."),
    "forehead": (str, "off, first, last or all."),
    "joker": (bool, "One joker, which wins any trick."),
    "sips": (bool, "A miss costs a sip a trick."),
}


@dataclass(frozen=True)
class AskedRules:
    option: str | None
    flags: dict[str, object]

    def __call__(self, own: object = None) -> object:
        """For `read_rules`. Flags win over `--rules`, which wins over a file's `own` rules."""
        source = own if self.option is None else parsed_rules(self.option)
        if source is None or isinstance(source, str):
            source = {"preset": DEFAULT_PRESET if source is None else source}
        return {**source, **self.flags} if isinstance(source, Mapping) else source


def with_house_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer `--rules` and the flags, in place of the command's `rules` parameter."""

    @wraps(command)
    def run(rules: str | None, **options: object) -> None:
        flags = {name: _listed(value) for name in _FLAGS if (value := options.pop(name)) is not None}
        command(rules=AskedRules(rules, flags), **options)

    options = {"rules": Annotated[str | None, Option(help=_RULES)]} | {
        name: Annotated[kind | None, Option(help=meaning)] for name, (kind, meaning) in _FLAGS.items()
    }
    own = [each for each in inspect.signature(command).parameters.values() if each.name != "rules"]
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in options.items()
    ]
    vars(run)["__signature__"] = inspect.Signature([*own, *added])
    run.__annotations__ = {each.name: each.annotation for each in (*own, *added)}
    return run


def _listed(value: object) -> object:
    """Reads 3,5,3 as a list, and leaves anything else for the rules to judge."""
    try:
        return [int(part) for part in value.split(",")] if isinstance(value, str) else value
    except ValueError:
        return value
