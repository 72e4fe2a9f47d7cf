"""A program's way through a tournament."""

from tests.server import Seat, another_address

PEOPLE = [
    *["Ada", "Bram", "Zoë", "Dov", "Eve", "Finn", "Gus", "Hal", "Ida", "Jo", "Kai", "Lena", "Mo", "Nils"]
]
ONE_ROUND = {"ladder": [1], "hook": False}


def new_group(server, name="Fridays"):
    opened = server.http.post("/api/groups", json={"name": name}, headers=another_address()).json()
    return Seat(server, opened["code"], opened["token"], "groups")


def member_of(group):
    link = group.get("/links?for_members=true").json()["seat"]["url"]
    return Seat(group.server, group.code, link.partition("#seat=")[2], "groups")


def post(seat, route, **body):
    return seat.server.http.post(seat.path + route, json=body, headers=seat.headers | another_address())


def hold(group, names=PEOPLE, stages=2, rules=ONE_ROUND, **options):
    """The organiser's hold on a new tournament."""
    reply = post(group, "/tournaments", names=names, stages=stages, rules=rules, **options).raise_for_status()
    return Seat(group.server, reply.json()["code"], group.token, "tournaments")


def go_to(night, stage, table, name=None):
    game = post(night, "/seats", stage=stage, table=table, name=name).raise_for_status().json()
    return Seat(night.server, game["code"], game["token"], "pads" if game["kind"] == "scorepad" else "tables")


def finish(pad, order):
    """Its one round leaves everybody level, and bonuses then put them in this order."""
    names = pad.view["names"]
    pad.do("score", round=1, bids=[0] + [1] * (len(names) - 1), took=[1] + [0] * (len(names) - 1))
    for points, name in enumerate(reversed([name for name in order if name in names]), 1):
        pad.do("adjust", player=names.index(name), points=points)
    return pad


def play_stage(night, stage, order=PEOPLE):
    return [
        finish(go_to(night, stage, table + 1), order) for table in range(len(night.view["stages"][stage - 1]))
    ]


def points_in(view):
    return {each["name"]: each["points"] for each in view["standings"]}
