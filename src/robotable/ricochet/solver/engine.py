"""Runs the kernels in slices. Importing this module compiles them, or loads them from the cache."""

import mmap
import struct
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from robotable.core.kernels import dtype_of, entry_point
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver.cache import CACHE
from robotable.ricochet.solver.encoding import decode, encode
from robotable.ricochet.solver.kernels import search
from robotable.ricochet.solver.kernels.layout import ROOK, SEARCHING, SOLVED, UNSOLVABLE, Work
from robotable.ricochet.solver.memory import MB
from robotable.ricochet.solver.solution import Solution, Status

_SLICE = 100_000  # In the cost of a node: some milliseconds.
_KEPT_BYTES = 96 * MB  # Memory that a search has touched is given back if it is more than this.
_WORK = dtype_of(Work)
_advance = entry_point(CACHE, search.advance, np.empty(0, _WORK), np.empty(0, np.int64), True, 0, 0)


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


def run(
    puzzle: Puzzle,
    size: int,
    time_limit: float | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[int], None] | None = None,
    *,
    effort: int = _SLICE,
    first_stage: int = ROOK,
) -> Solution:
    """Search in `size` bytes, looking at the clock and the callbacks after each `effort`.

    `first_stage` puts a stronger bound to work on a puzzle that would not have needed it.
    """
    began = time.thread_time()
    deadline = None if time_limit is None else time.monotonic() + time_limit
    workspace, numbers = _take_workspace(size), encode(puzzle)
    struct.pack_into(f"{len(numbers)}h", workspace.given, 0, *numbers)
    phase, bound, used = _advance(workspace.work, workspace.arena, True, effort, first_stage)
    reported = 0
    if phase <= SEARCHING:
        workspace.prefer_huge_pages()
    while phase <= SEARCHING:
        if progress and bound > reported:
            progress(reported := bound)
        if (deadline is not None and time.monotonic() >= deadline) or (cancelled and cancelled()):
            break
        phase, bound, used = _advance(workspace.work, workspace.arena, False, effort, first_stage)

    status: Status = "optimal" if phase == SOLVED else "unsolvable" if phase == UNSOLVABLE else "gave_up"
    moves = decode(puzzle, workspace.route[:bound]) if phase == SOLVED else ()
    if used <= _KEPT_BYTES:
        _spare.append(workspace)
    del workspace  # Giving memory back is part of this puzzle's time.
    return Solution(status, moves, 0 if phase == UNSOLVABLE else bound, (time.thread_time() - began) * 1000)
