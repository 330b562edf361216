"""The `--db` flag."""

from pathlib import Path
from typing import Annotated

import typer

from robotable.core.errors import RobotableError

DATABASE_VARIABLE = "ROBOTABLE_DB"

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        envvar=DATABASE_VARIABLE,
        help="An SQLAlchemy URL. By default, SQLite in your data folder.",
    ),
]


def default_file() -> Path:
    from platformdirs import user_data_path

    return user_data_path("robotable", appauthor=False) / "tables.sqlite"


def chosen_database(db: str | None) -> str:
    """The URL to use. An empty one, as from an unset variable, does not stand for the default."""
    from sqlalchemy import URL

    if db is not None:
        return db
    file = default_file()
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = f"cannot make the database's folder {file.parent}: {error.strerror}"
        raise RobotableError("unavailable", f"{cause}; choose another with --db") from None
    return URL.create("sqlite", database=str(file)).render_as_string()
