"""Reads rules from outside: a preset's name, or house rules laid over a preset."""

import json
from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from difflib import get_close_matches
from typing import Any, get_args

from elevator.rules.errors import BadRules
from elevator.rules.ladder import ladder
from elevator.rules.presets import (
    DEFAULT_PRESET,
    MIN_PLAYERS,
    PRESETS,
    Bidding,
    Forehead,
    LadderShape,
    NoTrump,
    Pack,
    Rules,
    Trump,
)
from elevator.rules.scoring import Scoring
from elevator.rules.text import Text, quoted

MAX_ROUNDS = 200
MAX_SCORE = 1000

_WORDS: dict[str, tuple[str, ...]] = {
    "preset": tuple(PRESETS),
    "pack": get_args(Pack),
    "ladder": get_args(LadderShape),
    "trump": get_args(Trump),
    "no_trump": get_args(NoTrump),
    "bidding": get_args(Bidding),
    "forehead": get_args(Forehead),
}


def read_rules(source: object, players: int = MIN_PLAYERS, packs: int | None = None) -> Rules:
    """Refuses what cannot be read or played. The smallest table can deal the largest hands."""
    if isinstance(source, str):
        source = {"preset": source}
    if not isinstance(source, Mapping):
        raise BadRules(Text("Rules are a preset’s name or an object, not {value}.", value=quoted(source)))
    _check_names(source, [field.name for field in fields(Rules)])
    preset = PRESETS[_word("preset", source.get("preset", DEFAULT_PRESET))]
    house = {name: _field(preset, name, value) for name, value in source.items()}
    if house.get("bidding") == "together" and house.setdefault("hook", False):
        raise BadRules(Text("The hook cannot be used when bidding together, because nobody bids last."))
    if house.get("top") is None:
        house["top"] = preset.top
    rules = replace(preset, **house)
    ladder(rules, players, packs)
    return rules


def parsed_rules(typed: str) -> object:
    """A preset's name or JSON, as typed in an option or an address, made ready for `read_rules`."""
    try:
        return json.loads(typed) if typed.lstrip().startswith("{") else typed
    except (ValueError, RecursionError) as error:
        raise BadRules(Text("The value of rules is not valid JSON: {cause}.", cause=error)) from error


def _field(preset: Rules, name: str, value: object) -> Any:  # noqa: ANN401
    if name in ("ladder", "no_trump") and isinstance(value, list | tuple):
        return read_rounds(name, value)
    if name in _WORDS:
        return _word(name, value)
    if name == "top":
        return None if value is None else _number(name, value)
    if name == "scoring":
        return _scoring(preset.scoring, value)
    if not isinstance(value, bool):
        raise BadRules(Text("{name} must be true or false, not {value}.", name=name, value=quoted(value)))
    return value


def _check_names(source: Mapping[Any, object], known: list[str]) -> None:
    for name in source:
        if name in known:
            continue
        if close := get_close_matches(str(name), known, n=1):
            raise BadRules(
                Text(
                    "There is no rule called {name}. Did you mean {close}?", name=quoted(name), close=close[0]
                )
            )
        raise BadRules(
            Text("There is no rule called {name}. Use: {known}.", name=quoted(name), known=", ".join(known))
        )


def _word(name: str, value: object) -> str:
    if not isinstance(value, str) or value not in _WORDS[name]:
        raise BadRules(
            Text(
                "{name} cannot be {value}. Choose from: {choices}.",
                name=name,
                value=quoted(value),
                choices=", ".join(_WORDS[name]),
            )
        )
    return value


def _number(name: str, value: object) -> int:
    if type(value) is not int or not 1 <= value <= MAX_ROUNDS:
        text = Text(
            "{name} takes whole numbers from 1 to {most}, not {value}.",
            name=name,
            most=MAX_ROUNDS,
            value=quoted(value),
        )
        raise BadRules(text)
    return value


def read_rounds(name: str, values: Collection[object]) -> tuple[int, ...]:
    if name == "ladder" and not values:
        raise BadRules(Text("The ladder is empty: it needs at least one hand size."))
    if len(values) > MAX_ROUNDS:
        text = Text(
            "A game has at most {most} rounds, and {name} asks for {last}.",
            most=MAX_ROUNDS,
            name=name,
            last=len(values),
        )
        raise BadRules(text)
    return tuple(_number(name, value) for value in values)


def _scoring(preset: Scoring, source: object) -> Scoring:
    if isinstance(source, Scoring):
        source = vars(source)
    if not isinstance(source, Mapping):
        raise BadRules(Text("scoring must be an object of whole numbers, not {value}.", value=quoted(source)))
    _check_names(source, [field.name for field in fields(Scoring)])
    for name, value in source.items():
        if not ((type(value) is int and abs(value) <= MAX_SCORE) or (name == "zero" and value is None)):
            raise BadRules(
                Text(
                    "In scoring, {name} must be a whole number from −{most} to {most}, not {value}.",
                    name=name,
                    most=MAX_SCORE,
                    value=quoted(value),
                )
            )
    return replace(preset, **source)
