"""Runs the kernels in slices. Importing this module loads them from the cache, or compiles them."""

import time
from collections.abc import Callable

from robotable.ricochet.pieces import Move
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver.encoding import decode, encode
from robotable.ricochet.solver.kernels.layout import (
    ALL_FOUND,
    LIST_ARRIVALS,
    NEXT_GOAL,
    RESUME,
    ROOK,
    SEARCHING,
    SOLVED,
    START,
    UNSOLVABLE,
)
from robotable.ricochet.solver.second_thread import SecondThread
from robotable.ricochet.solver.solution import Solution, Status
from robotable.ricochet.solver.workspace import give_back, take_workspace

_SLICE = 100_000  # In the cost of a node: some milliseconds.
_GREED, _GREEDY_EFFORT = 2, 30_000


class Search:
    """One puzzle's search in `size` bytes. It looks at the clock and the callbacks after each `effort`.

    `first_stage` puts a stronger bound to work on a puzzle that would not have needed it. With `greed`
    it heads straight for the target, and proves nothing about the route that it finds.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        size: int,
        time_limit: float | None = None,
        cancelled: Callable[[], bool] | None = None,
        progress: Callable[[int], None] | None = None,
        effort: int = _SLICE,
        first_stage: int = ROOK,
        greed: int = 0,
    ) -> None:
        self._began = time.thread_time()
        self._deadline = None if time_limit is None else time.monotonic() + time_limit
        self._cancelled, self._progress, self._reported = cancelled, progress, 0
        self._effort = effort
        self._workspace = take_workspace(size)
        self._work = self._workspace.work
        encode(puzzle, self._workspace.given)
        self._work.first_stage, self._work.greed = first_stage, greed
        self._advance(START, effort)

    def _advance(self, task: int, effort: int = 0) -> None:
        batch = self._workspace.batch
        batch.task, batch.effort = task, effort
        self._workspace.advance()

    def must_stop(self) -> bool:
        if self._deadline is not None and time.monotonic() >= self._deadline:
            return True
        return bool(self._cancelled and self._cancelled())

    def _search_on(self, may_share: Callable[[], bool] | None = None) -> None:
        work, second = self._work, None
        if work.phase <= SEARCHING:
            self._workspace.prefer_huge_pages()
        try:
            while work.phase <= SEARCHING:
                if self._progress and work.lower_bound > self._reported:
                    self._reported = work.lower_bound
                    self._progress(self._reported)
                if self.must_stop():
                    return
                if may_share:
                    second, may_share = SecondThread(self._workspace) if may_share() else None, None
                self._advance(RESUME, self._effort)
        finally:
            if second:
                self._began -= second.stop()

    def first_route(
        self, may_share: Callable[[], bool] | None = None
    ) -> tuple[Status, tuple[Move, ...], int]:
        """The status, a shortest route and the lower bound. A long search asks if it may use two threads."""
        work = self._work
        if work.phase <= SEARCHING:
            self._search_on(may_share)
        if work.phase == SOLVED:
            length = work.route_length
            return "optimal", decode(self._workspace.route[:length]), length
        return ("unsolvable", (), 0) if work.phase == UNSOLVABLE else ("gave_up", (), work.lower_bound)

    def length_so_far(self) -> int | None:
        """That of the route, if one has been found."""
        return int(self._work.route_length) if self._work.phase == SOLVED else None

    def root(self) -> int:
        """The state of the puzzle itself."""
        return int(self._work.root)

    def all_goals(self) -> set[int] | None:
        """The states in which shortest routes end, or None if a limit came first.

        Call it after `first_route` on one thread: two may lose a state from the set.
        """
        goals = set()
        while self._work.phase == SOLVED and not self.must_stop():
            goals.add(self._work.state)
            self._advance(NEXT_GOAL, self._effort)
            self._search_on()
        return goals if self._work.phase == ALL_FOUND else None

    def arrivals(self, state: int, depth: int) -> list[int]:
        """After `all_goals`: the moves into a state from those a move nearer the start, as in `Work`."""
        work = self._work
        work.state, work.depth = state, depth
        self._advance(LIST_ARRIVALS)
        arrivals: list[int] = work.arrivals[: 3 * work.arrival_count]
        return arrivals

    def close(self) -> float:
        """Give the memory back, which is part of a puzzle's time. Returns that time, in ms."""
        give_back(self._workspace)
        del self._workspace, self._work
        return (time.thread_time() - self._began) * 1000


def run(
    puzzle: Puzzle,
    size: int,
    time_limit: float | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[int], None] | None = None,
    may_share: Callable[[], bool] | None = None,
    effort: int = _SLICE,
    first_stage: int = ROOK,
) -> Solution:
    """A whole `Search` for one route."""
    search = Search(puzzle, size, time_limit, cancelled, progress, effort, first_stage)
    return Solution(*search.first_route(may_share), search.close())


def some_length(puzzle: Puzzle, size: int) -> int | None:
    """The length of any route that a greedy search finds in a few milliseconds."""
    search = Search(puzzle, size, effort=_GREEDY_EFFORT, greed=_GREED)
    length = search.length_so_far()
    search.close()
    return length
