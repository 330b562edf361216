"""Founding, joining and running a club, and who may do each. Each function is work for `Database.run`."""

import secrets
import time

import sqlalchemy as sa

from robotable.core.errors import Refusal
from robotable.players.accounts import bad_key
from robotable.players.recovery import key_limited, reachable_clubs, write_link
from robotable.store import clubs as stored
from robotable.store.clubs import Club
from robotable.store.players import Player, lock_player
from robotable.store.shared_items import SharedItem, write_shared
from robotable.tables.errors import Forbidden, NotFound
from robotable.tables.table import hashed

MOST_CLUBS = 20  # Of one player.
MOST_MEMBERS = 200
MOST_SEASONS = 1000
MOST_SHARED = 200  # Items in one club,
MOST_SHARED_SIZE = 2 * 1024 * 1024  # and their size in all.


def no_such_club() -> NotFound:
    """The same whether or not the club exists, so that a stranger learns nothing."""
    return NotFound("no_such_club", "You are in no such club.")


def no_such_member() -> NotFound:
    return NotFound("no_such_member", "That player is not in the club.")


def _new_invite() -> str:
    return secrets.token_hex(12)


def _require_room(player: Player, db: sa.Connection) -> None:
    if len(stored.clubs_of(player.id, db)) >= MOST_CLUBS:
        raise Refusal("club_limit", f"A player can be in {MOST_CLUBS} clubs at most.", most=MOST_CLUBS)


def found(player: Player, name: str, db: sa.Connection) -> Club:
    if not lock_player(player.id, db):
        raise bad_key()
    _require_room(player, db)
    club = Club(secrets.token_hex(8), name, player.id, _new_invite(), season=1)
    stored.write_club(club, db)
    return club


def invited_to(club_id: str, invite: str, db: sa.Connection) -> Club | None:
    club = stored.read_club(club_id, db)
    return club if club and hashed(invite) == hashed(club.invite) else None


def bad_invitation() -> NotFound:
    return NotFound("no_such_club", "This invitation no longer works. Ask for a new one.", case="invite")


def join(player: Player, club_id: str, invite: str, db: sa.Connection) -> Club:
    """Joining twice is joining once."""
    if not lock_player(player.id, db):
        raise bad_key()
    stored.read_club(club_id, db, lock=True)
    if not (club := invited_to(club_id, invite, db)):
        raise bad_invitation()
    if club in reachable_clubs(player, db):
        return club
    if player.limited:
        raise key_limited()
    _require_room(player, db)
    if len(stored.read_members(club.id, db)) >= MOST_MEMBERS:
        raise Refusal("club_full", f"A club has {MOST_MEMBERS} members at most.", most=MOST_MEMBERS)
    stored.add_member(club.id, player.id, db)
    return club


def _as_member(player: Player, club_id: str, db: sa.Connection) -> Club:
    """The club, locked."""
    club = stored.read_club(club_id, db, lock=True)
    if not club or not stored.is_member(club.id, player.id, db):
        raise no_such_club()
    return club


def _as_organiser(player: Player, club_id: str, db: sa.Connection) -> Club:
    club = _as_member(player, club_id, db)
    if club.organiser != player.id:
        raise Forbidden("not_organiser", "Only the club's organiser may do that.")
    return club


def change(player: Player, club_id: str, name: str | None, organiser: str | None, db: sa.Connection) -> None:
    club = _as_organiser(player, club_id, db)
    if organiser and organiser != club.organiser:
        if not stored.is_member(club.id, organiser, db):
            raise no_such_member()
        stored.hand_over(club.id, organiser, db)
    if name:
        stored.update_club(club.id, db, name=name)


def renew_invite(player: Player, club_id: str, db: sa.Connection) -> None:
    stored.update_club(_as_organiser(player, club_id, db).id, db, invite=_new_invite())


def remove(player: Player, club_id: str, member: str, db: sa.Connection) -> None:
    """Leave, or remove someone else. Then the invitation is replaced, or they could come straight back."""
    club = (_as_member if member == player.id else _as_organiser)(player, club_id, db)
    if not stored.is_member(club.id, member, db):
        raise no_such_member()
    stored.remove_member(club, member, db)
    if member != player.id:
        stored.update_club(club.id, db, invite=_new_invite())


def start_season(player: Player, club_id: str, season: int, db: sa.Connection) -> None:
    """The season is named, so that a repeated request starts only one."""
    club = _as_organiser(player, club_id, db)
    if season > club.season + 1:
        raise Refusal("not_next_season", f"The next season is {club.season + 1}.", season=club.season + 1)
    if season > club.season:
        stored.start_season(club.id, season, db)


def give_link(player: Player, club_id: str, member: str, secret: str, db: sa.Connection) -> None:
    lock_player(member, db)
    club = _as_organiser(player, club_id, db)
    if not stored.is_member(club.id, member, db):
        raise no_such_member()
    write_link(club, member, hashed(secret), time.time(), db)


def share(player: Player, item: SharedItem, db: sa.Connection) -> None:
    _as_member(player, item.club, db)
    if not write_shared(item, MOST_SHARED, MOST_SHARED_SIZE, db):
        raise Refusal("club_full", "The club has no room for more. Remove something first.", case="shared")
