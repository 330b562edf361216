"""The statements that every action runs. On SQLite, SQLAlchemy's own work would cost as much as the flush."""

from collections.abc import Mapping
from functools import lru_cache

import sqlalchemy as sa


@lru_cache(maxsize=16)
def _compiled(statement: sa.Insert | sa.Update, dialect: sa.Dialect) -> tuple[str, list[str]]:
    compiled = statement.compile(dialect=dialect)
    return compiled.string, compiled.positiontup or []


def run_prepared(db: sa.Connection, statement: sa.Insert | sa.Update, values: Mapping[str, object]) -> int:
    """The number of rows changed. `values` has every parameter, and only text and numbers."""
    if db.dialect.name != "sqlite":
        return db.execute(statement, values).rowcount
    text, order = _compiled(statement, db.dialect)
    cursor = db.connection.cursor()
    cursor.execute(text, [values[name] for name in order])
    return cursor.rowcount
