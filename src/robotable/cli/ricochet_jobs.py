"""Solving a list of puzzles on several cores, with the answers in order."""

import multiprocessing
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue

from robotable.core.workers import follow_parent, interrupts_held, usable_cores
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import Solution, solve, warm_up
from robotable.ricochet.solver.memory import MB, arena_bytes

HEAD_START = 1.5  # Seconds. About what a worker takes to start, so a quicker file never pays for one.
_MAX_DEFAULT_JOBS = 8  # More would leave each search too small a share of the memory.
_FULL_SHARES = 3  # A search may take a quarter of the machine's memory, so four could take it all.

DepthReport = Callable[[int, int], None]
"""Told a puzzle's index and the depth that its search has reached; from any thread."""


class WorkerLost(Exception):
    """A worker process ended before it had answered."""


@dataclass(frozen=True)
class Limits:
    seconds: float | None = None
    megabytes: int | None = None

    def shared_by(self, jobs: int) -> "Limits":
        """The limits for each of so many searches at once."""
        if self.megabytes is not None or jobs <= _FULL_SHARES:
            return self
        return replace(self, megabytes=max(1, arena_bytes(None) // MB * _FULL_SHARES // jobs))

    def solve(self, puzzle: Puzzle, progress: Callable[[int], None]) -> Solution:
        return solve(puzzle, time_limit=self.seconds, memory_limit=self.megabytes, progress=progress)


def solve_all(
    puzzles: list[Puzzle], limits: Limits, jobs: int | None, report: DepthReport
) -> Generator[Solution, None, None]:
    """Each puzzle's solution in turn. Call `warm_up` first, so that workers find the kernels compiled.

    Without `jobs` this process begins alone, and workers take over if that lasts. Closing the generator
    ends them.
    """
    count = min(jobs or _default_jobs(limits), len(puzzles))
    crew = _Crew(puzzles, limits.shared_by(count), report)
    try:
        if count > 1:
            crew.hire(count, after=0 if jobs else HEAD_START)
        for index, puzzle in enumerate(puzzles):
            if (count == 1 or not jobs) and crew.leave_to_caller():
                yield limits.solve(puzzle, partial(report, index))
            else:
                yield crew.answer(index)
    finally:
        crew.dismiss()


def _default_jobs(limits: Limits) -> int:
    if limits.megabytes is not None:
        return 1  # So that the limit on one search is also the limit on the command.
    return min(usable_cores(), _MAX_DEFAULT_JOBS)


class _Crew:
    """Worker processes, each fed by a thread of this one.

    Not a `ProcessPoolExecutor`, which cannot stop a running task, report its depth, or leave the
    puzzles to the caller until a worker is ready.
    """

    def __init__(self, puzzles: list[Puzzle], limits: Limits, report: DepthReport) -> None:
        self._puzzles, self._limits, self._report = puzzles, limits, report
        self._lock = threading.Lock()
        self._dismissed = threading.Event()
        self._taken = 0
        self._at_work = False
        self._threads: list[threading.Thread] = []
        self._workers: list[BaseProcess] = []
        self._inbox: SimpleQueue[tuple[int, Solution] | None] = SimpleQueue()
        self._answers: dict[int, Solution] = {}

    def hire(self, count: int, *, after: float) -> None:
        for rank in range(count):
            thread = threading.Thread(target=self._feed, args=(rank, after), daemon=True)
            thread.start()
            self._threads.append(thread)

    def leave_to_caller(self) -> bool:
        """Give the next puzzle to the caller, unless the workers have begun."""
        with self._lock:
            self._taken += not self._at_work
            return not self._at_work

    def answer(self, index: int) -> Solution:
        while index not in self._answers:
            with suppress(Empty):  # On Windows, Ctrl-C does not interrupt an endless wait.
                letter = self._inbox.get(timeout=0.2)
                if letter is None:
                    raise WorkerLost
                self._answers[letter[0]] = letter[1]
        return self._answers.pop(index)

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed.set()
            for worker in self._workers:
                worker.kill()
        for thread in self._threads:
            thread.join()
        for worker in self._workers:
            worker.join()

    def _feed(self, rank: int, after: float) -> None:
        self._dismissed.wait(after)
        try:
            if pipe := self._start_worker(rank):
                with pipe:
                    pipe.recv()
                    while (index := self._take()) is not None:
                        pipe.send(self._puzzles[index])
                        while not isinstance(reply := pipe.recv(), Solution):
                            self._report(index, reply)
                        self._inbox.put((index, reply))
        except (EOFError, OSError):
            self._inbox.put(None)

    def _start_worker(self, rank: int) -> "Connection[Puzzle, int | Solution] | None":
        with self._lock:
            if self._dismissed.is_set() or rank >= len(self._puzzles) - self._taken:
                return None
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            with theirs, interrupts_held():
                worker = context.Process(target=_work, args=(theirs, self._limits), daemon=True)
                worker.start()
            self._workers.append(worker)
            return ours

    def _take(self) -> int | None:
        with self._lock:
            self._at_work = True
            if self._taken == len(self._puzzles):
                return None
            self._taken += 1
            return self._taken - 1


def _work(pipe: "Connection[int | Solution | None, Puzzle]", limits: Limits) -> None:
    follow_parent()
    warm_up()
    with suppress(EOFError, ConnectionError):
        pipe.send(None)
        while True:
            pipe.send(limits.solve(pipe.recv(), pipe.send))
