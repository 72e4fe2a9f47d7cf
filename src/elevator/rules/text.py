"""Sentences whose language is chosen later, by whoever shows them."""

from collections.abc import Callable, Sequence

Translate = Callable[[str], str]


class Text:
    """An English template, which is also its key in the catalogues, and the values that fill it."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __repr__(self) -> str:
        return f"<Text {self.template!r} {self.values}>"

    def translate(self, translate: Translate = str) -> str:
        values = {}
        for name, value in self.values.items():
            values[name] = value.translate(translate) if isinstance(value, Text) else value
        return translate(self.template).format(**values)


def listed(things: Sequence[Text | str]) -> Text | str:
    """One, two and three."""
    first, *rest = things
    if len(rest) > 1:
        return Text("{first}, {rest}", first=first, rest=listed(rest))
    return Text("{first} and {last}", first=first, last=rest[0]) if rest else first


def quoted(value: object) -> str:
    """Somebody's input, made short and printable enough to repeat in a sentence."""
    shown = repr(value)
    return shown if len(shown) <= 40 else shown[:39] + "…"


def as_typed(value: object) -> Text | str:
    """Input repeated to somebody who is no programmer: a number with a real minus sign, or text in quotes."""
    if isinstance(value, str):
        return Text("“{text}”", text=quoted(value)[1:].removesuffix("'").removesuffix('"'))
    return quoted(value).replace("-", "−")
