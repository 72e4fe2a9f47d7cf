"""Reads rules from outside: a preset's name, or house rules laid over a preset."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from elevator.rules.errors import BadRules
from elevator.rules.house_rules import HOUSE_RULES, SCORING_RULES, HouseRule
from elevator.rules.ladder import require_playable
from elevator.rules.pack import fewest_players
from elevator.rules.presets import DEFAULT_PRESET, PRESETS, Rules
from elevator.rules.scoring import Scoring
from elevator.rules.text import Text, quoted
from elevator.rules.values import OneOf, read_word


def read_rules(source: object, players: int | None = None, *, real_cards: bool = False) -> Rules:
    """Refuses rules that this many players cannot play. By default, only those that no table could play."""
    rules = parse_rules(source)
    require_playable(rules, fewest_players(rules) if players is None else players, real_cards=real_cards)
    return rules


def read_for_lobby(source: object, seated: int) -> Rules:
    """People may yet leave, so only what no table could play is refused, but with this table's limits."""
    try:
        return read_rules(source)
    except BadRules:
        return read_rules(source, max(seated, fewest_players(parse_rules(source))))


def parse_rules(source: object) -> Rules:
    """Checks each value, but not whether the pack can deal the ladder."""
    given = as_fields(source)
    preset = PRESETS[read_word("preset", given.get("preset", DEFAULT_PRESET), PRESETS)]
    house = _read_fields(given, HOUSE_RULES, others=("preset", "scoring"))
    for switch, reason in switches_turned_off(house).items():
        if house.setdefault(switch, False):
            raise BadRules(reason, switch)
    if house.get("top") is None:
        house["top"] = preset.top
    return replace(preset, **house, scoring=_read_scoring(given.get("scoring", {}), preset.scoring))


def as_fields(source: object) -> Mapping[str, object]:
    if isinstance(source, str):
        return {"preset": source}
    if not isinstance(source, Mapping):
        raise BadRules(Text("Rules are a preset’s name or an object, not {value}.", value=quoted(source)))
    return source


def from_typed(typed: str) -> object:
    """A preset's name or JSON, as typed in an option or an address, made ready for `read_rules`."""
    try:
        return json.loads(typed) if typed.lstrip().startswith("{") else typed
    except (ValueError, RecursionError) as error:
        raise BadRules(Text("The value of rules is not valid JSON: {cause}.", cause=error)) from error


def switches_turned_off(house: Mapping[str, object]) -> dict[str, Text]:
    """The switches that cannot be on beside these house rules, each with the reason."""
    chosen = (
        rule.values.option(house.get(rule.name)) for rule in HOUSE_RULES if isinstance(rule.values, OneOf)
    )
    return {switch: reason for option in chosen if option for switch, reason in option.turns_off.items()}


def _read_scoring(source: object, preset: Scoring) -> Scoring:
    given = vars(source) if isinstance(source, Scoring) else source
    if not isinstance(given, Mapping):
        raise BadRules(Text("scoring must be an object of whole numbers, not {value}.", value=quoted(source)))
    return replace(preset, **_read_fields(given, SCORING_RULES))


def _read_fields(
    given: Mapping[Any, object], rules: Sequence[HouseRule], others: Sequence[str] = ()
) -> dict[str, Any]:
    known = [*others, *(rule.name for rule in rules)]
    for name in given:
        if name not in known:
            raise _unknown_rule(name, known)
    asked = (rule for rule in rules if rule.name in given)
    return {rule.name: rule.values.read(rule.path, rule.label, given[rule.name]) for rule in asked}


def _unknown_rule(name: object, known: list[str]) -> BadRules:
    if close := get_close_matches(str(name), known, n=1):
        text = Text(
            "There is no rule called {name}. Did you mean {close}?", name=quoted(name), close=close[0]
        )
    else:
        text = Text(
            "There is no rule called {name}. Use: {known}.", name=quoted(name), known=", ".join(known)
        )
    return BadRules(text)
