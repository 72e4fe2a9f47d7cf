"""The net in bfloat16, which some CPUs multiply four times as fast as NumPy's floats."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from elevator.bots import kernel as k
from elevator.bots.net import Net


def rounded_up(lines: int) -> int:
    """PyTorch compiles a product of bfloat16 matrices for each new shape, so their shapes are kept few."""
    return lines + -lines % max(32, 1 << lines.bit_length() >> 4)


class Bfloat16Net(Net):
    @cached_property
    def _halves(self) -> dict[str, Tensor]:
        return {name: torch.from_numpy(each).bfloat16() for name, each in self.weights.items()}

    def through(self, layers: Sequence[str], signal: k.Floats) -> k.Floats:
        lines, inputs = signal.shape
        padded = torch.zeros((rounded_up(lines), inputs), dtype=torch.bfloat16)
        padded[:lines] = torch.from_numpy(signal)
        for name in layers:
            padded = torch.addmm(self._halves[f"{name}_bias"], padded, self._halves[name]).relu_()
        return np.asarray(padded[:lines].float())
