"""Who hosts a table: its owner, or a stand-in while the owner is away."""

from robotable.tables.pace import longest_absence
from robotable.tables.table import Table

HOST_AWAY_SECONDS = 60


def next_owner(table: Table) -> int:
    """When the owner leaves for good, their stand-in follows them, or else someone who is here."""
    people = [number for number, seat in enumerate(table.seats) if seat.person]
    if not people or table.owner in people:
        return table.owner
    return table.host if table.host in people else min(table.here or people)


def _stand_ins(table: Table) -> list[int]:
    """Those who are here, and were seated before the owner went away."""
    left_at = table.seats[table.owner].away_since
    return [number for number in table.here if left_at is None or table.seats[number].seated_at <= left_at]


def stand_in_due(table: Table) -> float | None:
    """The server time at which someone takes over from a host who is away."""
    away_since = table.seats[table.host].away_since
    if away_since is None or not _stand_ins(table):
        return None
    return away_since + (longest_absence(table) or HOST_AWAY_SECONDS)


def next_host(table: Table, server_time: float) -> int:
    if table.owner in table.here or not table.seats[table.host].person:
        return table.owner
    due = stand_in_due(table)
    return min(_stand_ins(table)) if due is not None and due <= server_time else table.host
