"""Opening a database from its URL, or saying why it cannot be used."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from robotable.store.errors import Unavailable, cause_of
from robotable.store.migrating import known_revision, migrate
from robotable.store.sqlite_file import create_private, file_of, given_name, make_private

_BEGIN = "BEGIN IMMEDIATE"  # Lock at once: in SQLite a reader that starts to write cannot wait for the lock.
CONNECTIONS = 4  # To PostgreSQL, for transactions. One more listens for notices.

# A database that has dropped off the network must be noticed in seconds.
_LIBPQ = {"connect_timeout": 5, "tcp_user_timeout": 5000, "keepalives_idle": 5, "keepalives_interval": 1}
# Nor may a server that hangs in a transaction keep its rows from the others.
_PATIENCE = "SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '10s'"


def parse_url(url: str) -> sa.URL:
    try:
        parsed = sa.make_url(url)
    except (ArgumentError, ValueError):
        raise Unavailable("bad_url", "the database must be a URL, such as sqlite:///tables.sqlite") from None
    # What follows a bare @ in a password is taken for the address, and would be printed as one.
    after = url.partition("://")[2].partition(":")[2].partition("@")[2]
    if parsed.password is not None and "@" in after.partition("=")[0]:
        raise Unavailable("bad_url", "in the database's URL, write an @ in the password as %40")
    if parsed.get_backend_name() == "sqlite" and not given_name(parsed).strip():
        # SQLite would take it for a database that is gone when the server stops.
        raise Unavailable("bad_url", "the database's URL names no file, as sqlite:///tables.sqlite does")
    plain = parsed.drivername in ("postgres", "postgresql")
    return parsed.set(drivername="postgresql+psycopg") if plain else parsed


def location(url: sa.URL) -> str:
    """Where a database is, for people. It never holds a password."""
    return str(file_of(url) or url.set(query={}).render_as_string())


def unusable(url: sa.URL, error: Exception) -> Unavailable:
    cause = cause_of(error)
    if isinstance(error, ImportError) and url.drivername == "postgresql+psycopg":
        cause = "PostgreSQL needs psycopg: run pip install 'psycopg[binary]'"
    return Unavailable("unavailable", f"cannot use the database {location(url)}: {cause}")


def flush_fully(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # On macOS a plain flush stops at the drive's own cache.


def begin_on_sqlite(connection: sa.Connection) -> sqlite3.Connection:
    """Begin a transaction unless one is open. A `with` block on the result commits it or rolls it back."""
    driver = cast(sqlite3.Connection, connection.connection.dbapi_connection)
    if not driver.in_transaction:
        driver.execute(_BEGIN)
    return driver


def _sqlite(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(
        url, poolclass=sa.StaticPool, connect_args={"check_same_thread": False}, hide_parameters=True
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver's own transactions would leave schema changes out.
        flush_fully(connection)

    sa.event.listen(engine, "begin", begin_on_sqlite)
    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    defaults = _LIBPQ | {"client_encoding": "utf8"} if "psycopg" in url.drivername else {}
    engine = sa.create_engine(
        url,
        connect_args={name: value for name, value in defaults.items() if name not in url.query},
        isolation_level="READ COMMITTED",
        pool_size=CONNECTIONS,
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.cursor().execute(_PATIENCE)
        connection.commit()

    return engine


def make_engine(url: sa.URL) -> sa.Engine:
    if make := {"sqlite": _sqlite, "postgresql": _postgresql}.get(url.get_backend_name()):
        return make(url)
    return sa.create_engine(url, hide_parameters=True)


def open_to_read(file: Path) -> sqlite3.Connection:
    """A database with no -wal file is opened writable, so that SQLite removes the one that it makes."""
    mode = "ro" if Path(f"{file}-wal").exists() else "rw"
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode={mode}", uri=True)


def _check_untouched(file: Path) -> None:
    """Refuse a newer database before opening it to write, which would merge its -wal file into it."""
    if Path(f"{file}-wal").exists() and file.exists():
        with (
            closing(open_to_read(file)) as raw,
            sa.create_engine("sqlite://", creator=lambda: raw).connect() as db,
        ):
            known_revision(db)


def open_engine(url: str) -> sa.Engine:
    parsed, engine = parse_url(url), None
    try:
        engine = make_engine(parsed)
        if file := file_of(parsed):
            create_private(file)
            _check_untouched(file)
        with engine.begin() as connection:
            migrate(connection)
        if file:  # Only now, so that a refused file stays untouched.
            make_private(file)
            with engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
    except (SQLAlchemyError, sqlite3.Error, ImportError, ValueError) as error:
        if engine:
            engine.dispose()
        raise unusable(parsed, error) from None
    return engine
