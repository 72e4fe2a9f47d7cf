"""Counts a position from the dealt round. It shares no code with the coach, whose claims it checks."""

from collections import Counter
from functools import cached_property
from itertools import product

from elevator.rules.inference import cards_lacked
from elevator.rules.legality import legal_moves
from elevator.rules.pack import pack
from elevator.rules.trick import first_leader

JOKER = "JK"


def rank(card):
    return "23456789TJQKA".index(card[0])


def is_joker(play):
    return play.startswith(JOKER)


class Position:
    def __init__(self, now, seat):
        self.now, self.seat, self.trump = now, seat, now.deal.trump
        self.hand, self.table = list(now.hands[seat]), now.trick.plays
        self.legal = legal_moves(now.view(seat))
        self.bid, self.took = now.bids[seat], now.took[seat]
        self.needed, self.left = (self.bid or 0) - self.took, len(self.hand)
        self.others = [(seat + step) % now.players for step in range(1, now.players)]

    @cached_property
    def unseen(self):
        now = self.now
        in_sight = self.others if now.deal.forehead else [self.seat]
        played = [play[:2] for trick in (*now.tricks, now.trick) for play in trick.plays]
        seen = [now.view(None).out_of_play, *played, *(card for seat in in_sight for card in now.hands[seat])]
        return list((Counter(pack(now.rules, now.players)) - Counter(seen)).elements())

    def might_hold(self, seats):
        """The unseen cards that at least one of these seats could hold. The kernel checks `cards_lacked`."""
        view = self.now.view(None)
        lacks, shown = cards_lacked(view), [view.dealer_holds] if self.seat != view.dealer else []
        elsewhere = list((Counter(self.unseen) - Counter(shown)).elements())
        return {
            card
            for seat in seats
            for card in (self.unseen if seat == view.dealer else elsewhere)
            if card not in lacks[seat]
        }

    def winner_of(self, plays):
        """The place of the winning card. `max` takes the first of equals."""

        def power(place):
            play = plays[place]
            return (1,) if is_joker(play) else (0, play[1] == self.trump, play[1] == plays[0][-1], rank(play))

        return max(range(len(plays)), key=power)

    def loses(self, play):
        return self.winner_of([*self.table, play]) != len(self.table)

    def wins_now(self, play):
        to_come = self.might_hold(self.others[: len(self.others) - len(self.table)])
        return self.winner_of([*self.table, play, *to_come]) == len(self.table)

    def is_sure(self, card):
        """It wins even if it is played last, after any card that is still out."""
        is_top = card == JOKER or card[1] == self.trump
        return is_top and all(self.winner_of([rival, card]) == 1 for rival in self.rivals)

    @cached_property
    def rivals(self):
        return self.might_hold(self.others)

    def kept_after(self, play):
        kept = list(self.hand)
        kept.remove(play[:2])
        return kept

    def sure_after(self, play):
        return [card for card in self.kept_after(play) if self.is_sure(card)]

    def ends_after(self, play):
        fewest = self.took + self.wins_now(play) + len(self.sure_after(play))
        return set(range(fewest, self.took + self.left - self.loses(play) + 1))

    @cached_property
    def ends(self):
        """The numbers of tricks that the seat might end with."""
        if self.now.deal.forehead:
            return {int(wins) for by_card in self.forehead_wins(self.bid) for wins in by_card}
        return set().union(*map(self.ends_after, self.legal))

    def unseen_above(self, card):
        return sum(other[1] == card[1] and rank(other) > rank(card) for other in self.unseen)

    def are_equal(self, one, other):
        """They are if swapping them could change no trick."""
        if is_joker(one) or is_joker(other) or one[1] != other[1]:
            return one[:2] == other[:2]
        out = [card for card in (*self.unseen, *self.table) if card[1] == one[1]]
        return all(
            self.winner_of([card, one]) == self.winner_of([card, other])
            and self.winner_of([one, card]) == self.winner_of([other, card])
            for card in out
        )

    def is_higher(self, one, other):
        def height(play):
            return (2,) if is_joker(play) else (play[1] == self.trump, rank(play))

        return height(one) > height(other) and not self.are_equal(one, other)

    def forehead_wins(self, bid):
        """For every way that the bidding could end, whether each unseen card would win."""
        now, seat = self.now, self.seat
        shown = [bid if other == seat else each for other, each in enumerate(now.view(seat).bids)]
        for bids in product(*((0, 1) if each is None else (each,) for each in shown)):
            leader = first_leader(now.rules, now.deal.dealer, bids)
            order = [(leader + step) % now.players for step in range(now.players)]
            yield [
                order[self.winner_of([mine if each == seat else now.deal.hands[each][0] for each in order])]
                == seat
                for mine in self.unseen
            ]
