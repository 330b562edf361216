"""The file behind an SQLite URL: where it is, who may read it, and which server is using it."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import sqlalchemy as sa
from filelock import FileLock, Timeout

from robotable.store.errors import Unavailable

PRIVATE = 0o600  # A database holds the hands of running games.
LOCK_SECONDS = 2.0  # For a server that is stopping to let go.
_COMPANIONS = ("-wal", "-shm", "-journal", ".lock", ".address")


def _uri_option(url: sa.URL, name: str) -> object:
    return url.query.get(name) if _is_uri(url) else None


def _is_uri(url: sa.URL) -> bool:
    return (url.database or "").startswith("file:") and sa.util.asbool(url.query.get("uri"))


def given_name(url: sa.URL) -> str:
    """What an SQLite URL calls its file, in the plain form or in SQLite's own `file:` form."""
    name = url.database or ""
    return url2pathname(urlsplit(name).path) if _is_uri(url) else name


def in_memory(url: sa.URL) -> bool:
    asked = _uri_option(url, "mode") == "memory" or _uri_option(url, "vfs") == "memdb"
    return url.get_backend_name() == "sqlite" and (asked or given_name(url) == ":memory:")


def file_of(url: sa.URL) -> Path | None:
    """The same path however the URL spells it. None for a database that is not an SQLite file."""
    if url.get_backend_name() != "sqlite" or in_memory(url):
        return None
    # SQLAlchemy drops each `..` before it follows links, unless it leaves the name to SQLite.
    name = given_name(url) if _is_uri(url) else os.path.abspath(given_name(url))  # noqa: PTH100
    return Path(os.path.realpath(name))


def with_companions(file: Path) -> list[Path]:
    """A database's file, and those that it may have beside it."""
    return [file, *(Path(f"{file}{suffix}") for suffix in _COMPANIONS)]


def create_private(file: Path) -> None:
    """Create the file so that only its owner can read it. SQLite gives its log the same mode."""
    with suppress(OSError):  # The file exists, or SQLite will say what is wrong.
        file.touch(PRIVATE, exist_ok=False)


def make_private(file: Path) -> None:
    """Close a database that everyone can read. One that its owner shares only with a group is left alone."""
    for path in with_companions(file):
        with suppress(OSError):  # It does not exist, is another user's, or is on a disk without modes.
            if path.stat().st_mode & stat.S_IRWXO:
                path.chmod(PRIVATE)


@contextmanager
def holding(lock_file: Path, seconds: float) -> Iterator[None]:
    """Raises `Timeout` if another process holds it. The system lets go of it if this one is killed."""
    with FileLock(lock_file, timeout=seconds, mode=PRIVATE):
        try:
            yield
        finally:
            with suppress(OSError):  # On Windows the library removes it instead.
                lock_file.unlink()


@contextmanager
def locked(file: Path, address: str | None = None) -> Iterator[None]:
    """Keep other servers off a database, and tell them this one's `address`. A backup needs no lock."""
    # Apart from the lock's own file, which Windows lets no other process read.
    note = Path(f"{file}.address")
    with ExitStack() as stack:
        try:
            if not file.parent.is_dir():
                raise _unopenable(file, "its folder does not exist")
            if file.exists() and not file.is_file():
                raise _unopenable(file, "it is not a file")
            stack.enter_context(holding(Path(f"{file}.lock"), LOCK_SECONDS))
            note.unlink(missing_ok=True)  # A killed server may have left one.
            stack.callback(note.unlink, missing_ok=True)
            if _open_under_another_name(file):
                raise _unopenable(file, "another program has it open under another name, a hard link")
            if address:
                create_private(note)
                note.write_text(address, "utf-8")
        except Timeout:
            raise _in_use(file, note) from None
        except OSError as error:
            raise _unopenable(file, error.strerror) from None
        yield


def _open_under_another_name(file: Path) -> bool:
    """Each hard link has a lock file of its own, but SQLite's locks are on the database itself."""
    if not file.exists() or file.stat().st_nlink == 1:
        return False
    try:
        with closing(sqlite3.connect(file, timeout=LOCK_SECONDS)) as connection:
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _unopenable(file: Path, cause: str | None) -> Unavailable:
    return Unavailable("unavailable", f"cannot use the database {file}: unable to open it: {cause}")


def _in_use(file: Path, note: Path) -> Unavailable:
    try:
        user = f"is already running at {note.read_text('utf-8')} with the database {file}; open that address"
    except OSError:
        user = f"is already using the database {file}; wait for it"
    return Unavailable("database_in_use", f"Robotable {user}, stop it, or choose another database with --db")
