"""What both vector environments share: Gymnasium's seeding, resets and infos, over arrays."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from robotable.core.errors import BadInput
from robotable.envs.common import RENDER_MODES, checked_render_mode

Array = NDArray[Any]
Indexes = NDArray[np.int64]


class CompiledVectorEnv(VectorEnv[Any, Any, Any], ABC):
    """An episode that has ended is reset by the next step, which ignores its action and gives no reward."""

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self, num_envs: int, observation: spaces.Space[Any], actions: int, render_mode: str | None, copy: bool
    ) -> None:
        """Without `copy`, the observations are one array that each step changes in place."""
        self.metadata = dict(self.metadata)  # Gymnasium's wrappers write to it.
        self.num_envs, self.render_mode = int(num_envs), checked_render_mode(render_mode, self.metadata)
        self.single_observation_space, self.single_action_space = observation, spaces.Discrete(actions)
        self.observation_space = batch_space(observation, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._actions, self._copy, self._started = actions, copy, False
        self._ended = np.zeros(num_envs, np.bool_)

    @abstractmethod
    def _seed(self, index: int, generator: np.random.Generator) -> None: ...

    @abstractmethod
    def _begin(self, chosen: Indexes, options: dict[str, Any]) -> None:
        """Start new episodes in the environments with these indexes."""

    @abstractmethod
    def _advance(self, actions: Indexes, playing: NDArray[np.bool_]) -> tuple[Array, Array, Array]:
        """The rewards, terminations and truncations. All are 0 for an episode that is not `playing`."""

    @abstractmethod
    def _observations(self, copy: bool) -> Array: ...

    @abstractmethod
    def _facts(self) -> dict[str, Array]:
        """The parts of `info`, of which one is `action_mask`."""

    @abstractmethod
    def _render(self, index: int) -> Any: ...

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Environment `i` gets the seed `seed + i`. The option `reset_mask` resets only some of them."""
        options = dict(options or {})
        mask = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_ or not (self._started or mask.all()):
            raise BadInput(f"reset_mask must be {self.num_envs} booleans, and at the first reset all true")
        seeds, chosen = self._seeds(seed), np.flatnonzero(mask)
        for index in chosen.tolist():
            if seeds[index] is not None or not self._started:
                self._seed(index, seeding.np_random(seeds[index])[0])
        self._begin(chosen, options)
        self._started, self._ended[chosen] = True, False
        return self._seen()

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            return range(seed, int(seed) + self.num_envs)
        if not isinstance(seed, list | tuple) or len(seed) != self.num_envs:
            raise BadInput(f"the seed is {seed!r:.80}; give a whole number, or a list of {self.num_envs}")
        return seed

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Raises `BadInput` for actions that are out of range, and nothing changes."""
        self._require_reset()
        given = np.asarray(actions)
        whole = given.shape == (self.num_envs,) and given.dtype.kind in "iu"
        if not whole or given.min() < 0 or given.max() >= self._actions:
            wanted = f"{self.num_envs} whole numbers from 0 to {self._actions - 1}"
            raise BadInput(f"the actions are {actions!r:.80}; give {wanted}")
        rewards, terminated, truncated = self._advance(given.astype(np.int64), ~self._ended)
        if len(ended := np.flatnonzero(self._ended)):
            self._begin(ended, {})
        self._ended = terminated | truncated
        observations, info = self._seen()
        return observations, rewards, terminated, truncated, info

    def _seen(self) -> tuple[Array, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {name: values.copy() for name, values in self._facts().items()}
        # Gymnasium's mark of which environments have each part.
        info |= {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}
        return self._observations(self._copy), info

    def _require_reset(self) -> None:
        if not self._started:
            raise gymnasium.error.ResetNeeded("call reset() first")

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        return self._facts()["action_mask"].astype(np.bool_)

    def render(self) -> tuple[Any, ...]:
        """A picture or a text for each environment."""
        self._require_reset()
        return tuple(map(self._render, range(self.num_envs)))
