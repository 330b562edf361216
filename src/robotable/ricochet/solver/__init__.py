"""Private: the optimal solver. Its public names are in `robotable.ricochet`."""

import functools
from collections.abc import Callable
from numbers import Integral, Real

from robotable.core.errors import BadInput
from robotable.ricochet.puzzle import Position, Puzzle, Resumed
from robotable.ricochet.solver.cache import is_compiled
from robotable.ricochet.solver.memory import arena_bytes
from robotable.ricochet.solver.solution import Routes, Solution, Way

__all__ = [
    "MAX_ROUTES",
    "Routes",
    "Solution",
    "Way",
    "has_route_shorter_than",
    "is_compiled",
    "shortest_routes",
    "solve",
    "warm_up",
]

MAX_ROUTES = 10_000


def solve(
    puzzle: Puzzle | Position,
    *,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[int], None] | None = None,
    second_core: bool | None = None,
) -> Solution:
    """Find a shortest route, prove that there is none, or give up with a proven lower bound.

    Given a position, it finds the shortest way on from there.

    `time_limit` is in seconds on the clock, and starts once the kernels are loaded. `memory_limit` is in MB,
    for a process that does nothing else; by default it is a quarter of the machine's memory. Raises
    `BadInput` unless each is above 0.

    A long search pauses every few milliseconds. It then gives up if `cancelled()` is true, and calls
    `progress` with the lower bound if that has risen. Threads may search at once, and do so in parallel.

    A long search uses a second core while one is free, and may then find another of the shortest routes
    each time. Unless `second_core` says, it does not in a worker process.
    """
    puzzle = _checked(puzzle, "solve", time_limit, memory_limit)
    may_share = _is_main_process if second_core is None else _has_cores if second_core else None
    return _engine()(puzzle, arena_bytes(memory_limit), time_limit, cancelled, progress, may_share)


def shortest_routes(
    puzzle: Puzzle | Position,
    *,
    max_routes: int = MAX_ROUTES,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Routes:
    """Like `solve`, with every shortest route up to `max_routes`, and the different ways among them."""
    puzzle = _checked(puzzle, "shortest_routes", time_limit, memory_limit)
    if isinstance(max_routes, bool) or not isinstance(max_routes, Integral) or max_routes < 1:
        raise BadInput(f"max_routes is {max_routes!r}; give a whole number above 0")
    from robotable.ricochet.solver.engine import Search
    from robotable.ricochet.solver.routes import all_routes

    search = Search(puzzle, arena_bytes(memory_limit), time_limit, cancelled, progress)
    return all_routes(puzzle, search, int(max_routes))


def has_route_shorter_than(puzzle: Puzzle, moves: int, memory_limit: int | None = None) -> bool:
    """A quick look, for sifting many puzzles. True is certain; False only means that it saw none."""
    from robotable.ricochet.solver.engine import some_length

    length = some_length(puzzle, arena_bytes(memory_limit))
    return length is not None and length < moves


def warm_up() -> None:
    """Compile the kernels, or load them from the cache. Otherwise the first `solve` does."""
    _engine()


@functools.cache
def _engine() -> Callable[..., Solution]:
    from robotable.ricochet.solver.engine import run  # Loads the kernels, so only when they are needed.

    return run


def _has_cores() -> bool:
    from robotable.core.workers import usable_cores  # Slow to import, and only a long search asks.

    return usable_cores() > 1


def _is_main_process() -> bool:
    """A server's searches all run in its workers, and so leave the other cores to its tables."""
    from multiprocessing import parent_process

    return parent_process() is None and _has_cores()


def _checked(given: Puzzle | Position, taker: str, seconds: float | None, megabytes: int | None) -> Puzzle:
    if isinstance(given, Position):
        given = Resumed.at(given)
    elif not isinstance(given, Puzzle):
        raise BadInput(f"{taker} takes a Puzzle or a Position, and got {type(given).__name__}")
    if seconds is not None:
        _check_limit(seconds, "time", "seconds")
    if megabytes is not None:
        _check_limit(megabytes, "memory", "MB")
    return given


def _check_limit(limit: float, name: str, unit: str) -> None:
    if isinstance(limit, bool) or not isinstance(limit, Real) or not limit > 0:
        raise BadInput(f"the {name} limit is {limit!r}; give a number of {unit} above 0")
