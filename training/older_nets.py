"""Makes an older net fit today's inputs, without changing what it does."""

from pathlib import Path

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.net import CARD_LAYERS, HIDDEN_LAYERS, Net


def load_older(path: Path) -> Net:
    """An older net pays no attention to the inputs that were added since."""
    weights = dict(Net.load(path).weights)
    card_units = len(weights[f"{CARD_LAYERS[-1]}_bias"])
    for name, inputs in ((CARD_LAYERS[0], k.CARD_INPUTS), (HIDDEN_LAYERS[0], card_units + k.INPUTS)):
        weights[name] = np.pad(weights[name], ((0, inputs - len(weights[name])), (0, 0)))
    return Net(weights)
