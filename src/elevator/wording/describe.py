"""A table's rules in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from elevator.rules.cards import NO_TRUMP, RANKS, SUIT_NAMES, SUITS, Card, rank_name
from elevator.rules.house_rules import Topic
from elevator.rules.ladder import RoundPlan, plans_of, rough_minutes, table_sizes
from elevator.rules.pack import default_top, taken_out
from elevator.rules.presets import PRESETS, Rules
from elevator.rules.text import Text, Translate, listed
from elevator.wording.scoring import made_formula, missed_formula, scoring_example, scoring_sentences
from elevator.wording.topics import by_topic

_PRESET_NAMES = {
    "classic": (Text("Classic"), None),
    "rikiki": (Text("Rikiki"), None),
    "rikiki-ten": (Text("Rikiki Ten"), None),
    "quick": (Text("Quick"), None),
    "oh-hell": (Text("Oh Hell"), None),
    "romanian": (Text("Romanian Whist"), Text("Romania")),
    "podrida": (Text("La Podrida"), Text("Spain and Latin America")),
    "boerenbridge": (Text("Boerenbridge"), Text("The Netherlands")),
    "plump": (Text("Plump"), Text("Sweden")),
    "nomination": (Text("Nomination Whist"), Text("Britain")),
    "kachuful": (Text("Kachuful, or Judgement"), Text("India")),
    "pocha": (Text("La Pocha"), Text("Spain")),
}
"""Each preset's title, and the place where it is played."""
_MOST_NAMED = 8
"""A longer list of cards or trumps is shortened."""
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


@dataclass(frozen=True, slots=True)
class Clause:
    topic: str
    text: str


@dataclass(frozen=True, slots=True)
class Description:
    rules: Rules
    title: str
    place: str | None
    has_house_rules: bool
    has_trump: bool
    turns_card: bool
    ladder: tuple[int, ...]
    table_sizes: list[int]
    """The numbers of players that Elevator can deal these rules for."""
    minutes: int
    made: str
    missed: str
    example: str
    clauses: list[Clause]


def describe(
    rules: Rules, players: int, translate: Translate = str, plans: list[RoundPlan] | None = None
) -> Description:
    """A scorepad gives its own `plans`, since its earlier rounds may have had other players."""
    plans = plans or plans_of(rules, players)
    sizes = tuple(plan.cards for plan in plans)
    has_trump = any(each.turns_card or each.trump for each in plans)
    stated = by_topic(
        rules,
        instead={
            "ladder": [_ladder(rules, sizes)],
            "pack": [pack_sentence(rules, taken_out(rules, players)), *about_the_pack(rules)],
            **own_trumps(rules),
            "no_trump": _rounds_without_trump(plans)
            if rules.no_trump != "never" or rules.trump == "turned"
            else [],
            "forehead": _forehead(plans),
        },
    )
    if not has_trump:
        stated[Topic.TRUMP] = [NEVER_TRUMP]
    stated[Topic.SCORING][:0] = scoring_sentences(rules.scoring, translate)
    example = " ".join(text.translate(translate) for text in scoring_example(rules.scoring))
    title, place = _PRESET_NAMES[rules.preset]
    clauses = []
    for topic, texts in stated.items():
        if texts:
            clauses.append(
                Clause(
                    topic.value.translate(translate), " ".join(text.translate(translate) for text in texts)
                )
            )
        if topic is Topic.SCORING:
            clauses.append(Clause(Text("For example").translate(translate), example))
    return Description(
        rules=rules,
        title=title.translate(translate),
        place=place.translate(translate) if place else None,
        has_house_rules=_has_house_rules(rules, players, max(sizes)),
        has_trump=has_trump,
        turns_card=any(each.turns_card for each in plans),
        ladder=sizes,
        table_sizes=table_sizes(rules),
        minutes=rough_minutes(sizes, players),
        made=made_formula(rules.scoring, translate),
        missed=missed_formula(rules.scoring, translate),
        example=example,
        clauses=clauses,
    )


def _has_house_rules(rules: Rules, players: int, top: int) -> bool:
    """Neither more packs, nor writing out the preset's usual top, makes a house rule."""
    preset = replace(PRESETS[rules.preset], packs=rules.packs)
    usual_top = preset.top or default_top(preset, players)
    return replace(rules, top=preset.top) != preset or top != usual_top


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


def pack_sentence(rules: Rules, out: tuple[Card, ...]) -> Text:
    if out and rules.pack == "forty":  # A Spanish pack has these out already, and its 10 is the jack.
        return Text("Aces are high. Taken out of a pack of 52: {cards}.", cards=cards_in_words(out))
    if out:
        return Text("Aces are high. Taken out of the pack: {cards}.", cards=cards_in_words(out))
    return Text("Aces are high, and no card is taken out.")


def about_the_pack(rules: Rules) -> list[Text]:
    spanish = Text(
        "With Spanish cards, the three often ranks second. On the screen, cards keep their usual faces and "
        "order, which changes nothing in the play."
    )
    return [spanish] if rules.pack == "forty" else []


def cards_in_words(cards: tuple[Card, ...]) -> Text | str:
    """The cards that are taken out of a pack, lowest first."""
    if len(cards) <= _MOST_NAMED:
        return _with_suit_signs(cards)
    whole = "".join(rank for rank in RANKS if all(rank + suit in cards for suit in SUITS))
    ranks = (
        Text("every 2 to {rank}", rank=rank_name(whole[-1]))
        if RANKS.startswith(whole)
        else Text("every {ranks}", ranks=", ".join(str(rank_name(rank)) for rank in whole))
    )
    rest = tuple(card for card in cards if card[0] not in whole)
    return listed([ranks, _with_suit_signs(rest)]) if rest else ranks


def own_trumps(rules: Rules) -> dict[str, list[Text]]:
    """The sentence for trumps that are given as a list."""
    if not isinstance(rules.trump, tuple):
        return {}
    if len(rules.trump) > _MOST_NAMED:
        signs = " ".join(SUIT_SIGNS.get(trump, "–") for trump in rules.trump)
        trumps: Text | str = (
            Text("{signs} (– is no trump)", signs=signs) if NO_TRUMP in rules.trump else signs
        )
    else:
        trumps = listed([SUIT_NAMES.get(trump, Text("no trump")) for trump in rules.trump])
    return {"trump": [Text("Trump follows this order, and then starts again: {trumps}.", trumps=trumps)]}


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


def _with_suit_signs(cards: tuple[Card, ...]) -> str:
    return " ".join(card[0].replace("T", "10") + SUIT_SIGNS[card[1]] for card in cards)
