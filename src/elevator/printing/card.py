"""What the rules card says. It serves every table size, so it speaks of "the top" and gives a table."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from elevator.printing.typeset import Paper, Printout
from elevator.rules.house_rules import Topic
from elevator.rules.ladder import RoundPlan, table_sizes
from elevator.rules.pack import pack, taken_out
from elevator.rules.presets import Rules
from elevator.rules.text import Text
from elevator.scorepad.sheet import Sheet
from elevator.wording import describe as words
from elevator.wording import manual
from elevator.wording.languages import translations
from elevator.wording.scoring import scoring_example, scoring_sentences
from elevator.wording.topics import by_topic

Section = tuple[Text, Sequence[object]]

_FOLDING = {
    "fold": Text("FOLD"),
    "tear": Text("FOLD & TEAR"),
    "title": Text("From this sheet to a pocket card, with no scissors"),
    "steps": [
        Text("Crease both FOLD & TEAR lines hard, each way, and tear the spare paper off along them."),
        Text("Fold along the three FOLD lines: back, forward, back, like a concertina."),
        Text("The title is now in front. Keep the card with your pack."),
    ],
    "hint": Text("Print on one side, at actual size. If the print preview is upright, choose landscape."),
}


def rules_card(
    rules: Rules,
    paper: Paper,
    language: str,
    players: int | None = None,
    plans: list[RoundPlan] | None = None,
    title: str = "",
) -> Printout:
    """For every usual table size that can play these rules, or for so many `players` and their `plans`."""
    tables = table_sizes(rules, real_cards=True) if players is None else [players]
    translate = translations(language).gettext
    described = [words.describe(rules, each, translate, plans) for each in tables]
    ladders = {size: each.ladder for size, each in zip(tables, described, strict=True)}
    first, has_trump = described[0], any(each.has_trump for each in described)
    turns_card = any(each.turns_card for each in described)
    stated = by_topic(rules, instead=_own_lists(rules, ladders))
    scoring = [*scoring_sentences(rules.scoring, translate), *stated[Topic.SCORING]]
    dealing = [
        *stated[Topic.PACK],
        *([Text("Add one joker.")] if rules.joker else []),
        Text("Draw for the first dealer."),
        manual.DEALING,
        Text("Aces are high."),
        *words.about_the_pack(rules),
    ]
    trump = [*stated[Topic.TRUMP], *(_turned_card(rules, ladders) if turns_card else ())]
    has_forehead = stated[Topic.FOREHEAD] and 1 in first.ladder
    playing = [stated[Topic.PLAYING], manual.winning(has_trump), manual.PASSING_THE_DEAL]
    sections: list[Section] = [
        (Text("The idea"), [manual.IDEA]),
        (Topic.SCORING.value, [*scoring, list(scoring_example(rules.scoring))]),
        (Topic.SIPS.value, stated[Topic.SIPS]),
        (Text("The climb"), [*stated[Topic.LADDER], _table_of_tops(rules, ladders), dealing]),
        (Topic.TRUMP.value, [trump] if has_trump else [words.NEVER_TRUMP]),
        (
            Topic.BIDDING.value,
            [[manual.BIDDING, *stated[Topic.BIDDING]], *([manual.hook_example(rules)] if rules.hook else [])],
        ),
        (Topic.FOREHEAD.value, [[words.FOREHEAD, *stated[Topic.FOREHEAD]]] if has_forehead else []),
        (Topic.PLAYING.value, playing),
        (Topic.JOKER.value, stated[Topic.JOKER]),
    ]
    extras: list[Section] = [
        (Text("What to watch"), manual.WATCH),
        (Text("The words"), [{"word": word, "meaning": meaning} for word, meaning in manual.WORDS]),
        (Text("Origins and other names"), [manual.ORIGINS]),
    ]
    content: dict[str, object] = {
        "tagline": Text("Bid exactly the tricks you will take."),
        "rules": title or words.full_title(first),
        "sections": [section for section in sections if section[1]],
        "extras": extras,
        "folding": _FOLDING,
    }
    return Printout("card.typ", content, paper, language)


def card_of_sheet(sheet: Sheet, paper: Paper, language: str) -> Printout:
    return rules_card(sheet.rules_now, paper, language, sheet.players_now, sheet.plans())


def _own_lists(rules: Rules, ladders: dict[int, tuple[int, ...]]) -> dict[str, list[Text]]:
    """The sentences for rules that are given as lists."""
    lists = words.own_trumps(rules)
    if isinstance(rules.ladder, tuple):
        lists["ladder"] = [words.listed_ladder(rules.ladder)]
    if isinstance(rules.no_trump, tuple):
        longest = max(map(len, ladders.values()))
        if numbers := sorted({number for number in rules.no_trump if number <= longest}):
            lists["no_trump"] = [Text("No trump in these rounds: {numbers}.", numbers=_runs(numbers))]
    return lists


def _table_of_tops(rules: Rules, ladders: dict[int, tuple[int, ...]]) -> dict[str, object]:
    columns: list[list[object]] = [
        [Text("Players"), *map(str, ladders)],
        [Text("Top"), *(str(max(sizes)) for sizes in ladders.values())],
        [Text("Rounds"), *(str(len(sizes)) for sizes in ladders.values())],
    ]
    if any(out := [taken_out(rules, players) for players in ladders]):
        columns.append([Text("Take out"), *(words.cards_in_words(cards) or "–" for cards in out)])
    return {"table": list(zip(*columns, strict=True))}


def _turned_card(rules: Rules, ladders: dict[int, tuple[int, ...]]) -> Iterator[Text]:
    yield manual.turned_card(rules)
    deals_all = (max(sizes) * players == len(pack(rules, players)) for players, sizes in ladders.items())
    if rules.no_trump != "top" and not rules.last_card and any(deals_all):
        yield Text("With no card left to turn, there is no trump.")


def _runs(numbers: Sequence[int]) -> str:
    """1, 2, 3, 7 reads 1–3, 7."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
