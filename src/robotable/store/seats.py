"""Where each player sits, so that their tables can be found without opening any."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from robotable.store.schema import seats, settings, table_settings, tables

_CLUB_SEATS = 500  # The latest of a club's seats, among which its open tables are looked for.


class BoundSeat(NamedTuple):
    seat: int
    player: str
    status: str  # The table's, or "left".
    club: str | None  # The table's.


def write_seats(code: str, bound: Sequence[BoundSeat], db: sa.Connection) -> None:
    db.execute(seats.delete().filter_by(code=code))
    if bound:
        db.execute(seats.insert(), [{"code": code, "since": time.time(), **each._asdict()} for each in bound])


def codes_of(player: str, db: sa.Connection) -> list[str]:
    """Every stored table that has a seat of this player's, even one that they have left."""
    return list(db.scalars(sa.select(seats.c.code).filter_by(player=player).distinct()))


def current_snapshots(player: str, idle_since: float, most: int, db: sa.Connection) -> list[tuple[str, str]]:
    """The settings and snapshot of each of a player's running games.

    Then come those of their other tables that have changed since that time.
    """
    theirs = (
        sa.select(table_settings, tables.c.snapshot)
        .select_from(tables)
        .join(seats, seats.c.code == tables.c.code)
        .where(seats.c.player == player)
        .order_by(seats.c.since.desc())
    )
    running = db.execute(theirs.where(seats.c.status == "playing").limit(most)).all()
    recent = theirs.where(seats.c.status.in_(["lobby", "finished"]), seats.c.since > idle_since)
    return [*running, *db.execute(recent.limit(most - len(running)))]


def club_settings(club: str, after: float, most: int, db: sa.Connection) -> list[tuple[str, float]]:
    """Of a club's tables whose seats have changed since that time, and when they did.

    Those whose game is over come last, and otherwise the latest is first.
    """
    recent = seats.select().where(seats.c.club == club, seats.c.since > after, seats.c.status != "left")
    rows = db.execute(recent.order_by(seats.c.since.desc()).limit(_CLUB_SEATS))
    since = {row.code: row.since for row in sorted(rows, key=lambda row: row.status == "finished")}
    codes = list(since)[:most]
    query = settings.select().where(settings.c.code.in_(codes))
    found = {row.code: row.settings for row in db.execute(query)}
    return [(found[code], since[code]) for code in codes if code in found]
