"""Where each kind of game gets its first dealer and its cards. Chance enters a table only here."""

from random import SystemRandom

from elevator.results.header import GameKind
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.ladder import deal_cards, plans_of
from elevator.rules.presets import Rules
from elevator.tables.game import lesson


def new_game(rules: Rules, players: int, kind: GameKind = "online") -> Game:
    first_dealer = lesson.FIRST_DEALER if kind == "guided" else SystemRandom().randrange(players)
    return Game.start(rules, players, first_dealer)


def next_deal(game: Game, kind: GameKind = "online") -> Dealt:
    if kind == "guided":
        return game.deal(lesson.stacked_pack(game))
    return game.deal(SystemRandom().sample(game.pack, len(game.pack)))


def every_deal(game: Game) -> tuple[Dealt, ...]:
    """For a game that has not begun, dealt all at once."""
    deals = []
    for number, plan in enumerate(plans_of(game.rules, game.players)):
        dealer, shuffled = game.dealer_of(number + 1), SystemRandom().sample(game.pack, len(game.pack))
        deals.append(deal_cards(plan, game.players, dealer, shuffled))
    return tuple(deals)
