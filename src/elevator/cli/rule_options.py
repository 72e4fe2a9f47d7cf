"""`--rules`, and the house rules that are flags too."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Annotated

from typer import Option

from elevator.rules.house_rules import HOUSE_RULES, HouseRule
from elevator.rules.parsing import from_typed
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from elevator.rules.values import Number, OneOf, Switch

_RULES = (
    f'{", ".join(PRESETS)}, or JSON such as {{"preset": "rikiki", "joker": true}}. '
    f"By default {DEFAULT_PRESET}, unless a file carries its own."
)


@dataclass(frozen=True)
class AskedRules:
    option: str | None
    flags: dict[str, object]

    def __call__(self, own: object = None) -> object:
        """The source for `read_rules`. Flags win over `--rules`, which wins over a file's `own` rules."""
        source = own if self.option is None else from_typed(self.option)
        if source is None or isinstance(source, str):
            source = {"preset": DEFAULT_PRESET if source is None else source}
        return {**source, **self.flags} if isinstance(source, Mapping) else source


def with_house_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Replaces the command's `rules` parameter with `--rules` and a flag for each house rule."""

    @wraps(command)
    def run(rules: str | None, **options: object) -> None:
        given = [(rule, options.pop(rule.name)) for rule in HOUSE_RULES]
        flags = {rule.name: _listed(rule, value) for rule, value in given if value is not None}
        command(rules=AskedRules(rules, flags), **options)

    options = {"rules": Annotated[str | None, Option(help=_RULES)]} | {
        rule.name: _flag(rule) for rule in HOUSE_RULES
    }
    own = [each for each in inspect.signature(command).parameters.values() if each.name != "rules"]
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in options.items()
    ]
    vars(run)["__signature__"] = inspect.Signature([*own, *added])
    run.__annotations__ = {each.name: each.annotation for each in (*own, *added)}
    return run


def _flag(rule: HouseRule) -> object:
    """The annotation from which Typer makes the rule's flag."""
    meaning = (rule.hint or rule.label).translate().removesuffix(".")
    match rule.values:
        case Switch():
            return Annotated[bool | None, Option(help=f"{meaning}.")]
        case Number():
            return Annotated[int | None, Option(help=f"{meaning}.")]
        case OneOf(options, own_list):
            values = ", ".join(options)
            if own_list:
                example = ",".join(map(str, own_list.examples[-1]))
                values += f", or {own_list.label.translate().lower()} such as {example}"
            return Annotated[str | None, Option(help=f"{meaning}: {values}.")]


def _listed(rule: HouseRule, value: object) -> object:
    """Reads 3,5,3 or H,S,none as a list, and leaves anything else for the rules to judge."""
    if not (isinstance(value, str) and isinstance(rule.values, OneOf) and rule.values.own_list):
        return value
    parts = [part.strip() for part in value.split(",")]
    if rule.values.own_list.words:
        return value if value in rule.values.options or parts[0] not in rule.values.own_list.words else parts
    try:
        return [int(part) for part in parts]
    except ValueError:
        return value
