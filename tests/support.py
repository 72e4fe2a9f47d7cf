"""Small builders shared by the tests."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from elevator.rules.cards import sorted_hand, suit_of
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.house_rules import read_rules
from elevator.rules.legality import legal_moves
from elevator.rules.presets import PRESETS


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


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=())),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)
small = st.integers(-5, 20)
house_rules = st.fixed_dictionaries(
    {"preset": st.sampled_from(list(PRESETS))},
    optional={
        "pack": st.sampled_from(["full", "trimmed"]),
        "trump": st.sampled_from(["turned", "rotating", *"CDHS"]),
        "no_trump": st.sampled_from(["never", "top", "odd", "even", "always", [1, 3], []]),
        "hook": st.booleans(),
        "bidding": st.sampled_from(["in-turn", "together"]),
        "forehead": st.sampled_from(["off", "first", "last", "all"]),
        "joker": st.booleans(),
        "sips": st.booleans(),
        "scoring": st.dictionaries(
            st.sampled_from(["bonus", "per_bid", "per_square", "zero", "per_took", "per_off"]), small
        ),
    },
)


@st.composite
def games(draw):
    """A short game, not yet dealt, under any playable mix of rules."""
    source = draw(house_rules)
    players = draw(st.integers(3, 7))
    if source.get("bidding") == "together":
        source.pop("hook", None)
    largest = {3: 17, 4: 13, 5: 10, 6: 8, 7: 6}[players]
    sizes = st.sampled_from([1, largest]) | st.integers(1, largest)
    source["ladder"] = draw(
        st.sampled_from(["up-down", "down-up", "up", "down"]) | st.lists(sizes, min_size=1, max_size=3)
    )
    source["top"] = draw(st.integers(1, 3))
    return Game.start(read_rules(source), players, draw(st.integers(0, players - 1)))


def redealt(game, seat, rng):
    """The same game with all that `seat` may not know drawn again, the undealt cards included."""
    now = game.round
    seats = range(game.players)
    hidden = [other for other in seats if seat is None or (other == seat) == now.deal.forehead]
    played = [set(now.deal.hands[other]) - set(now.hands[other]) for other in seats]
    known = {now.deal.turned}.union(*played, *(now.hands[other] for other in seats if other not in hidden))
    unknown = [card for card in game.pack if card not in known]
    rng.shuffle(unknown)
    hands = tuple(
        sorted_hand([unknown.pop() for _ in hand], now.deal.trump) if other in hidden else hand
        for other, hand in enumerate(now.hands)
    )
    bids = tuple(
        rng.randint(0, now.cards) if now.sealed and other != seat and bid is not None else bid
        for other, bid in enumerate(now.bids)
    )
    deal = replace(now.deal, hands=tuple((*hands[other], *played[other]) for other in seats))
    return replace(
        game, at_hand=(*game.at_hand[:-1], replace(now, hands=list(map(list, hands)), bids=bids, deal=deal))
    )
