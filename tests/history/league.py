from elevator.history.group import Group
from elevator.history.league import Asked, league_of
from elevator.history.roster import Roster


def league_with(games):
    """The page of a group that has just these games."""
    group = Group("G")
    return league_of(group, games, Roster(group, games), None, Asked("organiser", str, 0, None))
