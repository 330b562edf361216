"""What a server reads and writes because others share its PostgreSQL."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY, insert

from robotable.store.database import Database
from robotable.store.notices import announce, relay
from robotable.store.schema import heartbeat, presence, servers, table_settings, tables
from robotable.store.store import Commit, Snapshot, read_snapshot, write_beat, write_commit

SILENCE_SECONDS = 2.5  # After which a server counts as dead.


@dataclass(frozen=True)
class Report:
    """Who is at a table, as one server has it, and when that server was last seen."""

    text: str
    seen_at: float


@dataclass(frozen=True)
class TableStatus:
    """A table as the database has it now. `keeper` is None if it has none alive."""

    snapshot: Snapshot | None  # None if the reader already has it.
    updated_at: float
    keeper: str | None
    reports: dict[str, Report]


_keepers = servers.alias("keepers")
_LATEST = sa.select(heartbeat.c.beat_at - heartbeat.c.lost).scalar_subquery()
_KEPT = tables.outerjoin(
    _keepers, (_keepers.c.id == tables.c.keeper) & (_keepers.c.seen_at > _LATEST - SILENCE_SECONDS)
)
_UNREAD = [
    sa.case((tables.c.seq != sa.bindparam("known"), text)).label(name)
    for name, text in (("snapshot", tables.c.snapshot), ("settings", table_settings))
]
# One statement, so that the reports are as new as the snapshot.
_STATUS = (
    sa.select(tables.c.seq, tables.c.format, tables.c.updated_at, *_UNREAD, _keepers.c.id)
    .add_columns(presence, servers.c.seen_at)
    .select_from(
        _KEPT.outerjoin(presence, presence.c.code == tables.c.code).outerjoin(
            servers, servers.c.id == presence.c.server
        )
    )
    .where(tables.c.code == sa.bindparam("table"))
)
_HEADS = sa.select(tables.c.code, tables.c.seq, _keepers.c.id).select_from(_KEPT)
_SURVEY = _HEADS.where(tables.c.code == sa.any_(sa.bindparam("codes", type_=ARRAY(sa.String)))).union(
    _HEADS.where(
        tables.c.due_at <= sa.bindparam("until"),
        _keepers.c.id.is_(None) | (_keepers.c.id == sa.bindparam("me")),
    )
)
_CLAIM = (
    tables.update()
    .where(tables.c.code == sa.bindparam("table"))
    .where(~sa.exists().where(servers.c.id == tables.c.keeper, servers.c.seen_at > _LATEST - SILENCE_SECONDS))
)
_REPORT = insert(presence).on_conflict_do_update(
    index_elements=["code", "server"], set_={"report": insert(presence).excluded.report}
)
_SIGN = insert(servers).on_conflict_do_update(
    index_elements=["id"], set_={"seen_at": insert(servers).excluded.seen_at}
)
_WALL = sa.select(sa.cast(sa.extract("epoch", sa.func.clock_timestamp()), sa.Double))


class SharedStore:
    def __init__(self, database: Database) -> None:
        self._run = database.run
        self.server = secrets.token_hex(8)

    async def beat(self, outage: float, given: float | None) -> float:
        """Record that this server runs. Returns server time, by the database's clock: theirs may differ."""

        def work(db: sa.Connection) -> float:
            db.execute(heartbeat.select().with_for_update())  # Lock first, so that beats are timed in order.
            wall: float = given or db.execute(_WALL).scalar_one()
            now = wall - write_beat(wall, outage, db)
            db.execute(_SIGN, {"id": self.server, "seen_at": now})
            return now

        return await self._run(work)

    async def commit(self, commit: Commit, report: str | None) -> bool:
        """Do `Store.commit`, store the report if there is one, and tell the other servers."""

        def work(db: sa.Connection) -> bool:
            if not write_commit(commit, db):
                return False
            if commit.seq == 1:  # Claim it now, or another server could think that its keeper had died.
                db.execute(_CLAIM, {"table": commit.code, "keeper": self.server})
            if report is not None:
                self._write_report(commit.code, report, db)
            announce(commit.code, commit.seq, self.server, db)
            return True

        return await self._run(work)

    async def relay(self, code: str, message: bytes) -> None:
        await self._run(lambda db: relay(code, message, self.server, db))

    async def report(self, code: str, report: str) -> None:
        await self._run(lambda db: self._write_report(code, report, db))

    def _write_report(self, code: str, report: str, db: sa.Connection) -> None:
        db.execute(_REPORT, {"code": code, "server": self.server, "report": report})

    async def status(self, code: str, known_seq: int) -> TableStatus | None:
        rows = await self._run(lambda db: db.execute(_STATUS, {"table": code, "known": known_seq}).all())
        if not rows:
            return None
        table = rows[0]
        unread = table.seq != known_seq
        snapshot = read_snapshot(table.seq, table.format, table.snapshot, table.settings) if unread else None
        reports = {row.server: Report(row.report, row.seen_at or 0.0) for row in rows if row.server}
        return TableStatus(snapshot, table.updated_at, table.id, reports)

    async def claim(self, code: str) -> bool:
        """Become the table's keeper, unless it has one alive."""
        claim = {"table": code, "keeper": self.server}
        return await self._run(lambda db: db.execute(_CLAIM, claim).rowcount > 0)

    async def survey(self, codes: Collection[str], until: float) -> dict[str, tuple[int, str | None]]:
        """The `seq` and keeper of these tables, and of those due by then that no other server keeps."""
        wanted = {"codes": list(codes), "me": self.server, "until": until}
        return await self._run(
            lambda db: {row.code: (row.seq, row.id) for row in db.execute(_SURVEY, wanted)}
        )
