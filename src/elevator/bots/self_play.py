from collections.abc import Sequence
from random import Random

from elevator.bots.players import Bot
from elevator.rules.game import Game
from elevator.rules.presets import Rules


def play_game(rules: Rules, bots: Sequence[Bot], seed: str) -> Game:
    """A whole game among bots, one a seat. A seed deals the same cards whichever bots play them."""
    shuffler, bots_rng = Random(f"deals {seed}"), Random(f"bots {seed}")
    game = Game.start(rules, len(bots), int(shuffler.random() * len(bots)))
    while not game.finished:
        if game.needs_deal:
            game = game.after(game.deal(shuffler.sample(game.pack, len(game.pack))))
        seat = game.round.to_move[0]
        game = game.after(game.judge(seat, bots[seat](game.round.view(seat), bots_rng)))
    return game
