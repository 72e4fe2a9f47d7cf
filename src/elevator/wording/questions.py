"""Rules in words, as a form asks for them: with the number of players, and of packs if the cards are real."""

from contextlib import suppress

from elevator.rules.errors import BadRules
from elevator.rules.parsing import as_fields, parse_rules, read_rules, with_packs
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from elevator.rules.text import Translate
from elevator.wording.describe import Description, describe


def described(source: object, players: int, packs: int | None, translate: Translate) -> Description:
    rules = read_rules(with_packs(source, packs), players, real_cards=packs is not None)
    return describe(rules, players, translate)


def playable_presets(
    source: object, players: int, packs: int | None, translate: Translate
) -> list[Description]:
    """The house rules in `source` are laid over each preset."""
    house_rules = as_fields(source)
    parse_rules(house_rules)
    described(DEFAULT_PRESET, players, packs, translate)  # A bad number is refused, and not answered with [].
    playable = []
    for preset in PRESETS:
        with suppress(BadRules):  # One pack cannot deal `quick` to twelve.
            playable.append(described({**house_rules, "preset": preset}, players, packs, translate))
    return playable
