"""What each bot level loses a round, in Classic games of four. `benchmarks/progress.py` measures it."""

from elevator.progress.losses import Rate

LEVELS = {
    "beginner": Rate(380, 0.85, 1.39),
    "regular": Rate(380, 0.15, 0.55),
    "strong": Rate(380, 0.0, 0.0),
    "expert": Rate(380, 0.01, 0.09),
}
