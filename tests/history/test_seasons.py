from datetime import date, timedelta

import pytest

from tests.server import Seat
from tests.tournaments.night import ONE_ROUND, finish, member_of, new_group, post

YEAR = date.today().year


@pytest.fixture
def group(server):
    return new_group(server)


def played(group, *order, day=None):
    """Adds a game that finished in this order, and gives its id."""
    pad = finish(group.server.pad(*order, rules=ONE_ROUND), order)
    (game,) = (each for each in group.do("gather", code=pad.code)["games"] if each["code"] == pad.code)
    if day:
        group.do("annotate", game=game["id"], day=day)
    return game["id"]


def table_of(season):
    return [(each["name"], each["tally"]["points"]) for each in season["standings"]]


def test_a_season_is_the_calendar_year_and_past_champions_stay(group):
    played(group, "Ada", "Bram", day="2019-12-31")
    played(group, "Bram", "Ada", day="2020-01-01")
    played(group, "Zoë", "Ada", "Bram")
    played(group, "Ada", "Bram")
    view = group.view
    assert table_of(view["season"]) == [("Ada", 180), ("Zoë", 120), ("Bram", 0)]
    assert [(each["first_day"], table_of(each)[0][0]) for each in view["past_seasons"]] == [
        ("2020-01-01", "Bram"),
        ("2019-01-01", "Ada"),
    ]
    assert [each["name"] for each in view["last_night"]["winners"]] == ["Ada"]


def test_a_closed_season_has_its_name_and_the_next_game_begins_another(group):
    assert group.send("close_season", name="Winter").json()["code"] == "empty_season"
    played(group, "Ada", "Bram")
    assert group.do("close_season", name="Winter")["season"]["standings"] == []
    assert group.send("close_season", name="Winter").json()["code"] == "empty_season"
    played(group, "Bram", "Ada")
    (winter,) = group.view["past_seasons"]
    assert (winter["name"], table_of(winter)[0], table_of(group.view["season"])[0]) == (
        "Winter",
        ("Ada", 120),
        ("Bram", 120),
    )
    view = group.do("reopen_season")
    assert (view["past_seasons"], table_of(view["season"])) == ([], [("Ada", 120), ("Bram", 120)])


def test_last_years_season_can_still_be_named_in_january(group):
    played(group, "Ada", "Bram", day=f"{YEAR - 1}-12-30")
    view = group.do("close_season", name="The wet year")
    assert [(each["name"], each["last_day"]) for each in view["past_seasons"]] == [
        ("The wet year", f"{YEAR - 1}-12-31")
    ]
    assert view["season"]["first_day"] == f"{YEAR}-01-01"


def test_a_season_with_a_first_day_runs_past_new_year(group):
    played(group, "Bram", "Ada", day=f"{YEAR - 1}-08-31")
    played(group, "Ada", "Bram", day=f"{YEAR - 1}-09-01")
    played(group, "Ada", "Bram")
    assert table_of(group.do("begin_season", day=f"{YEAR - 1}-09-01")["season"]) == [
        ("Ada", 240),
        ("Bram", 0),
    ]
    assert [table_of(each)[0] for each in group.do("close_season", name="Club year")["past_seasons"]] == [
        ("Ada", 240),
        ("Bram", 120),
    ]
    assert group.do("reopen_season")["season"]["first_day"] == f"{YEAR - 1}-09-01"


def test_a_games_day_can_be_corrected_and_it_can_carry_a_note(group):
    july, june = (
        played(group, "Ada", "Bram", day="2019-07-05"),
        played(group, "Bram", "Ada", day="2019-06-01"),
    )
    view = group.do("annotate", game=june, note="played on the ferry")
    assert [(game["id"], game["date"]) for game in view["games"]] == [
        (july, "2019-07-05"),
        (june, "2019-06-01"),
    ]
    assert view["notes"] == {june: "played on the ferry"}
    assert group.do("annotate", game=june, note="")["notes"] == {}
    wrong = [
        {"day": str(date.today() + timedelta(2))},
        {"day": "0019-06-01"},
        {"note": "a\nb"},
        {"game": "other"},
    ]
    codes = [group.send("annotate", **{"game": june} | each).json()["code"] for each in wrong]
    assert codes == ["bad_day", "bad_day", "bad_note", "no_such_game"]
    assert (len(group.get("?games=1").json()["games"]), view["game_count"]) == (1, 2)


def test_every_open_game_shows(group):
    first = post(group, "/games", kind="table", name="Ada").json()["code"]
    second = post(group, "/games", kind="scorepad", names=["Dov", "Eve"], seen=first).json()["code"]
    assert [game["code"] for game in group.get("/open-games").json()] == [second, first]


def test_a_member_reads_plays_and_adds_and_does_nothing_else(group):
    member = member_of(group)
    game = played(member, "Ada", "Bram")
    (code,) = (each["code"] for each in member.view["games"])
    assert (member.view["role"], group.view["role"]) == ("member", "organiser")
    assert post(member, "/games", kind="table", name="Ada").json()["token"]
    assert member_of(member).token == member.token
    assert group.token not in member.get("/links").text
    refused = [
        member.send("gather", code=code, included=False),
        member.send("recognise", name="Ada", person="Bram"),
        member.send("annotate", game=game, note="mine"),
        member.send("close_season", name="Mine"),
        member.send("delete"),
        post(member, "/tokens", role="member"),
        post(member, "/tokens", role="organiser"),
    ]
    group.do("gather", code=code, included=False)
    refused.append(member.send("gather", code=code))
    assert {(each.status_code, each.json()["code"]) for each in refused} == {(403, "not_organiser")}


def test_either_link_can_be_replaced_without_the_other(server, group):
    def replaced(organiser, role):
        headers = organiser.headers | {"Idempotency-Key": f"a key that is long enough {role}"}
        first, again = (
            server.http.post(f"{group.path}/tokens", json={"role": role}, headers=headers).json()
            for _ in range(2)
        )
        assert first == again, "A reply that was lost must not lock the organiser out."
        return Seat(server, group.code, first["token"], "groups")

    member = member_of(group)
    organiser = replaced(group, "organiser")
    assert [each.get().status_code for each in (group, organiser, member)] == [401, 200, 200]
    assert post(group, "/tokens", role="organiser").status_code == 401
    assert member_of(organiser).token == member.token
    new_member = replaced(organiser, "member")
    assert [each.get().status_code for each in (organiser, member, new_member)] == [200, 401, 200]
    assert member_of(organiser).token == new_member.token
