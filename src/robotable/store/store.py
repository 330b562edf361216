"""What tables read from the database and write to it."""

import secrets
from collections.abc import Awaitable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from robotable.store.database import Database
from robotable.store.errors import Unavailable
from robotable.store.refusals import find_refusal, write_refusal
from robotable.store.schema import games, heartbeat, log, refusals, tables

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
    game_id: str | None = None
    new_game: NewGame | None = None
    final_names: str | None = None
    seat: int | None = None  # With `action_id`, its receipt.
    action_id: str | None = None
    format: int = FORMAT


class Snapshot(NamedTuple):
    seq: int
    format: int
    text: str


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


def read_snapshot(seq: int, stored_format: int, text: str) -> Snapshot:
    _require_known(stored_format)
    return Snapshot(seq, stored_format, text)


# Built once, since building a statement costs more than running it.
_CODE = sa.bindparam("table", type_=sa.String)
_SEAT = sa.bindparam("seat", type_=sa.Integer)
_ID = sa.bindparam("id", type_=sa.String)
_RECEIPT = sa.select(log.c.seq).filter_by(code=_CODE, seat=_SEAT, action_id=_ID)
_REFUSAL = sa.select(refusals.c.reply).filter_by(code=_CODE, seat=_SEAT, action_id=_ID)
_OVERWRITE = tables.update().where(
    tables.c.code == _CODE, tables.c.seq == sa.bindparam("last_seq"), ~_RECEIPT.exists(), ~_REFUSAL.exists()
)
_APPEND = log.insert()
_LOGGED = log.c.keys()


def _find_receipt(code: str, receipt: Receipt, connection: sa.Connection) -> int | None:
    seq: int | None = connection.scalar(_RECEIPT, {"table": code, "seat": receipt[0], "id": receipt[1]})
    return seq


def write_commit(commit: Commit, connection: sa.Connection) -> bool:
    row = {
        "seq": commit.seq,
        "format": commit.format,
        "snapshot": commit.snapshot,
        "due_at": commit.due_at,
        "updated_at": commit.at,
    }
    if commit.seq > 1:
        which = {
            "table": commit.code,
            "last_seq": commit.seq - 1,
            "seat": commit.seat,
            "id": commit.action_id,
        }
        if not connection.execute(_OVERWRITE, row | which).rowcount:
            return False
    elif connection.scalar(sa.select(tables.c.seq).where(tables.c.code == commit.code)) is None:
        connection.execute(tables.insert(), {"code": commit.code, **row})
    else:
        return False
    if game := commit.new_game:
        values = {"code": commit.code, "game": game.name, "format": commit.format, "setup": game.setup}
        connection.execute(games.insert(), {"id": commit.game_id, **values})
    if commit.final_names:
        connection.execute(
            games.update().where(games.c.id == commit.game_id).values(names=commit.final_names)
        )
    connection.execute(_APPEND, {name: getattr(commit, name) for name in _LOGGED})
    return True


def write_beat(wall: float, outage: float, connection: sa.Connection) -> float:
    row = connection.execute(heartbeat.select().with_for_update()).one()
    gap = wall - row.beat_at
    # Backwards too: a wall clock that is set back must not add to anyone's time.
    lost: float = row.lost + (gap if row.beat_at and abs(gap) > outage else 0)
    connection.execute(heartbeat.update().values(beat_at=wall, lost=lost))
    return lost


def _check_room(connection: sa.Connection) -> None:
    # Random, or PostgreSQL would compress it. No table has an empty code.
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
        row = await self._run(lambda db: db.execute(tables.select().where(tables.c.code == code)).first())
        return read_snapshot(row.seq, row.format, row.snapshot) if row else None

    async def game(self, game_id: str) -> StoredGame | None:
        row = await self._run(lambda db: db.execute(games.select().where(games.c.id == game_id)).first())
        if row is None:
            return None
        _require_known(row.format)
        return StoredGame(row.game, row.setup, row.names)

    async def events_since(self, code: str, seq: int, last: int) -> list[Logged]:
        """Up to `last`, since another server may have gone further than the caller knows."""
        return await self._events((log.c.code == code) & log.c.seq.between(seq + 1, last))

    async def events_of(self, game_id: str) -> list[Logged]:
        return await self._events(log.c.game_id == game_id)

    async def _events(self, which: sa.ColumnElement[bool]) -> list[Logged]:
        query = sa.select(log.c.game_id, log.c.events).where(which, log.c.events != "[]").order_by(log.c.seq)
        return await self._run(lambda db: [Logged(*row) for row in db.execute(query)])

    async def running_tables(self) -> list[str]:
        query = sa.select(tables.c.code).where(tables.c.due_at.is_not(None))
        return await self._run(lambda db: list(db.scalars(query)))

    async def check_room(self) -> None:
        """Raises `Unavailable` unless the database can take a large commit. It leaves nothing behind."""
        await self._run(_check_room)

    async def beat(self, wall: float, outage: float) -> float:
        """Record that a server runs. Returns the time lost so far in gaps longer than `outage`."""
        return await self._run(lambda db: write_beat(wall, outage, db))
