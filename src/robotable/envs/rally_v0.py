"""RoboRally for PettingZoo, classic or Hold 'Em: `env(variant="holdem", players=4)`."""

from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from robotable.core.plain import Data
from robotable.envs.rally_game import Game, GameEnv, Observation
from robotable.envs.rally_parallel import RallyParallelEnv

__all__ = ["env", "parallel_env", "raw_env"]


def parallel_env(variant: str = "classic", players: int = 2, **arguments: Any) -> RallyParallelEnv:
    """The same game in the parallel API, in which everyone programs at once."""
    return RallyParallelEnv(variant, players, **arguments)


def env(variant: str = "classic", players: int = 2, **arguments: Any) -> AECEnv[str, Observation, int | None]:
    """`raw_env`, which has the arguments, in PettingZoo's check that `reset` comes first."""
    return OrderEnforcingWrapper(raw_env(variant, players, **arguments))


class raw_env(GameEnv, AECEnv[str, Observation, int | None]):  # The name is PettingZoo's convention.
    """A race in each episode. At its end each winner gets 1 and everyone else -1.

    `flag_reward` is added for each flag touched. A race is truncated after `max_turns`, with no reward.
    `options` are those of `rally.start`, such as `course`.
    """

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
        self._present(
            Game(
                variant,
                players,
                max_turns=max_turns,
                flag_reward=flag_reward,
                render_mode=render_mode,
                **options,
            )
        )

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

    def close(self) -> None:
        """There is nothing to release."""
