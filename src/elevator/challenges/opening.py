"""The first events of a challenge: with fresh deals, for a day, or from a game that has been played."""

from datetime import UTC, date, datetime

from elevator.challenges.challenge import ChallengeEvent, ChallengeOpened, Entered, Replied
from elevator.challenges.replies import position_in
from elevator.eventlog.keys import code_from, key_of
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.names import look_of
from elevator.rules.parsing import read_rules
from elevator.rules.presets import Rules
from elevator.rules.replay import steps_of
from elevator.rules.text import Text
from elevator.tables.game.dealing import every_deal, new_game
from elevator.tables.game.state import Played

LEVEL = "strong"
USUAL_PLAYERS = 4
DAYS_TO_CATCH_UP = 7
_RULES_OF_THE_DAY = read_rules({"ladder": [2, 4, 7, 5, 3]})


def fresh(rules: Rules, players: int, day: str | None = None) -> ChallengeOpened:
    game = new_game(rules, players)
    return ChallengeOpened(game.rules, every_deal(game), (None, *[LEVEL] * (players - 1)), day)


def of_the_day(day: date) -> ChallengeOpened:
    """Its cards are shuffled as any others are, so nobody can work them out from the date."""
    return fresh(_RULES_OF_THE_DAY, USUAL_PLAYERS, str(day))


def code_of_the_day(day: date) -> str:
    return code_from(f"challenge of {day}", 16)


def require_on_offer(day: date, now: float) -> None:
    """The day is the player's own, which can be the server's yesterday or tomorrow."""
    ago = (datetime.fromtimestamp(now, UTC).date() - day).days
    if not -1 <= ago <= DAYS_TO_CATCH_UP:
        text = Text("{day} is not today, or a day of the past week. Check this device’s date.", day=str(day))
        raise Malformed("bad_day", text)


def from_game(code: str, played: Played, key: str) -> list[ChallengeEvent]:
    """The game is the first entry, and the bots are bound to the replies that they gave in it."""
    game, bots = played.game, tuple(seat.bot for seat in played.seats)
    is_solo = bots.count(None) == 1 and played.at_table.header.kind == "online"
    if not (is_solo and game.finished and game.sheet):
        raise Refusal("not_a_solo_game", Text("Only a finished game against bots can become a challenge."))
    opened = ChallengeOpened(game.rules, tuple(each.deal for each in game.rounds), bots)
    replies = (
        Replied(number, position_in(step.before.view(step.fact.seat)), step.move)
        for number, each in enumerate(game.rounds, 1)
        for step in steps_of(each)
        if bots[step.fact.seat]
    )
    return [opened, *replies, entered(code, played.number, key, played.names[opened.seat])]


def entered(table: str, game: int, key: str, name: str) -> Entered:
    return Entered(table, game, key, name_key(name))


def name_key(name: str) -> str:
    return key_of(f"name {look_of(name)}")[:16]
