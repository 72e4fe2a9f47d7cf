"""The form for house rules, described so that a client can draw it without knowing any rule."""

from dataclasses import dataclass
from typing import Literal

from elevator.rules.house_rules import HOUSE_RULES, SCORING_RULES, HouseRule, Topic
from elevator.rules.text import Text, Translate
from elevator.rules.values import Number, OneOf, OwnList, Switch

_GROUPS = {
    Text("The deal"): (Topic.LADDER, Topic.PACK, Topic.TRUMP),
    Text("The bids"): (Topic.BIDDING, Topic.FOREHEAD),
    Text("The play"): (Topic.PLAYING, Topic.JOKER),
    Text("The score"): (Topic.SIPS, Topic.SCORING),
}


@dataclass(frozen=True)
class SwitchControl:
    type: Literal["switch"]


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    turns_off: tuple[str, ...]
    """The switches that are off while this is chosen."""


@dataclass(frozen=True)
class ListChoice:
    choice: str
    label: str
    example: tuple[int | str, ...]
    words: dict[str, str] | None
    """The labels of the entries to choose from. If null, the entries are numbers."""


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
    group: str
    label: str
    hint: str | None
    heading: str | None
    hidden_by_list: str | None
    needs: str | None
    """The field is hidden while the switch of this name is off."""
    control: Control


def house_rules_form(translate: Translate) -> list[FormField]:
    return [
        _field(rule, group, translate)
        for group, topics in _GROUPS.items()
        for topic in topics
        for rule in (*HOUSE_RULES, *SCORING_RULES)
        if rule.topic is topic
    ]


def _field(rule: HouseRule, group: Text, translate: Translate) -> FormField:
    return FormField(
        path=tuple(rule.path.split(".")),
        group=group.translate(translate),
        label=rule.label.translate(translate),
        hint=rule.hint.translate(translate) if rule.hint else None,
        heading=rule.heading.translate(translate) if rule.heading else None,
        hidden_by_list=rule.ignored_by_list,
        needs=rule.needs,
        control=_control(rule.values, translate),
    )


def _control(values: Switch | Number | OneOf, translate: Translate) -> Control:
    match values:
        case Switch():
            return SwitchControl("switch")
        case Number(empty=empty, switch=switch):
            return NumberControl(
                "number",
                empty=values.without,
                placeholder=empty.translate(translate) if empty else None,
                switch=NumberSwitch(switch.translate(translate), values.examples[0]) if switch else None,
            )
        case OneOf(options, own_list):
            choices = [
                Choice(value, option.label.translate(translate), tuple(option.turns_off))
                for value, option in options.items()
            ]
            return ChoiceControl("choice", choices, _list_choice(own_list, translate) if own_list else None)


def _list_choice(own_list: OwnList, translate: Translate) -> ListChoice:
    words = (
        {word: label.translate(translate) for word, label in own_list.words.items()}
        if own_list.words
        else None
    )
    return ListChoice(
        Text("My own list").translate(translate),
        own_list.label.translate(translate),
        own_list.examples[0],
        words,
    )
