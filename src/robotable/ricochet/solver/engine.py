"""Runs the kernels in slices. Importing this module compiles them, or loads them from the cache."""

import mmap
import struct
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from robotable.core.kernels import dtype_of, entry_point
from robotable.ricochet.pieces import Move
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver.cache import CACHE
from robotable.ricochet.solver.encoding import decode, encode
from robotable.ricochet.solver.kernels import search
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
    Work,
)
from robotable.ricochet.solver.memory import MB
from robotable.ricochet.solver.solution import Solution, Status

_SLICE = 100_000  # In the cost of a node: some milliseconds.
_KEPT_BYTES = 96 * MB  # Memory that a search has touched is given back if it is more than this.
_WORK = dtype_of(Work)
_advance = entry_point(CACHE, search.advance, np.empty(0, _WORK), np.empty(0, np.int64), 0, 0, 0)


class _Workspace:
    """The memory of one search at a time. The system only provides the pages that it touches."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.work = np.zeros(1, _WORK)
        self.given = self.work.view(np.uint8).data
        self.route = self.work["route"][0].data
        self._pages = _reserve(size)
        self.arena = np.frombuffer(self._pages, np.int64)

    def prefer_huge_pages(self) -> None:
        """They speed a long search, but clearing a few takes longer than a short one does."""
        if sys.platform == "linux":
            with suppress(OSError):
                self._pages.madvise(mmap.MADV_HUGEPAGE)


def _reserve(size: int) -> mmap.mmap:
    """As much of `size` as the system grants."""
    private = mmap.ACCESS_DEFAULT if sys.platform == "win32" else mmap.ACCESS_COPY
    while True:
        try:
            return mmap.mmap(-1, size - size % mmap.PAGESIZE, access=private)
        except OSError:
            if size <= MB:
                raise
            size //= 2


# Fresh pages cost more than an everyday puzzle does. A deque's pop and append are safe across threads.
_spare: deque[_Workspace] = deque(maxlen=1)


def _take_workspace(size: int) -> _Workspace:
    try:
        workspace = _spare.pop()
    except IndexError:
        return _Workspace(size)
    return workspace if workspace.size == size else _Workspace(size)


class Search:
    """One puzzle's search in `size` bytes. It looks at the clock and the callbacks after each `effort`.

    `first_stage` puts a stronger bound to work on a puzzle that would not have needed it.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        size: int,
        time_limit: float | None = None,
        cancelled: Callable[[], bool] | None = None,
        progress: Callable[[int], None] | None = None,
        *,
        effort: int = _SLICE,
        first_stage: int = ROOK,
    ) -> None:
        self._began = time.thread_time()
        self._deadline = None if time_limit is None else time.monotonic() + time_limit
        self._cancelled, self._progress, self._reported = cancelled, progress, 0
        self._puzzle, self._effort, self._first_stage = puzzle, effort, first_stage
        self._workspace, numbers = _take_workspace(size), encode(puzzle)
        struct.pack_into(f"{len(numbers)}h", self._workspace.given, 0, *numbers)
        self._advance(START)

    def _advance(self, task: int) -> None:
        space = self._workspace
        self._phase, self._bound, self._used = _advance(
            space.work, space.arena, task, self._effort, self._first_stage
        )

    def must_stop(self) -> bool:
        if self._deadline is not None and time.monotonic() >= self._deadline:
            return True
        return bool(self._cancelled and self._cancelled())

    def _search_on(self) -> None:
        if self._phase <= SEARCHING:
            self._workspace.prefer_huge_pages()
        while self._phase <= SEARCHING:
            if self._progress and self._bound > self._reported:
                self._reported = self._bound
                self._progress(self._bound)
            if self.must_stop():
                return
            self._advance(RESUME)

    def first_route(self) -> tuple[Status, tuple[Move, ...], int]:
        """The status, a shortest route and the lower bound."""
        self._search_on()
        if self._phase == SOLVED:
            return "optimal", decode(self._puzzle, self._workspace.route[: self._bound]), self._bound
        return ("unsolvable", (), 0) if self._phase == UNSOLVABLE else ("gave_up", (), self._bound)

    def root(self) -> int:
        """The state of the puzzle itself."""
        return int(self._workspace.arena[self._workspace.work["nodes_at"][0]])

    def all_goals(self) -> set[int] | None:
        """After `first_route`: the states in which shortest routes end, or None if a limit came first."""
        goals = set()
        while self._phase == SOLVED and not self.must_stop():
            goals.add(int(self._workspace.work["state"][0]))
            self._advance(NEXT_GOAL)
            self._search_on()
        return goals if self._phase == ALL_FOUND else None

    def arrivals(self, state: int, depth: int) -> list[int]:
        """After `all_goals`: the moves into a state from those a move nearer the start, as in `Work`."""
        work = self._workspace.work
        work["state"], work["depth"] = state, depth
        self._advance(LIST_ARRIVALS)
        arrivals: list[int] = work["arrivals"][0, : 3 * work["arrival_count"][0]].tolist()
        return arrivals

    def close(self) -> float:
        """Give the memory back, which is part of a puzzle's time. Returns that time, in ms."""
        if self._used <= _KEPT_BYTES:
            _spare.append(self._workspace)
        del self._workspace
        return (time.thread_time() - self._began) * 1000


def run(puzzle: Puzzle, size: int, *limits: Any, **tuning: Any) -> Solution:
    """A whole `Search` for one route."""
    search = Search(puzzle, size, *limits, **tuning)
    return Solution(*search.first_route(), search.close())
