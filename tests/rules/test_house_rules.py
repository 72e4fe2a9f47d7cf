import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elevator.rules.errors import BadRules
from elevator.rules.ladder import ladder
from elevator.rules.parsing import read_rules
from elevator.rules.presets import Rules
from elevator.rules.scoring import Scoring
from tests.support import games


def test_classic_is_the_default():
    assert read_rules({}) == read_rules("classic")


def test_missing_scoring_numbers_keep_the_presets():
    scoring = read_rules({"preset": "rikiki", "scoring": {"bonus": 3}}).scoring
    assert scoring == Scoring(bonus=3, per_bid=1, per_off=1)


def test_bidding_together_turns_the_hook_off():
    assert read_rules({"bidding": "together"}).hook is False


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("whist", "preset cannot be 'whist'. Choose from: classic, rikiki"),
        (7, "not 7"),
        ({"jocker": True}, "Did you mean joker"),
        ({"zzz": 1}, "no rule called 'zzz'"),
        ({"joker": "yes"}, "joker must be true or false"),
        ({"hook": True, "bidding": "together"}, "nobody bids last"),
        ({"top": 0}, "“Top hand size” takes a whole number from 1.*See top"),
        ({"top": True}, "not True"),
        ({"top": 2.5}, "not 2.5"),
        ({"top": 18}, "cannot deal 18"),
        ({"ladder": []}, "“Hand sizes” is empty"),
        ({"ladder": [1, 0]}, "not 0"),
        ({"ladder": [1] * 201}, "at most 200 rounds"),
        ({"no_trump": [201]}, "from 1 to 200 with commas between them, not 201"),
        ({"packs": 5}, "from 1 to 4, not 5"),
        ({"packs": 3}, "only with real cards"),
        ({"preset": "romanian", "packs": 2}, "with one pack"),
        ({"packs": 2, "top": 18}, "the most is 17"),
        ({"trump": []}, "“Trumps, round by round” is empty"),
        ({"trump": ["H", "hearts"]}, "cannot be 'hearts'"),
        ({"hook_from": 0}, "“Fewest cards for the hook” takes"),
        ({"trump": "X"}, "trump cannot be 'X'"),
        ({"scoring": 5}, "scoring must be an object"),
        ({"scoring": {"bonus": 1.5}}, "“Bonus” takes a whole number"),
        ({"scoring": {"bonus": None}}, "“Bonus” takes a whole number"),
        ({"scoring": {"bonus": 10**30}}, "to 1000"),
        ({"scoring": {"bonsu": 1}}, "Did you mean bonus"),
    ],
)
def test_a_refusal_names_the_cause(source, cause):
    with pytest.raises(BadRules, match=cause):
        read_rules(source)


@given(games())
def test_rules_written_out_read_back_the_same(game):
    assert read_rules(json.loads(json.dumps(asdict(game.rules)))) == game.rules


names = st.sampled_from([field.name for field in (*fields(Rules), *fields(Scoring))])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=2),
)


@given(st.dictionaries(names, anything, max_size=2))
def test_any_json_is_either_refused_or_playable(source):
    with suppress(BadRules):
        assert min(ladder(read_rules(source), 3)) >= 1


def test_the_rules_import_only_the_standard_library():
    script = """
import importlib, pkgutil, sys
before = set(sys.modules)
import elevator.rules
for module in pkgutil.iter_modules(elevator.rules.__path__):
    importlib.import_module("elevator.rules." + module.name)
print(*sorted({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["elevator"]
