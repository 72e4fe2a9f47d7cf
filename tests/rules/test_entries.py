"""What follows from a house rule's entry. A new rule gets all of these tests with none written for it."""

from dataclasses import fields
from functools import reduce

import orjson
import pytest
from hypothesis import given, settings
from typer.testing import CliRunner

from elevator.cli import app
from elevator.printing.card import rules_card
from elevator.rules.house_rules import HOUSE_RULES, SCORING_RULES
from elevator.rules.parsing import read_rules
from elevator.rules.presets import Rules
from elevator.rules.scoring import Scoring
from elevator.rules.text import Text
from elevator.rules.values import Switch
from elevator.wording.describe import describe
from elevator.wording.form import house_rules_form
from tests.support import house_rules

ENTRIES = {(rule.name,): rule for rule in HOUSE_RULES} | {
    ("scoring", rule.name): rule for rule in SCORING_RULES
}
each_entry = pytest.mark.parametrize(("path", "rule"), ENTRIES.items(), ids=map(".".join, ENTRIES))


def source_with(path, value):
    return reduce(lambda inner, name: {name: inner}, reversed(path), value)


def each_example(path, rule):
    return [read_rules(source_with(path, value), 5, real_cards=True) for value in rule.values.examples]


def test_every_field_has_an_entry():
    assert {each.name for each in fields(Rules)} == {
        "preset",
        "scoring",
        *(rule.name for rule in HOUSE_RULES),
    }
    assert {each.name for each in fields(Scoring)} == {rule.name for rule in SCORING_RULES}


@each_entry
def test_each_example_is_read_into_its_field(path, rule):
    assert len(rule.values.examples) > 1
    assert [reduce(getattr, path, rules) for rules in each_example(path, rule)] == list(rule.values.examples)


@each_entry
def test_the_rules_page_tells_the_examples_apart(path, rule):
    pages = {tuple(describe(rules, 5).clauses) for rules in each_example(path, rule)}
    assert len(pages) == len(rule.values.examples)


@each_entry
def test_the_card_tells_the_examples_apart(path, rule):
    cards = {
        orjson.dumps(rules_card(rules, "a4", "en", 5).content["sections"], default=Text.translate)
        for rules in each_example(path, rule)
    }
    assert len(cards) == len(rule.values.examples)


def test_the_property_tests_draw_each_example():
    sources = []

    @settings(max_examples=1500)
    @given(house_rules)
    def draw(source):
        sources.append(source)

    draw()
    for path, rule in ENTRIES.items():
        drawn = [reduce(lambda inner, name: inner.get(name, {}), path, source) for source in sources]
        assert [value for value in rule.values.examples if value not in drawn] == [], path


@pytest.mark.parametrize("path", ENTRIES, ids=".".join)
def test_the_form_has_a_field_for_it(path):
    (field,) = (each for each in house_rules_form(str) if each.path == path)
    assert field.label == ENTRIES[path].label.translate()


@pytest.mark.parametrize("rule", HOUSE_RULES, ids=lambda rule: rule.name)
def test_its_flag_sets_it(rule):
    value, name = rule.values.examples[-1], rule.name.replace("_", "-")
    if isinstance(rule.values, Switch):
        flag = [f"--{name}" if value else f"--no-{name}"]
    else:
        flag = [f"--{name}", ",".join(map(str, value)) if isinstance(value, tuple) else str(value)]
    done = CliRunner().invoke(app, ["simulate", "--rules", "quick", "--bot", "random", *flag])
    assert getattr(read_rules(orjson.loads(done.stdout)["rules"]), rule.name) == value


def test_choosing_how_to_bid_in_the_form_also_sets_the_hook():
    (bidding,) = (each for each in house_rules_form(str) if each.path == ("bidding",))
    assert [choice.turns_off for choice in bidding.control.choices] == [(), ("hook",)]
