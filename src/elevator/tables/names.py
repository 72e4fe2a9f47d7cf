import unicodedata
from collections.abc import Iterable

from elevator.rules.errors import Malformed, Refusal
from elevator.rules.text import Text

MAX_NAME_LENGTH = 32

_BOT_NAMES = ("Porter", "Chef", "Barman", "Bellhop", "Pianist", "Florist", "Doorman", "Tailor")
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_BLANKS = "\u115f\u1160\u2800"  # Hangul fillers and the empty Braille cell count as letters and symbols.
_REORDERS_TEXT = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def read_name(typed: str, taken: Iterable[str]) -> str:
    name = typed.strip()
    if len(name) > MAX_NAME_LENGTH:
        raise Malformed("bad_name", Text("A name has at most {most} characters.", most=MAX_NAME_LENGTH))
    if any(
        unicodedata.category(c) in _UNPRINTABLE or unicodedata.bidirectional(c) in _REORDERS_TEXT
        for c in name
    ):
        raise Malformed("bad_name", Text("A name cannot hold control characters or broken text."))
    if all(unicodedata.category(c) == "Mn" for c in _look(name)):
        raise Malformed("bad_name", Text("Type a name, so that the others know who you are."))
    if _look(name) in map(_look, taken):
        raise Refusal("name_taken", Text("{name} is already at this table. Choose another name.", name=name))
    return name


def bot_name(taken: Iterable[str]) -> str:
    looks = set(map(_look, taken))
    return next(name for name in _BOT_NAMES if _look(name) not in looks)


def _look(name: str) -> str:
    """What is left of a name to tell it from another at a glance."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    shown = (c for c in folded if unicodedata.category(c) not in ("Cf", "Zs") and c not in _BLANKS)
    return "".join(c for c in shown if "VARIATION SELECTOR" not in unicodedata.name(c, ""))
