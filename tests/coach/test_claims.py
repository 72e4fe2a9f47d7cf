"""Whichever move the coach prefers, under any rules, each claim that it makes holds in the position."""

from collections import Counter
from itertools import chain, pairwise
from random import Random
from typing import get_args

from elevator.bots.regular import regular
from elevator.coach import claims as c
from elevator.coach.hint import claims_for
from elevator.coach.mistakes import claims_against
from elevator.coach.sentences import worded
from elevator.rules.game import Game
from elevator.rules.house_rules import HOUSE_RULES, SCORING_RULES
from elevator.rules.legality import legal_moves
from elevator.rules.parsing import read_rules
from elevator.rules.presets import PRESETS
from tests.coach.position import Position, is_joker, rank
from tests.support import dealt, moved

HOUSES = [
    *({"preset": preset} for preset in PRESETS),
    *({rule.name: value} for rule in HOUSE_RULES for value in rule.values.examples),
    *({"scoring": {rule.name: value}} for rule in SCORING_RULES for value in rule.values.examples),
    *[{"packs": 2, "joker": True}, {"pack": "eight-each", "joker": True, "must_trump": True}] * 8,
    *[{"preset": "pocha"}, {"must_beat": True, "joker": True}] * 4,
    *[{"forehead": "all", "lead": "highest", "no_trump": "always"}] * 5,
    *[{"forehead": "all", "lead": "highest", "bidding": "together", "joker": True, "packs": 2}] * 5,
]
ROUNDS_EACH = 2
RARE = [
    moved(dealt(["9C 2H 3D", "7C 3H 4D", "KC 3C AS"], turned="9S"), 1, 0, 1, "9C", "7C"),
    moved(dealt(["9C 2H 3D 2D", "7C 3H 4D 5D", "KC 3C AS KS"], turned="9S"), 1, 0, 2, "9C", "7C"),
]
"""Random deals seldom give a card that is sure to win one too many."""


def positions(house, rng):
    """Most moves are sensible, because a bid that is made at random is soon lost."""
    cards = 1 if house.get("forehead", "off") != "off" else rng.choice([1, 2, 3, 3, 4, 5, 6, 8])
    rules = read_rules({**house, "ladder": [cards]})
    game = Game.start(rules, rng.randint(2 if rules.pack == "full" else 3, 5), 0)
    game = game.after(game.deal(rng.sample(game.pack, len(game.pack))))
    while game.round.to_move:
        view = game.round.view(seat := rng.choice(game.round.to_move))
        yield Position(game.round, seat)
        move = regular(view, rng) if rng.random() < 0.8 else rng.choice(legal_moves(view))
        game = game.after(game.judge(seat, move))


def explanations(at, rng):
    """Hints and verdicts with made-up chances, so that moves which the coach seldom prefers are met too."""
    view = at.now.view(at.seat)
    for best in rng.sample(at.legal, min(3, len(at.legal))):
        chances = {move: rng.choice([0.01, 0.3, 0.5, 0.8, 0.8]) for move in at.legal}
        likeliest = max(chances, key=chances.get)
        likelier = c.Likelier(likeliest, rng.random() < 0.5) if chances[likeliest] > chances[best] else None
        yield claims_for(view, at.seat, best, chances, likelier), best, None, chances
        for move in rng.sample(at.legal, min(3, len(at.legal))):
            if move != best:
                kept = rng.choice([(chances[best], chances[move]), (0.9, 0.2), None])
                known = dict(zip((best, move), kept, strict=True)) if kept else {}
                yield claims_against(view, at.seat, move, best, kept), best, move, known


def holds_of_the_goal(claim, at, chances):
    points = [at.now.view(at.seat).points(at.seat, at.bid, tricks) for tricks in sorted(at.ends)]
    match claim:
        case c.Needs(tricks, left):
            return (tricks, left) == (at.needed, at.left) and at.bid in at.ends
        case c.OutOfReach():
            return at.bid not in at.ends
        case c.LittleChance():
            return at.bid in at.ends and all(chances[move] <= 0.01 for move in at.legal)
        case c.MissGoesBy(more_is_better):
            return len(set(points)) > 1 and points == sorted(points, reverse=not more_is_better)
        case c.PointsSettled(others_still_in):
            needs = [at.now.bids[other] - at.now.took[other] for other in at.others]
            return len(set(points)) == 1 and (not others_still_in or any(0 <= n <= at.left for n in needs))


def holds_of_the_trick(claim, at):
    match claim:
        case c.AllLose():
            return all(map(at.loses, at.legal))
        case c.AllEqual():
            return not any(map(is_joker, at.legal)) and all(at.are_equal(*two) for two in pairwise(at.legal))
        case c.SureNow(card):
            return at.wins_now(card)
        case c.Loses(card):
            return at.loses(card)
        case c.MustWin(card):
            return at.needed == at.left and not at.loses(card)
        case c.Ahead(card):
            return at.table and not at.loses(card)
        case c.TopOfSuit(card):
            return not at.loses(card) and not is_joker(card) and at.unseen_above(card) == 0
        case c.Outranked(card, by):
            return by == at.unseen_above(card) > 1 and not at.wins_now(card)


def holds_of_later_tricks(claim, at):
    card, sure, later = claim.card, at.sure_after(claim.card), at.left - 1
    if hasattr(claim, "kept") and (claim.kept not in at.kept_after(card) or at.are_equal(card, claim.kept)):
        return False
    if hasattr(claim, "sure") and (Counter(claim.sure) - Counter(sure) or len(claim.sure) != at.needed):
        return False
    match claim:
        case c.Covered():
            return len(sure) == at.needed > 0 and not at.wins_now(card) and card not in claim.sure
        case c.OneTooMany():
            return at.needed > 0 and at.wins_now(card)
        case c.KeepStronger(kept=kept):
            return (
                at.needed > at.wins_now(card) and at.is_higher(kept, card) and at.bid in at.ends_after(card)
            )
        case c.KeepForLast():
            return at.loses(card) and at.needed == later == 1
        case c.WinsCheaply(kept=kept):
            return at.wins_now(card) and at.needed > 1 and at.is_higher(kept, card)
        case c.KeepLower(kept=kept):
            has_one_to_lose = at.needed - at.wins_now(card) < later
            return has_one_to_lose and at.is_higher(card, kept) and not at.is_sure(kept)
        case c.DuckHigh(kept=kept):
            return at.needed == 0 and at.loses(card) and at.loses(kept) and at.is_higher(card, kept)
        case c.Shed():
            has_lower = any(at.loses(play) and at.is_higher(card, play) for play in at.legal)
            return at.loses(card) and has_lower and later > at.needed
        case c.Wasted():
            return at.loses(card) and len(sure) < at.needed <= later


def holds_of_the_hand(claim, at, best, move, chances):
    def are_the_highest(cards):
        rest = list((Counter(at.hand) - Counter(cards)).elements())
        return len(rest) + len(cards) == at.left and not any(
            (at.is_sure(other) and not at.is_sure(card)) or (other[1] == card[1] and rank(other) > rank(card))
            for card in cards
            for other in rest
        )

    match claim:
        case c.SureTricks(cards):
            return sorted(cards) == sorted(filter(at.is_sure, at.hand)) and len(cards) == best > 0
        case c.BestChances(cards):
            return are_the_highest(cards)
        case c.UsuallyLoses(card):
            return best == 0 and chances[0] > 0.5 and are_the_highest([card]) and not at.is_sure(card)
        case c.TooHigh(bid):
            return bid == move > best and chances[best] > chances[bid]
        case c.ForeheadCount(cards, winners):
            return {(len(wins), sum(wins)) for wins in at.forehead_wins(best)} == {(cards, winners)}
        case c.ForeheadChance(wins, percent):
            return (wins, percent) == (best == 1, round(100 * chances[best]))


def holds_of_the_choice(claim, at, best, move, chances):
    match claim:
        case c.OnlyMove():
            return len(at.legal) == 1
        case c.NothingBetter(chosen) | c.ScoresMore(chosen):
            return chosen == best
        case c.Likelier(other):
            return chances[other] > chances[best]
        case c.MadeMoreOften(chosen, better, worse):
            return chosen == best and better == round(100 * chances[best]) > worse == round(
                100 * chances[move]
            )


def holds(claim, at, best, move, chances):
    if getattr(claim, "card", best) not in (best, move) and not isinstance(claim, c.UsuallyLoses):
        return False
    if isinstance(claim, c.AboutTheGoal):
        return holds_of_the_goal(claim, at, chances)
    if isinstance(claim, c.AboutTheTrick):
        return holds_of_the_trick(claim, at)
    if isinstance(claim, c.AboutLaterTricks):
        return holds_of_later_tricks(claim, at)
    if isinstance(claim, c.AboutTheHand):
        return holds_of_the_hand(claim, at, best, move, chances)
    return holds_of_the_choice(claim, at, best, move, chances)


def test_every_claim_holds_and_every_kind_is_met():
    rng, met = Random(0), set()
    at_random = (at for house in HOUSES * ROUNDS_EACH for at in positions(house, rng))
    for at in chain([Position(game.round, 2) for game in RARE * 5], at_random):
        for said, best, move, chances in explanations(at, rng):
            why = worded(said, at.trump).translate()
            for claim in said:
                assert holds(claim, at, best, move, chances), (claim, why, at.seat, at.now)
            kept = {claim.kept for claim in said if hasattr(claim, "kept")}
            assert not any(claim.move in kept for claim in said if isinstance(claim, c.Likelier)), why
            assert move is None or kept <= {str(move)[:2]}, "A review speaks of no third card to keep."
            met.update(map(type, said))
    assert met == set(get_args(c.Claim))
