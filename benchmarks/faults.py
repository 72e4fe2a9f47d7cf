"""A level's ten costliest kinds of move, as the coach judges them: 4 players, `classic`."""

import argparse
from collections import defaultdict
from functools import partial

from benchmarks.coach import PLAYERS, one_round, spread
from elevator.bots.levels import LEVELS
from elevator.coach.review import mistakes_in, review_round
from elevator.rules.cards import Play, rank_of, suit_of
from elevator.rules.moves import Move
from elevator.rules.trick import beats
from elevator.rules.view import RoundView

NEEDS = {"short": "needing tricks", "exact": "exactly right", "lost": "with its bid lost", None: ""}


def kind_of(view: RoundView, seat: int, move: Move, best: Move) -> str:
    if isinstance(move, int) or isinstance(best, int):
        return "bids too high" if int(move) > int(best) else "bids too low"
    return f"{NEEDS[view.bid_status(seat)]}, {fault_of(view, move, best)}"


def fault_of(view: RoundView, play: Play, best: Play) -> str:
    winning = view.trick.best(view.players)
    if winning and beats(play, winning, view.trump) != beats(best, winning, view.trump):
        return "goes for the trick" if beats(play, winning, view.trump) else "lets the trick go"
    verb = "plays" if winning else "leads"
    if suit_of(play) == suit_of(best):
        return f"{verb} too high" if rank_of(play) > rank_of(best) else f"{verb} too low"
    if view.trump in (suit_of(play), suit_of(best)):
        return f"{verb} a trump" if suit_of(play) == view.trump else f"{verb} no trump"
    return f"{verb} the wrong plain suit"


def faults_in_a_round(level: str, number: int) -> list[tuple[str, float]]:
    played = one_round([level] * PLAYERS, number)
    return [
        (kind_of(step.before.view(step.fact.seat), step.fact.seat, step.move, verdict.best), verdict.loss)
        for step, verdict in mistakes_in(played, review_round(played))
    ]


def main(level: str, rounds: int) -> None:
    lost: defaultdict[str, float] = defaultdict(float)
    for losses in spread(partial(faults_in_a_round, level), range(rounds)):
        for kind, loss in losses:
            lost[kind] += loss / rounds / PLAYERS
    for kind in sorted(lost, key=lambda kind: -lost[kind])[:10]:
        print(f"| {kind} | {lost[kind]:.2f} |")
    print(f"| every kind | {sum(lost.values()):.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--rounds", type=int, default=300)
    main(**vars(parser.parse_args()))
