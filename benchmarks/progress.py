"""Whether the puzzles' answers and difficulties hold, and what each level loses a round."""

import argparse
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.coach import PLAYERS, spread
from elevator.bots.players import bot_for
from elevator.bots.self_play import play_game
from elevator.coach.judging import clear_loss
from elevator.coach.prospects import Effort, prospects
from elevator.coach.review import review_round
from elevator.progress.losses import Loss, losses_in, rate_of
from elevator.puzzles.pack import DIFFICULTIES, Puzzle, shipped
from elevator.results.tenure import SeatTenure
from elevator.rules.ladder import ladder
from elevator.rules.legality import legal_moves
from elevator.rules.parsing import read_rules

SOLVERS = ("beginner", "regular", "strong")
RULES = read_rules("classic")
GAMES_A_TRIAL = 5


def every_puzzle() -> list[Puzzle]:
    return [puzzle for each in shipped().values() for puzzle in each]


def stands(number: int) -> bool:
    """Whether a longer search finds exactly the same moves to be right."""
    puzzle = every_puzzle()[number]
    view = puzzle.position.view(seat := puzzle.position.to_move[0])
    best, found = prospects(view, seat, legal_moves(view), Effort(times=10, seed="benchmark"))
    return {move for move in found if not clear_loss(view, found[best], found[move])} == set(puzzle.right)


def answers(_size: int) -> None:
    stood = spread(stands, range(len(every_puzzle())))
    print(f"{sum(stood)} of {len(stood)} answers stand ({fmean(stood):.1%}).")


def solving(_size: int) -> None:
    def solves(level: str, puzzle: Puzzle) -> bool:
        position = puzzle.position
        return bot_for(level)(position.view(position.to_move[0]), Random(0)) in puzzle.right

    for difficulty in DIFFICULTIES:
        puzzles = [each for each in every_puzzle() if each.difficulty == difficulty]
        shares = (f"{fmean(solves(level, each) for each in puzzles):.0%}" for level in SOLVERS)
        print(f"| {difficulty} | {' | '.join(shares)} |")


def losses_of(level: str, number: int) -> list[Loss]:
    """One seat's, among the `strong` bots that Play now deals."""
    game = play_game(RULES, list(map(bot_for, [level, *["strong"] * (PLAYERS - 1)])), f"progress {number}")
    return losses_in(game, list(map(review_round, game.rounds)), 0, level, [SeatTenure(level)])


def losses(size: int) -> None:
    """Each level's figure over so many games, and then over each five of them."""
    rounds = len(ladder(RULES, PLAYERS))
    for level in (*SOLVERS, "expert"):
        games = spread(partial(losses_of, level), range(size))
        trials = (games[first : first + GAMES_A_TRIAL] for first in range(0, size, GAMES_A_TRIAL))
        rates = [
            rate_of([loss for game in some for loss in game], len(some) * rounds) for some in (games, *trials)
        ]
        print(level, rates[0], [round(rate.bidding + rate.play, 2) for rate in rates[1:]], flush=True)


MEASURES = {"answers": answers, "solving": solving, "losses": losses}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--size", type=int, default=20, help="for losses, how many games of each level")
    asked = parser.parse_args()
    MEASURES[asked.measure](asked.size)
