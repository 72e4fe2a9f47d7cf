"""Two pens on one scorepad, each writing over the sheet as it last saw it."""

from random import Random

import pytest

from elevator.history.summary import summary_of_pad
from elevator.rules.errors import Refusal
from elevator.scorepad.pad import Pad
from elevator.scorepad.rematch import next_sheet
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


def test_a_stalled_undo_does_not_reach_into_a_game_that_has_moved_on(night):
    entry = version = night.do("score", round=1, bids=[0, 0, 0], took=[2, 1, 0])
    night.do("adjust", player=0, points=5)
    assert night.refused("undo", entry=entry, seen=version) == (
        "This was written meanwhile: Ada gets a bonus of 5."
    )
    night.do("undo", entry=entry, seen=night.view.version)
    assert night.view.round == 1


def test_a_stalled_latecomer_asks_before_changing_a_round_that_has_bids_by_now():
    night = Night(*THREE, rules={"ladder": [17, 17]})
    version = night.view.version
    night.do("adjust", player=0, points=5)
    night.do("seating", seating=[1, 0, 2], seen=version)
    night.do("bid", round=1, player=0, bid=3)
    assert "Ada bids 3." in night.refused("seat", round=1, name="Dov", after=0, seen=version)
    assert night.view.rounds[0].bids == [3, None, None]


def test_a_round_that_was_scored_unheard_outlasts_the_end_of_the_game_if_its_pen_insists(night):
    night.play()
    mine = {"round": 2, "bids": [0, 0, 0], "took": [0, 3, 0], "was": seen(night, 2)}
    night.do("ladder", round=2, sizes=[])
    assert "Another pen ended the game" in night.refused("score", **mine)
    night.do("score", overrule=True, **mine)
    assert (night.view.totals, night.view.round) == ((10, 10, 20), None)


def test_undoing_the_tricks_leaves_them_to_be_changed(night):
    night.do("undo", entry=night.do("score", round=1, bids=[0, 0, 0], took=[2, 1, 0]))
    night.do("bid", round=1, player=0, bid=2)
    assert night.view.undone_tricks == [2, 1, 0]
    night.play()
    assert night.view.undone_tricks == [None] * 3


def test_a_rename_is_not_undone_once_the_old_name_is_somebody_elses(night):
    renamed = night.do("rename", player=0, name="Adele")
    night.do("rename", player=1, name="ada")
    assert night.refused("undo", entry=renamed) == "That would leave two players called Ada."


def test_somebody_who_comes_during_the_last_round_cannot_win_and_plays_the_next_game():
    night = Night(*THREE, rules={"preset": "rikiki", "ladder": [3]})
    night.do("seat", round=2, name="Dov", after=2)
    assert night.view.latest.text == "Dov joins the next game."
    night.do("score", round=1, bids=[1, 2, 2, None], took=[3, 0, 0, None])
    assert (night.view.totals, night.view.places) == ((-2, -2, -2, 0), (1, 1, 1, 4))
    assert "Dov" not in night.view.winners
    assert [each.name for each in summary_of_pad(night.pad).players] == list(THREE)
    assert "Dov" in next_sheet(night.pad.sheet).names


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
        self.night, self.rng, self.outbox, self.met = night, rng, [], set()
        self.connect()

    def write(self):
        """A pen does not know that its link has stalled, so it may undo. It then waits for the answer."""
        choice = self.rng.random()
        if self.outbox and self.outbox[-1][0] == self.send_undo:
            return
        if choice < 0.2 and self.view.latest and not self.outbox:
            entry = self.rng.choice([self.view.latest, *(each for each in self.view.notes if each.undoable)])
            self.outbox.append((self.send_undo, entry.id, self.view))
        elif choice > 0.8:
            player, name = self.rng.randrange(3), self.rng.choice([*THREE, "Dov"])
            self.outbox.append((self.send_rename, player, self.names[player], name))
            self.names[player] = name
        else:
            self.write_in_a_round()

    def write_in_a_round(self):
        rng = self.rng
        current = next((n for n, each in enumerate(self.rounds, 1) if None in each["took"]), len(self.rounds))
        number = rng.choice([current, current, rng.randint(1, current)])
        was, player = self.rounds[number - 1], rng.randrange(3)
        now = self.rounds[number - 1] = was | {"bids": list(was["bids"])}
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
        self.outbox.append((self.send_counts, command[0], command[1] | {"round": number}, changed))

    def connect(self):
        while self.outbox:
            send, *entry = self.outbox.pop(0)
            send(*entry)
            assert len(set(self.night.view.names)) == 3
        self.view = self.night.view
        self.rounds, self.names = self.sheet(), list(self.view.names)

    def sheet(self):
        return [seen(self.night, number) for number in range(1, len(self.night.view.rounds) + 1)]

    def send(self, type, **fields):
        """Returns the code of its refusal, if there is one."""
        try:
            self.night.do(type, **fields)
        except Refusal as refusal:
            code = refusal.code
        else:
            code = None
        self.met.add((type, code))
        return code

    def send_counts(self, type, fields, changed):
        before = cells(self.sheet())
        mine = {key: count for key, (_, count) in changed.items()}
        if (code := self.send(type, **fields)) != "conflict":
            # All of this entry is written, and it replaces nothing that its pen had not seen.
            assert (code, cells(self.sheet())) == (None, before | mine)
            assert all(before[key] in (*pair, None) for key, pair in changed.items())
        elif self.rng.random() < 0.5:
            self.night.do(type, overrule=True, **fields)
            assert cells(self.sheet()).items() >= mine.items()

    def send_undo(self, entry, saw):
        before = self.night.view
        if not self.send("undo", entry=entry, seen=saw.version):
            assert (before.rounds, before.names) == (saw.rounds, saw.names)
            assert self.night.pad.redoable == entry

    def send_rename(self, player, was, name):
        before = self.night.view.names[player]
        if not self.send("rename", player=player, was=was, name=name):
            assert before in (was, name)
            assert self.night.view.names[player] == name


def test_two_pens_one_often_stalled_end_with_the_same_sheet_and_change_only_what_they_saw():
    met = set()
    for seed in range(12):
        rng, night = Random(seed), Night(*THREE, rules={"ladder": [3] * 6})
        steady, patchy = Pen(night, rng), Pen(night, rng)
        for _ in range(100):
            pen = rng.choice([steady, patchy])
            pen.write()
            if pen is steady or rng.random() < 0.3:
                pen.connect()
        for pen in (patchy, steady, patchy):
            pen.connect()
        assert (steady.rounds, steady.names) == (patchy.rounds, patchy.names)
        assert Pad("PAD").after(*night.changes).sheet == night.pad.sheet
        met |= steady.met | patchy.met
    assert met >= {(type, code) for type in ("bid", "score", "undo", "rename") for code in (None, "conflict")}
    assert ("undo", "name_taken") in met


def test_two_names_are_swapped_once_in_one_step_that_can_be_undone(server):
    pad = server.pad("Ada", "Bram", "Zoë")
    totals = pad.do("score", round=1, bids=[1, 1, 0], took=[1, 0, 0])["totals"]
    for _ in range(2):
        view = pad.do("swap_names", player=0, other=1, was="Ada")
    assert (view["names"], view["totals"]) == (["Bram", "Ada", "Zoë"], totals)
    assert view["latest"]["text"] == "Ada and Bram swap columns."
    assert pad.do("undo", entry=view["latest"]["id"])["names"] == ["Ada", "Bram", "Zoë"]
    assert pad.do("rename", player=1, name="Dov")["latest"]["text"] == "Bram is now called Dov."
