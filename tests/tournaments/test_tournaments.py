from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.server import play_until
from tests.tournaments.night import (
    PEOPLE,
    finish,
    go_to,
    hold,
    member_of,
    new_group,
    play_stage,
    points_in,
    post,
)


@pytest.fixture
def group(server):
    return new_group(server)


def names_in(view, stage):
    return [table["names"] for table in view["stages"][stage - 1]]


def test_every_stage_is_drawn_at_the_start_and_the_link_alone_reads_it(group):
    view = hold(group, stages=3, rules="classic").spectator.view
    assert [[len(table["names"]) for table in stage] for stage in view["stages"]] == [[5, 5, 4]] * 3
    assert (view["stage"], view["is_organiser"], points_in(view)) == (1, False, dict.fromkeys(PEOPLE, 0))


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"names": PEOPLE[:5]}, "bad_players"),
        ({"names": [f"P{number}" for number in range(61)]}, "bad_players"),
        ({"names": [*PEOPLE, " ADA"]}, "name_taken"),
        ({"stages": 0}, "bad_stages"),
        ({"size": 11}, "bad_size"),
        ({"remote": ["Nobody"]}, "no_such_person"),
        ({"finale": True}, "malformed"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_refused(group, wrong, code):
    assert post(group, "/tournaments", **{"names": PEOPLE, "stages": 2} | wrong).json()["code"] == code


def test_only_an_organiser_holds_or_changes_one(group):
    member, night = member_of(group), hold(group)
    assert post(member, "/tournaments", names=PEOPLE, stages=1).status_code == 403
    assert night.spectator.send("leave", name="Ada").status_code == 401
    night.token, night.headers = member.token, member.headers
    assert night.send("leave", name="Ada").status_code == 403


def test_places_are_worth_the_same_at_tables_of_different_sizes_and_ties_are_shared(group):
    night = hold(group, PEOPLE[:9], stages=1)
    five, four = (sorted(names, key=PEOPLE.index) for names in names_in(night.view, 1))
    pad, _ = play_stage(night, 1)
    assert [points_in(night.view)[name] for name in five + four] == [120, 90, 60, 30, 0, 120, 80, 40, 0]
    assert {each["name"] for each in night.view["winners"]} == {five[0], four[0]}
    pad.do("adjust", player=pad.view["names"].index(five[1]), points=1)
    assert [points_in(night.view)[name] for name in five[:3]] == [105, 105, 60]
    assert [each["name"] for each in night.view["winners"]] == [four[0]]


def test_between_equal_points_the_larger_share_of_bids_made_comes_first(group):
    night = hold(group, PEOPLE[:8], stages=1, size=4)
    one, other = names_in(night.view, 1)
    finish(go_to(night, 1, 1), one)
    go_to(night, 1, 2).do("score", round=1, bids=[1, 1, 1, 1], took=[1, 0, 0, 0])
    leaders = [(each["name"], each["place"], each["points"]) for each in night.view["standings"][:2]]
    assert leaders == [(other[0], 1, 120), (one[0], 2, 120)]


def test_a_table_shares_one_scorepad_whose_pen_the_link_gives_only_during_its_stage(group):
    night = hold(group)
    guest, names = night.spectator, names_in(night.view, 1)[0]
    with ThreadPoolExecutor() as pool:
        pads = list(pool.map(lambda name: go_to(guest, 1, 1, name), names))
    assert len({(pad.code, pad.token) for pad in pads}) == 1
    assert [game["code"] for game in group.view["games"]] == [pads[0].code]
    assert post(guest, "/seats", stage=1, table=2, name=names[0]).json()["code"] == "not_at_this_table"
    later = names_in(night.view, 2)[0][0]
    assert post(guest, "/seats", stage=2, table=1, name=later).json()["code"] == "stage_to_come"
    play_stage(night, 1)
    assert post(guest, "/seats", stage=1, table=1, name=names[0]).json()["code"] == "stage_over"
    assert go_to(night, 1, 1).token == pads[0].token


def test_people_far_away_sit_down_at_one_online_table(group):
    night = hold(group, PEOPLE[:6], stages=1, size=3, remote=PEOPLE[:3])
    assert [table["kind"] for table in night.view["stages"][0]] == ["table", "scorepad"]
    seats = [go_to(night.spectator, 1, 1, name) for name in PEOPLE[:3]]
    assert go_to(night.spectator, 1, 1, "Bram").token is None, "A seat that is taken is not given again."
    seats[0].do("start")
    places = play_until(seats)["game"]["places"]
    earned = {each["name"]: each["stages"][0] for each in night.view["standings"]}
    assert [earned[name]["place"] for name in PEOPLE[:3]] == places
    assert night.send("online", stage=1, table=1, online=False).json()["code"] == "far_away"


def test_a_name_that_is_corrected_or_swapped_on_the_pad_carries_through(group):
    night = hold(group, PEOPLE[:6], stages=1)
    (pad,) = play_stage(night, 1)
    player = pad.view["names"].index
    pad.do("rename", player=player("Ada"), name="Adah")
    assert points_in(night.view)["Ada"] == 120
    pad.do("swap_names", player=player("Bram"), other=player("Finn"))
    assert [points_in(night.view)[name] for name in ("Finn", "Bram")] == [96, 0]


def test_the_stages_to_come_are_drawn_again_for_whoever_arrives_or_leaves(group):
    night = hold(group, stages=3)
    play_stage(night, 1)
    first = names_in(night.view, 1)
    for table in (1, 2, 3):
        go_to(night, 2, table).do("bid", round=1, player=0, bid=0)
    second = names_in(night.view, 2)
    night.do("arrive", name="Olga")
    view = night.do("leave", name="Ada")
    assert (names_in(view, 1), names_in(view, 2)) == (first, second)
    assert sorted(name for names in names_in(view, 3) for name in names) == sorted([*PEOPLE[1:], "Olga"])
    assert (points_in(view)["Ada"], points_in(view)["Olga"]) == (120, 0)
    assert night.send("arrive", name="olga").json()["code"] == "name_taken"


def test_a_latecomer_joins_a_table_that_nobody_has_opened(group):
    night = hold(group)
    pad = go_to(night, 1, 1)
    view = night.do("arrive", name="Olga")
    assert names_in(view, 1)[2][-1] == "Olga"
    assert pad.view["names"] == names_in(view, 1)[0]


def test_before_play_nobody_is_moved_but_to_keep_the_tables_even(group):
    night = hold(group)
    first, second, (leaver, *third) = names_in(night.view, 1)
    assert names_in(night.do("leave", name=leaver), 1) == [first[:-1], second, [*third, first[-1]]]
    assert names_in(night.do("arrive", name="Olga"), 1)[:2] == [[*first[:-1], "Olga"], second]


def test_whoever_leaves_a_blank_scorepad_sits_out_on_it_and_earns_nothing(group):
    night = hold(group, PEOPLE[:6], stages=1)
    pad = go_to(night, 1, 1)
    night.do("leave", name=(leaver := pad.view["names"][0]))
    pad.do("score", round=1, bids=[None, 1, 0, 0, 0, 1], took=[None, 1, 0, 0, 0, 0])
    assert set(points_in(night.view)) == set(PEOPLE[:6]) - {leaver}


def test_a_stage_that_was_ended_can_be_resumed_until_the_next_is_opened(group):
    night = hold(group)
    assert [night.do("end_stage", stage=stage)["resumable"] for stage in (1, 2)] == [1, 2]
    assert [night.do("resume_stage", stage=stage)["stage"] for stage in (2, 2, 1)] == [2, 2, 1]
    night.do("end_stage", stage=1)
    go_to(night, 2, 1)
    assert night.view["resumable"] is None
    assert night.send("resume_stage", stage=1).json()["code"] == "stage_over"


def test_two_people_can_be_swapped_until_their_tables_begin(group):
    night = hold(group)
    one, other, third = (names[0] for names in names_in(night.view, 1))
    blank = go_to(night, 1, 1)
    for _ in range(2):
        view = night.do("swap", id="sent twice", stage=1, name=one, other=other)
    assert [names[0] for names in names_in(view, 1)] == [other, one, third]
    assert blank.view["names"] == names_in(view, 1)[0]
    go_to(night, 1, 1).do("bid", round=1, player=0, bid=0)
    assert [table["state"] for table in night.view["stages"][0]] == ["playing", "waiting", "waiting"]
    for refused in (night.send("swap", stage=1, name=one, other=other), night.send("redraw", stage=1)):
        assert refused.json()["code"] == "already_playing"


def test_a_correction_to_an_earlier_stage_does_not_send_the_night_back(group):
    night = hold(group)
    pad, *_ = play_stage(night, 1)
    go_to(night, 2, 1)
    pad.do("ladder", round=2, sizes=[1])
    assert night.view["stage"] == 2


def test_an_organiser_can_go_on_without_a_table(group):
    night = hold(group)
    finish(go_to(night, 1, 1), PEOPLE)
    assert [night.do("end_stage", stage=1)["stage"] for _ in range(2)] == [2, 2]


def test_a_final_seats_the_leaders_and_decides_the_night_for_the_group_too(group):
    night = hold(group, PEOPLE[:8], stages=1, size=4, final=True)
    assert len(night.view["stages"]) == 1
    play_stage(night, 1)
    view = night.view
    (leaders,) = names_in(view, 2)
    assert (view["stage"], leaders) == (2, [each["name"] for each in view["standings"][:4]])
    assert group.view["last_night"]["winners"] == []
    play_stage(night, 2, leaders[::-1])
    assert [each["name"] for each in night.view["standings"][:4]] == leaders[::-1]
    assert points_in(night.view) == points_in(view)
    assert [each["name"] for each in group.view["last_night"]["winners"]] == [leaders[-1]]


def test_it_prints_and_exports_with_names_as_text(group):
    names = ["=1+1", "#set *x*", "Zoë", "Dov", "Eve", "Finn"]
    night = hold(group, names, stages=1)
    play_stage(night, 1, names)
    for part in ("seating", "results"):
        (page,) = PdfReader(BytesIO(night.get(f"/{part}.pdf").content)).pages
        assert all(name in page.extract_text() for name in names)
    results, seating = load_workbook(BytesIO(night.get("/tournament.xlsx").content))
    assert [(cell.value, cell.data_type) for cell in results[2][:4]] == [
        (1, "n"),
        ("=1+1", "s"),
        (120, "n"),
        (120, "n"),
    ]
    assert {cell.value for cell in seating[1]} == {"Stage 1", "Table 1", *names}


def test_it_goes_when_it_or_its_group_is_deleted_and_its_games_stay(group):
    one, other = hold(group), hold(group)
    pad, *_ = play_stage(one, 1)
    assert one.do("delete") is None
    assert [each["code"] for each in group.view["tournaments"]] == [other.code]
    group.do("delete")
    assert [each.get().status_code for each in (one, other, pad)] == [404, 404, 200]
