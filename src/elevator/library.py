"""The public Python API, which `elevator` re-exports. Its names and arguments hold in every later release."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import asdict, dataclass
from functools import partial
from numbers import Integral
from pathlib import Path
from random import Random
from typing import Any, Self, cast

from elevator.coach.hint import hint_for
from elevator.coach.review import Review, review_of, review_round
from elevator.rules import game as ladder_game
from elevator.rules.errors import IllegalMove, Malformed, Refusal
from elevator.rules.ladder import require_players
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.parsing import read_rules, switches_turned_off
from elevator.rules.presets import DEFAULT_PRESET, Rules
from elevator.rules.record import numbered_seats, record_of, saved_game
from elevator.rules.replay import parsed_record, read_record
from elevator.rules.text import Text, quoted
from elevator.rules.view import RoundView

Bot = Callable[[RoundView], Move]


def choose_rules(preset: str | Rules = DEFAULT_PRESET, **house_rules: object) -> Rules:
    """House rules laid over a preset or other rules, as in `choose_rules("rikiki", joker=True)`."""
    base = asdict(preset) if isinstance(preset, Rules) else {"preset": preset}
    if isinstance(preset, Rules) and isinstance(scoring := house_rules.get("scoring"), Mapping):
        house_rules["scoring"] = {**asdict(preset.scoring), **scoring}
    for switch in switches_turned_off(house_rules):
        base.pop(switch, None)
    return read_rules(base | house_rules)


class Game:
    """A game in play. Each round is dealt as soon as the one before it is scored."""

    _knows_every_round = True

    def __init__(
        self,
        rules: Rules | str | Mapping[str, object] = DEFAULT_PRESET,
        players: int | Sequence[str] = 4,
        seed: int | None = None,
    ) -> None:
        """`players` is their number or their names. The same `seed` deals the same cards."""
        self._names = _names_of(players)
        self._rng = seeded(seed)
        seats = len(self._names)
        chosen = read_rules(vars(rules) if isinstance(rules, Rules) else rules, seats)
        self._go_on_from(ladder_game.Game.start(chosen, seats, int(self._rng.random() * seats)))

    def __repr__(self) -> str:
        return f"<Game: round {self.round} of {len(self.ladder)}, totals {self.totals}>"

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self._names

    @property
    def ladder(self) -> tuple[int, ...]:
        """The hand size of every round."""
        return self._game.ladder

    @property
    def round(self) -> int:
        """From 1."""
        return self._game.number

    @property
    def totals(self) -> tuple[int, ...]:
        return self._game.totals

    @property
    def finished(self) -> bool:
        return self._game.finished

    @property
    def to_move(self) -> int:
        """Sealed bids are asked for in turn too, and stay out of the others' views."""
        return cast(int, self._movers_view().seat)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self._view) if self._view else []

    def view(self, seat: int | None = None) -> RoundView:
        """What one seat may know of this round: by default, the seat to move."""
        if seat is not None and seat not in range(len(self._names)):
            raise Malformed("no_such_seat", Text("There is no seat {seat} at this table.", seat=quoted(seat)))
        is_movers = seat is None or (self._view and seat == self._view.seat)
        return self._movers_view() if is_movers else self._game.round.view(int(seat or 0))

    def play(self, move: Move) -> None:
        """Bids a number, or plays a card, for the seat to move. A refused move changes nothing."""
        move = _plain(move)
        self._go_on_from(self._game.after(self._game.round.judge(self._movers_view(), move)))

    def review(self) -> Review:
        """The coach's verdict on every choice so far. A whole game takes some seconds."""
        return review_of(self._whole_game(), self._names, list(map(review_round, self._game.rounds)))

    def record(self) -> dict[str, Any]:
        """The finished rounds, with every card face up."""
        written: dict[str, Any] = json.loads(json.dumps(asdict(record_of(self._whole_game(), self._names))))
        return written

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the record, and after it the round in play, so that `load` goes on from this very move."""
        Path(path).write_text(
            json.dumps(saved_game(self._whole_game(), self._names)) + "\n", encoding="utf-8"
        )

    @classmethod
    def from_record(cls, record: Mapping[str, Any], seed: int | None = None) -> Self:
        """Every move is judged again. `seed` deals the rounds still to come."""
        game = cls.__new__(cls)
        played, names = read_record(record)
        game._names, game._rng = tuple(names), seeded(seed)
        game._go_on_from(played)
        return game

    @classmethod
    def load(cls, path: str | os.PathLike[str], seed: int | None = None) -> Self:
        return cls.from_record(parsed_record(Path(path).read_bytes()), seed)

    @classmethod
    def imagine(cls, view: RoundView, seed: int | None = None) -> Self:
        """A game at the view's position, with the unseen cards dealt so that they fit all that it shows."""
        from elevator.bots.imagining import imagined_game

        require_view(view)
        game = cls.__new__(cls)
        game._names, game._rng = numbered_seats(view.players), seeded(seed)
        game._knows_every_round = view.round == 1
        game._go_on_from(imagined_game(view, game._rng))
        # Of several seats that owe a sealed bid, the view's own is asked first.
        if view.seat in view.to_move:
            game._view = game._game.round.view(view.seat)
        return game

    def copy(self) -> Self:
        """It goes on by itself. Its later rounds get the same deals as this game's would."""
        twin = copy(self)
        twin._rng = copy(self._rng)
        return twin

    def _whole_game(self) -> ladder_game.Game:
        if not self._knows_every_round:
            text = Text(
                "This game was imagined from a later round, so the cards of its first rounds are unknown."
            )
            raise Refusal("imagined", text)
        return self._game

    def _go_on_from(self, game: ladder_game.Game) -> None:
        if game.needs_deal:
            # Python promises the same numbers from a seed for `random`, but not for `shuffle`.
            chance = self._rng.random
            game = game.after(game.deal(sorted(game.pack, key=lambda _card: chance())))
        self._game = game
        self._view = None if game.finished else game.round.view(game.round.to_move[0])

    def _movers_view(self) -> RoundView:
        if self._view is None:
            raise IllegalMove("game_over", Text("The game is over."))
        return self._view


def bot(level: str = "regular", seed: int | None = None) -> Bot:
    """One of the built-in levels, as a function from the mover's view to a move."""
    from elevator.bots.players import bot_for

    return partial(_choose, bot_for(level), seeded(seed))  # A partial can be pickled, and a closure cannot.


def _choose(player: Callable[[RoundView, Random], Move], rng: Random, view: RoundView) -> Move:
    _mover_of(view)
    return player(view, rng)


@dataclass(frozen=True)
class Hint:
    chances: dict[Move, float]
    """The chance of making the bid after each legal move."""
    best: Move
    why: str


def hint(view: RoundView) -> Hint:
    """The coach's advice for the seat to move. The same position always gets the same advice."""
    found = hint_for(view, _mover_of(view))
    return Hint(found.chances, found.best, found.why.translate())


def require_view(view: object) -> None:
    if not isinstance(view, RoundView):
        text = Text("This needs a View, such as game.view(), not {value}.", value=quoted(view))
        raise Malformed("malformed", text)


def _mover_of(view: RoundView) -> int:
    require_view(view)
    if view.seat is None or not legal_moves(view):
        raise IllegalMove("not_your_turn", Text("It is not your move."))
    return view.seat


def run_bot(choose: Bot) -> None:
    """Speaks the bot protocol on stdin and stdout until the input ends, as `elevator arena` expects."""
    from elevator.bots.protocol import speak

    speak(lambda view: _plain(choose(view)))


def seeded(seed: int | None) -> Random:
    return Random(int(seed) if isinstance(seed, Integral) else seed)


def _names_of(players: int | Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, Integral | int):
        require_players(int(players))
        return numbered_seats(int(players))
    if (
        isinstance(players, str)
        or not isinstance(players, Sequence)
        or not all(isinstance(name, str) for name in players)
    ):
        text = Text("players is a number or a list of names, not {value}.", value=quoted(players))
        raise Malformed("malformed", text)
    return tuple(players)


def _plain(move: object) -> Move:
    """Also accepts NumPy's integers and strings."""
    if isinstance(move, str):
        return str(move)
    if isinstance(move, Integral | int) and not isinstance(move, bool):
        return int(move)
    raise Malformed("malformed", Text("A move is a bid or a card, not {value}.", value=quoted(move)))
