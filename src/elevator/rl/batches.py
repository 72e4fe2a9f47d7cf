"""Many games that are stepped at once, with NumPy arrays in and out."""

from collections.abc import Mapping
from numbers import Integral

import numpy as np
import psutil
from numpy.typing import ArrayLike, NDArray

from elevator.bots import kernel as k
from elevator.bots import rows as numbering
from elevator.bots.players import bot_for
from elevator.bots.strong import strong_moves
from elevator.library import Game, seeded
from elevator.rl.encoding import ACTIONS, FIRST_BID, PLAY_HIDDEN, Layout, observe_all
from elevator.rl.games import Games
from elevator.rl.recycling import Recycler
from elevator.rules.cards import HIDDEN
from elevator.rules.errors import IllegalMove, Malformed
from elevator.rules.legality import why_not
from elevator.rules.moves import parse_move
from elevator.rules.presets import DEFAULT_PRESET, Rules
from elevator.rules.text import Text, quoted
from elevator.rules.view import RoundView

_BYTES_A_GAME = 4 * 8 * k.COLUMNS
"""Besides its observations: its row, a copy of it while it is scored and dealt, and its plays."""
_BYTES_FOR_THE_NET = 16_000


def batch(
    rules: Rules | str | Mapping[str, object] = DEFAULT_PRESET,
    players: int = 4,
    games: int = 1024,
    seed: int | None = None,
    bots: Mapping[int, str] | None = None,
) -> "Batch":
    """Whole games, ready for their first move. `bots` gives some seats to built-in levels."""
    checked = Game(rules, players)
    if not isinstance(bots, Mapping | None):
        raise Malformed("malformed", Text("bots maps seats to levels, not {value}.", value=quoted(bots)))
    return Batch(checked.rules, len(checked.players), games, seed, dict(bots or {}))


class Batch:
    """Each array has a line for each game, for the seat that is to move. A step makes new arrays."""

    observation: k.Floats
    action_mask: NDArray[np.int8]
    to_move: k.Ints

    def __init__(
        self, rules: Rules, players: int, games: int, seed: int | None, bots: dict[int, str]
    ) -> None:
        self._layout, self._are_bids_sealed = Layout.of(rules, players), rules.bidding == "together"
        _require_a_free_seat(bots, players)
        _require_room(games, 2 * 4 * self._layout.length + _BYTES_A_GAME + bool(bots) * _BYTES_FOR_THE_NET)
        self._players, self._rng = players, seeded(seed)
        self._seats_of = {
            level: np.array([bots.get(seat) == level for seat in range(players)]) for level in bots.values()
        }
        self._observations = Recycler(int(games), self._layout.length)
        self._games = Games(rules, players, int(games), self._rng)
        self._go_on(*self._nothing_scored())

    def step(self, actions: ArrayLike) -> tuple[k.Ints, k.Flags]:
        """The points that were just scored, by game and seat, and which games ended. Those start again."""
        moves, scored = self._moves_for(self._checked(np.asarray(actions))), self._nothing_scored()
        self._games.make(self._games.every, self._seats, moves, *scored)
        self._go_on(*scored)
        return scored

    def view(self, number: int) -> RoundView:
        """The view of the seat to move in one game. It is slow."""
        if not _is_whole(number) or not 0 <= number < len(self._seats):
            text = Text(
                "The games are numbered 0 to {most}, not {number}.",
                most=len(self._seats) - 1,
                number=quoted(number),
            )
            raise Malformed("no_such_game", text)
        return self._games.view(int(number), int(self._seats[number]))

    def _nothing_scored(self) -> tuple[k.Ints, k.Flags]:
        count = len(self._games.every)
        return np.zeros((count, self._players), np.int64), np.zeros(count, np.bool_)

    def _go_on(self, points: k.Ints, ended: k.Flags) -> None:
        """The bots move until every game waits for an action."""
        games = self._games
        seats, have_moved = k.movers(games.rows, games.every), True
        while have_moved:
            have_moved = False
            for level, is_its_seat in self._seats_of.items():
                if len(which := np.flatnonzero(is_its_seat[seats])):
                    games.make(which, seats[which], self._moves_of(level, which, seats[which]), points, ended)
                    seats[which], have_moved = k.movers(games.rows, which), True
        self.observation = self._observations.array()
        mask = observe_all(games.positions(seats), self._layout, self._are_bids_sealed, self.observation)
        # The caller may change the arrays that it is given, and the games must not follow.
        self._seats, self._mask, self.to_move, self.action_mask = seats, mask, seats.copy(), mask.copy()

    def _moves_of(self, level: str, which: k.Ints, seats: k.Ints) -> k.Ints:
        """Only `strong` plays on the kernel. The others are each given a view."""
        games, moves = self._games, np.empty(len(which), np.int64)
        by_net = ~games.forehead[which] & (level == "strong")
        if by_net.any():
            moves[by_net] = strong_moves(games.rows, which[by_net], seats[by_net])
        for place in np.flatnonzero(~by_net):
            move = bot_for(level)(games.view(which[place], int(seats[place])), self._rng)
            moves[place] = (
                self._only_cards(which[place], seats[place]) if move == HIDDEN else numbering.NUMBERS[move]
            )
        return moves

    def _checked(self, actions: NDArray[np.generic]) -> k.Ints:
        count = len(self._seats)
        if actions.shape != (count,) or actions.dtype.kind not in "iu":
            text = Text(
                "A step takes {games} whole numbers, one a game, not {type} in the shape {shape}.",
                games=count,
                type=actions.dtype,
                shape=actions.shape,
            )
            raise Malformed("malformed", text)
        numbers = actions.astype(np.int64)
        if (is_unknown := (numbers < 0) | (numbers >= len(ACTIONS))).any():
            game = int(is_unknown.argmax())
            text = Text(
                "An action is a number from 0 to {most}, not {action}.",
                most=len(ACTIONS) - 1,
                action=actions[game],
            )
            raise Malformed("malformed", _in_game(game, text))
        if not (is_legal := self._mask[self._games.every, numbers]).all():
            game = int(is_legal.argmin())
            refusal = why_not(self.view(game), parse_move(ACTIONS[numbers[game]]))
            assert refusal, "The kernel and the rules agree."
            raise IllegalMove(refusal.code, _in_game(game, refusal.text))
        return numbers

    def _moves_for(self, actions: k.Ints) -> k.Ints:
        moves = np.where(actions >= FIRST_BID, actions - FIRST_BID + k.BID, actions)
        if len(hidden := np.flatnonzero(actions == PLAY_HIDDEN)):
            moves[hidden] = self._only_cards(hidden, self._seats[hidden])
        return moves

    def _only_cards(self, games: k.Ints, seats: k.Ints) -> k.Ints:
        """In a forehead round, a hand is one card."""
        return np.asarray(np.bitwise_count(self._games.rows[games, k.HANDS + seats] - 1), np.int64)


def _in_game(game: int, text: Text) -> Text:
    return Text("Game {game}: {text}", game=game, text=text)


def _is_whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)


def _require_a_free_seat(bots: Mapping[int, str], players: int) -> None:
    for seat, level in bots.items():
        bot_for(level)
        if seat not in range(players):
            raise Malformed("no_such_seat", Text("There is no seat {seat} at this table.", seat=quoted(seat)))
    if len(bots) == players:
        raise Malformed("malformed", Text("Every seat has a bot. Leave at least one for your own actions."))


def _require_room(games: int, bytes_a_game: int) -> None:
    if not _is_whole(games) or games < 1:
        raise Malformed(
            "malformed", Text("games is a whole number from 1, not {games}.", games=quoted(games))
        )
    if games > (most := psutil.virtual_memory().available // bytes_a_game):
        text = Text(
            "{games} games do not fit in this computer’s free memory. About {most} do.",
            games=games,
            most=most,
        )
        raise Malformed("too_large", text)
