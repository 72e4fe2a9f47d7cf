"""A challenge as one person is shown it. Until they have finished, that is only names and totals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from elevator.challenges.attempts import Attempt
from elevator.challenges.challenge import Challenge, ChallengeOpened, DealPlayed
from elevator.rules.cards import Card, Suit, fanned
from elevator.rules.moves import Move
from elevator.rules.presets import Rules
from elevator.rules.replay import round_after
from elevator.rules.scoring import places
from elevator.rules.trick import Trick, from_left_of


@dataclass(frozen=True)
class Outcome:
    bid: int
    took: int
    points: int


@dataclass(frozen=True)
class Standing:
    entry: int
    name: str
    face: str
    points: int
    finished: bool
    place: int | None
    """Among those who have finished."""
    deals_played: int
    had_help: bool
    """Whether it is a game with hints, take-backs or a bot's bids, which then became the challenge."""
    deals: list[Outcome] | None
    """Null until the viewer has finished."""


@dataclass(frozen=True)
class OwnEntry:
    entry: int
    table: str
    game: int


@dataclass(frozen=True)
class ChallengeView:
    code: str
    day: str | None
    rules: Rules
    ladder: tuple[int, ...]
    bots: tuple[str | None, ...]
    own: OwnEntry | None
    standings: list[Standing]
    """Those who have finished come first, by place."""
    expert: list[Outcome] | None
    """Null until both the viewer and the expert have finished."""


@dataclass(frozen=True)
class Parting:
    """The first position of a deal in which two people chose differently."""

    step: int
    """How many of the deal's moves came before."""
    moves: tuple[Move, Move]
    hand: tuple[Card, ...]
    trump: Suit | None
    earlier_bids: list[int]
    bid: int | None
    took: int
    trick: Trick
    winning: int | None
    """Which of the trick's plays is winning it, from 0."""


def has_finished(attempts: Mapping[int, Attempt], entry: int | None) -> bool:
    return entry is not None and entry in attempts and attempts[entry].finished


def view_of(challenge: Challenge, attempts: Mapping[int, Attempt], own: int | None) -> ChallengeView:
    """`attempts` are those that the viewer may know of, by entry."""
    opened, is_open = challenge.opened, has_finished(attempts, own)
    totals = {entry: sum(deal.points for deal in each.deals) for entry, each in attempts.items()}
    finishers = [entry for entry, each in attempts.items() if each.finished]
    placed = dict(zip(finishers, places([totals[entry] for entry in finishers]), strict=True))
    standings = [
        Standing(
            entry,
            each.name,
            each.face,
            totals[entry],
            each.finished,
            placed.get(entry),
            len(each.deals),
            each.had_help,
            _scores(each.deals) if is_open else None,
        )
        for entry, each in attempts.items()
    ]
    return ChallengeView(
        challenge.code,
        opened.day,
        opened.rules,
        opened.game.ladder,
        opened.bots,
        None if own is None else OwnEntry(own, challenge.entries[own].table, challenge.entries[own].game),
        sorted(standings, key=lambda each: (not each.finished, -each.points)),
        _scores(challenge.expert) if is_open and challenge.expert else None,
    )


def _scores(deals: Sequence[DealPlayed]) -> list[Outcome]:
    return [Outcome(deal.bid, deal.took, deal.points) for deal in deals]


def parting_of(opened: ChallengeOpened, deal: int, one: DealPlayed, other: DealPlayed) -> Parting | None:
    """The bots reply alike, so the first moves that differ are the seat's own."""
    pairs = list(zip(one.moves, other.moves, strict=False))
    if (step := next((step for step, pair in enumerate(pairs) if pair[0] != pair[1]), None)) is None:
        return None
    view = round_after(opened.rules, opened.deals[deal - 1], one.moves[:step]).view(seat := opened.seat)
    bids, trick = (view.bids[each] for each in from_left_of(view.dealer, view.players)), view.trick
    return Parting(
        step,
        pairs[step],
        fanned(view.hand),
        view.trump,
        [bid for bid in bids if bid is not None],
        view.bids[seat],
        view.took[seat],
        trick,
        None if trick.winner is None else (trick.winner - trick.leader) % view.players,
    )
