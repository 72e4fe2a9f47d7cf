"""Elevator for learning agents: a PettingZoo environment, and many games at once. It needs the `rl` extra."""

try:
    from elevator.rl.batches import Batch, batch
    from elevator.rl.environment import env
except ModuleNotFoundError as error:
    error.add_note('elevator.rl needs an extra. In Elevator’s folder, run: pip install ".[rl]"')
    raise

from elevator.rl.encoding import ACTIONS, observe

__all__ = ["ACTIONS", "Batch", "batch", "env", "observe"]
