"""The links that organisers give to members who have lost their player. Each function is database work."""

from typing import NamedTuple

import sqlalchemy as sa

from robotable.store.schema import player_keys, recoveries


class Recovery(NamedTuple):
    """A player has at most one for each club."""

    player: str
    club: str
    club_name: str  # Kept here, so that the player is told even after the club has gone.
    made_at: float  # Of the latest link.
    hash: str | None  # Of that link, until it is opened.
    key_id: str | None  # The key of the device that last opened one,
    opened_at: float | None  # and when it did.
    seen: bool  # Whether another of the player's devices has been told.


def read_recoveries(db: sa.Connection, **which: str) -> list[Recovery]:
    """Those with these fields, oldest first."""
    query = recoveries.select().filter_by(**which).order_by(recoveries.c.made_at)
    return [Recovery(*row) for row in db.execute(query)]


def write_recovery(recovery: Recovery, db: sa.Connection) -> None:
    delete_recoveries(db, player=recovery.player, club=recovery.club)
    db.execute(recoveries.insert(), recovery._asdict())


def delete_recoveries(db: sa.Connection, **which: str) -> None:
    db.execute(recoveries.delete().filter_by(**which))


def lift_limits(player: str, key_id: str, db: sa.Connection) -> None:
    """Make a limited key an ordinary one."""
    db.execute(player_keys.update().filter_by(player=player, id=key_id, kind="limited").values(kind="device"))
