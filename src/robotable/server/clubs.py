"""The routes of clubs: founding one, joining one and running one."""

import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request
from pydantic import BaseModel, Field, StrictInt, TypeAdapter

from robotable.core.reading import Message, checked
from robotable.players import clubs
from robotable.players.club_tables import LONGEST_SHOWN, MOST_OPEN_TABLES, OpenTable, open_tables
from robotable.players.recovery import reachable_clubs
from robotable.server import limits
from robotable.server.addresses import Link, link
from robotable.server.host_password import NEEDS_PASSWORD
from robotable.server.membership import ClubReader, ClubWriter
from robotable.server.player_keys import PlayerKeys
from robotable.server.rate_limits import CLIENT, RateLimiter, Turns
from robotable.server.requests import documented, never_cached, read_json
from robotable.server.searches import Searches
from robotable.store.clubs import Club, read_members, season_starts
from robotable.store.database import Database
from robotable.store.seats import club_settings
from robotable.tables.names import Name
from robotable.tables.table import new_secret

_ID = "^[0-9a-f]{16}$"
PathId = Annotated[str, Path(pattern=_ID)]
_FOUNDING = "too_many_new_clubs", "Too many clubs have been made from your network."


class NewClub(Message):
    name: Name


class ClubChange(Message):
    """What is left out stays as it is."""

    name: Name | None = None
    organiser: Annotated[str, Field(pattern=_ID)] | None = None
    """The id of the member to hand the club over to."""


class ClubInvite(Message):
    invite: str
    """The secret in the club's invitation link."""


class NewSeason(Message):
    season: Annotated[StrictInt, Field(ge=1, le=clubs.MOST_SEASONS)]
    """The number of the next one. An earlier number changes nothing."""


class ClubName(BaseModel):
    club: str
    """The club's id."""
    name: str


class FoundedClub(ClubName):
    invite: str
    """The secret with which others join."""


class ClubSummary(ClubName):
    tables: list[OpenTable]
    """Those that are open, newest first."""


class ClubMember(BaseModel):
    player: str
    name: str
    robot: int
    joined_at: float
    """In seconds since 1970."""


class ClubView(ClubSummary):
    invite: str
    """The secret with which others join."""
    organiser: str
    """That member's id."""
    members: list[ClubMember]
    """In the order in which they joined."""
    seasons: list[float]
    """When each began, from season 1. The last is under way."""


class RecoveryLink(Link):
    link: str
    """Its secret, for `POST /api/players/device`. It cannot be had again."""


_NEW_CLUBS, _CHANGES = TypeAdapter(NewClub), TypeAdapter(ClubChange)
_INVITES, _SEASONS = TypeAdapter(ClubInvite), TypeAdapter(NewSeason)


def routes(
    keys: PlayerKeys, database: Database, searches: Searches, lan_origin: str | None, scale: float
) -> APIRouter:
    router = APIRouter(prefix="/api/clubs", dependencies=[Depends(never_cached)])
    new_clubs = RateLimiter(limits.NEW_CLUBS, scale, time.monotonic, *_FOUNDING)
    readers = Turns(1)  # They use the thread that commits every action.
    run = database.run

    async def summary(club: Club) -> ClubSummary:
        async with readers.of(CLIENT.get()):
            stored = await run(partial(club_settings, club.id, time.time() - LONGEST_SHOWN, MOST_OPEN_TABLES))
            return ClubSummary(
                club=club.id, name=club.name, tables=await searches.in_thread(open_tables, stored)
            )

    async def invitation(club: str, request: Request) -> tuple[Club, str]:
        invite = checked(_INVITES, await read_json(request)).invite
        well_formed = club.isascii() and club.isalnum()
        if not well_formed or not (found := await run(partial(clubs.invited_to, club, invite))):
            raise clubs.bad_invitation()
        return found, invite

    @router.post("", status_code=201, openapi_extra=documented(NewClub), dependencies=[NEEDS_PASSWORD])
    async def create_club(request: Request) -> FoundedClub:
        """Found a club, with its founder as organiser."""
        player, body = await keys.required(request), checked(_NEW_CLUBS, await read_json(request))
        new_clubs.admit(CLIENT.get())
        club = await run(partial(clubs.found, player, body.name))
        return FoundedClub(club=club.id, name=club.name, invite=club.invite)

    @router.get("")
    async def list_clubs(request: Request) -> list[ClubSummary]:
        """The player's clubs, with their open tables."""
        player = await keys.required(request, even_limited=True)
        return [await summary(club) for club in await run(partial(reachable_clubs, player))]

    @router.get("/{club}")
    async def view_club(member: ClubReader) -> ClubView:
        """The club, its members and its seasons."""
        club = member.club
        members, seasons = await run(lambda db: (read_members(club.id, db), season_starts(club.id, db)))
        return ClubView(
            **dict(await summary(club)),
            invite=club.invite,
            organiser=club.organiser,
            members=[ClubMember(**each._asdict()) for each in members],
            seasons=seasons,
        )

    @router.patch("/{club}", status_code=204, openapi_extra=documented(ClubChange))
    async def change_club(member: ClubWriter, request: Request) -> None:
        """Rename the club, or hand it over."""
        body = checked(_CHANGES, await read_json(request))
        await run(partial(clubs.change, member.player, member.club.id, body.name, body.organiser))

    @router.get("/{club}/link")
    async def club_link(member: ClubReader, request: Request) -> Link:
        """The link that others open to join."""
        # In the fragment, which browsers never send, so that no log holds it.
        path = f"/club/{member.club.id}#invite={member.club.invite}"
        return await searches.in_thread(link, request, path, lan_origin)

    @router.delete("/{club}/link", status_code=204)
    async def replace_club_link(member: ClubWriter) -> None:
        """Replace the invitation with a new one."""
        await run(partial(clubs.renew_invite, member.player, member.club.id))

    @router.post("/{club}/name", openapi_extra=documented(ClubInvite))
    async def club_name(club: str, request: Request) -> ClubName:
        """The club's name, for someone who has its invitation and has yet to join."""
        found, _ = await invitation(club, request)
        return ClubName(club=found.id, name=found.name)

    @router.post("/{club}/members", status_code=201, openapi_extra=documented(ClubInvite))
    async def join_club(club: str, request: Request) -> ClubName:
        """Become a member."""
        player = await keys.required(request, even_limited=True)
        found, invite = await invitation(club, request)
        await run(partial(clubs.join, player, found.id, invite))
        return ClubName(club=found.id, name=found.name)

    @router.delete("/{club}/members/{player}", status_code=204)
    async def remove_member(member: ClubWriter, player: PathId) -> None:
        """Leave the club or, as its organiser, remove a member."""
        await run(partial(clubs.remove, member.player, member.club.id, player))

    @router.post("/{club}/members/{player}/link", status_code=201)
    async def give_link(member: ClubWriter, player: PathId, request: Request) -> RecoveryLink:
        """A link, good once, for a member who has lost their player. Their devices are told."""
        secret = new_secret()
        await run(partial(clubs.give_link, member.player, member.club.id, player, secret))
        address = await searches.in_thread(link, request, f"/me#link={secret}", lan_origin)
        return RecoveryLink(link=secret, **address.model_dump())

    @router.post("/{club}/seasons", status_code=204, openapi_extra=documented(NewSeason))
    async def start_season(member: ClubWriter, request: Request) -> None:
        """End the season and start the next."""
        body = checked(_SEASONS, await read_json(request))
        await run(partial(clubs.start_season, member.player, member.club.id, body.season))

    return router
