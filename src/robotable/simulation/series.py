"""A series of seeded games with the seats rotated, on one core or several."""

from collections import Counter, deque
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from robotable.core.blocking_pool import BlockingPool
from robotable.core.game import Bot, Cancelled, Event, Finished, Game
from robotable.core.lanes import Lane
from robotable.core.plain import Data, plain_events
from robotable.core.scoring import Scoring
from robotable.simulation.clock import moments
from robotable.simulation.user_bots import UserBotClass, seed_shared_generators

_AHEAD = 16  # Games queued for each worker, so that one long game leaves no core idle.
_EXIT_SECONDS = 30  # For a worker to exit after the last game. A user's bot may have files to flush.


@dataclass(frozen=True)
class Result:
    """One game. Bots are counted in the order of the series, wherever they sat."""

    finished: bool
    length: int
    winners: tuple[int, ...]  # Only an outright one, or the members of a team that has won outright.
    figures: tuple[Mapping[str, float], ...]
    refusals: tuple[int, ...]
    events: list[Data] | None = None  # The public ones, if the game was recorded.

    @property
    def winner(self) -> int | None:
        """The bot that has won alone."""
        return self.winners[0] if len(self.winners) == 1 else None


@dataclass(frozen=True)
class Series:
    game: Game[Any]
    scoring: Scoring[Any]
    options: Any
    bots: tuple[Bot | UserBotClass, ...]
    seed: str
    cap: int  # The turns or rounds after which a game is stopped.
    recorded: int | None = None  # The number of the game whose events are kept.

    def _options_at(self, seats: Sequence[int]) -> Any:
        """The table's options, with the bots in these seats."""
        given = {name: dict(enumerate(getattr(self.options, name))) for name in self.scoring.by_seat}
        order = [seats.index(seat) for seat in range(len(seats))]
        moved = {name: tuple(map(values.get, order)) for name, values in given.items() if values}
        return self.options.model_copy(update=moved) if moved else self.options

    def _outright(self, state: Any, winners: Sequence[int]) -> bool:
        if len(winners) < 2:
            return bool(winners)
        placings = self.game.placings(state)
        teams = {placings[seat].team for seat in winners}
        return len(winners) < len(placings) and len(teams) == 1 and None not in teams

    def play(self, number: int) -> Result:
        """The game depends on the seed and its number alone, so any process may play it."""
        count, scoring = len(self.bots), self.scoring
        seats = [(entry + number) % count for entry in range(count)]
        seed, events = f"{self.seed}/{number}", list[Event]()
        entries = [self.bots[seats.index(seat)] for seat in range(count)]
        if any(isinstance(entry, UserBotClass) for entry in entries):
            seed_shared_generators(seed)
        bots = [e.seated(self.game, number) if isinstance(e, UserBotClass) else e for e in entries]
        refusals: Counter[int | None] = Counter()
        for moment in moments(self.game, self._options_at(seats), bots, seed):
            events += moment.events if number == self.recorded else ()
            refusals[moment.refused] += 1
            if scoring.length(moment.state) > self.cap:
                break
        state, winners = moment.state, scoring.winners(moment.state)
        if not (finished := self.game.waiting(state) is None):  # Or the replay would have no end.
            view: Any = self.game.public_view(state)
            events.append(Finished(winners, view.standings, stopped=True))
        return Result(
            finished=finished,
            length=min(self.cap, scoring.length(state)),
            winners=tuple(sorted(map(seats.index, winners))) if self._outright(state, winners) else (),
            figures=tuple(scoring.figures(state, seat) for seat in seats),
            refusals=tuple(refusals[seat] for seat in seats),
            events=plain_events(events) if number == self.recorded else None,
        )

    def results(self, games: int, jobs: int = 1) -> Generator[Result, None, None]:
        """In order. Raises `WorkerDied` if a worker dies."""
        if warm_up := self.game.warm_up:  # Here, or each worker would compile for itself.
            warm_up.work(*warm_up.arguments, lambda: False)
        if (jobs := min(jobs, games)) == 1:
            yield from map(self.play, range(games))
            return
        pool, lane, grace = BlockingPool(), Lane("games", workers=jobs), 0
        queue: deque[Future[Result]] = deque()
        try:
            for number in range(games):
                queue.append(pool.submit(pool.workers.run(lane, _play, self, number)))
                if len(queue) == _AHEAD * jobs:
                    yield queue.popleft().result()
            yield from (future.result() for future in queue)
            grace = _EXIT_SECONDS
        finally:
            pool.close(grace)


def _play(series: Series, number: int, cancelled: Cancelled) -> Result:
    return series.play(number)
