"""Lets pure work be given up when it turns out to be slow, so that a server can redo it in a worker.

Nobody can tell ahead which action of a game will need a long search. So every loop that can run long
calls `check_budget`, which does nothing unless a caller has set a budget.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_runs_out: ContextVar[float | None] = ContextVar("runs_out", default=None)


class OverBudget(BaseException):
    """The work has used up its time. It has changed nothing, so it can be started again.

    Like a cancellation, it is not an `Exception`, so that no handler of faults catches it.
    """


@contextmanager
def time_budget(seconds: float) -> Iterator[None]:
    """Make `check_budget` raise `OverBudget` once this block has used `seconds` of CPU."""
    before = _runs_out.set(time.thread_time() + seconds)
    try:
        yield
    finally:
        _runs_out.reset(before)


def check_budget() -> None:
    if (runs_out := _runs_out.get()) is not None and time.thread_time() >= runs_out:
        raise OverBudget
