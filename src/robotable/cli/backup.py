"""`robotable backup` and `robotable restore`."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer

from robotable.cli.database import DatabaseOption, chosen_database
from robotable.cli.stopping import on_stop
from robotable.core.errors import BadInput
from robotable.core.reading import printable


def _tables(count: int) -> str:
    return f"{count:,} table{'' if count == 1 else 's'}"


def backup(
    file: Annotated[
        Path, typer.Argument(help="The file to write, or a folder for one named after the time.")
    ] = Path(),
    db: DatabaseOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy every table and replay into one SQLite file. The server may be running."""
    from robotable.store.backup import back_up

    if os.path.isdir(file):  # noqa: PTH112  # Unlike pathlib's, it does not raise on a name that is too long.
        file /= time.strftime("robotable-%Y%m%d-%H%M%S.sqlite")
    if os.path.lexists(file) and not (force and file.is_file()):
        raise BadInput("already exists; choose another name, or replace a file with --force", str(file))
    with on_stop():
        count = back_up(chosen_database(db), file)
    print(f"Saved {_tables(count)} to {printable(str(file))}")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or any SQLite database of Robotable's.")],
    db: DatabaseOption = None,
) -> None:
    """Put a backup into a database that has no tables yet."""
    from robotable.store import backup

    with on_stop():
        count = backup.restore(file, chosen_database(db))
    print(f"Restored {_tables(count)}")
