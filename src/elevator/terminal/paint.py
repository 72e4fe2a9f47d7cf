"""The look of the terminal table. Colour only repeats what a sign or a shape already says."""

import re
from typing import Literal

import rich.text

from elevator.rules.cards import HIDDEN, JOKER, Play, card_of, suit_of
from elevator.wording.describe import SUIT_SIGNS

Styled = rich.text.Text
"""Under its own name, whatever it is given would be taken for a message to translate."""

WIDTH = 76
INK, PANEL, IVORY, BRASS = "#0b211c", "#12312a", "#fbf6e8", "#d9b667"
MUTED, GOOD, BAD = "#93a898", "#8fe3ac", "#ffb0a2"
GREYED = "#6f8578"
LIT = f"bold reverse {BRASS}"

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")  # Some terminals draw these as boxes.


def printable(text: str) -> str:
    """Replaces control characters. Our server refuses them, but a link can lead to any server."""
    return _CONTROLS.sub("?", _DIRECTION_MARKS.sub("", text))


def cell(
    content: str | Styled, width: int, style: str = "", align: Literal["left", "center", "right"] = "left"
) -> Styled:
    text = Styled(printable(content), style) if isinstance(content, str) else content
    text.truncate(width, overflow="ellipsis")
    text.align(align, width)
    return text


def centred(block: Styled) -> Styled:
    lines = block.split(allow_blank=True)
    margin = " " * ((WIDTH - max(line.cell_len for line in lines)) // 2)
    return Styled("\n").join(Styled(margin) + line for line in lines)


def face(play: Play) -> tuple[str, str]:
    """A card's rank and sign. The joker's sign is the suit that it names, if any."""
    if play == HIDDEN:
        return "?", "?"
    suit = suit_of(play)
    rank = "JK" if card_of(play) == JOKER else play[0].replace("T", "10")
    return rank, SUIT_SIGNS[suit] if suit else "*"


def ink_of(play: Play) -> str:
    return f"bold {'#b3261c' if suit_of(play) in ('D', 'H') else INK} on {IVORY}"


def small_card(play: Play) -> Styled:
    return Styled(f"{''.join(face(play)):>4} ", ink_of(play))
