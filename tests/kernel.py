"""The tests and their servers run a kernel that checks its bounds. As a program, this compiles it."""

import os
from pathlib import Path

# Numba's cache does not tell the two builds apart, so this one has a folder of its own.
CHECKED = {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(Path(__file__).parents[1] / ".numba_cache")}

if __name__ == "__main__":
    os.environ |= CHECKED
    from elevator.bots.search import warm_up

    warm_up()
