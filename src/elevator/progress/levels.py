"""What each bot level loses a round, in Classic games of four. `benchmarks/progress.py` measures it."""

from elevator.progress.losses import Rate

LEVELS = {
    "beginner": Rate(380, 0.80, 1.34),
    "regular": Rate(380, 0.15, 0.55),
    "strong": Rate(380, 0.0, 0.0),
    "expert": Rate(380, 0.0, 0.09),
}
