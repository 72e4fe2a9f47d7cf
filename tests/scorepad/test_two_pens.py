"""Two pens on one scorepad, each writing over the sheet as it last saw it."""

from random import Random

import pytest

from elevator.rules.errors import Refusal
from elevator.scorepad.pad import Pad
from tests.scorepad.night import Night

THREE = ("Ada", "Bram", "Zoë")


def seen(night, number=1):
    now = night.view.rounds[number - 1]
    return {"cards": now.cards, "bids": now.bids, "took": now.took}


@pytest.fixture
def night():
    night = Night(*THREE, rules={"ladder": [3, 3]})
    for player in range(3):
        night.do("bid", round=1, player=player, bid=0, was="none")
    return night


def test_scoring_a_round_keeps_a_bid_that_the_other_pen_corrected(night):
    was = seen(night)
    night.do("bid", round=1, player=0, bid=2, was=0)
    night.do("score", round=1, bids=[0, 0, 0], took=[2, 1, 0], was=was)
    assert night.view.totals == (12, 0, 10)


def test_a_bid_by_somebody_who_then_sat_out_is_no_conflict(night):
    night.do("sit_out", round=1, player=2)
    night.do("score", round=1, bids=[0, 0, None], took=[3, 0, None], was=seen(night))
    assert night.view.totals == (0, 10, 0)


def test_two_corrections_of_one_round_are_both_kept(night):
    night.do("score", round=1, bids=[0, 0, 0], took=[2, 1, 0])
    was = seen(night)
    night.do("score", round=1, bids=[2, 0, 0], took=[2, 1, 0], was=was)
    night.do("score", round=1, bids=[0, 0, 0], took=[2, 0, 1], was=was)
    assert seen(night) == {"cards": 3, "bids": [2, 0, 0], "took": [2, 0, 1]}


@pytest.mark.parametrize(
    ("theirs", "mine", "cause"),
    [
        ({"bids": [1, 0, 0]}, {"bids": [2, 0, 0]}, "Another pen wrote that Ada bid 1, and you wrote 2"),
        ({"took": [1, 1, 1]}, {"took": [0, 3, 0]}, "Another pen wrote that Ada took 1, and you wrote 0"),
        ({"took": [1, 2, 0]}, {"took": [1, 1, 1]}, "the two do not add up"),
        ({"bids": [0, 0, None], "took": [2, 1, None]}, {"bids": [0, 0, 1]}, "whether Zoë played"),
    ],
)
def test_a_real_conflict_changes_nothing_until_it_is_overruled(night, theirs, mine, cause):
    night.do("score", round=1, bids=[0, 0, 0], took=[2, 1, 0])
    was = seen(night)
    night.do("score", round=1, was=was, **was | theirs)
    assert cause in night.refused("score", round=1, was=was, **was | mine)
    assert seen(night) == was | theirs
    night.do("score", round=1, was=was, overrule=True, **was | mine)
    assert seen(night) == was | mine


def test_a_late_bid_agrees_conflicts_or_corrects_even_once_the_round_is_scored(night):
    night.do("score", round=1, bids=[0, 0, 0], took=[2, 1, 0])
    night.do("bid", round=1, player=0, bid=0, was="none")
    assert "Ada bid 0, and you wrote 2" in night.refused("bid", round=1, player=0, bid=2, was="none")
    night.do("bid", round=1, player=0, bid=2, was="none", overrule=True)
    assert night.view.totals == (12, 0, 10)


def cells(rounds):
    return {
        (number, field, player): count
        for number, each in enumerate(rounds, 1)
        for field in ("bids", "took")
        for player, count in enumerate(each[field])
    }


class Pen:
    """Like a phone, it shows its own unsent entries over the last sheet that it was sent."""

    def __init__(self, night, rng):
        self.night, self.rng, self.outbox, self.conflicts = night, rng, [], 0
        self.connect()

    def write(self):
        rng = self.rng
        current = next((n for n, each in enumerate(self.rounds, 1) if None in each["took"]), len(self.rounds))
        number = rng.choice([current, current, rng.randint(1, current)])
        was, player = self.rounds[number - 1], rng.randrange(3)
        now = self.rounds[number - 1] = was | {"bids": list(was["bids"])}
        if rng.random() < 0.1 and self.latest and not self.outbox:
            self.outbox.append(("undo", {"entry": self.latest.id}, {}))
            return
        if None in was["bids"]:
            player = was["bids"].index(None)
            now["bids"][player] = rng.randint(0, 2)
            command = "bid", {"player": player, "bid": now["bids"][player], "was": "none"}
        else:
            if None in was["took"] or rng.random() < 0.5:
                now["took"] = rng.sample([2, 1, 0], 3)
            else:
                now["bids"][player] = rng.randint(0, 2)
            command = "score", now | {"was": was}
        before, after = (
            {(number, *key[1:]): count for key, count in cells([each]).items()} for each in (was, now)
        )
        changed = {key: (before[key], count) for key, count in after.items() if count != before[key]}
        self.outbox.append((command[0], command[1] | {"round": number}, changed))

    def connect(self):
        while self.outbox:
            self.send(*self.outbox.pop(0))
        self.rounds, self.latest = self.sheet(), self.night.view.latest

    def sheet(self):
        return [seen(self.night, number) for number in range(1, len(self.night.view.rounds) + 1)]

    def send(self, type, fields, changed):
        before = cells(self.sheet())
        mine = {key: count for key, (_, count) in changed.items()}
        try:
            self.night.do(type, **fields)
        except Refusal as refusal:
            code = refusal.code
        else:
            code = None
        if code == "conflict":
            self.conflicts += 1
            if self.rng.random() < 0.5:
                self.night.do(type, overrule=True, **fields)
                assert cells(self.sheet()).items() >= mine.items()
        elif type == "undo":
            assert code in (None, "cannot_undo")
        else:
            # All of this entry is written, and it replaces nothing that its pen had not seen.
            assert (code, cells(self.sheet())) == (None, before | mine)
            assert all(before[key] in (*pair, None) for key, pair in changed.items())


@pytest.mark.parametrize("seed", range(12))
def test_two_pens_one_often_offline_end_with_the_same_sheet_and_lose_no_entry(seed):
    rng, night = Random(seed), Night(*THREE, rules={"ladder": [3] * 6})
    steady, patchy = Pen(night, rng), Pen(night, rng)
    for _ in range(80):
        pen = rng.choice([steady, patchy])
        pen.write()
        if pen is steady or rng.random() < 0.3:
            pen.connect()
    for pen in (patchy, steady, patchy):
        pen.connect()
    assert steady.rounds == patchy.rounds
    assert steady.conflicts + patchy.conflicts > 0
    assert Pad("PAD").after(*night.changes).sheet == night.pad.sheet
