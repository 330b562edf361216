"""RoboRally for PettingZoo, classic or Hold 'Em: `env(variant="holdem", players=4)`."""

from typing import Any

from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from robotable import rally
from robotable.core.plain import Data
from robotable.envs.rally_game import METADATA, Game, Observation
from robotable.envs.rally_parallel import RallyParallelEnv

__all__ = ["env", "parallel_env", "raw_env"]


def parallel_env(variant: str = "classic", players: int = 2, **arguments: Any) -> RallyParallelEnv:
    """The same game in the parallel API, in which everyone programs at once."""
    return RallyParallelEnv(variant, players, **arguments)


def env(variant: str = "classic", players: int = 2, **arguments: Any) -> AECEnv[str, Observation, int | None]:
    """`raw_env`, which has the arguments, in PettingZoo's check that `reset` comes first."""
    return OrderEnforcingWrapper(raw_env(variant, players, **arguments))


class raw_env(AECEnv[str, Observation, int | None]):  # The name is PettingZoo's convention.
    """A race in each episode. At its end each winner gets 1 and everyone else -1.

    `flag_reward` is added for each flag touched. A race is truncated after `max_turns`, with no reward.
    `options` are those of `rally.start`, such as `course`.
    """

    metadata = METADATA

    def __init__(
        self,
        variant: str = "classic",
        players: int = 2,
        *,
        max_turns: int = 100,
        flag_reward: float = 0.0,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self._game = game = Game(
            variant, players, max_turns=max_turns, flag_reward=flag_reward, render_mode=render_mode, **options
        )
        self.possible_agents, self.render_mode = list(game.seats), game.render_mode
        self.observation_spaces, self.action_spaces = game.observation_spaces, game.action_spaces
        self.state_space = game.state_space

    @property
    def race(self) -> rally.Race:
        """The race with all its secrets, for study. It has no half-built program, and tells no beats."""
        return self._game.race

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """`observation` and `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same numbers serve every question."""
        return self.action_spaces[agent]

    def unpack(self, observation: Observation | NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The named parts of an observation, its vector or a batch of those, each in its own shape."""
        return self._game.unpack(observation)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as it does in `rally.start`, and decides the later episodes too."""
        self._game.reset(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Data] = {agent: {} for agent in self.agents}
        self._select()

    def _select(self) -> None:
        game = self._game
        if not (asked := game.asked):
            (self.terminations if game.terminated else self.truncations).update(
                dict.fromkeys(self.agents, True)
            )
        self.agent_selection = (asked or self.agents)[0]

    def observe(self, agent: str) -> Observation:
        """What this agent's seat may know. The mask is all 0 unless it is to act."""
        return self._game.observe(agent, acting=self._game.asked[:1] == [agent])

    def state(self) -> NDArray[Any]:
        """What all the agents know together, for a central critic."""
        return self._game.state()

    def step(self, action: int | None) -> None:
        """Raises `Refusal` for an action that the mask forbids, and nothing changes."""
        game, agent = self._game, self.agent_selection
        if not game.asked:
            self._was_dead_step(action)
            return
        self.rewards = game.take(agent, game.meaning(agent, action))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._select()

    def render(self) -> Any:
        """The race as a spectator sees it: as text, as SVG or as pixels, or for `human` printed."""
        return self._game.render()

    def close(self) -> None:
        """There is nothing to release."""
