"""A series of seeded games with the seats rotated, on one core or several."""

import multiprocessing
from collections import Counter, deque
from collections.abc import Generator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

from robotable.core.game import Bot, Game
from robotable.core.scoring import Scoring
from robotable.core.workers import follow_parent, interrupts_held
from robotable.simulation.clock import moments

_AHEAD = 16  # Games queued for each worker, so that one long game leaves no core idle.


@dataclass(frozen=True)
class Result:
    """One game. Bots are counted in the order of the series, wherever they sat."""

    finished: bool
    length: int
    winner: int | None  # Only an outright one.
    figures: tuple[Mapping[str, float], ...]
    refusals: tuple[int, ...]


@dataclass(frozen=True)
class Series:
    game: Game[Any]
    scoring: Scoring[Any]
    options: Any
    bots: tuple[Bot, ...]
    seed: str
    cap: int  # The turns or rounds after which a game is stopped.

    def play(self, number: int) -> Result:
        """The game depends on the seed and its number alone, so any process may play it."""
        count, scoring = len(self.bots), self.scoring
        seats = [(entry + number) % count for entry in range(count)]
        bots = [self.bots[seats.index(seat)] for seat in range(count)]
        refusals: Counter[int | None] = Counter()
        for moment in moments(self.game, self.options, bots, f"{self.seed}/{number}"):
            refusals[moment.refused] += 1
            if scoring.length(moment.state) > self.cap:
                break
        state, winners = moment.state, scoring.winners(moment.state)
        return Result(
            finished=self.game.waiting(state) is None,
            length=min(self.cap, scoring.length(state)),
            winner=seats.index(winners[0]) if len(winners) == 1 else None,
            figures=tuple(scoring.figures(state, seat) for seat in seats),
            refusals=tuple(refusals[seat] for seat in seats),
        )

    def results(self, games: int, jobs: int = 1) -> Generator[Result, None, None]:
        """In order. Raises `BrokenProcessPool` if a worker dies."""
        if warm_up := self.game.warm_up:  # Here, or each worker would compile for itself.
            warm_up.work(*warm_up.arguments, lambda: False)
        if (jobs := min(jobs, games)) == 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), follow_parent)
        queue: deque[Future[Result]] = deque()
        try:
            for number in range(games):
                with interrupts_held():  # The pool starts its workers as it is given work.
                    queue.append(pool.submit(self.play, number))
                if len(queue) == _AHEAD * jobs:
                    yield queue.popleft().result()
            yield from (future.result() for future in queue)
        finally:
            pool.shutdown(cancel_futures=True)
