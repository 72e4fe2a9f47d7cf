"""Keeps NumPy's matrix products to one thread."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np  # noqa: F401  The controller finds only the libraries that are already loaded.
from threadpoolctl import ThreadpoolController

_THREADS = ThreadpoolController()


@contextmanager
def one_thread() -> Iterator[None]:
    """The net's matrices are too small to gain from more, and the other cores have tables to serve."""
    with _THREADS.limit(limits=1):
        yield
