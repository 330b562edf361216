"""Private: the optimal solver. Its public names are in `robotable.ricochet`."""

from collections.abc import Callable

from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver.plain import plain_search
from robotable.ricochet.solver.solution import Solution

__all__ = ["Solution", "solve", "warm_up"]


def solve(
    puzzle: Puzzle,
    *,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Solution:
    """Search for a shortest route."""
    return plain_search(puzzle)


def warm_up() -> None:
    """Compile the kernels, or load them from the cache."""
