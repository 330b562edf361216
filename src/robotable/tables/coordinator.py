"""How a table in memory keeps in step with the database, and with any other server that uses it."""

from collections.abc import Collection
from typing import Protocol

from robotable.store.store import Commit, Snapshot, Store
from robotable.tables.errors import no_such_table
from robotable.tables.presence import Attendance
from robotable.tables.records import Restored

RESTART_GRACE_SECONDS = 10  # For sockets to come back after a restart.


class Coordinator(Protocol):
    """Each table has its own. `watched` is the seats whose heartbeats the game is following."""

    @property
    def shared(self) -> bool:
        """Whether other servers are expected to change the table."""

    @property
    def attendance(self) -> Attendance:
        """Who is at the table, through any server."""

    @property
    def keeping(self) -> bool:
        """Whether this server is the table's keeper, the only one that runs its jobs and bots."""

    def outdated(self, now: float) -> bool:
        """Whether `refresh` must be called before `attendance` is trusted."""

    async def refresh(self, seq: int) -> Snapshot | None:
        """Learn what other servers have done. Returns the stored table if it is no longer at `seq`."""

    async def report(self, watched: Collection[int]) -> None:
        """Let the other servers know who is at the table through this one, if that has changed."""

    async def save(self, commit: Commit, watched: Collection[int]) -> bool:
        """`Store.commit` and `report`, in one transaction."""


class LocalCoordinator:
    """For a server that has the database to itself. It trusts its memory while its commits succeed."""

    shared = False
    keeping = True

    def __init__(self, store: Store, restored: Restored, now: float) -> None:
        self._store, self._code = store, restored.table.code
        self._in_doubt = False
        self.attendance = Attendance(restored.leases)
        for seat in restored.table.here:
            self.attendance.extend(seat, now + RESTART_GRACE_SECONDS)
            self.attendance.lose(seat, now)

    def outdated(self, now: float) -> bool:
        return False

    async def refresh(self, seq: int) -> Snapshot | None:
        if not self._in_doubt:
            return None
        snapshot = await self._store.snapshot(self._code)
        if snapshot is None:  # The host has deleted it.
            raise no_such_table()
        self._in_doubt = snapshot.seq != seq  # The caller may yet fail to take it in.
        return snapshot if self._in_doubt else None

    async def report(self, watched: Collection[int]) -> None:
        """There is no other server to tell."""

    async def save(self, commit: Commit, watched: Collection[int]) -> bool:
        self._in_doubt = True  # It stays so if this is cancelled.
        self._in_doubt = not await self._store.commit(commit)
        return not self._in_doubt
