"""Whether the coach is right: 4 players, on deals that nothing was trained or tuned on."""

import argparse
import json
import os
import time
from collections.abc import Callable
from functools import partial
from itertools import islice, permutations, product
from random import Random
from statistics import fmean
from typing import TypeVar

import numpy as np

from elevator.bots.players import bot_for, warm_up
from elevator.bots.position import position_of, read_position
from elevator.bots.processes import worker_pool
from elevator.bots.self_play import play_game
from elevator.coach.hint import hint_for
from elevator.coach.judging import mistake_in
from elevator.coach.prospects import prospects
from elevator.coach.review import review_round
from elevator.rules.cards import FULL_PACK, RANKS, SUITS
from elevator.rules.facts import Dealt
from elevator.rules.ladder import ladder
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.parsing import read_rules
from elevator.rules.replay import steps_of
from elevator.rules.round import Round
from elevator.rules.view import RoundView

T = TypeVar("T")

PLAYERS = 4
ENOUGH = 200
CALIBRATED = ("classic", "romanian", "podrida", "boerenbridge", "plump", "nomination", "kachuful", "pocha")


def one_round(levels: list[str], number: int, preset: str = "classic") -> Round:
    """Each hand size of the preset's ladder comes up equally, as a game of one round."""
    sizes = sorted(set(ladder(read_rules(preset), PLAYERS)))
    rules = read_rules({"preset": preset, "ladder": [sizes[number % len(sizes)]]})
    return play_game(rules, list(map(bot_for, levels)), f"coach {number}").round


def hinted_bids(preset: str, number: int) -> list[tuple[float, bool]]:
    """For each bid: the chance that a hint shows for it, and whether it was made."""
    played, found = one_round(["strong"] * PLAYERS, number, preset), []
    for step in islice(steps_of(played), PLAYERS):
        seat = step.fact.seat
        chance = prospects(step.before.view(seat), seat, [step.move])[1][step.move].chance
        found.append((chance, played.bids[seat] == played.took[seat]))
    return found


def calibration(size: int) -> None:
    """So many bids under each preset, made and played by `strong` bots."""

    def show(label: str, bids: list[tuple[float, bool]]) -> None:
        predicted, made = (fmean(bid[column] for bid in bids) for column in (0, 1))
        print(f"| {label} | {len(bids):,} | {predicted:.1%} | {made:.1%} |", flush=True)

    every, rounds = [], size // PLAYERS
    for place, preset in enumerate(CALIBRATED):
        found = spread(partial(hinted_bids, preset), range(place * rounds, (place + 1) * rounds))
        show(f"`{preset}`", bids := [bid for each in found for bid in each])
        every += bids
    for tenth in range(10):
        if len(within := [bid for bid in every if min(9, int(10 * bid[0])) == tenth]) >= ENOUGH:
            show(f"{10 * tenth}–{10 * tenth + 10}%", within)


def hints_by_suits(number: int) -> tuple[list[float], list[float]]:
    """One 13-card position with its suits named in several ways, each of which gets other imagined deals.

    Gives how far each chance is from the mean of the others for the same move, and the hints' seconds.
    """
    played = play_game(read_rules({"ladder": [13]}), [bot_for("strong")] * PLAYERS, f"steady {number}").round
    steps = [step for step in steps_of(played) if len(legal_moves(step.before.view(step.fact.seat))) > 1]
    chosen = Random(number).choice(steps)
    position = json.loads(json.dumps(position_of(chosen.before.view(chosen.fact.seat))))
    chances, seconds = [], []
    for suits in islice(permutations(SUITS), 0, None, 4):
        swap = str.maketrans("".join(SUITS), "".join(suits))
        cards = {part: json.loads(json.dumps(position[part]).translate(swap)) for part in ("hand", "plays")}
        began = time.process_time()
        hint = hint_for(read_position(position | cards), chosen.fact.seat)
        seconds.append(time.process_time() - began)
        moves = legal_moves(chosen.before.view(chosen.fact.seat))
        chances.append(
            [hint.chances[move if isinstance(move, int) else move.translate(swap)] for move in moves]
        )
    found = np.array(chances)
    return np.abs(found - (found.sum(0) - found) / (len(found) - 1)).ravel().tolist(), seconds


def steadiness(size: int) -> None:
    gaps, seconds = (np.concatenate(each) for each in zip(*spread(hints_by_suits, range(size)), strict=True))
    print(f"{(gaps <= 0.1).mean():.1%} of {len(gaps)} were within 10 points. The worst: {gaps.max():.0%}.")
    print(f"A hint took {np.median(seconds):.2f} s (median), {seconds.max():.2f} s (most).")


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
        now = now.after(now.judge(now.view(mover), move))
    return now.view(seat), seat, rng.choice(hand[:gap] if wants_all else hand[gap:])


def flags_in_round(number: int) -> list[bool]:
    return [verdict.loss > 0 for verdict in review_round(one_round(["expert"] * PLAYERS, number)).verdicts]


def flags(size: int) -> None:
    planted = [mistake_in(*blunder(number)) is not None for number in range(ENOUGH)]
    print(f"Flagged: {sum(planted)} of {len(planted)} planted blunders.")
    own = [flag for each in spread(flags_in_round, range(size)) for flag in each]
    print(f"Flagged: {sum(own)} of {len(own)} unforced moves by `expert` ({fmean(own):.1%}).")


def speed(size: int) -> None:
    warm_up("expert")
    tables = (["beginner", "strong", "strong", "strong"], ["regular"] * PLAYERS, ["beginner"] * PLAYERS)
    for levels, number in product(tables, range(size)):
        game = play_game(read_rules("classic"), list(map(bot_for, levels)), f"coach {number}")
        began = time.process_time()
        moves = sum(len(review_round(each).verdicts) for each in game.rounds)
        print(f"{', '.join(levels)}: {moves} unforced moves in {time.process_time() - began:.1f} s.")


def spread(work: Callable[[int], T], numbers: range) -> list[T]:
    with worker_pool(os.cpu_count() or 1) as pool:
        list(pool.map(warm_up, ["expert"] * 2 * (os.cpu_count() or 1)))
        return list(pool.map(work, numbers))


MEASURES = {
    "calibration": (calibration, 2400),
    "steadiness": (steadiness, 40),
    "flags": (flags, 60),
    "speed": (speed, 2),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--size", type=int, help="how many bids, positions, rounds or games")
    asked = parser.parse_args()
    measure, usual = MEASURES[asked.measure]
    measure(asked.size or usual)
