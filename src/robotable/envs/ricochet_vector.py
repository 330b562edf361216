"""Ricochet Robots for Gymnasium's `make_vec`: a batch of puzzles, stepped by compiled code."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from robotable.envs.common import checked_count
from robotable.envs.ricochet_batch import ACTIONS, Batch, Indexes, Kind
from robotable.envs.vector import Array, CompiledVectorEnv
from robotable.ricochet import Puzzle
from robotable.ricochet.pieces import COLORS
from robotable.ricochet.sections import SIDE


class RicochetVectorEnv(CompiledVectorEnv):
    """`num_envs` of `RicochetEnv`, with its arguments. It plays as Gymnasium's `SyncVectorEnv` would."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        length: int | tuple[int, int] = (2, 6),
        barriers: bool = False,
        must_ricochet: bool = False,
        size: int = SIDE,
        robots: int = len(COLORS),
        observation: str = "planes",
        max_episode_steps: int | None = 50,
        render_mode: str | None = None,
        copy: bool = True,
    ) -> None:
        kind = Kind(length, size, robots, barriers, must_ricochet)
        self._batch = Batch(checked_count("num_envs", num_envs), kind, observation)
        super().__init__(num_envs, self._batch.observation_space, ACTIONS, render_mode, copy)
        unlimited = max_episode_steps in (None, -1)  # -1 is how `gymnasium.make` says it.
        self._most_steps = np.inf if unlimited else checked_count("max_episode_steps", max_episode_steps)
        self._room = None if copy else self._batch.observations()
        self._steps = np.zeros(num_envs, np.int64)

    def configure(self, **kind: Any) -> None:
        """Change `length`, `size` or `robots` for the episodes to come. The observation keeps its shape."""
        self._batch.configure(kind)

    def puzzle(self, index: int) -> Puzzle:
        """The puzzle of one environment's episode, as it began."""
        self._require_reset()
        return self._batch.puzzle(checked_count("the index", index, 0, self.num_envs - 1))

    def _seed(self, index: int, generator: np.random.Generator) -> None:
        self._batch.seed(index, generator)

    def _begin(self, chosen: Indexes, options: dict[str, Any]) -> None:
        self._batch.reset(chosen, options)
        self._steps[chosen] = 0

    def _advance(self, actions: Indexes, playing: NDArray[np.bool_]) -> tuple[Array, Array, Array]:
        self._batch.move(actions)
        self._steps += 1
        solved = self._batch.episodes["solved"]
        return np.where(playing, -1.0, 0.0), solved & playing, (self._steps >= self._most_steps) & playing

    def _observations(self, copy: bool) -> Array:
        return self._batch.observations(None if copy else self._room)

    def _facts(self) -> dict[str, Array]:
        episodes = self._batch.episodes
        return {
            "action_mask": self._batch.masks,
            "optimal": episodes["optimal"],
            "is_success": episodes["solved"],
        }

    def _render(self, index: int) -> Any:
        return self._batch.render(index, self.render_mode)
