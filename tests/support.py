"""Small builders shared by the tests."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from elevator.rules.cards import sorted_hand, suit_of, without
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.house_rules import HOUSE_RULES, SCORING_RULES
from elevator.rules.legality import legal_moves
from elevator.rules.pack import largest_hand
from elevator.rules.parsing import parse_rules, read_rules, switches_turned_off
from elevator.rules.presets import MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, PRESETS


def dealt(hands, turned=None, dealer=None, forehead=False, **rules):
    """A one-round game from hands such as ["AS KS", "2H 3H", "4C 5C"]. The last seat deals by default."""
    hands = tuple(tuple(hand.split()) for hand in hands)
    dealer = len(hands) - 1 if dealer is None else dealer
    game = Game.start(
        read_rules({"ladder": [len(hands[0])], "forehead": "all" if forehead else "off", **rules}),
        len(hands),
        dealer,
    )
    return game.after(Dealt(dealer, hands, turned, turned and suit_of(turned), forehead))


def moved(game, *moves):
    for move in moves:
        game = game.after(game.judge(game.round.to_move[0], move))
    return game


def states(game, seed):
    """Every state of a game played at random, sealed bids in any order."""
    rng = Random(seed)
    while not game.finished:
        if game.needs_deal:
            game = game.after(game.deal(rng.sample(game.pack, len(game.pack))))
        else:
            seat = rng.choice(game.round.to_move)
            game = game.after(game.judge(seat, rng.choice(legal_moves(game.round.view(seat)))))
        yield game


def as_far_as(found, fixture):
    """`found` without the fields that the fixture lacks, because later releases may add fields."""
    if isinstance(found, dict) and isinstance(fixture, dict):
        return {name: as_far_as(found[name], fixture[name]) for name in fixture if name in found}
    if isinstance(found, list) and isinstance(fixture, list) and len(found) == len(fixture):
        return list(map(as_far_as, found, fixture))
    return found


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=())),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


def examples_of(rules):
    return {rule.name: st.sampled_from(rule.values.examples) for rule in rules}


FIELDS = examples_of(HOUSE_RULES) | {
    "scoring": st.fixed_dictionaries({}, optional=examples_of(SCORING_RULES))
}
house_rules = st.fixed_dictionaries({"preset": st.sampled_from(list(PRESETS))}, optional=FIELDS)


@st.composite
def games(draw):
    """A short game, not yet dealt, under any playable mix of rules."""
    source = draw(house_rules)
    players = draw(st.integers(MIN_PLAYERS, MAX_PLAYERS))
    for switch in switches_turned_off(source):
        source.pop(switch, None)
    if (rules := parse_rules(source)).pack == "eight-each":
        players, source["packs"] = min(players, 6), 1
    if rules.pack == "forty":
        players, source["packs"] = min(max(players, 3), 8), 1
    if rules.repeat != "none":  # Otherwise a large table's game would not be short.
        players = min(players, 4)
    largest = min(MAX_HAND, largest_hand(parse_rules(source), players))
    sizes = st.sampled_from([1, largest]) | st.integers(1, largest)
    source["ladder"] = draw(FIELDS["ladder"] | st.lists(sizes, min_size=1, max_size=3))
    if rules.scoring.streak and draw(st.booleans()):
        source["ladder"] = [2, 2, 1, 2, 2, 2, 2]  # This is long enough for a streak.
    source["top"] = draw(FIELDS["top"])
    return Game.start(read_rules(source), players, draw(st.integers(0, players - 1)))


def redealt(game, seat, rng):
    """The same game with all that `seat` may not know drawn again, the undealt cards included."""
    now = game.round
    seats = range(game.players)
    hidden = [other for other in seats if seat is None or (other == seat) == now.deal.forehead]
    played = [without(now.deal.hands[other], now.hands[other]) for other in seats]
    view = now.view(None)
    shown = [[view.dealer_holds] if view.dealer_holds and other == view.dealer else [] for other in seats]
    known = (played[other] + shown[other] if other in hidden else now.deal.hands[other] for other in seats)
    unknown = without(game.pack, [view.out_of_play, *(card for cards in known for card in cards)])
    rng.shuffle(unknown)
    hands = tuple(
        sorted_hand(shown[other] + [unknown.pop() for _ in hand[len(shown[other]) :]], now.deal.trump)
        if other in hidden
        else hand
        for other, hand in enumerate(now.hands)
    )
    bids = tuple(
        rng.randint(0, now.cards) if now.sealed and other != seat and bid is not None else bid
        for other, bid in enumerate(now.bids)
    )
    deal = replace(now.deal, hands=tuple((*hands[other], *played[other]) for other in seats))
    return replace(game, rounds=(*game.rounds[:-1], replace(now, hands=hands, bids=bids, deal=deal)))
