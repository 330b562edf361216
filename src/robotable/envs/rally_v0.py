"""RoboRally for PettingZoo, classic or Hold 'Em: `env(variant="holdem", players=4)`."""

from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper
from pydantic_core import to_jsonable_python

from robotable import rally
from robotable.core.errors import BadInput, Refusal
from robotable.core.plain import Data
from robotable.core.randomness import checked_seed
from robotable.envs.common import checked_number, checked_render_mode, rendered
from robotable.envs.rally_observation import HIGHEST, LOWEST, Layout, Vector
from robotable.envs.rally_steps import ACTIONS, Draft, Prompt, prompt

__all__ = ["env", "raw_env"]

Observation = dict[str, NDArray[Any]]


def env(variant: str = "classic", players: int = 2, **arguments: Any) -> AECEnv[str, Observation, int | None]:
    """`raw_env`, which has the arguments, in PettingZoo's check that `reset` comes first."""
    return OrderEnforcingWrapper(raw_env(variant, players, **arguments))


class raw_env(AECEnv[str, Observation, int | None]):  # The name is PettingZoo's convention.
    """A race in each episode. At its end each winner gets 1 and everyone else -1.

    `flag_reward` is added for each flag touched. A race is truncated after `max_turns`, with no reward.
    `options` are those of `rally.start`, such as `course`.
    """

    metadata = {  # noqa: RUF012
        "name": "rally_v0",
        "render_modes": ["ansi", "human", "svg"],
        "render_fps": 2,
        "is_parallelizable": False,
    }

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
        if not isinstance(max_turns, SupportsIndex) or max_turns < 1:
            raise BadInput(f"max_turns is {max_turns!r}; give a whole number above 0")
        if not isinstance(flag_reward, SupportsFloat):
            raise BadInput(f"flag_reward is {flag_reward!r}; give a number")
        if "seed" in options:
            raise BadInput("the seed goes to reset(seed=...)")
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self._max_turns, self._flag_reward = max_turns, float(flag_reward)
        options.setdefault("ghost", False)  # Previews are slow, and in no observation.
        self._seed, self._episode = checked_seed(None), 0
        self._race = rally.start(players, variant=variant, **options)
        self._layout = Layout(self._race.course, players)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(LOWEST, HIGHEST, (self._layout.size,), np.int16),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def race(self) -> rally.Race:
        """The race with all its secrets, for study. It has no half-built program, and tells no beats."""
        return self._race

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """`observation` and `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same numbers serve every question."""
        return self.action_spaces[agent]

    def unpack(self, observation: Observation | NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The named parts of an observation, its vector or a batch of those, each in its own shape."""
        vector = observation["observation"] if isinstance(observation, dict) else observation
        if getattr(vector, "shape", ())[-1:] != (self._layout.size,):
            raise BadInput(f"unpack takes an observation, or an array of its {self._layout.size} numbers")
        return self._layout.unpack(vector)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as it does in `rally.start`, and decides the later episodes too."""
        if seed is not None:
            self._seed, self._episode = checked_seed(seed), 0
        deal = f"{self._seed}/{self._episode}" if self._episode else self._seed
        self._episode += 1
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Data] = {agent: {} for agent in self.agents}
        self._arrive(self._race._unwatched_rematch(deal))

    def _arrive(self, race: rally.Race) -> None:
        self._race, self._draft = race, Draft()
        self._public: Data = to_jsonable_python({**vars(race._public), "course": None})
        self._views: dict[int, tuple[Data, Vector]] = {}
        self._prompt: Prompt | None = None
        if race.over or race.turn > self._max_turns:
            (self.terminations if race.over else self.truncations).update(dict.fromkeys(self.agents, True))
            self.agent_selection = self.agents[0]
        else:
            seat = race.awaited[0]
            self.agent_selection = self.possible_agents[seat]
            self._prompt = prompt(self._view(seat)[0], seat, self._draft)
        if self.render_mode == "human":
            self.render()

    def _view(self, seat: int) -> tuple[Data, Vector]:
        if seat not in self._views:
            view = self._public | to_jsonable_python(self._race._own(seat))
            self._views[seat] = view, self._layout.table(view, self._race.course, seat)
        return self._views[seat]

    def observe(self, agent: str) -> Observation:
        """What this agent's seat may know. The mask is all 0 unless it is to act."""
        seat, mask = self._seats[agent], np.zeros(ACTIONS, np.int8)
        draft, asked = (self._draft, self._prompt) if agent == self.agent_selection else (Draft(), None)
        if asked:
            mask.put(list(asked.steps), 1)
        view, table = self._view(seat)
        return {"observation": self._layout.observation(table, view, seat, draft, asked), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises `Refusal` for an action that the mask forbids, and nothing changes."""
        agent, asked = self.agent_selection, self._prompt
        if asked is None:
            self._was_dead_step(action)
            return
        number, seat = checked_number(action, ACTIONS), self._seats[agent]
        if (result := asked.steps.get(number)) is None:
            raise Refusal(
                "illegal_action",
                f"{agent} is {asked.question}, and may take {sorted(asked.steps)} but not {number}.",
            )
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if isinstance(result, Draft):
            self._draft, self._prompt = result, prompt(self._view(seat)[0], seat, result)
            return
        before = self._public["robots"]
        self._arrive(self._race.step(result, seat))
        for old, new in zip(before, self._public["robots"], strict=True):
            reward = self._flag_reward * (new["flags"] - old["flags"])
            if self._race.over:
                reward += 1 if new["seat"] in self._race.winners else -1
            self.rewards[self.possible_agents[new["seat"]]] = reward
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The race as a spectator sees it: as text or as SVG, or for `human` printed."""
        return rendered(self._race, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
