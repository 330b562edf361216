"""The coordinator of a table that other servers write to as well."""

from collections.abc import Collection

from robotable.store.shared import SharedStore
from robotable.store.store import Commit, Snapshot
from robotable.tables.clock import Clock
from robotable.tables.cluster.presence import SharedAttendance
from robotable.tables.errors import no_such_table
from robotable.tables.records import Restored


class SharedCoordinator:
    shared = True

    def __init__(self, store: SharedStore, clock: Clock, restored: Restored) -> None:
        self._store, self._clock, self._code = store, clock, restored.table.code
        self.attendance = SharedAttendance()
        self.keeping = restored.seq == 0  # A new table is kept by the server that opens it.
        self._unread = restored.seq > 0
        self._reported: str | None = None

    def outdated(self, now: float) -> bool:
        return self._unread or self.attendance.silent_elsewhere(now)

    async def refresh(self, seq: int) -> Snapshot | None:
        store = self._store
        if (status := await store.status(self._code, seq)) is None:
            raise no_such_table()
        self.keeping = status.keeper == store.server if status.keeper else await store.claim(self._code)
        own = status.reports.pop(store.server, None)
        self._reported = own.text if own else None
        self.attendance.hear(status.reports.values(), status.updated_at, self._clock.now())
        self._unread = False
        return status.snapshot

    async def report(self, watched: Collection[int]) -> None:
        if (report := self.attendance.report(watched)) != self._reported:
            await self._store.report(self._code, report)
            self._reported = report

    async def save(self, commit: Commit, watched: Collection[int]) -> bool:
        report = self.attendance.report(watched)
        if saved := await self._store.commit(commit, None if report == self._reported else report):
            self._reported = report
        return saved
