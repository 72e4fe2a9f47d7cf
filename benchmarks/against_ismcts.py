"""The edges of `strong` and `expert` over three of OpenSpiel's ISMCTS, on the same deals.

There are 4 players, under `classic`, with hand sizes 1 to 10 equally.
"""

import argparse
import os
from functools import partial
from random import Random
from statistics import fmean

import pyspiel

from elevator.bots.arena import Tally, edge_of
from elevator.bots.players import bot_for
from elevator.bots.processes import worker_pool
from elevator.rules.cards import FULL_PACK
from elevator.rules.game import Game
from elevator.rules.moves import Move
from elevator.rules.parsing import read_rules

PLAYERS = 4
DEALER = PLAYERS - 1
FIRST_BID_ACTION = 52


def move_of(state: pyspiel.State, action: int) -> Move:
    if action >= FIRST_BID_ACTION:
        return action - FIRST_BID_ACTION
    return str(state.action_to_string(action))[::-1]


def action_of(state: pyspiel.State, move: Move) -> int:
    return int(next(action for action in state.legal_actions() if move_of(state, action) == move))


def edge_in_round(level: str, simulations: int, number: int, seat: int) -> tuple[float, bool]:
    """Also says whether `strong` would have made every one of the level's moves."""
    rng = Random(f"benchmark {number}")
    shuffled, cards = rng.sample(FULL_PACK, len(FULL_PACK)), number % 10 + 1
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    peer = pyspiel.ISMCTSBot(
        number, pyspiel.RandomRolloutEvaluator(1, number), 4.0, simulations, -1, most_visited, False, False
    )
    # No points a trick and no penalty is OpenSpiel's nearest to `classic`: 10 for a made bid.
    settings = {"players": PLAYERS, "num_tricks_fixed": cards, "points_per_trick": 0}
    state = pyspiel.load_game("oh_hell", settings).new_initial_state()
    state.apply_action(cards)
    state.apply_action(DEALER)
    for card in shuffled[: cards * PLAYERS + 1]:
        state.apply_action(action_of(state, card))
    game = Game.start(read_rules({"ladder": [cards]}), PLAYERS, DEALER)
    game = game.after(game.deal(shuffled))
    like_strong = True
    while not game.finished:
        mover = game.round.to_move[0]
        if mover == seat:
            move = bot_for(level)(view := game.round.view(seat), rng)
            like_strong &= move == bot_for("strong")(view, rng)
        else:
            move = move_of(state, peer.step(state))
        state.apply_action(action_of(state, move))
        game = game.after(game.judge(mover, move))
    return edge_of(game.totals, seat), like_strong


def edges_in_deal(simulations: int, number: int) -> tuple[float, float]:
    """ISMCTS is seeded, so a round needs playing again only if the two levels would differ in it."""
    strong, expert = [], []
    for seat in range(PLAYERS):
        edge, like_strong = edge_in_round("expert", simulations, number, seat)
        expert.append(edge)
        strong.append(edge if like_strong else edge_in_round("strong", simulations, number, seat)[0])
    return fmean(strong), fmean(expert)


def main(deals: int, simulations: int) -> None:
    with worker_pool(os.cpu_count() or 1) as pool:
        edges = list(pool.map(partial(edges_in_deal, simulations), range(deals)))
    tallies = {
        "strong over ISMCTS": Tally([strong for strong, _ in edges]),
        "expert over ISMCTS": Tally([expert for _, expert in edges]),
        "the difference": Tally([expert - strong for strong, expert in edges]),
    }
    for name, tally in tallies.items():
        print(f"{name}, at {simulations} simulations on {deals} deals: {tally.edge:+.2f} ± {tally.error:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--simulations", type=int, default=1000)
    main(**vars(parser.parse_args()))
