"""A table's slow work: the jobs that its game lists, and its bots' decisions."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from robotable.core.errors import Refusal
from robotable.core.game import Bot, Cancelled, Decision, Job, Wait
from robotable.core.lanes import BOTS, Lane
from robotable.core.randomness import Dice
from robotable.core.worker_pool import WorkerDied, WorkerPool
from robotable.tables.actions import Move
from robotable.tables.change import Change
from robotable.tables.controls import play
from robotable.tables.table import Table, new_secret
from robotable.tables.updates import Update

HASTE = 60  # How much faster bots think when only they are awaited. Their order stays the same.

_log = logging.getLogger(__name__)


def _decide(bot: Bot, public: Any, own: Any, seat: int, cancelled: Cancelled) -> Decision:
    return bot(public, own, seat, Dice(new_secret()))


def _bots(change: Change) -> dict[str, int]:
    """The seats that a bot must answer for, by a key that changes with the question."""
    seats, awaited = change.table.seats, wait.seats if (wait := change.wait) else ()
    return {f"{change.question}/bot-{seat}": seat for seat in awaited if seats[seat].bot}


def _due(decision: Decision, table: Table, wait: Wait) -> float:
    """The table time at which to play a decision."""
    people = {number for number, seat in enumerate(table.seats) if seat.here and not seat.bot}
    if people and wait.hurries and people.issubset(wait.seats):
        return wait.last_moment  # Answer late, so that a bot never starts the timer against a person.
    if people and decision.pondering and people.isdisjoint(wait.seats):
        return min(wait.last_moment, wait.opens + decision.delay / HASTE)
    return decision.due(wait)


@dataclass(frozen=True)
class BotMove:
    """A decision that is waiting for its moment, `due`, in table time."""

    due: float
    key: str
    seat: int
    decision: Decision

    async def play(self, change: Change) -> None:
        with suppress(Refusal):  # The question has changed. If need be, the timeout answers for the bot.
            for action in self.decision.actions:
                await play(change, self.seat, Move(action))


class JobRunner:
    """Results live only in memory. After a restart the work is simply listed, and done, again."""

    def __init__(self, pool: WorkerPool, wake: Callable[[], None]) -> None:
        self.results: dict[str, object] = {}
        self._pool = pool
        self._wake = wake
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def update(self, latest: Update) -> None:
        """Start what is wanted now, and drop what no longer is."""
        change = latest.change
        jobs, bots = change.jobs, _bots(change)
        if not bots and jobs.keys() == self._tasks.keys():
            return
        game = change.game
        for key in self._tasks.keys() - jobs.keys() - bots.keys():
            self._tasks.pop(key).cancel()
            self.results.pop(key, None)
        for key, job in jobs.items():
            if key not in self._tasks:
                self._start(key, job.lane, job.work, *job.arguments)
        for key, seat in bots.items():
            if key not in self._tasks:
                views = latest.public, latest.private(seat)
                first = warm_up if (warm_up := game.warm_up) and warm_up.before_bots else None
                self._start(key, BOTS, _decide, game.bots[change.level(seat)], *views, seat, first=first)

    def _start(
        self, key: str, lane: Lane, work: Callable[..., object], *arguments: object, first: Job | None = None
    ) -> None:
        async def run() -> None:
            try:
                if first:
                    with suppress(WorkerDied):  # The work then does it itself.
                        await self._pool.run(first.lane, first.work, *first.arguments)
                try:
                    self.results[key] = await self._pool.run(lane, work, *arguments)
                except WorkerDied:  # The job may not be to blame, so try it once more.
                    self.results[key] = await self._pool.run(lane, work, *arguments)
            except Exception:
                _log.exception("The job %s failed", key)
                self.results[key] = None
            self._wake()

        self._tasks[key] = asyncio.create_task(run())

    def bot_moves(self, change: Change) -> Iterator[BotMove]:
        """The moves that bots have decided on."""
        wait = change.wait
        for key, seat in _bots(change).items():
            if wait and isinstance(decision := self.results.get(key), Decision):
                yield BotMove(_due(decision, change.table, wait), key, seat, decision)

    def due_move(self, change: Change) -> BotMove | None:
        """The first that is due. Only one is played at a time: it may end the question for the others."""
        if change.table.stopped_at is not None:
            return None
        due = (move for move in self.bot_moves(change) if move.due <= change.now)
        return min(due, key=lambda move: (move.due, move.key), default=None)

    def played(self, move: BotMove) -> None:
        """Go on to what the bot does next, if the question is still open."""
        if move.key in self.results:
            self.results[move.key] = move.decision.then

    def stop(self) -> None:
        """Cancel all the work, and forget its results."""
        for task in self._tasks.values():
            task.cancel()
        self._tasks.clear()
        self.results.clear()
