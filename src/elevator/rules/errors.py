from dataclasses import dataclass

from elevator.rules.text import Text, Translate


class Refusal(Exception):
    """A request that cannot be granted: a code for programs and a sentence for people."""

    def __init__(self, code: str, text: Text) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text

    def __reduce__(self) -> tuple[object, ...]:
        """Subclasses take other arguments, so a refusal from another process is rebuilt without them."""
        return _blank, (type(self), *self.args), vars(self)

    def __str__(self) -> str:
        return self.text.translate()


def _blank(kind: type[Refusal], *args: object) -> Refusal:
    return kind.__new__(kind, *args)


@dataclass(frozen=True)
class Reason:
    """A refusal as it is sent, in the reader's language."""

    code: str
    message: str

    @staticmethod
    def of(refusal: Refusal, translate: Translate) -> "Reason":
        message = refusal.text.translate(translate)
        if isinstance(refusal, BadRules) and refusal.field:
            return RulesReason(refusal.code, message, refusal.field)
        return Reason(refusal.code, message)


@dataclass(frozen=True)
class RulesReason(Reason):
    field: str
    """The rule at fault, as in `scoring.bonus`."""


class Malformed(Refusal):
    """Something that makes no sense at any moment, such as a card that does not exist."""


class IllegalMove(Refusal):
    """A move that the rules do not allow now."""


class BadRules(Malformed):
    """Rules that cannot be read, or cannot be played. A form shows the reason beside the `field`."""

    def __init__(self, text: Text, field: str | None = None) -> None:
        super().__init__("bad_rules", text)
        self.field = field

    def __str__(self) -> str:
        """The sentence uses the form's labels, so a programmer is also given the field's name."""
        sentence = super().__str__()
        return f"{sentence} (See {self.field} in the rules.)" if self.field else sentence
