"""A scorepad as a phone shows it. Every round is described, so that a phone with no network can go on."""

from dataclasses import dataclass

from elevator.eventlog.join_codes import join_code_of
from elevator.eventlog.keys import key_of
from elevator.rules.cards import NO_TRUMP, Card
from elevator.rules.ladder import RoundPlan
from elevator.rules.legality import barred_bid, breaks_hook
from elevator.rules.pack import taken_out
from elevator.rules.presets import Rules
from elevator.rules.scoring import STREAK_LENGTH, sips
from elevator.rules.text import Text, Translate
from elevator.rules.trick import first_leader
from elevator.rules.view import Balance, balance
from elevator.scorepad.pad import Pad
from elevator.scorepad.rematch import next_rules
from elevator.scorepad.sheet import Adjustment, Row, Sheet
from elevator.wording.describe import pack_sentence
from elevator.wording.results import winners

ByPlayer = list[int | None]


@dataclass(frozen=True, slots=True)
class PadRound:
    cards: int
    order: list[int]
    """Who plays, from the dealer's left to the dealer."""
    trump: str | None
    """A suit or "none". Null until somebody notes the turned card."""
    turns_card: bool
    dealers_card: bool
    """Whether the card that is turned is the dealer's own last one."""
    forehead: bool
    taken_out: tuple[Card, ...]
    barred: list[int | None]
    """The dealer's barred bid, for each total of the other bids. Past the end, nothing is barred."""
    bids: ByPlayer
    balance: Balance | None
    breaks_hook: bool
    leader: int | None
    """Who leads the first trick, once the bids are in."""
    scored: bool
    took: ByPlayer
    points: ByPlayer
    sips: ByPlayer | None
    streaks: ByPlayer | None
    """The part of the points that came from a streak."""
    totals: tuple[int, ...]


@dataclass(frozen=True)
class PadNote:
    id: int
    text: str
    undone: bool
    undoable: bool
    redoable: bool


@dataclass(frozen=True, slots=True)
class PadView:
    code: str
    join_code: str
    """The short code for saying aloud. It works only while the scorepad is in use."""
    version: int
    pen: bool
    pen_id: str
    """Scorepads that share a pen have the same one. It does not give the pen away."""
    rules: Rules
    notes_trump: bool
    taken_out: tuple[Card, ...]
    pack: str
    """Which cards are taken out, in a sentence."""
    names: tuple[str, ...]
    seating: tuple[int, ...]
    round: int | None
    """The first that is not scored, from 1. Null once the game is over."""
    rounds: list[PadRound]
    undone_tricks: ByPlayer
    """The tricks of the round in play, if it was scored and that was undone."""
    adjustments: tuple[Adjustment, ...]
    totals: tuple[int, ...]
    places: tuple[int, ...]
    contenders: list[int]
    """Who is in any round of this game."""
    runs: tuple[int, ...]
    """The bids made in a row or, below 0, missed."""
    streak_length: int | None
    """Null if streaks do not score."""
    winners: str | None
    """A sentence, once the game is over."""
    notes: list[PadNote]
    """Every correction and change, oldest first."""
    latest: PadNote | None
    """The last entry of any kind that has not been undone."""
    next: str | None
    """The code of the scorepad on which they played again."""
    next_changes: list[str]
    """How the rules must change for those who are here to play again."""


def view_of_pad(pad: Pad, pen: bool, translate: Translate = str) -> PadView:
    sheet, undoable = pad.sheet, set(pad.undoable())
    out = taken_out(sheet.rules, len(sheet.playing(sheet.current)) if sheet.current else sheet.players_now)
    latest = max(undoable, default=None)
    notes = [
        (
            each.note.routine and not each.undone,
            PadNote(
                each.id,
                " ".join(text.translate(translate) for text in each.note.sentences),
                each.undone,
                each.id in undoable,
                each.id == pad.redoable,
            ),
        )
        for each in pad.entries
        if each.id == latest or each.undone or not each.note.routine
    ]
    return PadView(
        code=pad.code,
        join_code=join_code_of(pad.code),
        version=pad.version,
        pen=pen,
        pen_id=key_of(pad.opened.key)[:16],
        rules=sheet.rules,
        notes_trump=pad.opened.notes_trump,
        taken_out=out,
        pack=pack_sentence(sheet.rules, out).translate(translate),
        names=sheet.names,
        seating=sheet.seating,
        round=sheet.current,
        rounds=_rounds(sheet),
        undone_tricks=_took(pad.undone_scoring, len(sheet.names)),
        adjustments=sheet.adjustments,
        totals=sheet.totals,
        places=sheet.places,
        contenders=sheet.contenders,
        runs=sheet.runs,
        streak_length=STREAK_LENGTH if sheet.rules.scoring.streak else None,
        winners=None if sheet.current else _winners(sheet).translate(translate),
        notes=[note for routine, note in notes if not routine],
        latest=next((note for _, note in notes if note.id == latest), None),
        next=pad.next_code,
        next_changes=_changes_for_the_next_game(sheet, translate),
    )


def _winners(sheet: Sheet) -> Text:
    contenders, places = sheet.contenders, sheet.places
    return winners([sheet.names[each] for each in contenders], [places[each] for each in contenders])


def _took(row: Row | None, players: int) -> ByPlayer:
    took = {mark.player: mark.took for mark in row.marks} if row else {}
    return [took.get(player) for player in range(players)]


def _changes_for_the_next_game(sheet: Sheet, translate: Translate) -> list[str]:
    return (
        []
        if sheet.current or not sheet.rows
        else [each.translate(translate) for each in next_rules(sheet).changes]
    )


def _rounds(sheet: Sheet) -> list[PadRound]:
    rows = [(line, totals) for _, line, totals in sheet.lines() if isinstance(line, Row)]
    return [
        _round(sheet.rules, row, order, planned, totals)
        for (row, totals), order, planned in zip(rows, sheet.bidding_orders(), sheet.plans(), strict=True)
    ]


def _round(rules: Rules, row: Row, order: list[int], planned: RoundPlan, totals: tuple[int, ...]) -> PadRound:
    marks = [row.mark_of(player) if player in order else None for player in range(len(totals))]
    bids = [mark.bid for mark in marks if mark]
    all_in = len(bids) == len(order)
    return PadRound(
        cards=row.cards,
        order=order,
        trump=row.trump or (None if planned.turns_card else planned.trump or NO_TRUMP),
        turns_card=planned.turns_card,
        dealers_card=planned.dealers_card,
        forehead=planned.forehead,
        taken_out=taken_out(rules, len(order)),
        barred=[barred_bid(rules, row.cards, others) for others in range(row.cards + 1) if rules.hook],
        bids=[mark.bid if mark else None for mark in marks],
        balance=balance(row.cards, sum(bids)) if all_in else None,
        breaks_hook=all_in and breaks_hook(rules, row.cards, bids),
        leader=_leader(rules, row, order) if all_in else None,
        scored=row.scored,
        took=[mark.took if mark else None for mark in marks],
        points=[mark.points if mark else None for mark in marks],
        sips=[sips(mark.bid, mark.took) if mark and mark.took is not None else None for mark in marks]
        if rules.sips and row.scored
        else None,
        streaks=[mark.streak if mark else None for mark in marks] if rules.scoring.streak else None,
        totals=totals,
    )


def _leader(rules: Rules, row: Row, order: list[int]) -> int:
    bids = {mark.player: mark.bid for mark in row.marks}
    return order[first_leader(rules, len(order) - 1, [bids[player] for player in order])]
