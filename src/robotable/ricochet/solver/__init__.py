"""Private: the optimal solver. Its public names are in `robotable.ricochet`."""

import functools
from collections.abc import Callable
from numbers import Real

from robotable.core.errors import BadInput
from robotable.ricochet.puzzle import Position, Puzzle, Resumed
from robotable.ricochet.solver.cache import is_compiled
from robotable.ricochet.solver.memory import arena_bytes
from robotable.ricochet.solver.solution import Solution

__all__ = ["Solution", "is_compiled", "solve", "warm_up"]


def solve(
    puzzle: Puzzle | Position,
    *,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Solution:
    """Find a shortest route, prove that there is none, or give up with a proven lower bound.

    Given a position, it finds the shortest way on from there.

    `time_limit` is in seconds on the clock, and starts once the kernels are loaded. `memory_limit` is in MB,
    for a process that does nothing else; by default it is a quarter of the machine's memory. Raises
    `BadInput` unless each is above 0.

    A long search pauses every few milliseconds. It then gives up if `cancelled()` is true, and calls
    `progress` with the lower bound if that has risen. Threads may search at once, and do so in parallel.
    """
    if isinstance(puzzle, Position):
        puzzle = Resumed.at(puzzle)
    elif not isinstance(puzzle, Puzzle):
        raise BadInput(f"solve takes a Puzzle or a Position, and got {type(puzzle).__name__}")
    _check_limit(time_limit, "time", "seconds")
    _check_limit(memory_limit, "memory", "MB")
    return _engine()(puzzle, arena_bytes(memory_limit), time_limit, cancelled, progress)


def warm_up() -> None:
    """Compile the kernels, or load them from the cache. Otherwise the first `solve` does."""
    _engine()


@functools.cache
def _engine() -> Callable[..., Solution]:
    from robotable.ricochet.solver.engine import run  # Imports Numba, so only when it is needed.

    return run


def _check_limit(limit: float | None, name: str, unit: str) -> None:
    if limit is not None and (isinstance(limit, bool) or not isinstance(limit, Real) or not limit > 0):
        raise BadInput(f"the {name} limit is {limit!r}; give a number of {unit} above 0")
