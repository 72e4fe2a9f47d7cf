"""Gathers the house rules' own sentences under their topics."""

from collections.abc import Iterable, Mapping

from elevator.rules.house_rules import HOUSE_RULES, SCORING_RULES, HouseRule, Topic
from elevator.rules.presets import Rules
from elevator.rules.text import Text


def by_topic(rules: Rules, instead: Mapping[str, Iterable[Text]] | None = None) -> dict[Topic, list[Text]]:
    """`instead` replaces the sentences of the rules that it names, for words that depend on the table."""
    stated: dict[Topic, list[Text]] = {topic: [] for topic in Topic}
    for chosen, entries in ((rules, HOUSE_RULES), (rules.scoring, SCORING_RULES)):
        for rule in entries:
            if instead and rule.name in instead:
                stated[rule.topic] += instead[rule.name]
            elif _applies(rule, rules) and (sentence := rule.values.sentence(getattr(chosen, rule.name))):
                stated[rule.topic].append(sentence)
    return stated


def _applies(rule: HouseRule, rules: Rules) -> bool:
    if rule.ignored_by_list and isinstance(getattr(rules, rule.ignored_by_list), tuple):
        return False
    return rule.needs is None or bool(getattr(rules, rule.needs))
