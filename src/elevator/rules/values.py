"""The kinds of value that a house rule can take. Each reads its own input, and lists examples of it.

A mistake that can be made in a form is worded with the form's label. Any other names the field.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from elevator.rules.errors import BadRules
from elevator.rules.presets import MAX_ROUNDS
from elevator.rules.text import Text, as_typed, quoted


@dataclass(frozen=True)
class Switch:
    on: Text | None = None
    off: Text | None = None
    """The sentence that states the rule when it is on, and when it is off."""

    examples = (True, False)

    def read(self, name: str, _label: Text, value: object) -> bool:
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
    empty: Text | None = None
    """If the number can be left empty, what a form shows in its place."""
    switch: Text | None = None
    """If the number can be turned off, the label of the form's switch. It turns on as the first example."""
    states: Text | None = None
    """The sentence that states the rule, with a blank for the `value`. It is left out at `without`."""

    @property
    def without(self) -> int | None:
        """The value that leaves the rule out of the game."""
        return None if self.empty else max(self.least, 0)

    def read(self, name: str, label: Text, value: object) -> int | None:
        if value is None and (self.empty or self.switch):
            return None
        if type(value) is not int or not self.least <= value <= self.most:
            text = Text(
                "“{label}” takes a whole number from {least} to {most}, not {value}.",
                label=label,
                least=as_typed(self.least),
                most=self.most,
                value=as_typed(value),
            )
            raise BadRules(text, name)
        return value

    def sentence(self, value: object) -> Text | None:
        if self.states is None or value == self.without:
            return None
        return Text(self.states.template, **self.states.values, value=as_typed(value))


@dataclass(frozen=True)
class Option:
    label: Text
    sentence: Text | None = None
    turns_off: Mapping[str, Text] = field(default_factory=dict)
    """Switches that cannot be on with this option, each with the reason."""


@dataclass(frozen=True)
class OwnList:
    """A list with an entry for each of some rounds, in place of one of the options."""

    label: Text
    examples: tuple[tuple[int | str, ...], ...]
    words: Mapping[str, Text] | None = None
    """The entries are numbers, unless these are the words to choose from."""
    may_be_empty: bool = False

    def read(self, name: str, values: Sequence[object]) -> tuple[object, ...]:
        if not values and not self.may_be_empty:
            raise BadRules(Text("“{label}” is empty: it needs at least one entry.", label=self.label), name)
        if len(values) > MAX_ROUNDS:
            text = Text(
                "A game has at most {most} rounds, and “{label}” has {count} entries.",
                most=MAX_ROUNDS,
                label=self.label,
                count=len(values),
            )
            raise BadRules(text, name)
        for value in values:
            if self.words:
                read_word(name, value, self.words)
            elif type(value) is not int or not 1 <= value <= MAX_ROUNDS:
                text = Text(
                    "“{label}” takes whole numbers from 1 to {most} with commas between them, not {value}.",
                    label=self.label,
                    most=MAX_ROUNDS,
                    value=as_typed(value),
                )
                raise BadRules(text, name)
        return tuple(values)


@dataclass(frozen=True)
class OneOf:
    options: Mapping[str, Option]
    own_list: OwnList | None = None

    @property
    def examples(self) -> tuple[object, ...]:
        return (*self.options, *(self.own_list.examples if self.own_list else ()))

    def read(self, name: str, _label: Text, value: object) -> str | tuple[object, ...]:
        if self.own_list and isinstance(value, list | tuple):
            return self.own_list.read(name, value)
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
