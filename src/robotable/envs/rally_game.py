"""A race played in numbered steps, which PettingZoo's two APIs share."""

from typing import Any, SupportsFloat

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pydantic_core import to_jsonable_python

from robotable import rally
from robotable.core.errors import BadInput, Refusal
from robotable.core.plain import Data
from robotable.core.randomness import checked_seed
from robotable.envs.common import RENDER_MODES, checked_count, checked_number, checked_render_mode, rendered
from robotable.envs.rally_observation import HIGHEST, LOWEST, Layout, Vector
from robotable.envs.rally_steps import ACTIONS, Draft, Prompt, prompt

Observation = dict[str, NDArray[Any]]

METADATA = {"name": "rally_v0", "render_modes": RENDER_MODES, "render_fps": 2, "is_parallelizable": False}


def checked_flag_reward(reward: object) -> float:
    if not isinstance(reward, SupportsFloat):
        raise BadInput(f"flag_reward is {reward!r}; give a number")
    return float(reward)


class Game:
    def __init__(
        self,
        variant: str,
        players: int,
        *,
        max_turns: int = 100,
        flag_reward: float = 0.0,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._max_turns = checked_count("max_turns", max_turns)
        self._flag_reward = checked_flag_reward(flag_reward)
        if "seed" in options:
            raise BadInput("the seed goes to reset(seed=...)")
        for name in filter(options.get, ("team_game", "superbot", "tricksy")):
            raise BadInput(f"{name}: the observations and rewards are those of a race; rally.start plays it")
        self.render_mode = checked_render_mode(render_mode, METADATA)
        options.setdefault("ghost", False)  # Previews are slow, and in no observation.
        self._seed, self._episode = checked_seed(None), 0
        self._drafts: dict[int, Draft] = {}
        self.arrive(rally.start(players, variant=variant, **options))
        self._layout = layout = Layout(self.race.course, players)
        self.seats = {f"player_{seat}": seat for seat in range(players)}
        self._agents = list(self.seats)
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(LOWEST, HIGHEST, (layout.size,), np.int16),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.seats
        }
        size = layout.size + (players - 1) * layout.before_board
        self.state_space = spaces.Box(LOWEST, HIGHEST, (size,), np.int16)

    @property
    def terminated(self) -> bool:
        return self.race.over

    @property
    def truncated(self) -> bool:
        return not self.race.over and self.race.turn > self._max_turns

    @property
    def asked(self) -> list[str]:
        """The agents that have something to answer."""
        return [] if self.truncated else [self._agents[seat] for seat in self.race.awaited]

    def reset(self, seed: int | None) -> None:
        if seed is not None:
            self._seed, self._episode = checked_seed(seed), 0
        deal = f"{self._seed}/{self._episode}" if self._episode else self._seed
        self._episode += 1
        self._drafts = {}
        self.arrive(self.race._unwatched_rematch(deal))
        self._show()

    def arrive(self, race: rally.Race) -> None:
        self.race = race
        self._public: Data = to_jsonable_python({**vars(race._public), "course": None})
        self._views: dict[int, tuple[Data, Vector]] = {}
        self._prompts: dict[int, Prompt] = {}

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _view(self, seat: int) -> tuple[Data, Vector]:
        if seat not in self._views:
            view = self._public | to_jsonable_python(self.race._own(seat))
            self._views[seat] = view, self._layout.table(view, self.race.course, seat)
        return self._views[seat]

    def _prompt(self, seat: int) -> Prompt:
        if seat not in self._prompts:
            self._prompts[seat] = prompt(self._view(seat)[0], seat, self._drafts.get(seat, Draft()))
        return self._prompts[seat]

    def observe(self, agent: str, *, acting: bool) -> Observation:
        """The mask is all 0 unless the agent is `acting`."""
        seat, mask = self.seats[agent], np.zeros(ACTIONS, np.int8)
        asked = self._prompt(seat) if acting else None
        if asked:
            mask.put(list(asked.steps), 1)
        (view, table), draft = self._view(seat), self._drafts.get(seat, Draft())
        return {"observation": self._layout.observation(table, view, seat, draft, asked), "action_mask": mask}

    def state(self) -> Vector:
        """The first agent's observation, and then each other's without the course."""
        asked = self.asked
        first, *others = (self.observe(agent, acting=agent in asked)["observation"] for agent in self.seats)
        return np.concatenate([first, *(vector[: self._layout.before_board] for vector in others)])

    def unpack(self, observation: Observation | NDArray[Any]) -> dict[str, NDArray[Any]]:
        return self._layout.unpack(
            observation["observation"] if isinstance(observation, dict) else observation
        )

    def steps(self, agent: str) -> dict[int, Draft | Data]:
        """What each legal number of an asked agent stands for."""
        return self._prompt(self.seats[agent]).steps

    def meaning(self, agent: str, action: object) -> Draft | Data:
        """What an asked agent's number stands for. Raises `Refusal` if the mask forbids it."""
        number, asked = checked_number(action, ACTIONS), self._prompt(self.seats[agent])
        if number not in asked.steps:
            allowed = f"may take {sorted(asked.steps)} but not {number}"
            raise Refusal("illegal_action", f"{agent} is {asked.question}, and {allowed}.")
        return asked.steps[number]

    def take(self, agent: str, meaning: Draft | Data) -> dict[str, float]:
        """Take the step, and give each agent's reward."""
        seat, rewards = self.seats[agent], dict.fromkeys(self.seats, 0.0)
        if isinstance(meaning, Draft):
            self._drafts[seat] = meaning
            self._prompts.pop(seat, None)
            return rewards
        before = self._public["robots"]
        self._drafts.pop(seat, None)
        self.arrive(self.race.step(meaning, seat))
        self._show()
        for old, new in zip(before, self._public["robots"], strict=True):
            reward = self._flag_reward * (new["flags"] - old["flags"])
            if self.race.over:
                reward += 1 if new["seat"] in self.race.winners else -1
            rewards[self._agents[new["seat"]]] = reward
        return rewards

    def render(self) -> Any:
        return rendered(self.race, self.render_mode)


class GameEnv:
    """What a game looks like in both APIs."""

    metadata = METADATA

    def _present(self, game: Game) -> None:
        self._game, self.possible_agents, self.render_mode = game, list(game.seats), game.render_mode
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

    def state(self) -> NDArray[Any]:
        """What all the agents know together, for a central critic."""
        return self._game.state()

    def render(self) -> Any:
        """The race as a spectator sees it: as text, as SVG or as pixels, or for `human` printed."""
        return self._game.render()
