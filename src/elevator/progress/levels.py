"""What each bot level loses a round, in Classic games of four. `benchmarks/progress.py` measures it."""

from elevator.progress.losses import Rate

LEVELS = {
    "beginner": Rate(380, 0.81, 1.40),
    "regular": Rate(380, 0.16, 0.52),
    "strong": Rate(380, 0.0, 0.0),
    "expert": Rate(380, 0.01, 0.10),
}
