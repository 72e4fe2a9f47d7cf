"""The `regular` bot's edge over three `random` bots, and over three of OpenSpiel's ISMCTS.

Edge is a bot's points a round minus the mean of the other seats: 4 players, `classic` points,
hand sizes 1 to 10 equally, each deal played from all four seats.
"""

import sys
from collections.abc import Callable
from random import Random
from statistics import mean, stdev

import pyspiel

from elevator.bots.regular import regular
from elevator.rules.cards import FULL_PACK
from elevator.rules.game import Game
from elevator.rules.house_rules import read_rules
from elevator.rules.legality import Move

PLAYERS = 4
DEALER = PLAYERS - 1
FIRST_BID_ACTION = 52

Peer = Callable[[pyspiel.State], int]


def move_of(state: pyspiel.State, action: int) -> Move:
    if action >= FIRST_BID_ACTION:
        return action - FIRST_BID_ACTION
    return str(state.action_to_string(action))[::-1]


def action_of(state: pyspiel.State, move: Move) -> int:
    return int(next(action for action in state.legal_actions() if move_of(state, action) == move))


def edge_in_round(shuffled: list[str], cards: int, seat: int, peer: Peer) -> float:
    # No points a trick and no penalty is OpenSpiel's nearest to `classic`: 10 for a made bid.
    state = pyspiel.load_game(
        "oh_hell", {"players": PLAYERS, "num_tricks_fixed": cards, "points_per_trick": 0}
    ).new_initial_state()
    state.apply_action(cards)
    state.apply_action(DEALER)
    for card in shuffled[: cards * PLAYERS + 1]:
        state.apply_action(action_of(state, card))
    game = Game.start(read_rules({"ladder": [cards]}), PLAYERS, DEALER)
    game = game.after(game.deal(shuffled))
    while not game.finished:
        mover = game.round.to_move[0]
        move = regular(game.round.view(seat), Random(0)) if mover == seat else move_of(state, peer(state))
        state.apply_action(action_of(state, move))
        game = game.after(game.judge(mover, move))
    return game.totals[seat] - (sum(game.totals) - game.totals[seat]) / (PLAYERS - 1)


def main(deals: int) -> None:
    rng = Random(2026)
    search = pyspiel.ISMCTSBot(
        1,
        pyspiel.RandomRolloutEvaluator(1, 1),
        4.0,
        1000,
        -1,
        pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        False,
        False,
    )
    peers: dict[str, Peer] = {
        "random": lambda state: int(rng.choice(state.legal_actions())),
        "ISMCTS, 1,000 simulations": search.step,
    }
    packs = [rng.sample(FULL_PACK, len(FULL_PACK)) for _ in range(deals)]
    for name, peer in peers.items():
        edges = [
            mean(edge_in_round(pack, number % 10 + 1, seat, peer) for seat in range(PLAYERS))
            for number, pack in enumerate(packs)
        ]
        print(f"over {name}: {mean(edges):+.2f} ± {stdev(edges) / deals**0.5:.2f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
