"""Ricochet Robots for Gymnasium: one puzzle in each episode."""

from itertools import product
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from robotable.core.grid import DIRECTIONS
from robotable.envs.common import RENDER_MODES, checked_number, checked_render_mode, rendered
from robotable.ricochet import Position
from robotable.ricochet.pieces import COLORS, Move
from robotable.ricochet.sections import SIDE

Planes = NDArray[Any]

_MOVES = tuple(product(COLORS, DIRECTIONS))


class RicochetEnv(gymnasium.Env[Planes, Any]):
    """Each episode is a new puzzle, whose shortest route has `length` moves.

    `length` is a number, or the fewest and the most. A `size` of 16 deals the printed boards, and a smaller
    one random boards. An action is 4 x robot + direction, in the orders red, green, blue, yellow, black and
    N, E, S, W. Each costs 1; an illegal one moves nothing.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        length: int | tuple[int, int] = (2, 6),
        barriers: bool = False,
        must_ricochet: bool = False,
        render_mode: str | None = None,
        *,
        size: int = SIDE,
        robots: int = len(COLORS),
        observation: str = "planes",
    ) -> None:
        from robotable.envs.ricochet_batch import Batch, Kind  # Loads Numba.

        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self._batch = Batch(1, Kind(length, size, robots, barriers, must_ricochet), observation)
        self.observation_space = self._batch.observation_space
        self.action_space = gymnasium.spaces.Discrete(len(_MOVES))
        self._started = False
        self._position: Position | None = None
        self._unplayed: list[Move] = []  # The moves that `_position` has yet to catch up on.

    @property
    def position(self) -> Position:
        """The puzzle and the moves so far, which `ricochet.solve` takes."""
        self._require_reset()
        position = self._position or self._batch.puzzle(0).play()
        for move in self._unplayed:
            position = position.move(*move)
        self._position, self._unplayed = position, []
        return position

    def _require_reset(self) -> None:
        if not self._started:
            raise gymnasium.error.ResetNeeded("call reset() first")

    def configure(self, **kind: Any) -> None:
        """Change `length`, `size` or `robots` for the episodes to come. The observation keeps its shape."""
        self._batch.configure(kind)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        """`options` may give this episode's `length`, `size` or `robots`, or a `puzzle` of one's own."""
        super().reset(seed=seed)
        if seed is not None or not self._started:
            self._batch.seed(0, self.np_random)
        self._batch.reset(np.zeros(1, np.int64), options)
        own = options and options.get("puzzle")
        self._started, self._position, self._unplayed = True, own.play() if own else None, []
        self._optimal, self._solved = int(self._batch.episodes["optimal"][0]), False
        if self.render_mode == "human":
            self.render()
        return self._batch.observations()[0], self._info()

    def step(self, action: int) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        """Slide a robot. The episode ends when the target is reached."""
        self._require_reset()
        batch, number = self._batch, checked_number(action, len(_MOVES))
        reward = 0.0 if self._solved else -1.0  # As in FrozenLake, nothing happens after the end.
        if not self._solved and batch.masks[0, number]:
            batch.move(np.array([number], np.int64))
            self._unplayed.append(_MOVES[number])
            self._solved = bool(batch.episodes["solved"][0])
            if self.render_mode == "human":
                self.render()
        return batch.observations()[0], reward, self._solved, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        return np.array(self._batch.masks[0], np.bool_)

    def _info(self) -> dict[str, Any]:
        mask = self._batch.masks[0].copy()
        return {"action_mask": mask, "optimal": self._optimal, "is_success": self._solved}

    def render(self) -> Any:
        """The position as text, as SVG or as pixels, or for `human` printed."""
        self._require_reset()
        if self.render_mode == "rgb_array":
            return self._batch.render(0, self.render_mode)
        return rendered(self.position, self.render_mode)
