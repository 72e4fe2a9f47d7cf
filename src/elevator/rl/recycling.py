"""Large arrays whose memory is used again, once nobody holds them any more."""

import weakref
from collections import deque

import numpy as np

from elevator.bots.kernel import Floats


class Recycler:
    """Fresh memory from the system took longer than the rest of a step, from about 10,000 games."""

    def __init__(self, *shape: int) -> None:
        self._shape = shape
        self._spare: deque[Floats] = deque(maxlen=2)

    def array(self) -> Floats:
        """It holds old numbers. Every slice of it keeps `flat` alive, and so keeps the memory."""
        memory = self._spare.pop() if self._spare else np.empty(self._shape, np.float32)
        flat = np.frombuffer(memory.data, np.float32)
        weakref.finalize(flat, self._spare.append, memory)
        return flat.reshape(self._shape)
