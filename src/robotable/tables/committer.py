"""The one path that every change to a table takes: check, commit, and only then tell.

A change is worked out from the table in memory, and the database takes it only if its `seq` is the next
one. So an action needs no read beforehand, even if other servers share the table. What that test cannot
cover is checked with `refresh`: a refusal, and whatever falls due with time.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from robotable.core.errors import Refusal, RobotableError
from robotable.core.game import Restarted
from robotable.store.errors import Unavailable
from robotable.store.store import Receipt
from robotable.tables import hosting, pace, records, refusals
from robotable.tables.change import Change
from robotable.tables.coordinator import Coordinator
from robotable.tables.errors import NotFound
from robotable.tables.feed import Feed
from robotable.tables.job_runner import JobRunner
from robotable.tables.services import Services
from robotable.tables.timer import Timer
from robotable.tables.updates import Update

T = TypeVar("T")
Work = Callable[[Change], Awaitable[T]]  # Edits a draft, or raises to refuse. It may be called again.

_ATTEMPTS = 200  # Each one that fails is another server's success, so a busy table may need many.

_log = logging.getLogger(__name__)


class _Overtaken(Exception):
    """The draft was made from a table that was out of date. That has been put right, so draft again."""


class _AlreadyAnswered(Exception):
    """The action has been committed or refused before."""


async def _until_current(attempt: Callable[[], Awaitable[T]]) -> T:
    for _ in range(_ATTEMPTS):
        with suppress(_Overtaken):
            return await attempt()
    raise Unavailable("busy", "The table is changing too fast. Nothing has changed; try again.")


class Committer:
    """A caller may be cancelled at any point. Its commit, if stored, is then read back and told."""

    def __init__(self, services: Services, coordinator: Coordinator, feed: Feed) -> None:
        self._services, self._coordinator, self._feed = services, coordinator, feed
        self._clock, self._attendance = services.clock, coordinator.attendance
        self._code = feed.latest.change.table.code
        self.lock = asyncio.Lock()
        self.timer = Timer(self._clock, self._code, self.catch_up)
        self.committed_at = -math.inf  # The server time of this server's last commit.
        self._caught_up_at = -math.inf
        self._hinted_seq: float = 0
        self._told_of_takeover = feed.latest.seq == 0
        self._closed = False
        self._jobs = JobRunner(services.pool, self.timer.wake)
        self._update_jobs()

    @property
    def idle(self) -> bool:
        """Whether no change is under way, and none will soon fall due that is this server's to make."""
        if self.lock.locked():
            return False
        if not self._coordinator.keeping:
            return True
        change = self._draft()
        needed_at = pace.needed_at(change.table, change.wait, self._due(change), change.server_time)
        return needed_at > change.server_time + pace.LOAD_AHEAD_SECONDS

    def close(self) -> None:
        self._closed = True
        self.timer.close()
        self._jobs.stop()

    def hint(self, seq: float) -> None:
        """The database is at this `seq`. If nobody here needs to know yet, reading it waits for a request."""
        self._hinted_seq = max(self._hinted_seq, seq)
        if seq > self._feed.latest.seq and (self._feed.followed or self._coordinator.keeping):
            self.timer.wake()

    async def commit(self, work: Work[T]) -> T:
        async with self.lock:
            return await self._commit(work)

    async def commit_once(self, work: Work[None], receipt: Receipt) -> int:
        """The `seq` at which the action was committed. One that has had a reply gets the same again.

        The store rejects such an action, so only a failure needs to look for a reply.
        """
        store = self._services.store
        async with self.lock:
            try:
                await self._commit(work, receipt)
            except (RobotableError, _AlreadyAnswered) as error:
                if (seq := await store.receipt(self._code, receipt)) is not None:
                    return seq
                if first := await store.refusal(self._code, receipt):
                    raise refusals.from_text(first) from None
                if isinstance(error, RobotableError) and (reply := refusals.as_text(error)):
                    await store.refuse(self._code, receipt, reply, refusals.REMEMBERED)
                raise
            return self._feed.latest.seq

    async def catch_up(self) -> float:
        """Commit what has fallen due. Returns the server time at which something next will."""
        async with self.lock:
            await _until_current(self._move_on)
            if self._feed.latest.seq:
                await self._coordinator.report(self._feed.latest.change.watched)
            return self._due(self._draft())

    async def refresh(self) -> None:
        """Take in all that other servers have committed. A server that is alone does not wait its turn."""
        if self._coordinator.shared:
            async with self.lock:
                await self._refresh()

    async def _refresh(self) -> bool:
        """Returns whether the table in memory was behind."""
        if not (seq := self._feed.latest.seq):
            return False
        hinted, kept = self._hinted_seq, self._coordinator.keeping
        if snapshot := await self._coordinator.refresh(seq):
            services = self._services
            restored = await records.decode(services.store, services.games, snapshot)
            # Commits that came close together are told as one.
            rows = (
                await services.store.events_since(self._code, seq, snapshot.seq)
                if self._feed.followed
                else []
            )
            self._feed.publish(await records.update_of(services, restored, rows))
        if self._hinted_seq == hinted:  # A hint that came during the read may be newer than it.
            self._hinted_seq = 0
        if snapshot or self._coordinator.keeping != kept:
            self._update_jobs()
            self.timer.wake()
        await self._coordinator.report(self._feed.latest.change.watched)
        return snapshot is not None

    def _draft(self) -> Change:
        return self._feed.latest.change.following(self._clock.now())

    def _outdated(self) -> bool:
        return self._hinted_seq > self._feed.latest.seq or self._coordinator.outdated(self._clock.now())

    def _update_jobs(self) -> None:
        if self._closed:  # A commit that was under way has ended, and the pool may be gone.
            return
        if self._coordinator.keeping:
            self._jobs.update(self._feed.latest)
        else:
            self._jobs.stop()
            self._told_of_takeover = False

    def _due(self, change: Change) -> float:
        """The server time at which something next happens without an action, or infinity."""
        table = change.table
        times = self._attendance.lapses(table.here)
        times += [at for at in change.presence_changes(self._attendance) if at > self._caught_up_at]
        if (stand_in_due := hosting.stand_in_due(table)) is not None:
            times.append(stand_in_due)
        if (expiry := change.expiry(self._attendance)) is not None:
            times.append(expiry + table.offset)
            times += [move.due + table.offset for move in self._jobs.bot_moves(change)]
        return min(times, default=math.inf)

    async def _commit(self, work: Work[T], receipt: Receipt | None = None) -> T:
        async def attempt() -> T:
            # What is due gets a commit of its own, or a game's last timeout could be filed under the rematch.
            try:
                if self.timer.overdue or self._outdated():
                    await self._move_on()
            except (Unavailable, NotFound, _Overtaken):
                raise
            except Exception:  # A fault in a game must not keep the host from ending it.
                _log.exception("Table %s could not move on", self._code)
            change = self._draft()
            try:
                result = await work(change)
            except RobotableError:
                if await self._refresh():
                    raise _Overtaken from None
                raise
            await self._store_and_tell(change, receipt)
            return result

        return await _until_current(attempt)

    async def _move_on(self) -> None:
        """Commit comings and goings, a deadline that has passed, jobs' results and one bot's move."""
        if not self._feed.latest.seq:
            return
        change = self._draft()
        if self._outdated() or self._due(change) <= change.server_time:
            await self._refresh()
            change = self._draft()
        keeping = self._coordinator.keeping
        if keeping and not self._told_of_takeover:
            await change.notify(Restarted())
        await change.catch_up(self._attendance)
        move = self._jobs.due_move(change)
        try:
            if move:
                await move.play(change)
            await self._store_and_tell(change, None)
        except (Unavailable, _Overtaken):
            move = None  # It is still to be played. One that made the game fail is dropped.
            raise
        finally:
            if move:
                self._jobs.played(move)
        self._caught_up_at, self._told_of_takeover = change.server_time, keeping

    async def _store_and_tell(self, change: Change, receipt: Receipt | None) -> None:
        before, seq = self._feed.latest.change, self._feed.latest.seq + 1
        await change.settle(self._jobs.results, self._attendance)
        if not (receipt or change.events) and change.table == before.table and change.state == before.state:
            return
        # First, so that a state that cannot be shown is never stored.
        update = Update(change, seq, await change.views())
        due = self._due(change)
        due_at = (
            None if due == math.inf else pace.needed_at(change.table, change.wait, due, change.server_time)
        )
        commit = records.commit_of(change, before.table, seq, self._attendance.leases, due_at, receipt)
        try:
            saved = await self._coordinator.save(commit, change.watched)
        except asyncio.CancelledError:
            self.hint(seq)  # The database takes it all the same.
            raise
        if not saved:
            raise await self._why_rejected(receipt)
        self.committed_at = change.server_time
        self.timer.wake_by(due if change.table is before.table else -math.inf)
        self._feed.publish(update)
        self._update_jobs()

    async def _why_rejected(self, receipt: Receipt | None) -> Exception:
        if not self._feed.latest.seq:
            return Refusal("code_taken", "Another table has this code.")
        await self._refresh()
        store, code = self._services.store, self._code
        if receipt and (await store.receipt(code, receipt) or await store.refusal(code, receipt)):
            return _AlreadyAnswered()
        return _Overtaken()
