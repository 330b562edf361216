"""Solving a list of puzzles on several cores, with the answers in order."""

import asyncio
import threading
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from queue import Empty, SimpleQueue

from robotable.core.blocking_pool import BlockingPool
from robotable.core.game import Cancelled
from robotable.core.lanes import Lane
from robotable.core.worker_pool import WorkerDied, WorkerPool
from robotable.core.workers import usable_cores
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import Solution, is_compiled, shortest_routes, solve, warm_up
from robotable.ricochet.solver.first_search import first_search
from robotable.ricochet.solver.memory import MB, arena_bytes

HEAD_START = 1.5  # Seconds. About what a worker takes to start, so a quicker file never pays for one.
_FIRST_SEARCH_SECONDS = 2.0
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
    routes: int | None = None
    """The most routes to list, if all are wanted."""

    def shared_by(self, jobs: int) -> "Limits":
        """The limits for each of so many searches at once."""
        if self.megabytes is not None or jobs <= _FULL_SHARES:
            return self
        return replace(self, megabytes=max(1, arena_bytes(None) // MB * _FULL_SHARES // jobs))

    def solve(self, puzzle: Puzzle, progress: Callable[[int], None], second_core: bool = False) -> Solution:
        find: Callable[..., Solution] = partial(solve, second_core=second_core)
        if self.routes is not None:
            find = partial(shortest_routes, max_routes=self.routes)
        return find(puzzle, time_limit=self.seconds, memory_limit=self.megabytes, progress=progress)


def solve_all(
    puzzles: list[Puzzle], limits: Limits, jobs: int | None, report: DepthReport
) -> Generator[Solution, None, None]:
    """Each puzzle's solution in turn.

    Without `jobs` this process begins alone, and workers take over if that lasts. Closing the generator
    ends them.
    """
    if len(puzzles) == 1:
        yield _solve_only(puzzles[0], limits, jobs, partial(report, 0))
        return
    warm_up()  # First, so that workers find the kernels compiled.
    count = min(jobs or _default_jobs(limits), len(puzzles))
    if count <= 1:
        yield from (limits.solve(puzzle, partial(report, index)) for index, puzzle in enumerate(puzzles))
        return
    with closing(BlockingPool()) as pool:
        batch = _Batch(puzzles, limits.shared_by(count), report, pool.workers, count)
        for rank in range(count):
            pool.submit(batch.keep_worker_busy(rank, after=0 if jobs else HEAD_START))
        for index, puzzle in enumerate(puzzles):
            if not jobs and batch.leave_to_caller():
                yield limits.solve(puzzle, partial(report, index))
            else:
                yield batch.answer(index)


def _solve_only(
    puzzle: Puzzle, limits: Limits, jobs: int | None, progress: Callable[[int], None]
) -> Solution:
    """A puzzle that has the cores to itself. If it is easy, it does not wait for the compiler."""
    if limits.routes is None and not is_compiled():
        seconds = min(limits.seconds or _FIRST_SEARCH_SECONDS, _FIRST_SEARCH_SECONDS)
        if solution := first_search(puzzle, seconds):
            return solution
    warm_up()
    return limits.solve(puzzle, progress, second_core=jobs != 1)


def _default_jobs(limits: Limits) -> int:
    if limits.megabytes is not None:
        return 1  # So that the limit on one search is also the limit on the command.
    return min(usable_cores(), _MAX_DEFAULT_JOBS)


class _Batch:
    """Puzzles that are taken in order: by the caller until a worker is ready, and then by the workers."""

    def __init__(
        self, puzzles: list[Puzzle], limits: Limits, report: DepthReport, pool: WorkerPool, workers: int
    ) -> None:
        self._puzzles, self._limits, self._report = puzzles, limits, report
        self._run = partial(pool.run, Lane("puzzles", workers))
        self._lock = threading.Lock()
        self._taken = 0
        self._workers_ready = False
        self._inbox: SimpleQueue[tuple[int, Solution] | Exception] = SimpleQueue()
        self._answers: dict[int, Solution] = {}

    def leave_to_caller(self) -> bool:
        """Give the next puzzle to the caller, unless the workers have begun."""
        with self._lock:
            self._taken += not self._workers_ready
            return not self._workers_ready

    def answer(self, index: int) -> Solution:
        """Wait for a worker's solution. Any worker's failure is raised at once."""
        while index not in self._answers:
            with suppress(Empty):  # On Windows, Ctrl-C does not interrupt an endless wait.
                arrival = self._inbox.get(timeout=0.2)
                if isinstance(arrival, (WorkerDied, OSError)):
                    raise WorkerLost
                if isinstance(arrival, Exception):
                    raise arrival
                self._answers[arrival[0]] = arrival[1]
        return self._answers.pop(index)

    async def keep_worker_busy(self, rank: int, *, after: float) -> None:
        """Start one more worker in `after` seconds, if there are puzzles left for it."""
        await asyncio.sleep(after)
        if rank >= len(self._puzzles) - self._taken:
            return
        try:
            await self._run(_warm_up)
            while (index := self._take()) is not None:
                progress = partial(self._report, index)
                solution = await self._run(_solve, self._puzzles[index], self._limits, progress=progress)
                self._inbox.put((index, solution))
        except Exception as error:
            self._inbox.put(error)

    def _take(self) -> int | None:
        with self._lock:
            self._workers_ready = True
            if self._taken == len(self._puzzles):
                return None
            self._taken += 1
            return self._taken - 1


def _warm_up(cancelled: Cancelled) -> None:
    warm_up()


def _solve(puzzle: Puzzle, limits: Limits, cancelled: Cancelled, progress: Callable[[int], None]) -> Solution:
    return limits.solve(puzzle, progress)
