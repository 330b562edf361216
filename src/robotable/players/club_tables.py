"""The tables that a club has open."""

import time
from collections.abc import Iterable

from pydantic import BaseModel

from robotable.core.fields import HOUR, AnyOptions
from robotable.tables.expiry import DAY
from robotable.tables.pace import is_slow
from robotable.tables.table import Status, Table, read_table

MOST_OPEN_TABLES = 10
# How long a table is shown after someone last joined it, or a game began or ended there.
LONGEST_SHOWN = 14 * DAY  # If it is slow,
_SHOWN = 6 * HOUR  # or live,
_SHOWN_FINISHED = HOUR  # or if its game is over.


class OpenTable(BaseModel):
    """A table of a club."""

    code: str
    """The table's code."""
    key: str | None
    """The key of its link."""
    game: str
    """The name of the game."""
    options: AnyOptions
    """The table's options, apart from files."""
    status: Status
    """As in an update."""
    names: list[str]
    """Of those who are seated."""


def _shown_for(table: Table) -> float:
    if table.status == "finished":
        return _SHOWN_FINISHED
    return LONGEST_SHOWN if is_slow(table) else _SHOWN


def open_tables(settings: Iterable[tuple[str, float]]) -> list[OpenTable]:
    """From each table's settings, with the time at which its seats or its status last changed."""
    tables = ((read_table(text), since) for text, since in settings)
    return [
        OpenTable(
            code=table.code,
            key=table.link_key,
            game=table.game,
            options=table.short_options,
            status=table.status,
            names=[table.seats[seat].name for seat in table.seated],
        )
        for table, since in tables
        if time.time() < since + _shown_for(table)
    ]
