"""A table that other servers write to as well. It consults the database before it believes its memory."""

import math
from typing import Any, cast

from robotable.core.game import Event
from robotable.store.shared import SharedStore
from robotable.store.store import Commit
from robotable.tables import records
from robotable.tables.change import Change
from robotable.tables.cluster.presence import SharedAttendance
from robotable.tables.errors import NotFound
from robotable.tables.job_runner import JobRunner
from robotable.tables.listeners import Listener
from robotable.tables.live import LiveTable, Services
from robotable.tables.updates import Update

_FRESH_SECONDS = 0.1


class _Heard(dict[str, Any]):
    """Another server's event, as the log has it."""

    def __init__(self, audience: int | None, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self.audience = audience


class _KeeperJobRunner(JobRunner):
    """Only a table's keeper runs them: a bot that thought on two servers would have two minds."""

    keeping = False
    _before_play: dict[str, object] | None = None

    def update(self, change: Change) -> None:
        self._before_play = None
        if self.keeping:
            super().update(change)
        else:
            self.close()
            self._tasks.clear()
            self.results.clear()

    def play_bot(self, change: Change) -> None:
        self._before_play = dict(self.results)
        super().play_bot(change)

    def take_back(self) -> None:
        """What was played into a commit that lost its race is still to be played."""
        self.results.update(self._before_play or {})


class SharedTable(LiveTable):
    _attempts = 200  # Each lost race is someone else's progress.
    _attendance: SharedAttendance
    _job_runner: _KeeperJobRunner

    def __init__(self, services: Services, restored: records.Restored, shared: SharedStore) -> None:
        super().__init__(services, restored)
        self._job_runner.close()
        self._job_runner = _KeeperJobRunner(services.pool, self.wake)
        self._attendance = SharedAttendance()
        self._restarted = False  # Another server may have kept it all along.
        self._shared = shared
        self._reported: str | None = None
        self._read_at = -math.inf  # In server time, by which the others' reports lapse.

    @property
    def keeping(self) -> bool:
        return self._job_runner.keeping

    @property
    def dormant(self) -> bool:
        return super().dormant if self.keeping else not (self._audience or self._lock.locked())

    def _may_be_behind(self) -> bool:
        return True

    def hint(self, seq: int, *, new_keeper: bool = False) -> None:
        """What the database has just said. With no listener and no bots here, it can wait for a request."""
        if new_keeper or (seq != self.seq and (self._audience or self.keeping)):
            self._read_at = -math.inf
            self.wake()

    async def refresh(self) -> None:
        """Catch up with all that any server has acknowledged."""
        async with self._lock:
            await self._follow()

    async def _follow(self) -> None:
        shared, code = self._shared, self.table.code
        self._read_at = self._clock.now()
        while True:
            if (standing := await shared.standing(code)) is None:
                raise NotFound("no_such_table", "No table has that code.")
            if standing.seq == self.seq:
                break
            await self._load()
            if standing.seq == self.seq:  # Or the reports are older than the table.
                break
        own = standing.reports.pop(shared.server, None)
        self._reported = own.text if own else None
        self._attendance.hear(standing.reports.values(), standing.at)
        keeping = standing.keeper == shared.server if standing.keeper else await shared.claim(code)
        if keeping != self.keeping:
            self._restarted = keeping
            self._job_runner.keeping = keeping
            self._job_runner.update(self._change())
        await self._report()

    async def _report(self) -> None:
        if (report := self._attendance.report(self._update.change.watched)) != self._reported:
            await self._shared.report(self.table.code, report)
            self._reported = report

    async def _load(self) -> None:
        """Tell the listeners of the other servers' commits. Those that came close together are one update."""
        store, games, code = self._services.store, self._services.games, self.table.code
        if restored := await records.restore(store, games, code):
            rows = await store.events_since(code, self.seq, restored.seq) if self._audience else []
            change = Change(games, restored.table, restored.state, self._clock.now())
            told = records.logged_events(restored.table.game_id, rows)
            change.events = [cast(Event, _Heard(*each)) for each in told]
            used_at = self.used_at
            self._adopt(restored.seq, change, Update(change, restored.seq))
            self.used_at = used_at
            self.wake()

    async def _move_on(self) -> None:
        if self.seq:
            await self._follow()
        await super()._move_on()

    async def _catch_up_in_turn(self) -> None:
        """Every request wakes the timer, which need not ask again: a commit from stale memory would fail."""
        async with self._lock:
            if self.seq:
                fresh = self._clock.now() - self._read_at < _FRESH_SECONDS
                await (self._report() if fresh else self._follow())
            await super()._move_on()

    async def _reload(self) -> None:
        self._job_runner.take_back()
        await (self._follow() if self.seq else super()._reload())

    async def _save(self, commit: Commit) -> bool:
        report = self._attendance.report(self._update.change.watched)
        if saved := await self._shared.commit(commit, None if report == self._reported else report):
            self._reported = report
        return saved

    async def listen(self, token: str | None, since: int | None) -> Listener:
        listener = await super().listen(token, since)
        self._read_at = -math.inf  # A hint may have been passed over a moment ago.
        if listener.seat is not None:
            self._attendance.note_socket(listener.seat, self._clock.now())
        return listener
