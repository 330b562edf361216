"""The `--db` flag."""

from typing import Annotated

import typer

from robotable.core.errors import RobotableError

DatabaseOption = Annotated[
    str | None,
    typer.Option("--db", metavar="URL", help="An SQLAlchemy URL. By default, SQLite in your data folder."),
]


def default_database() -> str:
    from platformdirs import user_data_path
    from sqlalchemy import URL

    folder = user_data_path("robotable", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = f"cannot make the database's folder {folder}: {error.strerror}; choose another with --db"
        raise RobotableError("unavailable", message) from None
    return URL.create("sqlite", database=str(folder / "tables.sqlite")).render_as_string()
