"""Clubs, their members and their seasons. Each function is work for `Database.run`.

Whatever changes a club locks its row first, and before that the row of any player that it locks.
"""

import time
from typing import NamedTuple

import sqlalchemy as sa

from robotable.store.schema import CLUB_ROWS, clubs, members, players, recoveries, seasons


class Club(NamedTuple):
    id: str
    name: str
    organiser: str
    invite: str
    season: int  # The one under way, from 1.


class Member(NamedTuple):
    player: str
    name: str
    robot: int
    joined_at: float


def write_club(club: Club, db: sa.Connection) -> None:
    db.execute(clubs.insert(), club._asdict())
    db.execute(seasons.insert(), {"club": club.id, "season": club.season, "started_at": time.time()})
    add_member(club.id, club.organiser, db)


def read_club(club: str, db: sa.Connection, *, lock: bool = False) -> Club | None:
    query = clubs.select().filter_by(id=club)
    row = db.execute(query.with_for_update() if lock else query).first()
    return Club(*row) if row else None


def clubs_of(player: str, db: sa.Connection) -> list[Club]:
    """In the order in which they were joined."""
    query = clubs.select().join(members, members.c.club == clubs.c.id).where(members.c.player == player)
    return [Club(*row) for row in db.execute(query.order_by(members.c.joined_at))]


def read_members(club: str, db: sa.Connection) -> list[Member]:
    """In the order in which they joined."""
    query = (
        sa.select(members.c.player, players.c.name, players.c.robot, members.c.joined_at)
        .join(players, players.c.id == members.c.player)
        .where(members.c.club == club)
    )
    return [Member(*row) for row in db.execute(query.order_by(members.c.joined_at))]


def is_member(club: str, player: str, db: sa.Connection) -> bool:
    return db.scalar(sa.select(members.c.player).filter_by(club=club, player=player)) is not None


def add_member(club: str, player: str, db: sa.Connection) -> None:
    db.execute(members.insert(), {"club": club, "player": player, "joined_at": time.time()})


def update_club(club: str, db: sa.Connection, **changes: str) -> None:
    db.execute(clubs.update().filter_by(id=club).values(changes))


def _cancel_links(db: sa.Connection, **which: str) -> None:
    """Those that an organiser has given, and nobody has opened."""
    db.execute(recoveries.delete().filter_by(**which, key_id=None))
    db.execute(recoveries.update().filter_by(**which).values(hash=None))


def hand_over(club: str, player: str, db: sa.Connection) -> None:
    update_club(club, db, organiser=player)
    _cancel_links(db, club=club)


def remove_member(club: Club, player: str, db: sa.Connection) -> None:
    """An organiser is followed by the member who joined first, and a club goes with its last member."""
    db.execute(members.delete().filter_by(club=club.id, player=player))
    _cancel_links(db, club=club.id, player=player)
    if player != club.organiser:
        return
    if others := read_members(club.id, db):
        hand_over(club.id, others[0].player, db)
    else:
        db.execute(clubs.delete().filter_by(id=club.id))
        for rows in CLUB_ROWS:
            db.execute(rows.delete().filter_by(club=club.id))


def leave_clubs(player: str, db: sa.Connection) -> None:
    for club_id in sorted(club.id for club in clubs_of(player, db)):
        if club := read_club(club_id, db, lock=True):
            remove_member(club, player, db)


def start_season(club: str, season: int, db: sa.Connection) -> None:
    db.execute(clubs.update().filter_by(id=club).values(season=season))
    db.execute(seasons.insert(), {"club": club, "season": season, "started_at": time.time()})


def season_starts(club: str, db: sa.Connection) -> list[float]:
    """From the first season on."""
    return list(db.scalars(sa.select(seasons.c.started_at).filter_by(club=club).order_by(seasons.c.season)))
