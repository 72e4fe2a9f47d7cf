"""The form for house rules, described so that a client can draw it without knowing any rule."""

from dataclasses import dataclass
from typing import Literal

from elevator.rules.house_rules import HOUSE_RULES, SCORING_RULES, HouseRule
from elevator.rules.text import Text, Translate
from elevator.rules.values import Number, OneOf, Switch


@dataclass(frozen=True)
class SwitchControl:
    type: Literal["switch"]


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    sets: dict[str, bool]
    """Other rules that change when this is chosen."""


@dataclass(frozen=True)
class ListChoice:
    choice: str
    label: str
    example: tuple[int, ...]


@dataclass(frozen=True)
class ChoiceControl:
    type: Literal["choice"]
    choices: list[Choice]
    own_list: ListChoice | None


@dataclass(frozen=True)
class NumberSwitch:
    label: str
    on: int | None


@dataclass(frozen=True)
class NumberControl:
    type: Literal["number"]
    empty: int | None
    """What an empty field stands for."""
    placeholder: str | None
    switch: NumberSwitch | None


Control = SwitchControl | ChoiceControl | NumberControl


@dataclass(frozen=True)
class FormField:
    path: tuple[str, ...]
    """Where the value lives in the rules."""
    label: str
    hint: str | None
    heading: str | None
    hidden_by_list: str | None
    control: Control


def house_rules_form(translate: Translate) -> list[FormField]:
    """A scorepad asks for its packs beside its players, so they are not in this form."""
    return [
        *(_field((rule.name,), rule, translate) for rule in HOUSE_RULES if not rule.real_cards_only),
        *(_field(("scoring", rule.name), rule, translate) for rule in SCORING_RULES),
    ]


def _field(path: tuple[str, ...], rule: HouseRule, translate: Translate) -> FormField:
    return FormField(
        path=path,
        label=rule.label.say(translate),
        hint=rule.hint.say(translate) if rule.hint else None,
        heading=rule.heading.say(translate) if rule.heading else None,
        hidden_by_list=rule.ignored_by_list,
        control=_control(rule.values, translate),
    )


def _control(values: Switch | Number | OneOf, translate: Translate) -> Control:
    match values:
        case Switch():
            return SwitchControl("switch")
        case Number(empty=empty, switch=switch):
            return NumberControl(
                "number",
                empty=None if empty else 0,
                placeholder=empty.say(translate) if empty else None,
                switch=NumberSwitch(switch.say(translate), values.examples[0]) if switch else None,
            )
        case OneOf(options, own_list):
            # A switch that one option turns off comes back on with any other option.
            switches = {switch for option in options.values() for switch in option.turns_off}
            choices = [
                Choice(
                    value,
                    option.label.say(translate),
                    {name: name not in option.turns_off for name in switches},
                )
                for value, option in options.items()
            ]
            if own_list is None:
                return ChoiceControl("choice", choices, None)
            listed = ListChoice(
                Text("My own list").say(translate), own_list.label.say(translate), own_list.examples[0]
            )
            return ChoiceControl("choice", choices, listed)
