"""A table's rules in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from elevator.rules.cards import Card
from elevator.rules.house_rules import Topic
from elevator.rules.ladder import RoundPlan, ladder, plans_of, rough_minutes
from elevator.rules.pack import default_top, taken_out
from elevator.rules.presets import PRESETS, Rules
from elevator.rules.text import Text, Translate
from elevator.wording.scoring import made_formula, missed_formula, scoring_example, scoring_sentences
from elevator.wording.topics import by_topic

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


def describe(rules: Rules, players: int, translate: Translate = str) -> Description:
    sizes = ladder(rules, players)
    plans = plans_of(rules, players)
    has_trump = any(each.turns_card or each.trump for each in plans)
    stated = by_topic(
        rules,
        instead={
            "ladder": [_ladder(rules, sizes)],
            "pack": [pack_sentence(taken_out(rules, players))],
            "no_trump": _rounds_without_trump(plans),
            "forehead": _forehead(plans),
        },
    )
    if not has_trump:
        stated[Topic.TRUMP] = [NEVER_TRUMP]
    stated[Topic.SCORING][:0] = scoring_sentences(rules.scoring, translate)
    clauses = []
    for topic, texts in stated.items():
        if texts:
            clauses.append(
                Clause(topic.value.say(translate), " ".join(text.say(translate) for text in texts))
            )
        if topic is Topic.SCORING:
            example = scoring_example(rules.scoring)
            clauses.append(Clause(Text("For example").say(translate), example.say(translate)))
    return Description(
        rules=rules,
        title=_PRESET_TITLES[rules.preset].say(translate),
        has_house_rules=_has_house_rules(rules, players),
        has_trump=has_trump,
        turns_card=any(each.turns_card for each in plans),
        ladder=sizes,
        minutes=rough_minutes(rules, players),
        made=made_formula(rules.scoring, translate),
        missed=missed_formula(rules.scoring, translate),
        clauses=clauses,
    )


def _has_house_rules(rules: Rules, players: int) -> bool:
    """Neither more packs, nor writing out the preset's usual top, makes a house rule."""
    preset = replace(PRESETS[rules.preset], packs=rules.packs)
    usual_top = preset.top or default_top(preset, players)
    return replace(rules, top=preset.top) != preset or max(ladder(rules, players)) != usual_top


NEVER_TRUMP = Text("There is no trump in any round.")
FOREHEAD = Text("Your card goes on your forehead: you see everyone’s but your own.")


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


def _rounds_without_trump(plans: list[RoundPlan]) -> Iterator[Text]:
    without = [str(number) for number, each in enumerate(plans, 1) if not (each.turns_card or each.trump)]
    if len(without) == 1:
        yield Text("Round {number} has no trump.", number=without[0])
    elif without:
        yield Text("Rounds {numbers} have no trump.", numbers=", ".join(without))


def _forehead(plans: list[RoundPlan]) -> Iterator[Text]:
    if numbers := [str(number) for number, each in enumerate(plans, 1) if each.forehead]:
        yield FOREHEAD
        if len(numbers) == 1:
            yield Text("This is in round {number}.", number=numbers[0])
        else:
            yield Text("This is in rounds {numbers}.", numbers=", ".join(numbers))


def with_suit_signs(cards: tuple[Card, ...]) -> str:
    return " ".join(card[0] + SUIT_SIGNS[card[1]] for card in cards)
