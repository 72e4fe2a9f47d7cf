"""Players' names, which must be printable and must look different from each other."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from elevator.rules.errors import Malformed, Refusal
from elevator.rules.ladder import require_players
from elevator.rules.text import Text

MAX_NAME_LENGTH = 32

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_NOT_IN_SPREADSHEETS = "\ufffe\uffff"
_BLANKS = "\u115f\u1160\u2800"  # Hangul fillers and the empty Braille cell count as letters and symbols.
_REORDERS_TEXT = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def read_name(typed: str, taken: Iterable[str]) -> str:
    name = typed.strip()
    if len(name) > MAX_NAME_LENGTH:
        raise Malformed("bad_name", Text("A name has at most {most} characters.", most=MAX_NAME_LENGTH))
    if not is_printable(name):
        raise Malformed("bad_name", Text("A name cannot hold control characters or broken text."))
    if all(unicodedata.category(c) == "Mn" for c in look_of(name)):
        raise Malformed("bad_name", Text("Type a name, so that the others know who you are."))
    if look_of(name) in map(look_of, taken):
        raise Refusal("name_taken", Text("{name} is already at this table. Choose another name.", name=name))
    return name


def read_names(typed: Sequence[str]) -> list[str]:
    require_players(len(typed), real_cards=True)
    return [read_name(name, typed[:place]) for place, name in enumerate(typed)]


def is_printable(text: str) -> bool:
    return not any(
        unicodedata.category(c) in _UNPRINTABLE
        or unicodedata.bidirectional(c) in _REORDERS_TEXT
        or c in _NOT_IN_SPREADSHEETS
        for c in text
    )


@lru_cache(4096)
def look_of(name: str) -> str:
    """A name without the differences that are hard to see: letter case, spaces and invisible marks."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    shown = (c for c in folded if unicodedata.category(c) not in ("Cf", "Zs") and c not in _BLANKS)
    return "".join(c for c in shown if "VARIATION SELECTOR" not in unicodedata.name(c, ""))
