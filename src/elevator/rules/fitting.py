"""The nearest rules that another number of players can play."""

from dataclasses import dataclass, replace

from elevator.rules.pack import EIGHT_EACH, default_top, largest_hand, pack, suits_the_table
from elevator.rules.presets import MAX_HAND, MAX_PACKS, MAX_PACKS_WITH_REAL_CARDS, Rules
from elevator.rules.text import Text


@dataclass(frozen=True, slots=True)
class Fitted:
    rules: Rules
    changes: tuple[Text, ...]
    """What had to change, to be said before the game starts."""


def fitted(rules: Rules, players: int, *, real_cards: bool) -> Fitted:
    """Only the pack and the largest hands change."""
    changes = []
    if not real_cards and rules.packs > MAX_PACKS:
        rules = replace(rules, packs=MAX_PACKS)
        changes.append(Text("More than {most} packs can be used only with real cards.", most=MAX_PACKS))
    if rules.pack == "forty" and not suits_the_table(rules, players):
        rules = replace(rules, pack="full")
        changes.append(
            Text("Forty cards cannot be dealt to {players}, so the full pack is used.", players=players)
        )
    if not suits_the_table(rules, players):
        rules = replace(rules, pack="full")
        changes.append(
            Text("Eight cards each cannot be dealt to {players}, so the full pack is used.", players=players)
        )
        if not (rules.top or isinstance(rules.ladder, tuple)) and default_top(rules, players) < EIGHT_EACH:
            changes.append(_smaller_top(default_top(rules, players), EIGHT_EACH))
    most = largest_hand(rules, players) if real_cards else min(largest_hand(rules, players), MAX_HAND)
    top = max(rules.ladder) if isinstance(rules.ladder, tuple) else rules.top or default_top(rules, players)
    if top > most:
        if isinstance(rules.ladder, tuple):
            rules = replace(rules, ladder=tuple(min(cards, most) for cards in rules.ladder), top=None)
        else:
            rules = replace(rules, top=most)
        changes.append(_smaller_top(most, top))
    return Fitted(rules, tuple(changes))


def _smaller_top(most: int, top: int) -> Text:
    return Text("The largest hand will be {most}, not {top}.", most=most, top=top)


def with_enough_cards(rules: Rules, players: int, dealt: int) -> Rules:
    """For rounds that were played with real cards: the pack was large enough, whatever the rules say."""
    if rules.pack in ("eight-each", "forty") and not (
        suits_the_table(rules, players) and len(pack(rules, players)) >= dealt
    ):
        rules = replace(rules, pack="full")
    while len(pack(rules, players)) < dealt and rules.packs < MAX_PACKS_WITH_REAL_CARDS:
        rules = replace(rules, packs=rules.packs + 1)
    return rules
