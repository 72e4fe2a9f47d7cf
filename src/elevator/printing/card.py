"""What the rules card says. It serves every table size, so it speaks of "the top" and gives a table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from elevator.printing.typeset import Paper, Printout
from elevator.rules.errors import BadRules
from elevator.rules.ladder import ladder
from elevator.rules.pack import pack, taken_out
from elevator.rules.presets import MAX_PLAYERS, MIN_PLAYERS, Rules
from elevator.rules.text import Text
from elevator.wording import describe as words
from elevator.wording import manual
from elevator.wording.languages import translations

Section = tuple[Text, list[object]]

_SHAPES = {
    "up-down": Text("Hands climb from 1 card to the top, and come back down to 1. The top is dealt once."),
    "down-up": Text("Hands fall from the top to 1 card, and climb back. The 1 is dealt once."),
    "up": Text("Hands climb from 1 card to the top."),
    "down": Text("Hands fall from the top to 1 card."),
}
_NO_TRUMP = {
    "top": Text("A round at the top has no trump."),
    "odd": Text("Odd rounds have no trump."),
    "even": Text("Even rounds have no trump."),
}
_FOREHEAD = {
    "first": Text("This is in the first one-card round."),
    "last": Text("This is in the last one-card round."),
    "all": Text("This is in every one-card round."),
}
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
    rules: Rules, paper: Paper, language: str, players: int | None = None, packs: int = 1
) -> Printout:
    """For every table size that can play these rules, or with `players` for one table with real cards."""
    ladders = _ladders(rules) if players is None else {players: ladder(rules, players, packs)}
    translate = translations(language).gettext
    described = [words.describe(rules, each, translate, packs) for each in ladders]
    first, has_trump = described[0], any(each.has_trump for each in described)
    sections: list[Section] = [
        (Text("The idea"), [manual.IDEA]),
        (Text("Scoring"), [*words.scoring_sentences(rules.scoring, translate), words.example(rules.scoring)]),
        (Text("Sips"), [words.SIPS] if rules.sips else []),
        (Text("The climb"), list(_climb(rules, ladders, packs))),
        (Text("Trump"), list(_trump(rules, ladders, packs, described))),
        (Text("Bidding"), [manual.bidding(rules)]),
        (Text("The hook"), [words.bidding_sentence(rules), manual.HOOK_EXAMPLE] if rules.hook else []),
        (Text("Forehead"), list(_forehead(rules, first.ladder))),
        (Text("Playing"), [manual.LEADING, manual.winning(has_trump), manual.PASSING_THE_DEAL]),
        (Text("Joker"), [words.JOKER] if rules.joker else []),
        (Text("What to watch"), list(manual.WATCH)),
        (Text("The words"), [{"word": word, "meaning": meaning} for word, meaning in manual.WORDS]),
        (Text("Origins and other names"), [manual.ORIGINS]),
    ]
    content: dict[str, object] = {
        "tagline": Text("Bid exactly the tricks you will take."),
        "rules": words.full_title(first),
        "sections": [section for section in sections if section[1]],
        "folding": _FOLDING,
    }
    return Printout("card.typ", content, paper, language)


def _ladders(rules: Rules) -> dict[int, tuple[int, ...]]:
    ladders = {MIN_PLAYERS: ladder(rules, MIN_PLAYERS)}
    for players in range(MIN_PLAYERS + 1, MAX_PLAYERS + 1):
        with suppress(BadRules):  # The pack is too small for so many.
            ladders[players] = ladder(rules, players)
    return ladders


def _climb(rules: Rules, ladders: dict[int, tuple[int, ...]], packs: int) -> Iterator[object]:
    if isinstance(rules.ladder, tuple):
        yield words.listed_ladder(rules.ladder)
    else:
        yield _SHAPES[rules.ladder]
    columns: list[list[object]] = [
        [Text("Players"), *map(str, ladders)],
        [Text("Top"), *(str(max(sizes)) for sizes in ladders.values())],
        [Text("Rounds"), *(str(len(sizes)) for sizes in ladders.values())],
    ]
    if any(out := [taken_out(rules, players, packs) for players in ladders]):
        columns.append([Text("Take out"), *(words.with_suit_signs(cards) or "–" for cards in out)])
    yield {"table": list(zip(*columns, strict=True))}
    together = [Text("Shuffle {packs} packs together.", packs=packs)] if packs > 1 else []
    yield [*together, Text("Draw for the first dealer."), manual.DEALING, Text("Aces are high.")]


def _trump(
    rules: Rules, ladders: dict[int, tuple[int, ...]], packs: int, described: list[words.Description]
) -> Iterator[object]:
    turns_card = any(each.turns_card for each in described)
    if not any(each.has_trump for each in described):
        yield words.NEVER_TRUMP
        return
    yield [words.trump_sentence(rules), *([manual.TURNED_CARD] if turns_card else [])]
    if isinstance(rules.no_trump, tuple):
        longest = max(map(len, ladders.values()))
        if numbers := sorted({number for number in rules.no_trump if number <= longest}):
            yield Text("No trump in these rounds: {numbers}.", numbers=_runs(numbers))
    elif rules.no_trump in _NO_TRUMP:
        yield _NO_TRUMP[rules.no_trump]
    deals_all = (
        max(sizes) * players == len(pack(rules, players, packs)) for players, sizes in ladders.items()
    )
    if turns_card and rules.no_trump != "top" and any(deals_all):
        yield Text("With no card left to turn, there is no trump.")


def _forehead(rules: Rules, sizes: tuple[int, ...]) -> Iterator[object]:
    if rules.forehead in _FOREHEAD and 1 in sizes:
        yield [words.FOREHEAD, _FOREHEAD[rules.forehead]]


def _runs(numbers: Sequence[int]) -> str:
    """1, 2, 3, 7 reads 1–3, 7."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
