"""Lets pure work be given up when it turns out to be slow, so that a server can redo it in a worker.

Nobody can tell ahead which action of a game will need a long search. So every loop that can run long
calls `check_budget`, which does nothing unless a caller has set a budget.
"""

import time
from contextvars import ContextVar

_UNTIMED_SECONDS = 0.001  # Most work is over by then, and reading the CPU's clock takes a system call.


class OverBudget(BaseException):
    """The work has used up its time. It has changed nothing, so it can be started again.

    Like a cancellation, it is not an `Exception`, so that no handler of faults catches it.
    """


class TimeBudget:
    """Makes `check_budget` raise `OverBudget` once a `with` block has used about `seconds` of CPU."""

    def __init__(self, seconds: float) -> None:
        untimed = min(seconds, _UNTIMED_SECONDS)
        self._timed_from, self._left = time.perf_counter() + untimed, seconds - untimed
        self._runs_out: float | None = None

    def __enter__(self) -> None:
        self._before = _budget.set(self)

    def __exit__(self, *_: object) -> None:
        _budget.reset(self._before)

    def spent(self) -> bool:
        if time.perf_counter() < self._timed_from:
            return False
        if self._runs_out is None:
            self._runs_out = time.thread_time() + self._left
        return time.thread_time() >= self._runs_out


_budget: ContextVar[TimeBudget | None] = ContextVar("budget", default=None)


def check_budget() -> None:
    if (budget := _budget.get()) and budget.spent():
        raise OverBudget
