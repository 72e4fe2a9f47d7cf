"""Whether the coach is right: 4 players, `classic`, on deals that nothing was trained or tuned on."""

import argparse
import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from statistics import fmean, median
from typing import TypeVar

from elevator.bots.chances import Odds
from elevator.bots.levels import bot_for, warm_up
from elevator.bots.self_play import play_game
from elevator.bots.workers import worker_pool
from elevator.coach.hint import hint_for
from elevator.coach.judging import judge_move
from elevator.coach.review import review_round
from elevator.rules.cards import card_of
from elevator.rules.house_rules import read_rules
from elevator.rules.legality import Move, legal_plays
from elevator.rules.replay import steps_of
from elevator.rules.round import Round
from elevator.rules.view import RoundView

T = TypeVar("T")

PLAYERS = 4
ENOUGH = 200


def one_round(levels: list[str], number: int) -> Round:
    """Hand sizes 1 to 10 come up equally."""
    return play_game(
        read_rules({"ladder": [number % 10 + 1]}), list(map(bot_for, levels)), f"coach {number}"
    ).round


def hinted_bids(levels: list[str], number: int) -> list[tuple[float, bool, float]]:
    """For each bid: the hint's chance for it, whether it was made, and the seconds that the hint took."""
    played, found = one_round(levels, number), []
    for step in islice(steps_of(played), PLAYERS):
        seat, began = step.fact.seat, time.process_time()
        chance = hint_for(step.before.view(seat), seat).chances[step.move]
        found.append((chance, played.bids[seat] == played.took[seat], time.process_time() - began))
    return found


def calibration(size: int) -> None:
    """The bids are made and played by `strong` bots."""
    bids = [
        bid for each in spread(partial(hinted_bids, ["strong"] * PLAYERS), size // PLAYERS) for bid in each
    ]
    print("| predicted | bids | mean prediction | made |\n| --- | --- | --- | --- |")
    for tenth in range(10):
        if len(within := [bid for bid in bids if min(9, int(10 * bid[0])) == tenth]) >= ENOUGH:
            predicted, made = (fmean(bid[column] for bid in within) for column in (0, 1))
            print(f"| {10 * tenth}–{10 * tenth + 10}% | {len(within)} | {predicted:.1%} | {made:.1%} |")
    seconds = [bid[2] for bid in bids]
    print(f"{len(bids)} bids. A hint took {median(seconds):.2f} s (median), {max(seconds):.2f} s (most).")


def blunders() -> Iterator[tuple[RoundView, int, Move]]:
    """Cards that make a miss certain, where counting proves that another makes the bid certain."""
    for number in count():
        for step in steps_of(one_round(["strong"] * PLAYERS, number)):
            seat, view = step.fact.seat, step.before.view(step.fact.seat)
            odds, needed = Odds(view, seat), (view.bids[seat] or 0) - view.took[seat]
            tricks = {
                play: odds.now(play) + len(view.hand) - 1
                for play in legal_plays(view)
                if odds.now(play) in (0, 1)
                and all(odds.later(card) == 1 for card in view.hand if card != card_of(play))
            }
            if needed in tricks.values():
                for play in legal_plays(view):
                    sure = sum(odds.later(card) == 1 for card in view.hand if card != card_of(play))
                    if (
                        not (odds.now(play) == 1) + sure
                        <= needed
                        <= (odds.now(play) > 0) + len(view.hand) - 1
                    ):
                        yield view, seat, play
                        break


def flags_in_round(number: int) -> list[bool]:
    return [verdict.loss > 0 for verdict in review_round(one_round(["expert"] * PLAYERS, number)).verdicts]


def flags(size: int) -> None:
    planted = [judge_move(*blunder)[1] > 0 for blunder in islice(blunders(), ENOUGH)]
    print(f"Flagged: {sum(planted)} of {len(planted)} planted blunders.")
    own = [flag for each in spread(flags_in_round, size) for flag in each]
    print(f"Flagged: {sum(own)} of {len(own)} unforced moves by `expert` ({fmean(own):.1%}).")


def speed(size: int) -> None:
    warm_up("expert")
    for number in range(size):
        game = play_game(read_rules("classic"), [bot_for("regular")] * PLAYERS, f"coach {number}")
        began = time.process_time()
        moves = sum(len(review_round(each).verdicts) for each in game.rounds)
        print(f"A game of {moves} unforced moves was reviewed in {time.process_time() - began:.1f} s.")


def spread(work: Callable[[int], T], size: int) -> list[T]:
    with worker_pool(os.cpu_count() or 1) as pool:
        list(pool.map(warm_up, ["expert"] * 2 * (os.cpu_count() or 1)))
        return list(pool.map(work, range(size)))


MEASURES = {"calibration": (calibration, 5000), "flags": (flags, 100), "speed": (speed, 3)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--size", type=int, help="how many bids, rounds or games")
    asked = parser.parse_args()
    measure, usual = MEASURES[asked.measure]
    measure(asked.size or usual)
