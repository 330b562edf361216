"""What tables read from the database and write to it."""

from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from robotable.store.database import Database
from robotable.store.errors import Unavailable
from robotable.store.prepared import run_prepared
from robotable.store.schema import games, heartbeat, log, tables

# Of the text in snapshots, set-ups and events. Raise it with any change that old text cannot follow.
FORMAT = 1

Receipt = tuple[int, str]  # A seat, and the id of its action.


@dataclass(frozen=True)
class NewGame:
    name: str
    setup: str


@dataclass(frozen=True)
class Commit:
    code: str
    seq: int
    snapshot: str
    events: str
    due_at: float | None
    at: float
    game_id: str | None = None
    new_game: NewGame | None = None
    final_names: str | None = None
    receipt: Receipt | None = None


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


# Built once, since building a statement costs more than running it.
_RECEIPT = sa.select(log.c.seq).where(
    log.c.code == sa.bindparam("table"),
    log.c.seat == sa.bindparam("seat"),
    log.c.action_id == sa.bindparam("id"),
)
_OVERWRITE = (
    tables.update()
    .where(
        tables.c.code == sa.bindparam("table"), tables.c.seq == sa.bindparam("expected"), ~_RECEIPT.exists()
    )
    .values({name: sa.bindparam(name) for name in ("seq", "format", "snapshot", "due_at", "updated_at")})
)
_APPEND = log.insert()


def _find_receipt(code: str, receipt: Receipt, connection: sa.Connection) -> int | None:
    seq: int | None = connection.scalar(_RECEIPT, {"table": code, "seat": receipt[0], "id": receipt[1]})
    return seq


def write_commit(commit: Commit, connection: sa.Connection) -> bool:
    code, seq = commit.code, commit.seq
    row = {"seq": seq, "format": FORMAT, "snapshot": commit.snapshot, "due_at": commit.due_at}
    row["updated_at"] = commit.at
    seat, action_id = commit.receipt or (None, None)
    if seq > 1:
        guards = {"table": code, "expected": seq - 1, "seat": seat, "id": action_id}
        if not run_prepared(connection, _OVERWRITE, guards | row):
            return False
    elif connection.scalar(sa.select(tables.c.seq).where(tables.c.code == code)) is None:
        connection.execute(tables.insert(), {"code": code, **row})
    else:
        return False
    if game := commit.new_game:
        values = {
            "id": commit.game_id,
            "code": code,
            "game": game.name,
            "format": FORMAT,
            "setup": game.setup,
        }
        connection.execute(games.insert(), values)
    if commit.final_names:
        connection.execute(
            games.update().where(games.c.id == commit.game_id).values(names=commit.final_names)
        )
    entry = {"code": code, "seq": seq, "game_id": commit.game_id, "seat": seat, "action_id": action_id}
    run_prepared(connection, _APPEND, {**entry, "format": FORMAT, "events": commit.events})
    return True


def write_beat(wall: float, outage: float, connection: sa.Connection) -> float:
    row = connection.execute(heartbeat.select().with_for_update()).one()
    gap = wall - row.beat_at
    # Backwards too: a wall clock that is set back must not add to anyone's time.
    lost: float = row.lost + (gap if row.beat_at and abs(gap) > outage else 0)
    connection.execute(heartbeat.update().values(beat_at=wall, lost=lost))
    return lost


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._run = database.run

    async def commit(self, commit: Commit) -> bool:
        """Write it all, or nothing and return False if its `seq` or its receipt is already taken."""
        return await self._run(partial(write_commit, commit))

    async def receipt(self, code: str, receipt: Receipt) -> int | None:
        """The `seq` at which this action was committed, if it was."""
        return await self._run(partial(_find_receipt, code, receipt))

    async def snapshot(self, code: str) -> tuple[int, str] | None:
        row = await self._run(lambda db: db.execute(tables.select().where(tables.c.code == code)).first())
        if row is None:
            return None
        _require_known(row.format)
        return row.seq, row.snapshot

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

    async def beat(self, wall: float, outage: float) -> float:
        """Record that a server runs. Returns the time lost so far in gaps longer than `outage`."""
        return await self._run(lambda db: write_beat(wall, outage, db))
