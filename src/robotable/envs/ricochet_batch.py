"""Some Ricochet Robots episodes, side by side. The single environment and the vector one are both this."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from robotable.core.errors import BadInput, Refusal, require_known
from robotable.envs.common import checked_count, picture_size, rendered
from robotable.envs.ricochet_kernels import engine
from robotable.envs.ricochet_kernels.layout import DEEPEST, ROBOTS, SIDE, WAYS
from robotable.envs.ricochet_kernels.playing import PLANES
from robotable.ricochet import Board, Puzzle, solve
from robotable.ricochet.study.generate import TRIES, Length, recipe_for

Indexes = NDArray[np.int64]

ACTIONS = ROBOTS * WAYS
SMALLEST = 4
_OBSERVATIONS = {"planes": (PLANES, 1, np.int8), "compact": (PLANES // 8, 255, np.uint8)}


@dataclass(frozen=True)
class Kind:
    """The kind of puzzle that is dealt. Raises `BadInput` if there is no such kind."""

    length: Length
    size: int
    robots: int
    barriers: bool
    must_ricochet: bool

    def __post_init__(self) -> None:
        recipe_for(self.length, self.barriers, self.must_ricochet)
        checked_count("size", self.size, SMALLEST, SIDE)
        checked_count("robots", self.robots, 1, ROBOTS)


def _length_within(puzzle: Puzzle, most: int) -> int:
    """The length of the shortest route, or 0 if there is none within `most` moves."""
    bounds = [0]
    moves = len(solve(puzzle, cancelled=lambda: bounds[-1] > most, progress=bounds.append).moves)
    return moves if moves <= most else 0


class Batch:
    def __init__(self, count: int, kind: Kind, observation: str) -> None:
        require_known("observation", observation, _OBSERVATIONS)
        planes, highest, self._dtype = _OBSERVATIONS[observation]
        self._kind, self._side = kind, kind.size
        self.observation_space = spaces.Box(0, highest, (planes, kind.size, kind.size), self._dtype)
        self.episodes: NDArray[Any] = np.zeros(count, engine.EPISODE)
        self.masks = np.zeros((count, ACTIONS), np.int8)
        self._planes = np.zeros((count, PLANES // 8, kind.size, kind.size), np.uint8)
        self._dealer: NDArray[Any] = np.zeros(1, engine.DEALER)

    def observations(self, room: NDArray[Any] | None = None) -> NDArray[Any]:
        """In a new array, or in `room`, which is an earlier result."""
        seen = (
            np.empty((len(self.masks), *self.observation_space.shape), self._dtype) if room is None else room
        )
        if seen.shape == self._planes.shape:
            seen[:] = self._planes
        else:
            engine.unpack(self._planes.reshape(-1, self._side**2), seen.reshape(-1, self._side**2))
        return seen

    def _changed(self, changes: dict[str, Any], *other_options: str) -> Kind:
        known = ("length", "size", "robots", *other_options)
        for name in (name for name in changes if name not in known):
            raise BadInput(f"there is no option {name!r}; choose from {', '.join(known)}")
        given = {name: value for name, value in changes.items() if value is not None}
        kind = replace(self._kind, **given) if given else self._kind
        if kind.size > self._side:
            raise BadInput(
                f"size is {kind.size}, and this environment's observation has room for {self._side}"
            )
        return kind

    def configure(self, changes: dict[str, Any]) -> None:
        self._kind = self._changed(changes)

    def seed(self, index: int, generator: np.random.Generator) -> None:
        self.episodes["dice"][index] = generator.integers(2**63)

    def reset(self, chosen: Indexes, options: dict[str, Any] | None = None) -> None:
        """Begin new episodes. If that raises, the old ones are as they were."""
        changes = dict(options or {})
        puzzle = changes.pop("puzzle", None)
        kind, fresh = self._changed(changes, "puzzle"), self.episodes[chosen]
        if puzzle is None:
            self._deal(fresh, kind)
        else:
            fresh["optimal"] = self._length_of(puzzle)
            for episode in fresh:
                engine.write_puzzle(episode, puzzle)
        self.episodes[chosen] = fresh
        engine.begin(self.episodes, chosen, self._planes, self.masks)

    def _length_of(self, puzzle: Any) -> int:
        if not isinstance(puzzle, Puzzle) or max(puzzle.board.width, puzzle.board.height) > self._side:
            raise BadInput(
                f"the puzzle is {puzzle!r:.80}; give a Puzzle of at most {self._side}x{self._side}"
            )
        if not (moves := solve(puzzle).moves):
            raise BadInput(f"{puzzle!r} is solved already, or the solver finds no route for it")
        return len(moves)

    def _deal(self, episodes: NDArray[Any], kind: Kind) -> None:
        recipe, dealer = recipe_for(kind.length, kind.barriers, kind.must_ricochet), self._dealer[0]
        dealer["fewest"], dealer["most"] = recipe.min_moves, recipe.max_moves
        for name in ("size", "robots", "barriers", "must_ricochet"):
            dealer[name] = getattr(kind, name)
        waiting = np.arange(len(episodes))
        for _ in range(TRIES):
            if not engine.deal(self._dealer, episodes, waiting, engine.SECTIONS):
                break
            if recipe.max_moves <= DEEPEST:
                return
            puzzles = (engine.read_puzzle(episodes[index]) for index in waiting)
            episodes["optimal"][waiting] = [_length_within(puzzle, recipe.max_moves) for puzzle in puzzles]
            if not len(waiting := np.flatnonzero(episodes["optimal"] < recipe.min_moves)):
                return
        about = f"a board of {kind.size}x{kind.size}, with robots={kind.robots}"
        raise Refusal("none_found", f"No puzzle of {recipe} turns up on {about}.")

    def move(self, actions: Indexes) -> None:
        engine.move(self.episodes, actions, self._planes, self.masks)

    def puzzle(self, index: int) -> Puzzle:
        return engine.read_puzzle(self.episodes[index])

    def render(self, index: int, mode: str | None) -> Any:
        """The robots where they stand, without their route, so that all frames have one size."""
        now = replace(self.puzzle(index), robots=engine.read_robots(self.episodes[index]["position"]))
        return rendered(now, mode, picture_size(Board(self._side, self._side)))
