"""A second thread for a long search, which works only while there is a core to spare."""

import os
import threading
import time
from pathlib import Path

from robotable.ricochet.solver.kernels.layout import RESUME, SEARCHING
from robotable.ricochet.solver.workspace import Workspace

_SLICE = 40_000  # In the cost of a node: a few milliseconds.
_TRIAL_SECONDS = 0.02
_ENOUGH_CORES = 1.5  # If the process gets less than this during a trial, the threads are in each other's way.
_FIRST_REST_SECONDS, _LONGEST_REST_SECONDS = 0.002, 2.0


def _may_have_a_core() -> bool:
    """Linux says how many threads want a core just now. Elsewhere only a trial can tell."""
    try:
        wanting = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[0])
    except (OSError, ValueError, IndexError):
        return True
    return wanting <= (os.cpu_count() or 1)


class SecondThread:
    """Starts at once. `stop` must be called before anything else is done with the workspace."""

    def __init__(self, workspace: Workspace) -> None:
        self._work = workspace.work
        self._batch, self._advance = workspace.for_thread()
        self._batch.task = RESUME
        self._stopping = threading.Event()
        self._cpu_seconds = 0.0
        self._thread = threading.Thread(target=self._run, name="solver", daemon=True)
        self._thread.start()

    def stop(self) -> float:
        """Wait for it to end, and return its CPU time in seconds."""
        self._stopping.set()
        self._thread.join()
        return self._cpu_seconds

    def _is_wanted(self) -> bool:
        return self._work.phase <= SEARCHING and not self._stopping.is_set()

    def _run(self) -> None:
        rest = _FIRST_REST_SECONDS
        while self._is_wanted():
            if _may_have_a_core():
                while self._is_wanted() and self._trial() >= _ENOUGH_CORES:
                    rest = _FIRST_REST_SECONDS
            while self._batch.node_count and self._is_wanted():  # The other thread would wait for these.
                self._search(1)
            self._stopping.wait(rest)
            rest = min(2 * rest, _LONGEST_REST_SECONDS)
        self._cpu_seconds = time.thread_time()

    def _trial(self) -> float:
        """Search for a while, and return how many cores the process had."""
        began, cpu = time.perf_counter(), time.process_time()
        self._search(_SLICE)
        while self._is_wanted() and time.perf_counter() < began + _TRIAL_SECONDS:
            self._search(_SLICE)
        return (time.process_time() - cpu) / (time.perf_counter() - began)

    def _search(self, effort: int) -> None:
        self._batch.effort = effort
        self._advance()
