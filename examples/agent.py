"""An agent that learns Classic for four by playing itself, with NumPy alone, and then enters the arena.

python examples/agent.py agent.npz --minutes 5
elevator arena "python examples/agent.py agent.npz" beginner
"""

import argparse
import time
from itertools import count

import numpy as np
from threadpoolctl import threadpool_limits

import elevator
from elevator import rl

GAMES, UNITS, RATE, CURIOSITY = 256, 96, 3e-3, 0.02
RANKS, COUNTS = np.tile(np.arange(13), 4), np.arange(18)
FIRST_BID = rl.ACTIONS.index(0)

Weights = dict[str, np.ndarray]
dice = np.random.default_rng(1)


def features(observation: np.ndarray, game: np.ndarray, action: np.ndarray) -> np.ndarray:
    """A line for each legal action. Suits count only as trump or not, so that one lesson serves all four."""
    hand, turned, trump, led = (
        observation[:, at : at + n] for at, n in ((0, 52), (53, 52), (106, 4), (110, 4))
    )
    seats = observation[:, 134:].reshape(len(observation), 4, -1)
    played, trick = seats[:, :, :52].sum(1) > 0, seats[:, :, 53:105].sum(1)
    has_bid, needs = seats[:, :, 159:177].sum(2), (seats[:, :, 159:177] - seats[:, :, 177:195]) @ COUNTS
    suits, left = hand.reshape(-1, 4, 13), hand.sum(1, keepdims=True)
    trumps = (suits * trump[:, :, None]).sum(1)
    side_lengths = np.sort(suits.sum(2) * (1 - trump))
    own_need = np.clip(needs[:, :1], -1, 3) == np.arange(-1, 4)
    of_hand = [trumps, suits.sum(1) - trumps, side_lengths / 3, left / 5, 1 / left]
    of_seats = [own_need, needs / 3, needs == 0, has_bid, seats[:, :, 196], seats[:, :, 197]]
    position = np.hstack(of_hand + of_seats)

    card, is_card = np.minimum(action, 51), action < FIRST_BID
    strength = RANKS + 13 * led.repeat(13, 1) + 26 * trump.repeat(13, 1)
    unseen = (1 - hand - turned - played).reshape(-1, 4, 13)[game, card // 13]
    is_higher, own_suit = np.arange(13) > RANKS[card, None], suits[game, card // 13]
    of_card = np.column_stack(
        [RANKS[card] / 6, trump[game, card // 13], led[game, card // 13]]
        + [strength[game, card] > (strength * trick).max(1)[game]]
        + [(each * side).sum(1) / 4 for each in (unseen, own_suit) for side in (is_higher, ~is_higher)]
    )
    of_bid = (action - FIRST_BID)[:, None] >= np.arange(7)
    return np.hstack([position[game], of_card * is_card[:, None], of_bid], dtype=np.float32)


def policy(weights: Weights, observation: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each action's chance, and the net's inputs and hidden units for the legal ones."""
    game, action = mask.nonzero()
    inputs = features(observation, game, action)
    hidden = np.maximum(inputs @ weights["first"] + weights["bias"], 0)
    scores = np.full(mask.shape, -np.inf, np.float32)
    scores[game, action] = hidden @ weights["second"]
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True), inputs, hidden


def gradient_of_a_round(weights: Weights, batch: rl.Batch) -> Weights:
    """REINFORCE: a move is made likelier if its seat went on to score more than that seat did elsewhere."""
    steps, points = [], np.zeros((GAMES, 4), int)
    while not points.any():  # All the games have the same ladder, so their rounds end together.
        chances, inputs, hidden = policy(weights, batch.observation, batch.action_mask)
        chosen = (chances / dice.standard_exponential(chances.shape, np.float32).clip(1e-9)).argmax(1)
        steps.append((batch.to_move, *batch.action_mask.nonzero(), chosen, chances, inputs, hidden))
        points, _ = batch.step(chosen)
    gradient = {name: np.zeros_like(each) for name, each in weights.items()}
    for seats, game, action, chosen, chances, inputs, hidden in steps:
        scored, chance = points[np.arange(GAMES), seats], chances[game, action]
        surprise = -np.log(chance + 1e-9)
        entropy = np.bincount(game, chance * surprise)[game]
        push = (scored - scored.mean())[game] / 10 * ((action == chosen[game]) - chance)
        push = (push + CURIOSITY * chance * (surprise - entropy)).astype(np.float32)
        back = push[:, None] * weights["second"] * (hidden > 0)
        gradient["first"] += inputs.T @ back
        gradient["bias"] += back.sum(0)
        gradient["second"] += push @ hidden
    return gradient


def train(minutes: float) -> Weights:
    batch = rl.batch("classic", players=4, games=GAMES, seed=1)
    inputs = features(batch.observation, *batch.action_mask.nonzero()).shape[1]
    shapes = {"first": (inputs, UNITS), "bias": (UNITS,), "second": (UNITS,)}
    weights = {name: dice.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    mean, square = ({name: np.zeros_like(each) for name, each in weights.items()} for _ in range(2))
    began = time.process_time()
    for rounds in count(1):
        time_left = max(0, 1 - (time.process_time() - began) / (60 * minutes))
        for name, gradient in gradient_of_a_round(weights, batch).items():  # This is Adam.
            mean[name] += 0.1 * (gradient - mean[name])
            square[name] += max(0.01, 1 / rounds) * (gradient**2 - square[name])
            weights[name] += RATE * time_left * mean[name] / (np.sqrt(square[name]) + 1e-6)
        if not time_left:
            break
    return weights


def play(weights: Weights) -> None:
    def choose(view: elevator.View) -> elevator.Move:
        seen = rl.observe(view)
        return rl.ACTIONS[policy(weights, seen["observation"][None], seen["action_mask"][None])[0].argmax()]

    elevator.run_bot(choose)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="the weights")
    parser.add_argument("--minutes", type=float, help="train for so many CPU-minutes. Without it, play")
    asked = parser.parse_args()
    with threadpool_limits(1):
        if asked.minutes:
            np.savez(asked.file, allow_pickle=False, **train(asked.minutes))
        else:
            play(dict(np.load(asked.file)))
