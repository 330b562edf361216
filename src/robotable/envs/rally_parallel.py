"""RoboRally in PettingZoo's parallel API: all who are asked something answer in the same step."""

from typing import Any

from pettingzoo import ParallelEnv

from robotable.core.errors import BadInput
from robotable.core.plain import Data
from robotable.envs.common import checked_number
from robotable.envs.rally_game import Game, GameEnv, Observation
from robotable.envs.rally_steps import ACTIONS

PASS = 0  # The only action of an agent that is not asked anything.


class RallyParallelEnv(GameEnv, ParallelEnv[str, Observation, int]):
    """It has the arguments, spaces and rewards of `rally_v0.raw_env`."""

    def __init__(self, variant: str = "classic", players: int = 2, **arguments: Any) -> None:
        self._present(Game(variant, players, **arguments))
        self.agents: list[str] = []

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Data]]:
        """A seed deals as it does in `rally.start`, and decides the later episodes too."""
        self._game.reset(seed)
        self.agents = list(self.possible_agents)
        return self._seen()

    def _seen(self) -> tuple[dict[str, Observation], dict[str, Data]]:
        asked, observations = self._game.asked, {}
        for agent in self.agents:
            observations[agent] = self._game.observe(agent, acting=agent in asked)
            observations[agent]["action_mask"][PASS] |= agent not in asked
        return observations, {agent: {"asked": agent in asked, "illegal": False} for agent in self.agents}

    def step(self, actions: dict[str, int]) -> tuple[dict[str, Any], ...]:
        """The action of an agent that is not asked is ignored, and may be left out.

        An action that the mask forbids counts as the first that it allows, and `info` has `illegal`.
        """
        game, agents = self._game, self.agents
        if not agents:
            raise BadInput("no race is under way; call reset() first")
        for agent in (agent for agent in game.asked if agent not in actions):
            raise BadInput(f"{agent} is asked, and has no action")
        numbers = {agent: checked_number(actions[agent], ACTIONS) for agent in game.asked}
        steps = {agent: game.steps(agent) for agent in numbers}
        rewards = dict.fromkeys(agents, 0.0)
        for agent, number in numbers.items():
            meaning = steps[agent][number if number in steps[agent] else min(steps[agent])]
            for other, reward in game.take(agent, meaning).items():
                rewards[other] += reward
        observations, infos = self._seen()
        for agent, number in numbers.items():
            infos[agent]["illegal"] = number not in steps[agent]
        if game.terminated or game.truncated:
            self.agents = []
        ends = dict.fromkeys(agents, game.terminated), dict.fromkeys(agents, game.truncated)
        return observations, rewards, *ends, infos
