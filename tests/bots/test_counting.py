"""Whatever is called sure or impossible is checked on every deal that fits, and every way of playing it."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elevator.bots.chances import Odds
from elevator.bots.counting import Count, unseen_cards
from elevator.coach.outlook import tricks_in_reach
from elevator.rules.cards import FULL_PACK, JOKER, card_of, without
from elevator.rules.game import Game
from elevator.rules.house_rules import HOUSE_RULES
from elevator.rules.legality import legal_moves
from elevator.rules.parsing import read_rules
from elevator.rules.replay import steps_of
from tests.support import dealt, games, moved, states


def deals_that_fit(now, seat):
    lacks = [set() for _ in now.hands]
    for step in steps_of(now):
        view = step.before.view(step.fact.seat)
        if isinstance(step.move, str) and not step.move.startswith(JOKER):
            forbidding = (
                card
                for card in FULL_PACK
                if step.move not in legal_moves(replace(view, hand=(step.move, card)))
            )
            lacks[step.fact.seat].update(forbidding)

    def dealing(hands, unseen):
        other = len(hands)
        if other == now.players:
            yield replace(now, hands=hands)
        elif other == seat:
            yield from dealing((*hands, now.hands[seat]), unseen)
        else:
            could = sorted(card for card in unseen if card not in lacks[other])
            for hand in set(combinations(could, len(now.hands[other]))):
                yield from dealing((*hands, hand), without(unseen, hand))

    return dealing((), unseen_cards(now.view(seat)))


def endings(now):
    if now.result:
        yield now
    for seat in now.to_move:
        for play in legal_moves(now.view(seat)):
            yield from endings(now.after(now.card_played(seat, play)))


def check_claims(now):
    """Returns how many things were claimed."""
    seat, this = now.to_move[0], len(now.tricks)
    view, claims = now.view(seat), 0
    count = Count(view, seat)
    for play in legal_moves(view):
        sure = [card for card in without(view.hand, [card_of(play)]) if count.wins_later(card)]
        wins, loses, outcome = count.wins_now(play), count.cannot_win(play), count.outcome(play)
        if not (sure or wins or loses or outcome is not None):
            continue
        claims += 1
        for deal in deals_that_fit(now, seat):
            for end in endings(deal.after(deal.card_played(seat, play))):
                won = [trick.winner == seat for trick in end.tricks]
                assert won[this] or not wins
                assert not won[this] or not loses
                later = zip(end.view(seat).played_by(seat)[this + 1 :], won[this + 1 :], strict=True)
                assert all(took for card, took in later if card_of(card) in sure)
                assert outcome in (None, end.took[seat] == end.bids[seat])
    return claims


def check_tricks_in_reach(now):
    """This is asked of the seats that are waiting too."""
    for seat in range(now.players):
        reach = tricks_in_reach(now.view(seat), seat)
        assert {end.took[seat] for end in endings(now)} <= reach


HOUSES = [
    {rule.name: value}
    for rule in HOUSE_RULES
    if rule.name in ("joker", "must_trump", "must_beat", "lead", "lead_trump", "no_trump", "bidding", "packs")
    for value in rule.values.examples
]


@pytest.mark.parametrize("house", HOUSES, ids=str)
@pytest.mark.parametrize("joker", [False, True])
def test_what_is_proven_holds_on_every_deal_that_fits(house, joker):
    small = {"pack": "eight-each"} if house.get("packs", 1) == 1 else {}
    claims = 0
    for players, cards in ((2, 5), (3, 8)) if small else ((2, 2),):
        rules = read_rules({"ladder": [cards], "joker": joker, **small, **house})
        for seed in range(3 if small else 6):
            for state in states(Game.start(rules, players, 0), f"{house} {joker} {seed}"):
                now = state.round
                if now.phase == "playing" and sum(map(len, now.hands)) <= players + 2 - (not small):
                    claims += check_claims(now)
                if now.phase == "playing" and sum(map(len, now.hands)) <= 2 * players + 1:
                    check_tricks_in_reach(now)
    assert claims


@settings(max_examples=60)
@given(games(), st.integers(0, 10**6))
def test_what_is_proven_comes_true_at_any_table(game, seed):
    *_, finished = states(game, seed)
    for played in (each for each in finished.rounds if not each.deal.forehead):
        steps = list(steps_of(played))
        for step in Random(seed).sample(steps, min(len(steps), 15)):
            seat, this = step.fact.seat, len(step.before.tricks)
            count = Count(step.before.view(seat), seat)
            assert count.outcome(step.move) in (None, played.took[seat] == played.bids[seat])
            if isinstance(step.move, str):
                won = played.tricks[this].winner == seat
                assert not count.wins_now(step.move) or won
                assert not count.cannot_win(step.move) or not won


def test_a_card_that_the_estimate_gives_little_chance_is_not_said_to_lose():
    hands = ["QH TC JC QC KC AC 9D TD", "JK TH JH KH AH 9S TS JS", "9H QS KS AS JD QD KD AD"]
    game = moved(dealt(hands, pack="eight-each", joker=True), 0, 1, 1)
    view = game.round.view(0)
    assert Odds(view, 0).now("QH") < 0.25
    assert not Count(view, 0).cannot_win("QH")
    assert moved(game, "QH", "TH", "9H").round.took[0] == 1
