from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from elevator.library import Game
from elevator.rl.encoding import ACTIONS, Layout, Observation, observe
from elevator.rules.errors import Malformed
from elevator.rules.presets import DEFAULT_PRESET, Rules
from elevator.rules.text import Text, quoted
from elevator.rules.view import RoundView


def env(
    rules: Rules | str | Mapping[str, object] = DEFAULT_PRESET,
    players: int = 4,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int | None]:
    """An episode is a whole game, and each seat is rewarded with its points as each round ends."""
    if render_mode not in (None, "ansi"):
        raise Malformed(
            "malformed", Text('render_mode is "ansi" or None, not {mode}.', mode=quoted(render_mode))
        )
    return OrderEnforcingWrapper(_Elevator(Game(rules, players), render_mode))


class _Elevator(AECEnv[str, Observation, int | None]):
    metadata = {"name": "elevator_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, game: Game, render_mode: str | None) -> None:
        self.render_mode = render_mode
        self._game, self._seeds = game, Random()
        self.possible_agents = [f"player_{seat}" for seat in range(len(game.players))]
        shape = (Layout.of(game.rules, len(game.players)).length,)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(int(seed))
        self._game = Game(self._game.rules, len(self.possible_agents), self._seeds.getrandbits(64))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._game.to_move]

    def view(self, agent: str) -> RoundView:
        """The agent's seat as the library shows it, which is what a built-in bot takes."""
        if agent not in self.possible_agents:
            raise Malformed("no_such_seat", Text("There is no agent called {agent}.", agent=quoted(agent)))
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        seen = observe(self.view(agent))
        # Several seats may owe a sealed bid, but only one is asked at a time.
        if agent != self.agent_selection:
            seen["action_mask"][:] = 0
        return seen

    def step(self, action: int | None) -> None:
        if self._game.finished:
            self._was_dead_step(action)
            return
        if action is None or np.ndim(action) or action not in range(len(ACTIONS)):
            text = Text(
                "An action is a number from 0 to {most}, not {action}.",
                most=len(ACTIONS) - 1,
                action=quoted(action),
            )
            raise Malformed("malformed", text)
        before = self._game.totals
        self._game.play(ACTIONS[int(action)])
        self._cumulative_rewards[self.agent_selection] = 0
        for agent, had, has in zip(self.agents, before, self._game.totals, strict=True):
            self.rewards[agent] = has - had
        self._accumulate_rewards()
        if self._game.finished:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[self._game.to_move]

    def render(self) -> str | None:
        """What the selected agent sees."""
        if self.render_mode is None:
            return None
        view = self.view(self.agent_selection)
        return (
            f"Round {self._game.round}, trump {view.trump or 'none'}, bids {view.bids}, took {view.took}\n"
            f"Trick: {' '.join(view.trick.plays)}\n{self.agent_selection}: {' '.join(view.hand)}"
        )

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""
