"""Elevator as a PettingZoo environment. It needs the `rl` extra."""

try:
    from elevator.rl.environment import env
except ModuleNotFoundError as error:
    error.add_note('elevator.rl needs an extra. In Elevator’s folder, run: pip install ".[rl]"')
    raise

from elevator.rl.encoding import ACTIONS

__all__ = ["ACTIONS", "env"]
