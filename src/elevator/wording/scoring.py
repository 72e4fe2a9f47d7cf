"""A scoring in words."""

from collections.abc import Iterator

from elevator.rules.scoring import Scoring
from elevator.rules.text import Text, Translate


def scoring_sentences(scoring: Scoring, translate: Translate) -> Iterator[Text]:
    yield Text(
        "Take exactly your bid and score {made}. Miss it and score {missed}.",
        made=made_formula(scoring, translate),
        missed=missed_formula(scoring, translate),
    )
    if scoring.zero is not None:
        yield Text("A made bid of 0 scores {points}.", points=signed(scoring.zero))


def scoring_example(scoring: Scoring) -> Text:
    return Text(
        "You bid 3. Take 3 tricks and you score {made}; take 1 and you score {missed}.",
        made=signed(scoring.points(3, 3)),
        missed=signed(scoring.points(3, 1)),
    )


def made_formula(scoring: Scoring, translate: Translate) -> str:
    bid = Text("your bid").say(translate)
    return _sum((scoring.bonus, ""), (scoring.per_bid, bid), (scoring.per_square, f"{bid}²"))


def missed_formula(scoring: Scoring, translate: Translate) -> str:
    took, off = Text("the tricks you took").say(translate), Text("the difference").say(translate)
    if (scoring.per_took, scoring.per_off) == (0, 1):
        return Text("minus the difference").say(translate)
    return _sum((scoring.per_took, took), (-scoring.per_off, off))


def _sum(*terms: tuple[int, str]) -> str:
    """(10, ""), (1, "x"), (-2, "y") reads 10 + x − 2 × y."""
    words = []
    for factor, thing in terms:
        if factor:
            size = str(abs(factor))
            words += [
                "−" if factor < 0 else "+",
                size if not thing else thing if size == "1" else f"{size} × {thing}",
            ]
    return " ".join(words).removeprefix("+ ") or "0"


def signed(points: int) -> str:
    return str(points).replace("-", "−")
