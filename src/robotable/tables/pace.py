"""Slow games: their clocks run while nobody is present, and they leave memory between visits."""

from robotable.core.fields import HOUR
from robotable.core.game import Wait
from robotable.tables.table import Table

# With no visit for this many turns' time, a game stops, and an owner gets a stand-in.
ABSENT_TURNS = 3
# A table is in memory for this long before anything falls due, so that its jobs are done by then.
LOAD_AHEAD_SECONDS = 600


def is_slow(table: Table) -> bool:
    return bool(table.options.get("pace_hours"))


def longest_absence(table: Table) -> float | None:
    """The seconds for which it is normal to be away from a slow table. None for a live one."""
    return ABSENT_TURNS * table.options["pace_hours"] * HOUR if is_slow(table) else None


def runs_unattended(table: Table, wait: Wait | None) -> bool:
    """Whether the clock runs with nobody present.

    A game that everyone has left must not play on for ever. It stops just as a question opens, so that
    whoever comes back has the whole clock.
    """
    if wait is None or (absence := longest_absence(table)) is None or not table.away:
        return False
    return wait.opens + table.offset < max(table.away.values()) + absence


def needed_at(table: Table, wait: Wait | None, due: float, now: float) -> float:
    """The server time at which a server is next needed, if `due` is when something next falls due.

    A far deadline can wait only if nobody is shown as present and no bot has a move to make.
    """
    if wait is None or table.stopped_at is not None:
        return due
    if any(seat.here for seat in table.seats) or not table.bots.isdisjoint(wait.seats):
        return due if due <= now + LOAD_AHEAD_SECONDS else now
    return wait.deadline + table.offset
