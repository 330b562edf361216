"""An organiser's link for a member who has lost their player.

Anyone can found a club, and can open the link that they make. So it gives a *limited* key, which reaches only
that club, and the player's other devices are told. One of those can lift the limits, or revoke the key. If
none is heard from for `WAIT_DAYS`, the limits end, provided that each of the player's clubs has given a link.
Each function is work for `Database.run`.
"""

import sqlalchemy as sa

from robotable.store import players as stored
from robotable.store.clubs import Club, clubs_of
from robotable.store.players import Key, Player
from robotable.store.recoveries import (
    Recovery,
    delete_recoveries,
    lift_limits,
    read_recoveries,
    write_recovery,
)
from robotable.tables.errors import Forbidden
from robotable.tables.expiry import DAY

LINK_DAYS = 7  # For which a link can be opened.
WAIT_DAYS = 14


def key_limited() -> Forbidden:
    return Forbidden("key_limited", "An organiser's link reaches only their club, for now.")


def reachable_clubs(player: Player, db: sa.Connection) -> list[Club]:
    """The player's clubs, as far as the key that they have shown may see them."""
    clubs = clubs_of(player.id, db)
    if not player.limited:
        return clubs
    reached = {each.club for each in read_recoveries(db, player=player.id, key_id=player.key.id)}
    return [club for club in clubs if club.id in reached]


def write_link(club: Club, player: str, link_hash: str, now: float, db: sa.Connection) -> None:
    """It replaces one that has not been opened. What became of an earlier one is kept."""
    recovery = Recovery(player, club.id, club.name, now, link_hash, None, None, seen=False)
    for earlier in read_recoveries(db, player=player, club=club.id):
        recovery = earlier._replace(club_name=club.name, made_at=now, hash=link_hash)
    write_recovery(recovery, db)


def find_link(link_hash: str, now: float, db: sa.Connection) -> Recovery | None:
    links = read_recoveries(db, hash=link_hash)
    return next((each for each in links if now < each.made_at + LINK_DAYS * DAY), None)


def open_link(
    link_hash: str, key: Key, new_hash: str | None, now: float, db: sa.Connection
) -> tuple[Recovery, str | None] | None:
    """Use a link up, and let this limited key reach its club. A key that is new comes with its hash.

    Returns the link, and the id of a limited key that it has replaced and deleted. None if it is no good.
    """
    if not (link := find_link(link_hash, now, db)) or not stored.lock_player(link.player, db):
        return None
    if not (link := find_link(link_hash, now, db)):  # Another server has just opened it.
        return None
    if new_hash:
        stored.write_key(link.player, key, new_hash, db)
    write_recovery(link._replace(hash=None, key_id=key.id, opened_at=now), db)
    in_use = {each.key_id for each in read_recoveries(db, player=link.player)}
    for earlier in stored.read_keys(link.player, db):
        if earlier.kind == "limited" and earlier.id not in in_use:
            stored.delete_key(link.player, earlier.id, db)
            return link, earlier.id
    return link, None


def end_wait(player: Player, now: float, db: sa.Connection) -> bool:
    """Lift the limits of the player's key if its wait is over. Returns whether it was."""
    links = read_recoveries(db, player=player.id, key_id=player.key.id)
    waited = [each for each in links if now >= (each.opened_at or now) + WAIT_DAYS * DAY and not each.seen]
    if not links or waited != links or reachable_clubs(player, db) != clubs_of(player.id, db):
        return False
    lift_limits(player.id, player.key.id, db)
    return True


def tell_of_links(player: Player, db: sa.Connection) -> list[Recovery]:
    """Those that this device has not opened itself. The player is not lost, so no wait will end by itself."""
    stored.lock_player(player.id, db)
    told = [
        each for each in read_recoveries(db, player=player.id) if each.hash or each.key_id != player.key.id
    ]
    for each in told:
        write_recovery(each._replace(seen=True), db)
    return [
        each._replace(key_id=None, opened_at=None) if each.key_id == player.key.id else each for each in told
    ]


def confirm(player: str, key_id: str, db: sa.Connection) -> None:
    """The player says that the device which opened a link is theirs."""
    stored.lock_player(player, db)
    lift_limits(player, key_id, db)
    delete_recoveries(db, player=player, key_id=key_id)


def cancel(player: Player, club: str, db: sa.Connection) -> str | None:
    """Undo a club's link. Returns the id of the key that was got with it, which is deleted."""
    stored.lock_player(player.id, db)
    links = read_recoveries(db, player=player.id, club=club)
    delete_recoveries(db, player=player.id, club=club)
    if not links or (key_id := links[0].key_id) in (None, player.key.id):
        return None
    stored.delete_key(player.id, key_id, db)
    return key_id
