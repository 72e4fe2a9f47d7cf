"""A table's rules in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from elevator.rules.cards import SUIT_NAMES, Card
from elevator.rules.ladder import RoundPlan, ladder, plan_on, rough_minutes
from elevator.rules.pack import default_top, pack, taken_out
from elevator.rules.presets import PRESETS, Rules
from elevator.rules.scoring import Scoring
from elevator.rules.text import Text, Translate

_PRESET_TITLES = {
    "classic": Text("Classic"),
    "rikiki": Text("Rikiki"),
    "rikiki-ten": Text("Rikiki Ten"),
    "quick": Text("Quick"),
    "oh-hell": Text("Oh Hell"),
}
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


@dataclass(frozen=True, slots=True)
class Clause:
    topic: str
    text: str


@dataclass(frozen=True, slots=True)
class Description:
    rules: Rules
    title: str
    has_house_rules: bool
    has_trump: bool
    turns_card: bool
    ladder: tuple[int, ...]
    minutes: int
    made: str
    missed: str
    clauses: list[Clause]


def describe(rules: Rules, players: int, translate: Translate = str, packs: int | None = None) -> Description:
    sizes = ladder(rules, players, packs)
    pack_size = len(pack(rules, players, packs or 1))
    plans = [plan_on(sizes, number, rules, players, pack_size) for number in range(1, len(sizes) + 1)]
    preset = PRESETS[rules.preset]
    clauses = [
        (Text("Ladder"), [_ladder(rules, sizes)]),
        (Text("Pack"), [pack_sentence(taken_out(rules, players, packs or 1))]),
        (Text("Trump"), list(_trump(rules, plans))),
        (Text("Bidding"), [bidding_sentence(rules)]),
        (Text("Scoring"), list(scoring_sentences(rules.scoring, translate))),
        (Text("For example"), [example(rules.scoring)]),
        (Text("Forehead"), list(_forehead(plans))),
        (Text("Joker"), [JOKER] if rules.joker else []),
        (Text("Sips"), [SIPS] if rules.sips else []),
    ]
    return Description(
        rules=rules,
        title=_PRESET_TITLES[rules.preset].say(translate),
        has_house_rules=replace(rules, top=preset.top) != preset
        or max(sizes) != (preset.top or default_top(preset, players, packs or 1)),
        has_trump=any(each.turns_card or each.trump for each in plans),
        turns_card=any(each.turns_card for each in plans),
        ladder=sizes,
        minutes=rough_minutes(rules, players, packs),
        made=_made(rules.scoring, translate),
        missed=_missed(rules.scoring, translate),
        clauses=[
            Clause(topic.say(translate), " ".join(text.say(translate) for text in texts))
            for topic, texts in clauses
            if texts
        ],
    )


NEVER_TRUMP = Text("There is no trump in any round.")
FOREHEAD = Text("Your card goes on your forehead: you see everyone’s but your own.")
JOKER = Text(
    "The joker wins any trick and may be played at any time. Whoever leads it names the suit to follow, "
    "except on the last trick. If it is the turned card, there is no trump."
)
SIPS = Text(
    "A miss costs one sip for each trick of difference. Any drink will do; alcohol is for adults, in "
    "moderation."
)


def full_title(description: Description) -> Text | str:
    if description.has_house_rules:
        return Text("{preset}, with house rules", preset=description.title)
    return description.title


def listed_ladder(sizes: tuple[int, ...]) -> Text:
    return Text("Cards in hand, round by round: {sizes}.", sizes=", ".join(map(str, sizes)))


def _ladder(rules: Rules, sizes: tuple[int, ...]) -> Text:
    if isinstance(rules.ladder, tuple) or len(sizes) == 1:
        return listed_ladder(sizes)
    top = max(sizes)
    return {
        "up-down": Text("Hands climb from 1 card to {top}, and come back down to 1.", top=top),
        "down-up": Text("Hands fall from {top} cards to 1, and climb back to {top}.", top=top),
        "up": Text("Hands climb from 1 card to {top}.", top=top),
        "down": Text("Hands fall from {top} cards to 1.", top=top),
    }[rules.ladder]


def pack_sentence(out: tuple[Card, ...]) -> Text:
    if out:
        return Text("Aces are high. Taken out of the pack: {cards}.", cards=with_suit_signs(out))
    return Text("Aces are high, and no card is taken out.")


def _trump(rules: Rules, plans: list[RoundPlan]) -> Iterator[Text]:
    without = [str(number) for number, each in enumerate(plans, 1) if not (each.turns_card or each.trump)]
    if len(without) == len(plans):
        yield NEVER_TRUMP
        return
    yield trump_sentence(rules)
    if len(without) == 1:
        yield Text("Round {number} has no trump.", number=without[0])
    elif without:
        yield Text("Rounds {numbers} have no trump.", numbers=", ".join(without))


def trump_sentence(rules: Rules) -> Text:
    if rules.trump == "turned":
        return Text("A card is turned after the deal, and its suit is trump.")
    if rules.trump == "rotating":
        return Text("Trump changes with each round: spades, hearts, diamonds, clubs.")
    return Text("Trump is {suit}.", suit=SUIT_NAMES[rules.trump])


def bidding_sentence(rules: Rules) -> Text:
    if rules.bidding == "together":
        return Text("Everyone bids in secret, and the bids are shown all at once.")
    if rules.hook:
        return Text(
            "Bids go clockwise. The dealer bids last, under the hook: the bids may not add up to the "
            "number of tricks."
        )
    return Text("Bids go clockwise, and the dealer bids last. There is no hook: any total is allowed.")


def _forehead(plans: list[RoundPlan]) -> Iterator[Text]:
    if numbers := [str(number) for number, each in enumerate(plans, 1) if each.forehead]:
        yield FOREHEAD
        if len(numbers) == 1:
            yield Text("This is in round {number}.", number=numbers[0])
        else:
            yield Text("This is in rounds {numbers}.", numbers=", ".join(numbers))


def scoring_sentences(scoring: Scoring, translate: Translate) -> Iterator[Text]:
    made, missed = _made(scoring, translate), _missed(scoring, translate)
    yield Text(
        "Take exactly your bid and score {made}. Miss it and score {missed}.", made=made, missed=missed
    )
    if scoring.zero is not None:
        yield Text("A made bid of 0 scores {points}.", points=signed(scoring.zero))


def example(scoring: Scoring) -> Text:
    return Text(
        "You bid 3. Take 3 tricks and you score {made}; take 1 and you score {missed}.",
        made=signed(scoring.points(3, 3)),
        missed=signed(scoring.points(3, 1)),
    )


def _made(scoring: Scoring, translate: Translate) -> str:
    bid = Text("your bid").say(translate)
    return _sum((scoring.bonus, ""), (scoring.per_bid, bid), (scoring.per_square, f"{bid}²"))


def _missed(scoring: Scoring, translate: Translate) -> str:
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


def with_suit_signs(cards: tuple[Card, ...]) -> str:
    return " ".join(card[0] + SUIT_SIGNS[card[1]] for card in cards)
