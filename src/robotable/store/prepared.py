"""The statements that every action runs. On SQLite, SQLAlchemy's own work would cost as much as the flush."""

import sqlite3
from operator import attrgetter
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

_PREFIX = "given_"  # A parameter may not be named like a column.


def given(field: str) -> sa.BindParameter[Any]:
    """Stands for this field of the record that the statement is run with."""
    return sa.bindparam(_PREFIX + field)


class Prepared:
    """A statement whose parameters are all `given`, and only text and numbers."""

    def __init__(self, statement: sa.Insert | sa.Update) -> None:
        compiled = statement.compile(dialect=sqlite.dialect())
        self._statement, self._text, self._names = statement, compiled.string, compiled.positiontup or []
        self._values = attrgetter(*(name.removeprefix(_PREFIX) for name in self._names))

    def run(self, db: sa.Connection, record: object) -> int:
        """The number of rows changed."""
        if isinstance(driver := db.connection.dbapi_connection, sqlite3.Connection):
            return driver.execute(self._text, self._values(record)).rowcount
        return db.execute(self._statement, dict(zip(self._names, self._values(record), strict=True))).rowcount
