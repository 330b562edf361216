"""Where each player sits, so that their tables can be found without opening any."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from robotable.store.schema import seats, tables


class BoundSeat(NamedTuple):
    seat: int
    player: str
    status: str  # The table's, or "left".


def write_seats(code: str, bound: Sequence[BoundSeat], db: sa.Connection) -> None:
    db.execute(seats.delete().filter_by(code=code))
    if bound:
        db.execute(seats.insert(), [{"code": code, "since": time.time(), **each._asdict()} for each in bound])


def codes_of(player: str, db: sa.Connection) -> list[str]:
    """Every stored table that has a seat of this player's, even one that they have left."""
    return list(db.scalars(sa.select(seats.c.code).filter_by(player=player).distinct()))


def current_snapshots(player: str, idle_since: float, most: int, db: sa.Connection) -> list[str]:
    """Of a player's running games, and then of their other tables that have changed since that time."""
    theirs = (
        sa.select(tables.c.snapshot)
        .join(seats, seats.c.code == tables.c.code)
        .where(seats.c.player == player)
        .order_by(seats.c.since.desc())
    )
    running = list(db.scalars(theirs.where(seats.c.status == "playing").limit(most)))
    recent = theirs.where(seats.c.status.in_(["lobby", "finished"]), seats.c.since > idle_since)
    return [*running, *db.scalars(recent.limit(most - len(running)))]
