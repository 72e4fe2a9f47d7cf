"""What everybody sees: the top bar, the seats and the score sheet."""

from collections.abc import Iterator

from rich import box
from rich.table import Table
from rich.text import Text

from elevator.rules.cards import SUIT_NAMES
from elevator.rules.presets import MAX_PLAYERS
from elevator.rules.trick import Trick
from elevator.rules.view import Result
from elevator.tables.presence import PresenceView
from elevator.tables.view import Details, TableView
from elevator.terminal.paint import BAD, BRASS, GOOD, LIT, MUTED, cell, printable, small_card
from elevator.wording.describe import SUIT_SIGNS

_FLOORS_EACH_SIDE = 3
_ROOMY = 4
_CROWDED = 7
_BALANCES = {"over": "over-bid", "under": "under-bid", "even": "even"}
_STANDINGS = {"exact": (" ✓", GOOD), "lost": (" ✗", BAD), "short": ("", ""), None: ("", "")}
_COLUMNS = {"": 2, "Player": 29, "Took/bid": 9, "Total": 10, "On the table": 15, "Last trick": 11}


def top_bar(view: TableView) -> Text:
    if (game := view.game) is None or not game.ladder:
        return Text.assemble(("ELEVATOR", f"bold {BRASS}"), f"   Table {printable(view.code)}")
    at, floors = view.round - 1, Text()
    for place in range(at - _FLOORS_EACH_SIDE, at + _FLOORS_EACH_SIDE + 1):
        cards = game.ladder[place] if 0 <= place < len(game.ladder) else ""
        floors.append(f" {cards} " if place == at else f"{cards:>2} ", LIT if place == at else MUTED)
    coming = game.ladder[min(at + 1, len(game.ladder) - 1)]
    floors.append("▲" if coming > game.cards else "▼" if coming < game.cards else " ", BRASS)
    waiting = "sealed" if game.bid_total is None else "so far"
    chip = Text.assemble(
        (f"BID {'?' if game.bid_total is None else game.bid_total}/{game.cards} ", "bold"),
        (_BALANCES[game.balance] if game.balance else waiting, BRASS if game.balance else MUTED),
    )
    trump = Text("Trump " if game.trump else "No trump ", "bold")
    if view.turned:
        trump += small_card(view.turned)
    elif game.trump:
        trump += Text(f"{SUIT_SIGNS[game.trump]} {SUIT_NAMES[game.trump].say()}")
    rounds = cell(f"Round {view.round}/{len(game.ladder)}", 15)
    return cell(floors, 25) + rounds + cell(chip, 20) + cell(trump, 16, align="right")


def seats(view: TableView, presence: PresenceView | None) -> Text:
    headings = _COLUMNS if view.game else {"": 2, "Player": 29}
    over = {"Last trick": "This round"} if view.phase in ("scored", "finished") else {}
    lines = [
        Text().join(cell(over.get(heading, heading), width, MUTED) for heading, width in headings.items())
    ]
    for seat in range(len(view.seats)):
        cells = _seat(view, presence, seat)
        lines.append(
            Text().join(cell(each, width) for each, width in zip(cells, _COLUMNS.values(), strict=False))
        )
    above = Text("\n" if len(view.seats) < MAX_PLAYERS else "")
    return above + lines[0] + Text("\n") + Text("\n\n" if len(view.seats) <= _ROOMY else "\n").join(lines[1:])


def _seat(view: TableView, presence: PresenceView | None, seat: int) -> Iterator[Text]:
    game, held = view.game, view.seats[seat]
    moving = bool(game and seat in game.to_move)
    absent = presence and seat < len(presence.here) and not presence.here[seat]
    state = (
        "you"
        if seat == view.seat
        else "bot"
        if held.bot
        else "away"
        if held.away
        else "offline"
        if absent
        else ""
    )
    role = ("dealer" if seat == game.dealer else "") if game else "host" if seat == view.host else ""
    unusual_lead = game and view.rules.lead != "left" and not view.plays
    leads = "leads" if game and unusual_lead and seat == game.leader else ""
    said = ", ".join(filter(None, (state, role, leads)))
    notes = Text(f" ({said}) " if said else " ", MUTED)
    name = Text(printable(held.name), f"bold {BRASS}" if moving else "bold" if seat == view.seat else "")
    name.truncate(_COLUMNS["Player"] - len(notes), overflow="ellipsis")
    yield Text("▶" if moving else "", BRASS)
    yield Text.assemble(name, notes)
    if game is None:
        return
    mark, colour = _STANDINGS[game.standings[seat]]
    yield Text(f"{game.took[seat]:>2}/{'–' if view.bids[seat] is None else view.bids[seat]}{mark}", colour)
    yield Text.assemble(f"{game.totals[seat]:>5}", _run(game.runs[seat]))
    # A finished trick stays on the table until the next lead.
    resting = bool(view.plays) and not game.trick.plays
    if game.seen and (on_show := game.seen[seat]):
        yield Text.assemble(small_card(on_show), (" forehead", MUTED))
    else:
        yield _card_in(game.last_trick if resting else game.trick, seat, game)
    if view.phase in ("scored", "finished"):
        yield _outcome(game.sheet[-1], seat) if game.sheet else Text()
    else:
        yield _card_in(None if resting else game.last_trick, seat, game)


def _run(run: int) -> Text:
    """How far a seat is toward a streak."""
    return Text(f" {abs(run)}{'✓' if run > 0 else '✗'}" if run else "", GOOD if run > 0 else BAD)


def _outcome(result: Result, seat: int) -> Text:
    points, sips = result.points[seat], result.sips[seat] if result.sips else 0
    owed = f", {sips} sip{'s' * (sips > 1)}" if sips else ""
    return Text(f"{f'{points:+}' if points else 0}{owed}", GOOD if points > 0 else MUTED)


def _card_in(trick: Trick | None, seat: int, game: Details) -> Text:
    if trick is None or (place := (seat - trick.leader) % len(game.took)) >= len(trick.plays):
        return Text()
    marks = (" ★" if seat == trick.winner else "  ", BRASS), (" led" if place == 0 else "", MUTED)
    return Text.assemble(small_card(trick.plays[place]), *marks)


def score_sheet(view: TableView, game: Details) -> Table:
    sheet = Table(
        box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1), collapse_padding=True, header_style=BRASS
    )
    sheet.add_column("", justify="right", style=MUTED)
    for seat in view.seats:
        sheet.add_column(cell(seat.name, 63 // len(view.seats) - 1, align="right"), justify="right")
    # The totals come first, so that they are in sight however long the game is.
    sheet.add_row("Total", *map(str, game.totals), style="bold")
    if view.rules.sips:
        owed = (sum(each.sips[seat] for each in game.sheet if each.sips) for seat in range(len(view.seats)))
        sheet.add_row("Sips", *map(str, owed))
    if any(view.hints_taken):
        sheet.add_row("Hints", *map(str, view.hints_taken))
    sheet.add_row("Place", *map(str, game.places), style=f"bold {BRASS}")
    sheet.add_row()
    between = "\n" if len(view.seats) > _CROWDED else ""
    for result in game.sheet:
        marks = zip(result.took, result.bids, result.totals, strict=True)
        sheet.add_row(
            f"{result.cards} card{'s' * (result.cards > 1)}", *(_mark(*each, between) for each in marks)
        )
        if result.streaks and any(result.streaks):
            sheet.add_row(
                "streak", *(f"{points:+}" if points else "" for points in result.streaks), style=BRASS
            )
    return sheet


def _mark(took: int, bid: int, total: int, between: str) -> Text:
    made = took == bid
    return Text.assemble(
        (f"{took}/{bid}{'✓' if made else ' '}", GOOD if made else MUTED), between, f"{total:>4}"
    )
