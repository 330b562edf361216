"""The log of tables, on both kinds of database."""

import asyncio
import sqlite3
from contextlib import closing
from threading import Event

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from robotable.store import schema
from robotable.store.database import Database
from robotable.store.errors import Unavailable
from robotable.store.migrating import VERSION_TABLE
from robotable.store.store import FORMAT, Commit, Logged, NewGame, Store, write_commit
from tests.kit.postgres import sql

FIRST = Commit("BCDFG", 1, "first", "[1]", due_at=None, at=0.0, settings="seats")
SECOND = Commit(
    "BCDFG", 2, "second", "[2]", 5.0, 1.0, None, "game", NewGame("rally", "setup"), seat=0, action_id="id"
)

run = asyncio.run
only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        yield database


@pytest.fixture
def store(database):
    return Store(database)


def test_the_migrations_build_the_schema(database):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, schema.metadata)

    assert run(database.run(differences)) == []


@only_sqlite
def test_sqlite_flushes_every_commit_to_its_write_ahead_log(database):
    def settings(connection):
        names = "journal_mode", "synchronous", "fullfsync"
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    assert run(database.run(settings)) == ["wal", 2, 1]


def test_a_commit_is_read_back(store):
    assert run(store.commit(FIRST))
    assert run(store.running_tables()) == []
    assert run(store.commit(SECOND))
    assert run(store.snapshot("BCDFG")) == (2, FORMAT, "second", "seats")
    assert run(store.running_tables()) == ["BCDFG"]
    assert run(store.events_since("BCDFG", 0, 9)) == [Logged(None, "[1]"), Logged("game", "[2]")]
    assert run(store.events_since("BCDFG", 1, 9)) == run(store.events_of("game")) == [Logged("game", "[2]")]
    assert [run(store.receipt("BCDFG", (seat, "id"))) for seat in (0, 1)] == [2, None]
    assert run(store.game("game")).setup == "setup"


def test_settings_stay_until_a_commit_has_new_ones(store):
    run(store.commit(FIRST))
    for seq, (given, kept) in enumerate([(None, "seats"), ("more", "more"), (None, "more")], start=2):
        assert run(store.commit(FIRST._replace(seq=seq, settings=given)))
        assert run(store.snapshot("BCDFG")).settings == kept


def test_the_time_that_a_table_is_due_is_stored_whether_or_not_it_has_changed(store):
    run(store.commit(FIRST))
    for seq, due_at in enumerate([None, 5.0, 5.0, 6.0, None], start=2):
        assert run(store.commit(FIRST._replace(seq=seq, due_at=due_at)))
        row = run(store.database.run(lambda db: db.execute(schema.tables.select()).one()))
        assert (row.seq, row.due_at) == (seq, due_at)


def test_a_commit_whose_seq_or_receipt_is_taken_writes_nothing(store):
    run(store.commit(FIRST))
    run(store.commit(SECOND))
    run(store.refuse("BCDFG", (1, "refused"), "reply", 9))
    late = FIRST._replace(snapshot="late", settings="late")
    for commit in (
        late._replace(seq=3, seat=1, action_id="refused"),
        late,
        late._replace(seq=2),
        late._replace(seq=4),
        late._replace(seq=3, seat=0, action_id="id"),
        late._replace(seq=3, seat=0, action_id="id", due_at=SECOND.due_at),
    ):
        assert not run(store.commit(commit))
    assert run(store.snapshot("BCDFG")) == (2, FORMAT, "second", "seats")
    assert len(run(store.events_since("BCDFG", 0, 9))) == 2


def test_a_tables_latest_refusals_outlive_the_server(database_url):
    with closing(Database(database_url)) as database:
        store = Store(database)
        run(store.refuse("OTHER", (0, "a"), "elsewhere", 2))
        for action_id, reply in ("a1", "b2", "c3", "c4"):
            run(store.refuse("BCDFG", (0, action_id), reply, 2))
    with closing(Database(database_url)) as database:
        store = Store(database)
        assert [run(store.refusal("BCDFG", (0, action_id))) for action_id in "abc"] == [None, "2", "3"]
        assert run(store.refusal("BCDFG", (1, "c"))) is None
        assert run(store.refusal("OTHER", (0, "a"))) == "elsewhere"


def in_one_batch(database, *works):
    """Queues them all while the database is busy."""

    async def main():
        gate = Event()
        blocker = asyncio.create_task(database.run(lambda _: gate.wait()))
        answers = asyncio.gather(*works, return_exceptions=True)
        await asyncio.sleep(0)
        gate.set()
        await asyncio.gather(blocker, return_exceptions=True)
        return await answers

    return run(main())


@only_sqlite
def test_work_that_arrives_together_shares_a_transaction(database):
    statements = []
    run(database.run(lambda db: db.connection.dbapi_connection.set_trace_callback(statements.append)))
    statements.clear()
    in_one_batch(database, *(database.run(lambda db: db.scalar(sa.select(7))) for _ in range(20)))
    assert statements.count("SELECT 7") == 20
    assert 1 <= statements.count("BEGIN IMMEDIATE") == statements.count("COMMIT") <= 2


def test_work_that_fails_part_of_the_way_leaves_nothing(database, store):
    def half(db):
        write_commit(FIRST, db)
        raise ZeroDivisionError

    for _ in range(2):  # SQLAlchemy takes a first transaction for its own, but not those that follow.
        with pytest.raises(ZeroDivisionError):
            run(database.run(half))
        assert run(store.snapshot("BCDFG")) is None


def test_one_tables_failure_does_not_fail_its_batch(database, store):
    run(store.commit(FIRST))
    run(store.commit(SECOND))
    clash = SECOND._replace(seq=3, action_id=None)  # Its game's id is taken.
    commits = FIRST._replace(code="A"), clash, FIRST._replace(code="B")
    first, failed, last = in_one_batch(database, *map(store.commit, commits))
    assert (first, type(failed), last) == (True, Unavailable, True)
    assert "setup" not in failed.message
    assert run(store.snapshot("BCDFG")) == (2, FORMAT, "second", "seats")


def test_rows_in_a_newer_format_are_refused(store, database_url):
    run(store.commit(FIRST))
    run(store.commit(SECOND))
    for name in ("robotable_tables", "robotable_games"):
        sql(database_url, f"UPDATE {name} SET format = 99")
    for read in (store.snapshot("BCDFG"), store.game("game")):
        with pytest.raises(Unavailable, match="newer Robotable"):
            run(read)


def test_only_long_gaps_in_the_heartbeat_count_as_lost(store):
    assert [run(store.beat(wall, 2)) for wall in (1000, 1001, 1003, 1013, 1014, 914)] == [
        0,
        0,
        0,
        10,
        10,
        -90,
    ]


@only_sqlite
def test_a_batch_waits_only_once_for_a_file_that_is_locked(database, monkeypatch):
    monkeypatch.setattr("robotable.store.database._SLOW_SECONDS", 0)
    tries = []

    def locked(_):
        tries.append(None)
        raise sqlite3.OperationalError("database is locked")

    failures = in_one_batch(database, *(database.run(locked) for _ in range(20)))
    assert {type(failure) for failure in failures} == {Unavailable} and len(tries) <= 2
