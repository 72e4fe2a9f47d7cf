"""Whether the coach is right: 4 players, `classic`, on deals that nothing was trained or tuned on."""

import argparse
import os
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean, median
from typing import TypeVar

from elevator.bots.players import bot_for, warm_up
from elevator.bots.processes import worker_pool
from elevator.bots.self_play import play_game
from elevator.coach.hint import hint_for
from elevator.coach.judging import judge_move
from elevator.coach.review import review_round
from elevator.rules.cards import FULL_PACK, RANKS, SUITS
from elevator.rules.facts import Dealt
from elevator.rules.moves import Move
from elevator.rules.parsing import read_rules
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


def blunder(number: int) -> tuple[RoundView, int, Move]:
    """The seat holds the top trumps but one, which is led. Ducking it or not decides the bid for certain."""
    rng = Random(f"blunder {number}")
    cards, trump, seat = rng.randint(2, 6), rng.choice(SUITS), rng.randrange(1, PLAYERS)
    hand = [rank + trump for rank in RANKS[-cards - 1 :]]
    led = hand.pop(gap := rng.randrange(1, cards))
    rest = rng.sample([card for card in FULL_PACK if card not in (*hand, led)], PLAYERS * cards)
    hands = [rest[each::PLAYERS] for each in range(PLAYERS)]
    hands[seat], hands[0][0] = hand, led
    rules = read_rules({"ladder": [cards], "trump": trump, "hook": False})
    now = Round.begin(rules, Dealt(PLAYERS - 1, tuple(map(tuple, hands)), None, trump, False))
    wants_all = rng.random() < 0.5
    while now.phase == "bidding" or now.to_move != (seat,):
        mover = now.to_move[0]
        move = bot_for("strong")(now.view(mover), rng)
        if mover == (seat if now.phase == "bidding" else 0):
            move = cards - (not wants_all) if now.phase == "bidding" else led
        now = now.after(now.judge(mover, move))
    return now.view(seat), seat, rng.choice(hand[:gap] if wants_all else hand[gap:])


def flags_in_round(number: int) -> list[bool]:
    return [verdict.loss > 0 for verdict in review_round(one_round(["expert"] * PLAYERS, number)).verdicts]


def flags(size: int) -> None:
    planted = [judge_move(*blunder(number))[1] > 0 for number in range(ENOUGH)]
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


MEASURES = {"calibration": (calibration, 5000), "flags": (flags, 60), "speed": (speed, 2)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--size", type=int, help="how many bids, rounds or games")
    asked = parser.parse_args()
    measure, usual = MEASURES[asked.measure]
    measure(asked.size or usual)
