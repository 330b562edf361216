"""The search for the hardest positions, and the collection of the best that it has found."""

import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from importlib.resources import files
from itertools import count
from queue import Empty, SimpleQueue
from time import monotonic

from robotable.core.randomness import Dice
from robotable.ricochet.notation.recognition import read_puzzles
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import has_route_shorter_than, solve
from robotable.ricochet.study.climbing import Find, climb
from robotable.ricochet.study.deals import Dealer

_SECONDS_FOR_ONE = 5  # On an open board one position could take the whole search's time.
_PAUSE_SECONDS = 0.1


def hardest_puzzles() -> list[Puzzle]:
    """The hardest puzzles that `robotable ricochet hardest` has found on printed boards, hardest first."""
    return [find.puzzle for find in collection()]


def collection() -> list[Find]:
    """Those puzzles, each with the length of its shortest route."""
    lines = files(__package__).joinpath("hardest.txt").read_text("utf-8").splitlines()
    return [Find(read_puzzles(code)[0], int(length)) for length, code in map(str.split, lines)]


class HardestSearch:
    """Climbs on several threads, which run in parallel since nearly all their time is the solver's."""

    def __init__(self, dealer: Dealer, seed: str, threads: int, memory_limit: int | None = None) -> None:
        self._dealer, self._seed, self._memory_limit = dealer, seed, memory_limit
        self._stopping = threading.Event()
        self._finds: SimpleQueue[Find | BaseException] = SimpleQueue()
        self._tried = [0] * threads

    @property
    def tried(self) -> int:
        return sum(self._tried)

    def finds(
        self, seconds: float | None, cancelled: Callable[[], bool]
    ) -> Generator[Find | None, None, None]:
        """Each gain of each climb, and None about ten times a second, until time is up. Close it to stop."""
        deadline = monotonic() + (seconds or float("inf"))
        threads = [threading.Thread(target=self._climb_on, args=(n,)) for n in range(len(self._tried))]
        try:
            for thread in threads:
                thread.start()
            while not cancelled() and (monotonic() < deadline or not self.tried):
                yield self._next_find()
        finally:
            self._stopping.set()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
        while not self._finds.empty():
            yield self._next_find()

    def _next_find(self) -> Find | None:
        with suppress(Empty):
            found = self._finds.get(timeout=_PAUSE_SECONDS)
            if isinstance(found, BaseException):
                raise found
            return found
        return None

    def _climb_on(self, thread: int) -> None:
        try:
            for number in count():
                for found in climb(self._dealer, Dice(self._seed, "hardest", thread, number), self._measure):
                    if found:
                        self._finds.put(found)
                    self._tried[thread] += 1
                    if self._stopping.is_set():
                        return
        except BaseException as error:
            self._finds.put(error)

    def _measure(self, puzzle: Puzzle, fewest: int) -> int | None:
        if has_route_shorter_than(puzzle, fewest, self._memory_limit):
            return None
        solution = solve(
            puzzle,
            time_limit=_SECONDS_FOR_ONE,
            memory_limit=self._memory_limit,
            cancelled=self._stopping.is_set,
            second_core=False,
        )
        return len(solution.moves) if len(solution.moves) >= fewest else None
