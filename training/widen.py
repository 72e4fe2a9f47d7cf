"""Gives a net more units without changing what it does. Units that never fire make room for new ones."""

import argparse
from pathlib import Path
from random import Random

import numpy as np
import torch

from elevator.bots import kernel as k
from elevator.bots.net import CARD_LAYERS, HIDDEN_LAYERS, Net, with_hands
from training.league import in_a_league
from training.model import BIDS, Weights, new_weights, save_weights
from training.older_nets import load_older
from training.self_play import joined, play_out
from training.tables import mixed_tables

ROUNDS, RARELY = 2000, 0.0005
NEW_WEIGHTS = 0.1
"""The spread of the weights into a new unit. Those out of it start at 0."""


def live_units(net: Net) -> dict[str, k.Ints]:
    """By layer, the units that fire in self-play."""
    rows, dice = mixed_tables(ROUNDS, Random(0)).dealt(ROUNDS, Random(0)), np.random.default_rng(0)
    choices = joined(play_out(*in_a_league(net, None, rows, dice), rows))
    inputs, _, cards, places = k.observe(choices.before, np.arange(len(choices.seats)), choices.seats)
    signal, live = with_hands(inputs, net.through(CARD_LAYERS, cards), places), {}
    for name in HIDDEN_LAYERS:
        signal = net.through([name], signal)
        live[name] = np.flatnonzero((signal > 0).mean(0) > RARELY)
    return {name: np.arange(len(net.weights[f"{name}_bias"])) for name in CARD_LAYERS} | live


def widened(net: Net, units: list[int]) -> Weights:
    wide, kept = new_weights(units), live_units(net)
    if any(len(live) > wanted for live, wanted in zip(kept.values(), units, strict=True)):
        raise SystemExit(f"The layers need at least {[len(each) for each in kept.values()]} units.")
    old_cards, new_cards = len(kept[CARD_LAYERS[-1]]), units[len(CARD_LAYERS) - 1]
    kept["output"] = np.arange(BIDS + old_cards + 1)
    old_inputs = new_inputs = np.arange(k.CARD_INPUTS)
    for name, old_units in kept.items():
        new_units = np.arange(len(old_units))
        if name == HIDDEN_LAYERS[0]:  # The position's inputs come after the sum of the cards.
            old_inputs = np.arange(old_cards + k.INPUTS)
            new_inputs = np.r_[:old_cards, new_cards : new_cards + k.INPUTS]
        if name == "output":  # The edge comes after the weights that score a card.
            new_units[-1] = BIDS + new_cards
        layer = wide[name].normal_(0, 0 if name == "output" else NEW_WEIGHTS).numpy()
        layer[:, new_units] = 0
        layer[np.ix_(new_inputs, new_units)] = net.weights[name][np.ix_(old_inputs, old_units)]
        wide[f"{name}_bias"].numpy()[new_units] = net.weights[f"{name}_bias"][old_units]
        old_inputs, new_inputs = old_units, new_units
    return wide


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("units", type=int, nargs=len(CARD_LAYERS) + len(HIDDEN_LAYERS), help="of each layer")
    chosen = parser.parse_args()
    torch.manual_seed(0)
    save_weights(widened(load_older(chosen.start), chosen.units), chosen.output)
