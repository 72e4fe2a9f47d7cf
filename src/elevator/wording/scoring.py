"""A scoring in words."""

from collections.abc import Iterator

from elevator.rules.scoring import STREAK_LENGTH, Scoring
from elevator.rules.text import Text, Translate

_EXAMPLE_CARDS = 5


def scoring_sentences(scoring: Scoring, translate: Translate) -> Iterator[Text]:
    yield Text(
        "Take exactly your bid and score {made}. Miss it and score {missed}.",
        made=made_formula(scoring, translate),
        missed=missed_formula(scoring, translate),
    )
    if _zero_is_special(scoring):
        zero = _sum(
            (scoring.points(0, 0), ""), (scoring.zero_per_card, Text("the hand size").translate(translate))
        )
        yield Text("A made bid of 0 scores {points}.", points=zero)


def scoring_example(scoring: Scoring) -> Iterator[Text]:
    yield Text(
        "You bid 3. Take 3 tricks and you score {made}; take 1 and you score {missed}.",
        made=signed(scoring.points(3, 3, _EXAMPLE_CARDS)),
        missed=signed(scoring.points(3, 1, _EXAMPLE_CARDS)),
    )
    if scoring.streak:
        yield Text(
            "If it completes a streak, you score {made} or {missed}.",
            made=signed(scoring.points(3, 3, _EXAMPLE_CARDS, STREAK_LENGTH - 1)),
            missed=signed(scoring.points(3, 1, _EXAMPLE_CARDS, 1 - STREAK_LENGTH)),
        )
    if _zero_is_special(scoring):
        yield Text(
            "Make a bid of 0 with {cards} cards, and you score {points}.",
            cards=_EXAMPLE_CARDS,
            points=signed(scoring.points(0, 0, _EXAMPLE_CARDS)),
        )


def _zero_is_special(scoring: Scoring) -> bool:
    return scoring.zero is not None or scoring.zero_per_card != 0


def made_formula(scoring: Scoring, translate: Translate) -> str:
    bid = Text("your bid").translate(translate)
    return _sum((scoring.bonus, ""), (scoring.per_bid, bid), (scoring.per_square, f"{bid}²"))


def missed_formula(scoring: Scoring, translate: Translate) -> str:
    took, off = Text("the tricks you took").translate(translate), Text("the difference").translate(translate)
    terms = (
        (scoring.miss, ""),
        (scoring.per_took, took),
        (-scoring.per_off, off),
        (-scoring.per_off_square, f"{off}²"),
        (-scoring.per_missed_bid, Text("your bid").translate(translate)),
    )
    formula = _sum(*terms)
    # Before a longer sum, "minus" would seem to apply to all of it.
    if formula.startswith("−") and sum(factor != 0 for factor, _ in terms) == 1:
        return Text("minus {points}", points=formula[1:]).translate(translate)
    return formula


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
    first_sign, *rest = words or ["+", "0"]
    return first_sign.strip("+") + " ".join(rest)


def signed(points: int) -> str:
    return str(points).replace("-", "−")
