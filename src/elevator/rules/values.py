"""The kinds of value that a house rule can take. Each reads its own input, and lists examples of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from elevator.rules.errors import BadRules
from elevator.rules.presets import MAX_ROUNDS
from elevator.rules.text import Text, quoted

_OUT_OF_RANGE = Text("{name} takes whole numbers from 1 to {most}, not {value}.")


@dataclass(frozen=True)
class Switch:
    on: Text | None = None
    off: Text | None = None
    """The sentence that states the rule when it is on, and when it is off."""

    examples = (True, False)

    def read(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise BadRules(Text("{name} must be true or false, not {value}.", name=name, value=quoted(value)))
        return value

    def sentence(self, value: object) -> Text | None:
        return self.on if value else self.off


@dataclass(frozen=True)
class Number:
    most: int
    examples: tuple[int | None, ...]
    least: int = 1
    refusal: Text = _OUT_OF_RANGE
    """It may have blanks for the `name`, the `most` and the `value`."""
    empty: Text | None = None
    """If the number can be left empty, what a form shows in its place."""
    switch: Text | None = None
    """If the number can be turned off, the label of the form's switch. It turns on as the first example."""
    states: Text | None = None
    """The sentence that states the rule, with a blank for the `value`. It is left out for the `least`."""

    def read(self, name: str, value: object) -> int | None:
        return None if value is None and (self.empty or self.switch) else self.read_number(name, value)

    def read_number(self, name: str, value: object) -> int:
        if type(value) is not int or not self.least <= value <= self.most:
            raise BadRules(Text(self.refusal.template, name=name, most=self.most, value=quoted(value)))
        return value

    def sentence(self, value: object) -> Text | None:
        return Text(self.states.template, value=value) if self.states and value != self.least else None


@dataclass(frozen=True)
class Option:
    label: Text
    sentence: Text | None = None
    turns_off: Mapping[str, Text] = field(default_factory=dict)
    """Switches that cannot be on with this option, each with the reason."""


@dataclass(frozen=True)
class OwnList:
    """A list of hand sizes or of round numbers, in place of one of the options."""

    label: Text
    examples: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class OneOf:
    options: Mapping[str, Option]
    own_list: OwnList | None = None

    @property
    def examples(self) -> tuple[object, ...]:
        return (*self.options, *(self.own_list.examples if self.own_list else ()))

    def read(self, name: str, value: object) -> str | tuple[int, ...]:
        if self.own_list and isinstance(value, list | tuple):
            return read_rounds(name, value)
        return read_word(name, value, self.options)

    def option(self, value: object) -> Option | None:
        return self.options.get(value) if isinstance(value, str) else None

    def sentence(self, value: object) -> Text | None:
        return option.sentence if (option := self.option(value)) else None


def read_word(name: str, value: object, words: Collection[str]) -> str:
    if not isinstance(value, str) or value not in words:
        text = Text(
            "{name} cannot be {value}. Choose from: {choices}.",
            name=name,
            value=quoted(value),
            choices=", ".join(words),
        )
        raise BadRules(text)
    return value


def read_rounds(name: str, values: Collection[object]) -> tuple[int, ...]:
    """A list of hand sizes or of round numbers."""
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
    number = Number(MAX_ROUNDS, examples=())
    return tuple(number.read_number(name, value) for value in values)
