"""Players and their keys. Each function is work for `Database.run`."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from robotable.store.clubs import leave_clubs
from robotable.store.results import anonymise
from robotable.store.schema import PLAYER_ROWS, ended_keys, places, player_keys, players, recoveries

_EXPIRED_AT_A_TIME = 10
COOKIE_SECONDS = 400 * 24 * 60 * 60  # The most that browsers allow.

KeyKind = Literal["device", "link", "limited"]


@dataclass(frozen=True)
class Key:
    id: str  # It names the key, and is no secret.
    kind: KeyKind
    created_at: float


@dataclass(frozen=True)
class Player:
    """A player, as found by one of their keys."""

    id: str
    name: str
    robot: int
    created_at: float
    revision: int
    key: Key
    recoveries: int = 0  # The links that organisers have made for them, apart from one that gave this key.
    level: int | None = None  # Where their last game with levels left them.

    @property
    def limited(self) -> bool:
        """Whether the key came from an organiser's link, and so reaches only their club."""
        return self.key.kind == "limited"


def write_player(player: Player, key_hash: str, expires_at: float, db: sa.Connection) -> None:
    row = {name: value for name, value in vars(player).items() if name in players.c}
    db.execute(players.insert(), {**row, "expires_at": expires_at})
    write_key(player.id, player.key, key_hash, db)


def write_key(player: str, key: Key, key_hash: str, db: sa.Connection) -> None:
    db.execute(player_keys.insert(), {**vars(key), "hash": key_hash, "player": player})


def lock_player(player: str, db: sa.Connection) -> bool:
    """Keep other servers from changing the player during this transaction. False if there is none."""
    return db.scalar(sa.select(players.c.id).filter_by(id=player).with_for_update()) is not None


def find_players(
    key_hashes: Collection[str], kinds: Collection[KeyKind], db: sa.Connection
) -> dict[str, Player]:
    """By the hash of their key, the newest key first."""
    keys = player_keys.c
    unanswered = sa.select(sa.func.count()).where(
        recoveries.c.player == keys.player, recoveries.c.hash.is_not(None) | (recoveries.c.key_id != keys.id)
    )
    levels = sa.select(places.c.level).where(places.c.player == keys.player, places.c.level.is_not(None))
    level = levels.order_by(places.c.listed_at.desc()).limit(1).scalar_subquery()
    query = (
        sa.select(players, keys.hash, keys.id.label("key_id"), keys.created_at.label("key_created_at"))
        .add_columns(keys.kind, unanswered.scalar_subquery().label("recoveries"), level.label("level"))
        .join(player_keys, keys.player == players.c.id)
        .where(keys.hash.in_(key_hashes), keys.kind.in_(kinds))
        .order_by(keys.created_at.desc())
    )
    return {
        row.hash: Player(
            row.id,
            row.name,
            row.robot,
            row.created_at,
            row.revision,
            Key(row.key_id, row.kind, row.key_created_at),
            row.recoveries,
            row.level,
        )
        for row in db.execute(query)
    }


def update_player(player: str, name: str, robot: int, db: sa.Connection) -> None:
    db.execute(players.update().filter_by(id=player).values(name=name, robot=robot))


def read_keys(player: str, db: sa.Connection) -> list[Key]:
    """Oldest first."""
    query = player_keys.select().filter_by(player=player).order_by(player_keys.c.created_at)
    return [Key(row.id, row.kind, row.created_at) for row in db.execute(query)]


def add_key(player: str, key: Key, key_hash: str, most: int, db: sa.Connection) -> bool:
    """Past `most` of its kind, the oldest is deleted. False if there is no such player."""
    if not lock_player(player, db):
        return False
    earlier = [each for each in read_keys(player, db) if each.kind == key.kind]
    for oldest in earlier[: max(0, len(earlier) + 1 - most)]:
        delete_key(player, oldest.id, db)
    write_key(player, key, key_hash, db)
    return True


def _end_keys(db: sa.Connection, **which: str) -> None:
    """Delete keys. A device's is noted for as long as its cookie can last, so that the device can be told."""
    devices = sa.select(player_keys.c.hash).filter_by(**which, kind="device").with_for_update()
    now = time.time()
    if ended := [{"hash": key_hash, "ended_at": now} for key_hash in db.scalars(devices)]:
        db.execute(ended_keys.delete().where(ended_keys.c.ended_at < now - COOKIE_SECONDS))
        db.execute(ended_keys.insert(), ended)
    db.execute(player_keys.delete().filter_by(**which))


def find_ended(key_hashes: Collection[str], db: sa.Connection) -> set[str]:
    return set(db.scalars(sa.select(ended_keys.c.hash).where(ended_keys.c.hash.in_(key_hashes))))


def delete_key(player: str, key_id: str, db: sa.Connection) -> None:
    _end_keys(db, player=player, id=key_id)


def delete_player(player: str, db: sa.Connection) -> None:
    db.execute(players.delete().filter_by(id=player))
    leave_clubs(player, db)
    _end_keys(db, player=player)
    for rows in PLAYER_ROWS:
        db.execute(rows.delete().filter_by(player=player))
    anonymise(player, db)


def expire_players(now: float, db: sa.Connection) -> None:
    """Look at a few players whose time is up. Delete those who have nothing, and keep the rest for good."""
    used = sa.or_(*(sa.exists().where(rows.c.player == players.c.id) for rows in (places, *PLAYER_ROWS)))
    due = sa.select(players.c.id, used).where(players.c.expires_at < now).limit(_EXPIRED_AT_A_TIME)
    for player, is_used in db.execute(due.with_for_update(of=players, skip_locked=True)).all():
        if is_used:
            db.execute(players.update().filter_by(id=player).values(expires_at=None))
        else:  # They did not ask for this, so their browser may keep whatever it has not sent.
            db.execute(player_keys.delete().filter_by(player=player))
            delete_player(player, db)
