"""A backup is one SQLite file, whichever database it came from or goes to."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import gettempdir

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from robotable.core.errors import BadInput
from robotable.store import schema
from robotable.store.errors import cause_of
from robotable.store.migrating import UNHURRIED, known_revision, migrate
from robotable.store.opening import flush_fully, make_engine, open_engine, open_to_read, parse_url, unusable
from robotable.store.sqlite_file import file_of, in_memory, locked, with_companions
from robotable.store.unfinished_backups import draft_in

_ROWS = 500  # At a time.
_FAILURES = (SQLAlchemyError, sqlite3.Error, ImportError, ValueError)


def _url_of(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


@contextmanager
def _transaction(engine: sa.Engine, *, one_moment: bool = False) -> Iterator[sa.Connection]:
    try:
        with engine.connect() as db:
            if one_moment:
                db.execution_options(isolation_level="REPEATABLE READ")
            with db.begin():
                if engine.name == "postgresql":
                    db.exec_driver_sql(UNHURRIED)
                yield db
    finally:
        engine.dispose()


def _revision(db: sa.Connection) -> str:
    if (revision := known_revision(db)) is None:
        raise ValueError("Robotable has never used it")
    return revision


def _count(db: sa.Connection) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(schema.tables)).scalar_one()


def _copy_rows(source: sa.Connection, target: sa.Connection) -> None:
    """Copy between two databases of the same revision, which need not be the latest."""
    found = sa.MetaData()
    found.reflect(target, only=lambda name, _: name in schema.metadata.tables)
    for table in found.sorted_tables:
        target.execute(table.delete())
        for rows in source.execute(table.select().execution_options(yield_per=_ROWS)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])


def _copy(url: sa.URL, file: Path) -> int:
    """The database as it stood at one moment. It is only read, so it is not upgraded either."""
    if url.get_backend_name() == "sqlite":
        if not (original := file_of(url)) or not original.is_file():
            raise ValueError("there is no such file")
        with closing(open_to_read(original)) as source, closing(sqlite3.connect(file)) as target:
            flush_fully(target)
            source.backup(target)
            target.execute("PRAGMA journal_mode=DELETE")  # One file, with no log beside it.
    else:
        with (
            _transaction(make_engine(url), one_moment=True) as db,
            _transaction(make_engine(_url_of(file))) as to,
        ):
            migrate(to, _revision(db))
            _copy_rows(db, to)
    with _transaction(make_engine(_url_of(file))) as copy:
        _revision(copy)
        if (verdict := copy.exec_driver_sql("PRAGMA quick_check").scalar()) != "ok":
            raise ValueError(f"it is damaged: {' '.join(str(verdict).split()[:20])}")
        return _count(copy)


def _in_use(file: Path, url: sa.URL) -> bool:
    """Whether it is one of this database's own files, or a file of another that a server has open."""
    path, original = Path(os.path.realpath(file)), file_of(url)
    owners = [Path(str(path).removesuffix(suffix)) for suffix in ("", "-wal", "-shm")]
    if any(Path(f"{owner}-wal").exists() for owner in owners):
        return True
    # Compare the files as well as their names, since some disks ignore case.
    same = original is not None and original.exists() and path.exists() and path.samefile(original)
    return same or (original is not None and path in with_companions(original))


def back_up(database: str, file: Path) -> int:
    """The number of tables in the backup. `file` appears whole or not at all."""
    url = parse_url(database)
    try:
        if _in_use(file, url):
            raise BadInput("that is a database in use; choose another name for the backup", str(file))
        with draft_in(file.parent) as draft:
            try:
                count = _copy(url, draft)
            except _FAILURES as error:
                if "disk is full" in cause_of(error):
                    raise BadInput("cannot be written: the disk is full", str(file)) from None
                raise unusable(url, error) from None
            draft.replace(file)
    except OSError as error:
        raise BadInput(f"cannot be written: {error.strerror}", str(file)) from None
    return count


def restore(file: Path, database: str) -> int:
    """The number of tables put into a database, which must be empty. It gets them all, or none."""
    url = parse_url(database)
    if in_memory(url):
        raise unusable(url, ValueError("it is in memory, so the tables would be lost at once"))
    with ExitStack() as stack:
        try:
            draft = stack.enter_context(draft_in(Path(gettempdir())))  # Upgraded in place of the backup.
            count = _copy(_url_of(file), draft)
        except (*_FAILURES, OSError) as error:
            raise BadInput(f"cannot be restored: {cause_of(error)}", str(file)) from None
        if target := file_of(url):
            stack.enter_context(locked(target))
        try:
            with (
                _transaction(make_engine(_url_of(draft))) as source,
                _transaction(open_engine(database)) as db,
            ):
                migrate(source)
                if _count(db):
                    raise ValueError("it already has tables; restore into a new one")
                if db.scalar(sa.select(schema.players.c.id).limit(1)):
                    raise ValueError("it already has players; restore into a new one")
                _copy_rows(source, db)
        except _FAILURES as error:
            raise unusable(url, error) from None
    return count
