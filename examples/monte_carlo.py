"""A bot that imagines the hidden cards, tries each move on them, and takes the one that scores most.

elevator arena "python examples/monte_carlo.py" beginner
"""

import sys

import elevator

DEALS = int(sys.argv[1]) if len(sys.argv) > 1 else 16

everybody = elevator.bot("beginner")


def choose(view: elevator.View) -> elevator.Move:
    moves = elevator.legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    # Every move meets the same deals, so that the luck of the deal cancels out.
    deals = [elevator.Game.imagine(view, seed) for seed in range(DEALS)]
    return max(moves, key=lambda move: sum(total_after(move, deal.copy()) for deal in deals))


def total_after(move: elevator.Move, game: elevator.Game) -> int:
    """The mover's total, once the rest of the round has been played out."""
    seat, this_round = game.to_move, game.round
    game.play(move)
    while game.round == this_round and not game.finished:
        game.play(everybody(game.view()))
    return game.totals[seat]


elevator.run_bot(choose)
