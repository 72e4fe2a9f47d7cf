"""What the player chooses from: the bids, the hand, and the suit that a led joker names."""

from collections.abc import Sequence

from rich.style import Style

from elevator.rules.cards import JOKER, JOKER_LEADS, SUIT_NAMES, Card, card_of
from elevator.rules.moves import Move
from elevator.tables.game.hints import HintView
from elevator.tables.view.fields import TableView
from elevator.terminal.paint import BRASS, GOOD, GREYED, IVORY, LIT, MUTED, WIDTH, Styled, cell, face, ink_of
from elevator.terminal.words import say
from elevator.wording.describe import SUIT_SIGNS

_NARROW, _WIDE = 4, 6


def has_move(view: TableView) -> bool:
    return bool(view.legal.bids or view.legal.plays)


def choices(view: TableView, naming_suit: bool) -> Sequence[Move]:
    """From left to right, the greyed ones included."""
    if view.legal.bids and view.game:
        return range(view.game.cards + 1)
    return JOKER_LEADS if naming_suit else tuple(dict.fromkeys(view.hand)) if view.legal.plays else ()


def allowed(view: TableView, choice: Move) -> bool:
    return choice in (*view.legal.bids, *view.legal.plays, *map(card_of, view.legal.plays))


def moves_of(choice: Move) -> tuple[Move, ...]:
    """A joker can be led in several ways."""
    return (JOKER, *JOKER_LEADS) if choice == JOKER else (choice,)


def buttons(view: TableView, naming_suit: bool, raised: Move | None, hint: HintView | None) -> Styled:
    row, chances = Styled(), Styled()
    for choice in choices(view, naming_suit) if view.legal.bids or naming_suit else ():
        if isinstance(choice, int):
            width = _width(len(choices(view, False)))
            label = f"({choice})" if allowed(view, choice) else f"×{choice}×"
        else:
            width, label = 16, f"({SUIT_SIGNS[choice[-1]]} {say(SUIT_NAMES[choice[-1]])})"
        style = LIT if choice == raised else f"bold {BRASS}" if allowed(view, choice) else GREYED
        row += _clickable(cell(Styled.assemble((label, style)), width, align="center"), choice)
        chances += _chance(hint, choice, width)
    return Styled("\n").join([row, chances])


def hand(view: TableView, raised: Move | None, hint: HintView | None) -> Styled:
    """Every card keeps its place for the whole round, so that nothing moves under the pointer."""
    dealt = view.game.dealt if view.game else ()
    width, lines = _width(len(dealt)), [Styled() for _ in range(6)]
    for place, card in enumerate(dealt):
        blank = Styled(" " * width)
        rows = [blank] * 4
        # Of two equal cards, the right one is played first.
        copy, held = dealt[: place + 1].count(card), view.hand.count(card)
        if copy <= held:
            rows = _card(card, width, greyed=bool(view.legal.plays) and not allowed(view, card))
        lifted = isinstance(raised, str) and card_of(raised) == card and copy == held
        for line, row in zip(lines, [*rows, blank] if lifted else [blank, *rows], strict=False):
            line.append(_clickable(row.copy(), card) if copy <= held else row)
        lines[-1].append(_chance(hint if copy <= held else None, card, width))
    return Styled("\n").join(lines)


def _width(count: int) -> int:
    return max(_NARROW, min(_WIDE, WIDTH // max(1, count)))


def _card(card: Card, width: int, greyed: bool) -> list[Styled]:
    """A card that may not be played is hatched, which shows without colour too."""
    inside, (rank, sign) = width - 2, face(card)
    edge, ink, fill = (GREYED, GREYED, "░") if greyed else (f"{MUTED} on {IVORY}", ink_of(card), " ")
    faces = (rank.ljust(inside, fill), sign.rjust(inside, fill))
    return [
        Styled(f"╭{'─' * inside}╮", edge),
        *(Styled.assemble(("│", edge), (each, ink), ("│", edge)) for each in faces),
        Styled(f"╰{'─' * inside}╯", edge),
    ]


def _chance(hint: HintView | None, choice: Move, width: int) -> Styled:
    chances = (
        {each.move: each.chance for each in hint.chances if each.move in moves_of(choice)} if hint else {}
    )
    if not hint or not chances:
        return cell("", width)
    best = hint.best in moves_of(choice)
    percent = (
        f"{round(100 * (chances[hint.best] if best else max(chances.values())))}{'%' * (width > _NARROW)}"
    )
    return cell("★" * best + percent, width, f"bold {GOOD}" if best else MUTED, "center")


def _clickable(text: Styled, choice: Move) -> Styled:
    text.stylize(Style(meta={"choice": choice}))
    return text
