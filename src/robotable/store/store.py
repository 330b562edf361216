"""What tables read from the database and write to it."""

import json
import math
import secrets
import sqlite3
from collections.abc import Awaitable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from robotable.store.database import Database
from robotable.store.errors import Unavailable
from robotable.store.refusals import find_refusal, write_refusal
from robotable.store.results import Result, write_result
from robotable.store.schema import games, heartbeat, log, settings, table_settings, tables
from robotable.store.seats import BoundSeat, write_seats

# Of the text in snapshots, set-ups and events. Raise it with any change that old text cannot follow,
# and convert the old states in `Game.upgrade`.
FORMAT = 2

_ROOM = 256 * 1024  # Bytes: more than any one commit writes.

Receipt = tuple[int, str]  # A seat, and the id of its action.


@dataclass(frozen=True)
class NewGame:
    name: str
    setup: str


class Commit(NamedTuple):
    code: str
    seq: int
    snapshot: str
    events: str
    due_at: float | None
    at: float
    settings: str | None = None  # None if they have not changed.
    game_id: str | None = None
    new_game: NewGame | None = None
    result: Result | None = None  # Of the game that this commit finishes.
    bound_seats: tuple[BoundSeat, ...] | None = None  # None if they have not changed.
    seat: int | None = None  # With `action_id`, its receipt.
    action_id: str | None = None
    format: int = FORMAT


class Snapshot(NamedTuple):
    seq: int
    format: int
    text: str
    settings: str


@dataclass(frozen=True)
class StoredGame:
    name: str
    setup: str
    names: str | None


@dataclass(frozen=True)
class Logged:
    game_id: str | None
    events: str


def _require_known(stored_format: int) -> None:
    if stored_format > FORMAT:
        raise Unavailable("newer_format", "This was saved by a newer Robotable; upgrade to open it.")


def read_snapshot(seq: int, stored_format: int, text: str, stored_settings: str) -> Snapshot:
    _require_known(stored_format)
    return Snapshot(seq, stored_format, text, stored_settings)


# An action's statements are plain SQL, which SQLite can run with no work by SQLAlchemy.
_IS_NEXT = """
    code = :code AND seq + 1 = :seq
    AND NOT EXISTS (
        SELECT 1 FROM robotable_log WHERE code = :code AND seat = :seat AND action_id = :action_id
    )
    AND NOT EXISTS (
        SELECT 1 FROM robotable_refusals WHERE code = :code AND seat = :seat AND action_id = :action_id
    )
"""
_SET = "UPDATE robotable_tables SET seq = :seq, format = :format, snapshot = :snapshot, updated_at = :at"
_OVERWRITE = sa.text(f"{_SET}, due_at = :due_at WHERE {_IS_NEXT}")
_OVERWRITE_IF_SAME_DUE = sa.text(f"{_SET} WHERE due_at IS :due_at AND {_IS_NEXT}")
_APPEND = sa.text("""
    INSERT INTO robotable_log (code, seq, game_id, seat, action_id, format, events)
    VALUES (:code, :seq, :game_id, :seat, :action_id, :format, :events)
""")
_OVERWRITE_SETTINGS = sa.text("UPDATE robotable_settings SET settings = :settings WHERE code = :code")

# A server runs these every second or so, and building a statement costs more than running it.
_LAST_BEAT = heartbeat.select().with_for_update()
_BEAT = heartbeat.update()
_DUE = sa.select(tables.c.code).where(tables.c.due_at <= sa.bindparam("until"))


def _execute(connection: sa.Connection, statement: sa.TextClause, values: dict[str, Any]) -> int:
    """Returns the number of rows changed."""
    if isinstance(driver := connection.connection.dbapi_connection, sqlite3.Connection):
        return driver.execute(statement.text, values).rowcount
    return connection.execute(statement, values).rowcount


def _overwrite(connection: sa.Connection, fields: dict[str, Any]) -> bool:
    # SQLite rewrites the index of a column that is set, even to the value that it has.
    if connection.dialect.name == "sqlite" and _execute(connection, _OVERWRITE_IF_SAME_DUE, fields):
        return True
    return _execute(connection, _OVERWRITE, fields) > 0


def _find_receipt(code: str, receipt: Receipt, connection: sa.Connection) -> int | None:
    query = sa.select(log.c.seq).filter_by(code=code, seat=receipt[0], action_id=receipt[1])
    seq: int | None = connection.scalar(query)
    return seq


def write_commit(commit: Commit, connection: sa.Connection) -> bool:
    fields = commit._asdict()
    if commit.seq > 1:
        if not _overwrite(connection, fields):
            return False
        if commit.settings is not None:
            _execute(connection, _OVERWRITE_SETTINGS, fields)
    elif connection.scalar(sa.select(tables.c.seq).where(tables.c.code == commit.code)) is None:
        row = {name: fields[name] for name in ("code", "seq", "format", "snapshot", "due_at")}
        connection.execute(tables.insert(), {**row, "updated_at": commit.at})
        connection.execute(settings.insert(), {"code": commit.code, "settings": commit.settings})
    else:
        return False
    if game := commit.new_game:
        values = {"code": commit.code, "game": game.name, "format": commit.format, "setup": game.setup}
        connection.execute(games.insert(), {"id": commit.game_id, **values})
    if result := commit.result:
        names = json.dumps([place.name for place in result.places])
        connection.execute(games.update().where(games.c.id == commit.game_id).values(names=names))
        write_result(result, commit.seq, connection)
    if commit.bound_seats is not None:
        write_seats(commit.code, commit.bound_seats, connection)
    _execute(connection, _APPEND, fields)
    return True


def write_beat(wall: float, outage: float, connection: sa.Connection) -> float:
    row = connection.execute(_LAST_BEAT).one()
    gap = wall - row.beat_at
    # A gap backwards counts too: a wall clock that is set back must not add to anyone's time.
    lost: float = row.lost + (gap if row.beat_at and abs(gap) > outage else 0)
    connection.execute(_BEAT, {"beat_at": wall, "lost": lost})
    return lost


def _check_room(connection: sa.Connection) -> None:
    # The filler is random so that PostgreSQL cannot compress it. No real table has an empty code.
    filler = {"code": "", "seq": 0, "format": FORMAT, "events": secrets.token_hex(_ROOM // 2)}
    connection.execute(log.insert(), filler)
    connection.execute(log.delete().filter_by(code=""))


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._run = database.run

    def commit(self, commit: Commit) -> Awaitable[bool]:
        """Write it all, or nothing and return False if its `seq` is taken or its action has had a reply."""
        return self._run(partial(write_commit, commit))

    async def receipt(self, code: str, receipt: Receipt) -> int | None:
        """The `seq` at which this action was committed, if it was."""
        return await self._run(partial(_find_receipt, code, receipt))

    async def refusal(self, code: str, receipt: Receipt) -> str | None:
        """The reply with which this action was refused, if it was."""
        return await self._run(partial(find_refusal, code, *receipt))

    async def refuse(self, code: str, receipt: Receipt, reply: str, most: int) -> None:
        """Remember an action's first reply, and forget all but the table's `most` latest."""
        await self._run(partial(write_refusal, code, *receipt, reply, most))

    async def snapshot(self, code: str) -> Snapshot | None:
        query = sa.select(tables.c.seq, tables.c.format, tables.c.snapshot, table_settings)
        row = await self._run(lambda db: db.execute(query.where(tables.c.code == code)).first())
        return read_snapshot(*row) if row else None

    async def game(self, game_id: str) -> StoredGame | None:
        row = await self._run(lambda db: db.execute(games.select().where(games.c.id == game_id)).first())
        if row is None:
            return None
        _require_known(row.format)
        return StoredGame(row.game, row.setup, row.names)

    async def events_since(self, code: str, seq: int, last: int) -> list[Logged]:
        """The log after `seq` and up to `last`. Another server may have committed more since."""
        return await self._events((log.c.code == code) & log.c.seq.between(seq + 1, last))

    async def events_of(self, game_id: str) -> list[Logged]:
        return await self._events(log.c.game_id == game_id)

    async def _events(self, which: sa.ColumnElement[bool]) -> list[Logged]:
        query = sa.select(log.c.game_id, log.c.events).where(which, log.c.events != "[]").order_by(log.c.seq)
        return await self._run(lambda db: [Logged(*row) for row in db.execute(query)])

    async def running_tables(self, until: float = math.inf) -> list[str]:
        """The tables that need a server by this server time."""
        return await self._run(lambda db: list(db.scalars(_DUE, {"until": until}).all()))

    async def outside_changes(self) -> int:
        """On SQLite, a number that changes whenever another program writes to the database."""
        return await self._run(lambda db: int(db.exec_driver_sql("PRAGMA data_version").scalar_one()))

    async def check_room(self) -> None:
        """Raises `Unavailable` unless the database can take a large commit. It leaves nothing behind."""
        await self._run(_check_room)

    async def beat(self, wall: float, outage: float) -> float:
        """Record that a server runs. Returns the time lost so far in gaps longer than `outage`."""
        return await self._run(lambda db: write_beat(wall, outage, db))
