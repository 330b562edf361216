"""Reading the list of a database's tables, while a server may be using it."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from robotable.store.expiry import PAGE
from robotable.store.migrating import known_revision
from robotable.store.migrations.old_snapshots import split_snapshot
from robotable.store.opening import make_engine, parse_url, unusable
from robotable.store.schema import games, heartbeat, settings, table_settings, tables
from robotable.store.sqlite_file import file_of


class StoredTable(NamedTuple):
    code: str
    settings: str
    replays: int
    idle_seconds: float  # Of server time.


_REPLAYS = sa.select(sa.func.count()).where(games.c.code == tables.c.code, games.c.names.is_not(None))
_NOW = sa.select(heartbeat.c.beat_at - heartbeat.c.lost).scalar_subquery()


def stored_tables(database: str) -> Iterator[StoredTable]:
    """In the order of their codes. The database is only read, so it is neither created nor upgraded."""
    url = parse_url(database)
    if url.get_backend_name() == "sqlite" and not ((file := file_of(url)) and file.is_file()):
        raise unusable(url, ValueError("there is no such file"))
    try:
        engine = make_engine(url)
        try:
            yield from _pages(engine)
        finally:
            engine.dispose()
    except (SQLAlchemyError, sqlite3.Error, ImportError, ValueError) as error:
        raise unusable(url, error) from None


def _pages(engine: sa.Engine) -> Iterator[StoredTable]:
    with engine.begin() as db:
        if known_revision(db) is None:
            raise ValueError("Robotable has never used it")
        apart = sa.inspect(db).has_table(settings.name)  # Until it is upgraded, they are in the snapshots.
    text = table_settings if apart else tables.c.snapshot
    listed = sa.select(tables.c.code, text, _REPLAYS.scalar_subquery(), _NOW - tables.c.updated_at)
    after = ""
    while True:
        with engine.begin() as db:  # One for each page, since on SQLite every action waits meanwhile.
            rows = db.execute(listed.where(tables.c.code > after).order_by(tables.c.code).limit(PAGE)).all()
        if not rows:
            return
        for code, found, replays, idle_seconds in rows:
            yield StoredTable(code, found if apart else split_snapshot(found)[0], replays, idle_seconds)
        after = rows[-1].code
