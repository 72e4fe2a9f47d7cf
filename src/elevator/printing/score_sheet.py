"""A sheet on paper: whatever is written, and empty boxes for the rest."""

from elevator.printing.typeset import Paper, Printout
from elevator.rules.house_rules import Topic
from elevator.rules.pack import taken_out
from elevator.rules.text import Text
from elevator.scorepad.sheet import Adjustment, Mark, Sheet
from elevator.wording import describe as words
from elevator.wording.languages import translations
from elevator.wording.scoring import scoring_sentences, signed
from elevator.wording.topics import by_topic


def score_sheet(sheet: Sheet, paper: Paper, language: str, named: bool = True) -> Printout:
    """Unless `named`, the names are only numbers, with room under them to write."""
    translate = translations(language).gettext
    orders = sheet.bidding_orders()
    lines: list[dict[str, object]] = []
    for number, line, totals in sheet.lines():
        if isinstance(line, Adjustment):
            label = line.reason or (Text("Bonus") if line.points > 0 else Text("Penalty"))
            extra = [signed(line.points) if player == line.player else "" for player in sheet.seating]
            lines.append({"label": label, "points": extra})
        else:
            order = orders[number - 1]
            boxes = [
                _box(line.mark_of(player), totals[player]) if player in order else None
                for player in sheet.seating
            ]
            dealer = sheet.seating.index(order[-1])
            lines.append({"round": number, "cards": line.cards, "dealer": dealer, "boxes": boxes})
    finished, standing = sheet.current is None, sheet.places
    placed = sheet.contenders if finished else []
    out = taken_out(sheet.rules, sheet.players_now)
    content: dict[str, object] = {
        "title": Text("Score sheet"),
        "reminder": [
            *scoring_sentences(sheet.rules.scoring, translate),
            *by_topic(sheet.rules)[Topic.SCORING],
            *([words.pack_sentence(sheet.rules, out)] if out else []),
            *([Text("A missed bid is struck out, beside the tricks taken.")] if sheet.last_scored else []),
        ],
        "headings": {
            "round": Text("Round"),
            "cards": Text("Cards"),
            "dealer": Text("Dealer"),
            "bid": Text("bid"),
            "points": Text("points"),
            "total": Text("Total"),
            "place": Text("Place"),
        },
        "names": [sheet.names[player] for player in sheet.seating],
        "named": named,
        "lines": lines,
        "totals": [signed(sheet.totals[player]) if finished else "" for player in sheet.seating],
        "places": [str(standing[player]) if player in placed else "" for player in sheet.seating],
    }
    return Printout("score_sheet.typ", content, paper, language)


def _box(mark: Mark | None, total: int) -> dict[str, object]:
    if mark is None or mark.points is None:
        return {"bid": mark and mark.bid, "points": None}
    return {
        "bid": mark.bid,
        "took": mark.took,
        "points": signed(mark.points),
        "total": signed(total),
    }
