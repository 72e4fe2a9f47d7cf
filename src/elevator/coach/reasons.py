"""One sentence for a move. "Sure" and "cannot" are said only of what counting the cards proves."""

from elevator.bots.chances import Odds
from elevator.bots.counting import Count, unseen_cards
from elevator.bots.regular import leader_after, wins_on_show
from elevator.coach.answers import LEAST_CHANCE, percent
from elevator.rules.cards import JOKER, JOKER_LEADS, SUIT_NAMES, Play, card_of, rank_name, rank_of, without
from elevator.rules.legality import legal_moves, legal_plays
from elevator.rules.moves import Move
from elevator.rules.text import Text, listed
from elevator.rules.view import RoundView

MOST_NAMED = 3
"""More cards than this would not fit the line on a phone."""


def reason_for(view: RoundView, seat: int, move: Move, chance: float | None = None) -> Text:
    """`chance` is that of making the bid after this move, as the coach shows it."""
    if len(legal_moves(view)) == 1:
        return Text("It is the only move that the rules allow.")
    if isinstance(move, int):
        return _for_forehead(view, seat, move, chance) if view.forehead else _for_bid(view, seat, move)
    if view.bid_status(seat) == "lost" or (chance is not None and chance <= LEAST_CHANCE):
        return _for_a_miss(view, seat, _named(view, move))
    return _to_lose(view, seat, move) if view.bid_status(seat) == "exact" else _to_win(view, seat, move)


def despite(view: RoundView, why: Text, likelier: Move, worth_less: bool) -> Text:
    """Adds why the best move is not the one with the highest chance."""
    other = (
        Text("A bid of {bid}", bid=likelier)
        if isinstance(likelier, int)
        else Text("Your {card}", card=_named(view, likelier))
    )
    if worth_less:
        return Text("{why} {other} is safer, but worth fewer points.", why=why, other=other)
    return Text("{why} {other} is about as good.", why=why, other=other)


def with_chances(why: Text, better: float, worse: float) -> Text:
    """Adds what a mistake did to the chance of making the bid."""
    chances = {"better": percent(better), "worse": percent(worse)}
    if chances["better"] > chances["worse"]:
        return Text("{why} That makes the bid {better}% of the time, against {worse}%.", why=why, **chances)
    return Text("{why} It makes the bid no more often, but it scores more.", why=why)


def _for_forehead(view: RoundView, seat: int, bid: int, chance: float | None) -> Text:
    unseen, leader = unseen_cards(view), leader_after(view, seat, bid)
    winners = sum(wins_on_show(view, seat, card, leader) for card in unseen)
    by_count = percent((winners if bid else len(unseen) - winners) / len(unseen))
    if chance is None or percent(chance) == by_count:
        return Text(
            "Of the {cards} cards that yours could be, {winners} would take the trick.",
            cards=len(unseen),
            winners=winners,
        )
    if bid:
        return Text("Going by the others’ cards and bids, yours wins {n}% of the time.", n=percent(chance))
    return Text("Going by the others’ cards and bids, yours loses {n}% of the time.", n=percent(chance))


def _for_bid(view: RoundView, seat: int, bid: int) -> Text:
    odds, count = Odds(view, seat), Count(view, seat)
    ranked = sorted(view.hand, key=lambda card: (count.wins_later(card), odds.later(card)), reverse=True)
    cards = listed([_named(view, card) for card in ranked[: min(max(1, bid), MOST_NAMED)]])
    if bid == 0 and odds.later(ranked[0]) < 0.5:
        return Text("Even your {card} is more likely to lose than to win.", card=cards)
    if bid == 0:
        return Text("Your {card} could win, but trying for no tricks is worth more here.", card=cards)
    sure = all(map(count.wins_later, ranked[:bid]))
    if bid == 1 and sure:
        return Text("Your {card} is sure to take a trick.", card=cards)
    if sure:
        return Text("Your {cards} are each sure to take a trick.", cards=cards)
    if bid == 1:
        return Text("Your {card} is your best chance of a trick.", card=cards)
    return Text("Your best chances of a trick are your {cards}.", cards=cards)


def _to_lose(view: RoundView, seat: int, play: Play) -> Text:
    odds, count, card = Odds(view, seat), Count(view, seat), _named(view, play)
    if count.cannot_win(play):
        if lower := _lower_losers(view, count, play):
            return Text(
                "You want no more tricks. Your {card} cannot take this one: play it, and keep your {low}.",
                card=card,
                low=_named(view, lower[0]),
            )
        return Text("You want no more tricks, and your {card} cannot take this one.", card=card)
    safest = min(without(legal_plays(view), [play]), key=odds.now)
    if odds.now(play) <= odds.now(safest):
        return Text(
            "You want no more tricks, and your {card} is the least likely to take this one.", card=card
        )
    return Text(
        "You want no more tricks. Risk your {card} now, and keep your {low} to get out of a later one.",
        card=card,
        low=_named(view, card_of(safest)),
    )


def _to_win(view: RoundView, seat: int, play: Play) -> Text:
    odds, count, card = Odds(view, seat), Count(view, seat), _named(view, play)
    needed = (view.bids[seat] or 0) - view.took[seat]
    need = (
        Text("You need one more trick")
        if needed == 1
        else Text("You need {needed} more tricks", needed=needed)
    )
    kept = max(
        without(view.hand, [card_of(play)]), key=lambda each: (count.wins_later(each), odds.later(each))
    )
    said = {"need": need, "card": card, "kept": _named(view, kept)}
    if count.wins_now(play):
        return Text("{need}, and your {card} is sure to take this one.", **said)
    if odds.now(play) >= 0.5:
        return Text("{need}, and your {card} has a good chance of taking this one.", **said)
    if needed == 1 and count.wins_later(kept):
        return Text("{need}, and your {kept} is sure to take it, so get rid of your {card} now.", **said)
    if not count.cannot_win(play):
        if view.trick.plays or odds.later(card_of(play)) > odds.later(kept):
            return Text("{need}, so try your {card} now. If it loses, you still have your {kept}.", **said)
        return Text("{need}. Lead your {card}, and keep your {kept} for a better moment.", **said)
    if not all(map(count.cannot_win, legal_plays(view))):
        return Text("{need}. Let this one go with your {card}, and keep your {kept} for later.", **said)
    if _lower_losers(view, count, play):
        return Text(
            "{need} but cannot take this one. Be rid of your {card}: it could win one too many.", **said
        )
    return Text("{need} but cannot take this one, so let your {card} go and keep your {kept}.", **said)


def _lower_losers(view: RoundView, count: Count, play: Play) -> list[Play]:
    """The lower cards that would lose this trick too, lowest first."""
    losers = filter(count.cannot_win, legal_plays(view))
    return sorted((card for card in losers if rank_of(card) < rank_of(play)), key=rank_of)


def _for_a_miss(view: RoundView, seat: int, card: Text) -> Text:
    lost = view.bid_status(seat) == "lost"
    miss = Text("Your bid is out of reach") if lost else Text("Your bid is all but lost")
    scoring = view.rules.scoring
    if scoring.per_took or scoring.per_off or scoring.per_off_square:
        return Text("{miss}, and your {card} makes the most of the miss.", miss=miss, card=card)
    return Text("{miss}, so play your {card} to try to set somebody else.", miss=miss, card=card)


def _named(view: RoundView, play: Play) -> Text:
    if play in JOKER_LEADS:
        return Text("joker naming {suit}", suit=SUIT_NAMES[play[-1]])
    if play == JOKER:
        return Text("joker")
    rank = rank_name(play)
    if play[1] == view.trump:
        return Text("{rank} of trump", rank=rank)
    return Text("{rank} of {suit}", rank=rank, suit=SUIT_NAMES[play[1]])
