"""Bringing a database's schema up to date, and refusing one from a newer version."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from robotable.store import schema

VERSION_TABLE = "robotable_version"
UNHURRIED = "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0"
_MIGRATION_LOCK = int.from_bytes(b"robotabl")


def _config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def known_revision(connection: sa.Connection) -> str | None:
    """None for a database that Robotable has not used. One from a newer version is an error."""
    known = {script.revision for script in ScriptDirectory.from_config(_config(connection)).walk_revisions()}
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    if (current := context.get_current_revision()) and current not in known:
        raise ValueError("it was written by a newer Robotable; upgrade to open it")
    return current


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(UNHURRIED)
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if (encoding := connection.scalar(sa.text("SHOW server_encoding"))) not in ("UTF8", "SQL_ASCII"):
            raise ValueError(f"its encoding is {encoding}, and names need UTF8")
    known_revision(connection)
    command.upgrade(_config(connection), revision)
    connection.execute(schema.heartbeat.update().values(id=1))  # A read-only database should fail here.
