"""SQLite goes on writing to a file that has been deleted, and all of it is lost when the server stops."""

import os
import sqlite3

import sqlalchemy as sa


def _identity(path: str) -> int | None:
    try:
        return os.stat(path).st_ino  # noqa: PTH116  # It runs at every flush, and pathlib's costs more.
    except OSError:
        return None


class SqliteFileGuard:
    def __init__(self, engine: sa.Engine) -> None:
        self._path = ""  # Also for a database in memory.
        if engine.name == "sqlite":
            with engine.connect() as connection:
                self._path = connection.exec_driver_sql("PRAGMA database_list").all()[0].file
        self._identity = _identity(self._path)

    def check(self) -> None:
        if self._path and _identity(self._path) != self._identity:
            raise sqlite3.OperationalError(
                f"{self._path} was moved, deleted or replaced; put it back, or restart"
            )
