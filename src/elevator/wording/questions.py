"""Rules in words, as a form asks for them: with the number of players, and whether the cards are real."""

from contextlib import suppress

from elevator.rules.errors import BadRules
from elevator.rules.pack import fewest_players
from elevator.rules.parsing import as_fields, parse_rules, read_rules
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from elevator.rules.text import Translate
from elevator.wording.describe import Description, describe


def described(source: object, players: int | None, real_cards: bool, translate: Translate) -> Description:
    rules = read_rules(source, players, real_cards=real_cards)
    return describe(rules, players or fewest_players(rules), translate)


def playable_presets(
    source: object, players: int, real_cards: bool, translate: Translate
) -> list[Description]:
    """The house rules in `source` are laid over each preset."""
    house_rules = as_fields(source)
    parse_rules(house_rules)
    described(DEFAULT_PRESET, players, real_cards, translate)  # A bad number is refused, not met with [].
    playable = []
    for preset in PRESETS:
        with suppress(BadRules):  # One pack cannot deal `quick` to twelve.
            playable.append(described({**house_rules, "preset": preset}, players, real_cards, translate))
    return playable
