"""Finding old tables, and deleting them with all that is theirs."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from robotable.store.database import Database
from robotable.store.schema import games, heartbeat, log, presence, refusals, seats, servers, settings, tables

PAGE = 100  # Tables at a time, since on SQLite every action waits meanwhile.


@dataclass(frozen=True)
class TableAge:
    code: str
    played: bool  # A game was started at it, even if it was then ended.
    has_replay: bool
    updated_at: float
    due_at: float | None


_PLAYED = sa.exists().where(games.c.code == tables.c.code)
_AGES = sa.select(
    tables.c.code, _PLAYED, _PLAYED.where(games.c.names.is_not(None)), tables.c.updated_at, tables.c.due_at
)


def _page(after: str, db: sa.Connection) -> Sequence[TableAge]:
    query = _AGES.where(tables.c.code > after).order_by(tables.c.code).limit(PAGE)
    return [TableAge(*row) for row in db.execute(query)]


class Archive:
    def __init__(self, database: Database) -> None:
        self._run = database.run

    async def tables(self) -> AsyncIterator[TableAge]:
        after = ""
        while page := await self._run(partial(_page, after)):
            for table in page:
                yield table
            after = page[-1].code

    async def table(self, code: str) -> TableAge | None:
        row = await self._run(lambda db: db.execute(_AGES.where(tables.c.code == code)).first())
        return TableAge(*row) if row else None

    async def kept_until(self) -> float:
        return await self._run(lambda db: db.scalar(sa.select(heartbeat.c.kept_until)) or 0.0)

    async def keep_all(self, until: float) -> None:
        await self._run(lambda db: db.execute(heartbeat.update().values(kept_until=until)))

    async def touch(self, code: str, now: float) -> None:
        await self._run(lambda db: db.execute(tables.update().filter_by(code=code).values(updated_at=now)))

    async def delete(self, table: TableAge) -> None:
        """Delete the table and all its rows but its results, unless it has been used since it was found."""

        def work(db: sa.Connection) -> None:
            if db.execute(tables.delete().filter_by(code=table.code, updated_at=table.updated_at)).rowcount:
                for rows in (settings, log, games, presence, refusals, seats):
                    db.execute(rows.delete().filter_by(code=table.code))

        await self._run(work)

    async def forget_servers(self, before: float) -> None:
        def work(db: sa.Connection) -> None:
            db.execute(servers.delete().where(servers.c.seen_at < before))
            db.execute(presence.delete().where(presence.c.server.not_in(sa.select(servers.c.id))))

        await self._run(work)
