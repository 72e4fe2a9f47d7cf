"""Finds the puzzles that ship with the package, among the choices that `strong` bots meet in self-play."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, product
from random import Random

from elevator.bots.players import bot_for
from elevator.bots.self_play import play_game
from elevator.bots.strong import Opinion
from elevator.coach.answers import percent
from elevator.coach.judging import clear_loss
from elevator.coach.prospects import USUAL_EFFORT, Effort, Prospect, is_about_as_good, prospects, slight_loss
from elevator.puzzles.pack import DIFFICULTIES, PACK, Difficulty, Puzzle
from elevator.puzzles.themes import THEMES, Theme, theme_of
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.parsing import read_rules
from elevator.rules.replay import steps_of
from elevator.rules.round import Round
from elevator.rules.view import RoundView

TABLE_SIZES, HAND_SIZES = (3, 4, 4, 5), (3, 4, 5, 6, 7)
MOST_TRICKS_PLAYED = 3
"""With more, a puzzle would be a test of memory."""
CLEARLY_WRONG = 1.6
"""In slight losses. A move between this and the best could be placed otherwise by another search."""
CHECK = Effort(times=4, seed="check")
PLAINNESS: dict[Difficulty, float] = {"easy": 0.38, "medium": 0.17, "hard": float("-inf")}
"""The least for each difficulty. See `plainness`."""
POINTS_A_STAKE_OF_PLAINNESS = 22

Wanted = set[tuple[Theme, Difficulty]]


def choices(seed: int) -> Iterator[Round]:
    """The positions of one round, in a random order."""
    rng = Random(f"puzzles {seed}")
    rules, bots = (
        read_rules({"ladder": [rng.choice(HAND_SIZES)]}),
        [bot_for("strong")] * rng.choice(TABLE_SIZES),
    )
    positions = [step.before for step in steps_of(play_game(rules, bots, f"puzzles {seed}").round)]
    rng.shuffle(positions)
    return (each for each in positions if len(each.tricks) <= MOST_TRICKS_PLAYED)


def puzzle_at(position: Round, wanted: Wanted) -> Puzzle | None:
    """The cheap tests come first."""
    view = position.view(seat := position.to_move[0])
    if len(moves := legal_moves(view)) == 1:
        return None
    opinion = Opinion(view, seat)
    if not (theme := could_be_wanted(view, seat, opinion, wanted)):
        return None
    for effort in (USUAL_EFFORT, CHECK):
        best, found = prospects(view, seat, moves, effort)
        right = clear_answer(view, best, found)
        if not right or any(theme_of(view, seat, move) != theme for move in right):
            return None
        plain = plainness(opinion, right, found)
        difficulty = next(each for each, least in PLAINNESS.items() if plain >= least)
        if (theme, difficulty) not in wanted:
            return None
    deal = position.deal
    return Puzzle(
        theme,
        difficulty,
        deal.dealer,
        [" ".join(hand) for hand in deal.hands],
        str(deal.turned),
        [step.move for step in steps_of(position)],
        right,
        [(move, percent(found[move].chance) / 100) for move in moves],
    )


def could_be_wanted(view: RoundView, seat: int, opinion: Opinion, wanted: Wanted) -> Theme | None:
    """The theme of one of the net's favourites. For a hard puzzle, its choice must be close."""
    if len(opinion.ranked) == 1:
        return None
    lead = opinion.behind[opinion.ranked[1]]
    for move in opinion.contenders(2, within=0.08):
        theme = theme_of(view, seat, move)
        if theme == "hook" and not wants_the_barred_bid(view):
            continue
        lacking = {difficulty for each, difficulty in wanted if each == theme}
        if lacking - {"hard"} or (lacking and lead < PLAINNESS["medium"]):
            return theme
    return None


def wants_the_barred_bid(view: RoundView) -> bool:
    unhooked = replace(view, rules=replace(view.rules, hook=False))
    return bot_for("strong")(unhooked, Random(0)) not in legal_moves(view)


def clear_answer(view: RoundView, best: Move, found: dict[Move, Prospect]) -> list[Move]:
    """The right moves, the best first, if all the others are clearly wrong and make the bid less often."""
    top = max(each.worth for each in found.values())
    right = [best, *(m for m in found if m != best and is_about_as_good(view, top - found[m].worth))]
    wrong = [found[move] for move in found if move not in right]
    is_clear = all(
        clear_loss(view, found[best], each) >= CLEARLY_WRONG * slight_loss(view)
        and percent(each.chance) < percent(found[best].chance)
        for each in wrong
    )
    return right if is_clear and len(wrong) >= len(right) else []


def plainness(opinion: Opinion, right: list[Move], found: dict[Move, Prospect]) -> float:
    """How far the answer leads the most tempting wrong move: at first sight, by the net, and in fact."""
    wrong = [move for move in found if move not in right]
    at_first_sight = min(opinion.behind[move] for move in wrong) - min(opinion.behind[move] for move in right)
    in_fact = found[right[0]].worth - max(found[move].worth for move in wrong)
    return at_first_sight + in_fact / POINTS_A_STAKE_OF_PLAINNESS


def main(each: int) -> None:
    """A round gives at most one puzzle, so that none shows another's cards."""
    wanted: Wanted = set(product(THEMES, DIFFICULTIES))
    found: Counter[tuple[Theme, Difficulty]] = Counter()
    with PACK.open("w", encoding="utf-8", buffering=1) as pack:
        for seed in count():
            if puzzle := next(
                filter(None, (puzzle_at(position, wanted) for position in choices(seed))), None
            ):
                print(puzzle.written(), file=pack)
                found[kind := (puzzle.theme, puzzle.difficulty)] += 1
                if found[kind] == each:
                    wanted.remove(kind)
                    print(f"{' '.join(kind)}: done after {seed + 1} rounds", flush=True)
            if not wanted:
                return


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=30, help="how many of each theme and difficulty")
    main(parser.parse_args().each)
