"""Opening a database: upgrades, and what is refused."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from robotable.store import migrating, opening, schema
from robotable.store.database import Database
from robotable.store.errors import Unavailable
from robotable.store.listing import stored_tables
from robotable.store.migrating import VERSION_TABLE
from tests.kit.postgres import sql

RELEASED = Path(__file__).parents[1] / "released" / "0.1" / "tables.sql"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tables.sqlite"


def write(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def test_a_database_from_a_newer_version_is_refused_untouched(file):
    write(
        file, f"CREATE TABLE {VERSION_TABLE} (version_num TEXT); INSERT INTO {VERSION_TABLE} VALUES ('9999')"
    )
    before = file.read_bytes()
    with pytest.raises(Unavailable, match="newer Robotable"):
        Database(f"sqlite:///{file}")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_a_migration_that_fails_half_way_leaves_nothing_behind(file):
    write(file, "CREATE TABLE robotable_log (theirs TEXT)")
    before = file.read_bytes()
    with pytest.raises(Unavailable, match="already exists"):
        Database(f"sqlite:///{file}")
    assert file.read_bytes() == before


def refused(url):
    with pytest.raises(Unavailable) as error:
        Database(url)
    return error.value.message


@pytest.mark.parametrize("killed", [False, True])
def test_so_is_one_with_a_write_ahead_log_even_if_its_server_was_killed(file, killed):
    Database(f"sqlite:///{file}").close()
    (left := file.parent / "left").mkdir()
    with closing(sqlite3.connect(file)) as newer:
        newer.executescript(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
        for path in file.parent.glob("tables.*") if killed else ():
            shutil.copy(path, left)
    folder = left if killed else file.parent

    def contents():  # The -shm file is only an index of the log.
        return {path: path.read_bytes() for path in folder.glob("tables.*") if not path.name.endswith("-shm")}

    before = contents()
    assert "newer Robotable" in refused(f"sqlite:///{folder / file.name}")
    assert (contents(), len(before)) == (before, 1 + killed)


def test_postgresql_from_a_newer_version_is_refused_with_no_row_rewritten(postgres):
    Database(url := postgres.create()).close()
    sql(url, f"UPDATE {VERSION_TABLE} SET version_num = '9999'")

    def rows():
        return [
            sql(url, f"SELECT xmin, xmax, * FROM {name}") for name in (VERSION_TABLE, *schema.metadata.tables)
        ]

    before = rows()
    assert "newer Robotable" in refused(url)
    assert rows() == before


def test_the_first_release_is_upgraded_with_every_row_and_starts_to_age_only_then(database_url, tmp_path):
    write(old := tmp_path / "old.sqlite", RELEASED.read_text("utf-8"))
    first, engine = sa.MetaData(), opening.make_engine(opening.parse_url(database_url))
    with engine.begin() as db:
        migrating.migrate(db, "0001")
        first.reflect(db, only=lambda name, _: name != VERSION_TABLE)
        rows = {table: sql(f"sqlite:///{old}", f"SELECT * FROM {table}") for table in first.tables.values()}
        for table in rows:
            db.execute(table.delete())
            db.execute(table.insert(), [row._asdict() for row in rows[table]])
    engine.dispose()

    Database(database_url).close()

    tables = first.tables["robotable_tables"]
    for table in rows.keys() - {tables}:
        assert set(sql(database_url, str(table.select()))) == set(rows[table]) != set()
    settings = dict(sql(database_url, "SELECT code, settings FROM robotable_settings"))
    assert (
        {
            row.code: row._asdict()
            | {"snapshot": json.loads(row.snapshot) | {"table": json.loads(settings[row.code])}}
            for row in sql(database_url, str(tables.select()))
        }
        == {row.code: row._asdict() | {"snapshot": json.loads(row.snapshot)} for row in rows[tables]}
        != {}
    )
    [(kept_until,)] = sql(database_url, "SELECT kept_until FROM robotable_heartbeat")
    assert kept_until == sql(f"sqlite:///{old}", "SELECT beat_at - lost FROM robotable_heartbeat")[0][0]


def test_many_tables_and_damaged_ones_are_listed_alike_before_and_after_their_settings_move(database_url):
    sound = {f"T{n:04}": json.dumps({"table": {"name": f"Zoë 🤖 {n}"}, "state": n}) for n in range(450)}
    damaged = {"A": "torn", "T0200x": "[1]", "Y": "{}", "Z": "null"}
    engine = opening.make_engine(opening.parse_url(database_url))
    with engine.begin() as db:
        migrating.migrate(db, "0006")
        row = {"seq": 1, "format": 2, "updated_at": 0}
        db.execute(
            schema.tables.insert(), [{"code": c, "snapshot": s, **row} for c, s in (sound | damaged).items()]
        )
    engine.dispose()
    listed = list(stored_tables(database_url))

    Database(database_url).close()

    assert list(stored_tables(database_url)) == listed
    settings = {table.code: table.settings for table in listed}
    assert [json.loads(settings[code]) for code in sound] == [{"name": f"Zoë 🤖 {n}"} for n in range(450)]
    snapshots = dict(sql(database_url, "SELECT code, snapshot FROM robotable_tables"))
    assert snapshots == {code: json.dumps({"state": n}) for n, code in enumerate(sound)} | damaged


def test_servers_that_start_at_once_migrate_once(postgres):
    """On SQLite the file's lock admits only one."""
    database_url = postgres.create()
    program = (
        "import sys; from robotable.store.database import Database; "
        "print(flush=True); sys.stdin.read(); Database(sys.argv[1]).close()"
    )
    command, pipe = [sys.executable, "-c", program, database_url], subprocess.PIPE
    starters = [subprocess.Popen(command, stdin=pipe, stdout=pipe) for _ in range(3)]
    for starter in starters:
        starter.stdout.readline()
        starter.stdout.close()
    for starter in starters:
        starter.stdin.close()
    assert [starter.wait() for starter in starters] == [0] * 3


@pytest.mark.parametrize("scheme", ["postgres", "postgresql"])
def test_a_url_as_hosting_services_give_it_opens(postgres, scheme):
    with closing(Database(postgres.create().replace("postgresql+psycopg", scheme))) as database:
        assert database.shared


def test_an_encoding_that_cannot_hold_every_name_is_refused(postgres):
    assert "names need UTF8" in refused(postgres.create("ENCODING LATIN1 TEMPLATE template0"))


def test_a_missing_driver_says_how_to_get_it(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install 'psycopg[binary]'" in refused(postgres.url("postgres"))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql+psycopg://robotable:hunter2@{}/missing", "does not exist"),
        ("postgresql+psycopg://robotable@{}/missing?password=hunter2", "does not exist"),
        ("postgresql+psycopg://robotable:hunter2@{}/missing?colour=red", "colour"),
        ("postgresql+psycopg://robotable:my@hunter2@{}/missing", "%40"),
        ("postgresql+psycopg://robotable:my@hunter2/x@{}/missing", "%40"),
        ("postgresql+psycopg://robotable:my@hunter2?x@{}/missing", "%40"),
        ("postgresql+psycopg://robotable:hunter2{}/missing", "must be a URL"),
        ("postgresql+nothing://robotable:hunter2@{}/missing", "nothing"),
    ],
)
def test_a_password_is_never_shown(postgres, monkeypatch, url, cause):
    if cause == "%40":  # Such a URL seems to name another host, which must not be tried.
        monkeypatch.setattr(opening, "make_engine", lambda _: pytest.fail("it was taken for an address"))
    message = refused(url.format(f"127.0.0.1:{postgres.port}"))
    assert cause in message and "hunter2" not in message
