"""Ricochet Robots for Gymnasium: one puzzle in each episode."""

from itertools import product
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from robotable.core.errors import BadInput
from robotable.core.grid import DIRECTIONS
from robotable.envs.common import checked_number, checked_render_mode, rendered
from robotable.ricochet import Position, Puzzle, solve
from robotable.ricochet.pieces import COLORS
from robotable.ricochet.puzzle import axes_travelled
from robotable.ricochet.sections import SIDE
from robotable.ricochet.study.generate import generate, recipe_for

Planes = NDArray[np.int8]

_MOVES = tuple(product(COLORS, DIRECTIONS))
_NUMBERS = {move: number for number, move in enumerate(_MOVES)}
# The first plane of each group.
_ROBOTS, _TARGET, _WALLS, _BLOCKED, _SLANTS, _BARRIERS, _OWED, _PLANES = 0, 5, 10, 14, 15, 17, 22, 24


def _planes(puzzle: Puzzle) -> Planes:
    board, target = puzzle.board, puzzle.target
    planes = np.zeros((_PLANES, SIDE, SIDE), np.int8)
    for index, color in enumerate(COLORS):
        if color in puzzle.robots:
            x, y = puzzle.robots[color]
            planes[_ROBOTS + index, y, x] = 1
            planes[_OWED : _OWED + 2, y, x] = puzzle.must_ricochet
            planes[_TARGET + index, target.at[1], target.at[0]] = target.color in (color, "any")
    north, east, south, west = planes[_WALLS:_BLOCKED, : board.height, : board.width]
    north[0] = east[:, -1] = south[-1] = west[:, 0] = 1
    for x, y, side in board.walls:
        if side == "E":  # A board keeps each wall as an east or a south side.
            east[y, x] = west[y, x + 1] = 1
        else:
            south[y, x] = north[y + 1, x] = 1
    planes[_BLOCKED, board.height :] = planes[_BLOCKED, :, board.width :] = 1
    for x, y in board.blocked:
        planes[_BLOCKED, y, x] = 1
    for x, y, slant, color in board.barriers:
        planes[_SLANTS + (slant == "\\"), y, x] = planes[_BARRIERS + COLORS.index(color), y, x] = 1
    return planes


class RicochetEnv(gymnasium.Env[Planes, Any]):
    """Each episode is a new puzzle on a printed board, whose shortest route has `length` moves.

    `length` is a number, or the fewest and the most. An action is 4 x robot + direction, in the orders red,
    green, blue, yellow, black and N, E, S, W. Each costs 1; an illegal one moves nothing.
    """

    metadata = {"render_modes": ["ansi", "human", "svg"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        length: int | tuple[int, int] = (2, 6),
        barriers: bool = False,
        must_ricochet: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._recipe = recipe_for(length, barriers, must_ricochet)
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self.observation_space = gymnasium.spaces.Box(0, 1, (_PLANES, SIDE, SIDE), np.int8)
        self.action_space = gymnasium.spaces.Discrete(len(_MOVES))
        self._position: Position | None = None
        self._mask = np.zeros(len(_MOVES), np.int8)

    @property
    def position(self) -> Position:
        """The puzzle and the moves so far, which `ricochet.solve` takes."""
        if self._position is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        """`options` may give this episode's `length`, or a `puzzle` of one's own."""
        super().reset(seed=seed)
        puzzle, self._optimal = self._deal(**(options or {}))
        self._planes = _planes(puzzle)
        self._arrive(puzzle.play())
        return self._planes.copy(), self._info()

    def _deal(self, puzzle: Any = None, length: Any = None, **unknown: object) -> tuple[Puzzle, int]:
        if unknown:
            raise BadInput(f"reset has no option {next(iter(unknown))!r}; choose from length, puzzle")
        if puzzle is None:
            usual = self._recipe
            recipe = usual if length is None else recipe_for(length, usual.barriers, usual.must_ricochet)
            return generate(recipe, str(self.np_random.integers(2**63)))
        if not isinstance(puzzle, Puzzle) or max(puzzle.board.width, puzzle.board.height) > SIDE:
            raise BadInput(f"the puzzle is {puzzle!r:.80}; give a Puzzle of at most {SIDE}x{SIDE}")
        if not (moves := solve(puzzle).moves):
            raise BadInput(f"{puzzle!r} is solved already, or the solver finds no route for it")
        return puzzle, len(moves)

    def _arrive(self, position: Position) -> None:
        self._position, self._solved = position, position.solved
        mask = bytearray(len(_MOVES))  # NumPy is slower at so few numbers.
        for move in position.legal_moves():
            mask[_NUMBERS[move]] = 1
        self._mask = np.frombuffer(mask, np.int8)
        if self.render_mode == "human":
            self.render()

    def step(self, action: int) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        """Slide a robot. The episode ends when the target is reached."""
        before, number = self.position, checked_number(action, len(_MOVES))
        if self._solved:  # As in FrozenLake, nothing happens after the end.
            return self._planes.copy(), 0.0, True, False, self._info()
        if self._mask[number]:
            color, direction = _MOVES[number]
            after, planes = before.move(color, direction), self._planes
            (left, top), (x, y) = before.robots[color], after.robots[color]
            planes[_ROBOTS + number // 4, top, left], planes[_ROBOTS + number // 4, y, x] = 0, 1
            if after.puzzle.must_ricochet:
                axes = axes_travelled(after.slides, color)
                planes[_OWED : _OWED + 2, top, left] = 0
                planes[_OWED : _OWED + 2, y, x] = True not in axes, False not in axes
            self._arrive(after)
        return self._planes.copy(), -1.0, self._solved, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        return self._mask.astype(np.bool_)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._mask.copy(), "optimal": self._optimal, "is_success": self._solved}

    def render(self) -> Any:
        """The position as text or as SVG, or for `human` printed."""
        return rendered(self.position, self.render_mode)
