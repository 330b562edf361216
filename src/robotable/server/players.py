"""The routes of players: making one, changing one, and bringing one to another device."""

import time
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from pydantic import BaseModel, TypeAdapter

from robotable.core.reading import Message, checked
from robotable.players.accounts import Accounts
from robotable.players.history import current_tables, snapshots_of
from robotable.players.recovery import key_limited
from robotable.server import limits
from robotable.server.addresses import Link, link
from robotable.server.player_keys import PlayerKeys, delete_cookie, set_cookie
from robotable.server.rate_limits import CLIENT, RateLimiter
from robotable.server.requests import documented, never_cached, read_json
from robotable.server.searches import Searches
from robotable.store.database import Database
from robotable.store.players import KeyKind, Player
from robotable.tables.names import Name
from robotable.tables.table import Robot

_CREATING = "too_many_new_players", "Too many players have been made from your network."


class NewPlayer(Message):
    name: Name
    robot: Robot | None = None
    """One of twelve, from 0. Null picks one at random."""


class PlayerChange(Message):
    """What is left out stays as it is."""

    name: Name | None = None
    robot: Robot | None = None


class LinkOpening(Message):
    link: str
    """The secret of a personal link."""


class Profile(BaseModel):
    player: str
    """The player's id, which is no secret."""
    name: str
    robot: int
    revision: int
    """The number of changes that have been made to their belongings."""
    limited: bool
    """Whether this key came from an organiser's link, and reaches only their club for now."""
    recoveries: int
    """The number of organisers' links that the player has yet to answer for."""


class ProfileWithKey(Profile):
    key: str
    """The secret to send as `X-Player-Key`. It is also set as a cookie, and cannot be had again."""


class PersonalLink(Link):
    id: str
    """With which to revoke it."""
    link: str
    """Its secret, which cannot be had again."""


class KeyView(BaseModel):
    """A device that holds a player, or one of their personal links."""

    id: str
    kind: KeyKind
    created_at: float
    """In seconds since 1970."""
    this_device: bool


_NEW_PLAYERS, _CHANGES, _OPENINGS = (
    TypeAdapter(NewPlayer),
    TypeAdapter(PlayerChange),
    TypeAdapter(LinkOpening),
)


def profile(player: Player) -> Profile:
    return Profile(
        player=player.id,
        name=player.name,
        robot=player.robot,
        revision=player.revision,
        limited=player.limited,
        recoveries=0 if player.limited else player.recoveries,
    )


def routes(
    accounts: Accounts,
    keys: PlayerKeys,
    database: Database,
    searches: Searches,
    lan_origin: str | None,
    scale: float,
) -> APIRouter:
    router = APIRouter(prefix="/api/players", dependencies=[Depends(never_cached)])
    new_players = RateLimiter(limits.NEW_PLAYERS, scale, time.monotonic, *_CREATING)

    @router.post("", status_code=201, openapi_extra=documented(NewPlayer))
    async def create_player(request: Request, response: Response) -> ProfileWithKey:
        """Make a player."""
        body = checked(_NEW_PLAYERS, await read_json(request))
        new_players.admit(CLIENT.get())
        player, key = await accounts.create(body.name, body.robot)
        await keys.add_to_device(request, response, player, key)
        return ProfileWithKey(key=key, **profile(player).model_dump())

    @router.get("/device")
    async def device_players(request: Request, response: Response) -> list[Profile]:
        """The players of this browser's cookies, which are renewed. The last to come to it is first."""
        held = await keys.on_device(request)
        for key, player in held.items():
            set_cookie(request, response, player, key)
        return [profile(player) for player in held.values()]

    @router.get("/device/removed")
    async def removed_players(request: Request) -> list[str]:
        """The ids of this browser's players who have been deleted, or taken off it from another device."""
        return await keys.removed_from_device(request)

    @router.post("/device", status_code=201, openapi_extra=documented(LinkOpening))
    async def open_personal_link(request: Request, response: Response) -> ProfileWithKey:
        """Bring the player of a personal or organiser's link to this device, with a key of its own."""
        body = checked(_OPENINGS, await read_json(request))
        player, key = await accounts.open_link(body.link, await keys.on_device(request))
        await keys.add_to_device(request, response, player, key)
        return ProfileWithKey(key=key, **profile(player).model_dump())

    @router.get("/me")
    async def view_player(request: Request) -> Profile:
        """The player's name and robot."""
        return profile(await keys.required(request, even_limited=True))

    @router.patch("/me", openapi_extra=documented(PlayerChange))
    async def change_player(request: Request) -> Profile:
        """Change the name or the robot."""
        player, body = await keys.required(request), checked(_CHANGES, await read_json(request))
        tables = await searches.in_thread(current_tables, player.id, await snapshots_of(database, player.id))
        name, robot = body.name or player.name, player.robot if body.robot is None else body.robot
        return profile(await accounts.update(player, name, robot, [table.code for table in tables]))

    @router.delete("/me", status_code=204)
    async def delete_player(request: Request, response: Response) -> None:
        """Leave every table, delete all that is the player's, and take their name out of past games."""
        player = await keys.required(request)
        await accounts.delete(player)
        delete_cookie(response, player)

    @router.post("/me/links", status_code=201)
    async def make_personal_link(request: Request) -> PersonalLink:
        """A link that brings the player to any device that opens it, until it is revoked."""
        key, secret = await accounts.add_key((await keys.required(request)).id, "link")
        # In the fragment, which browsers never send, so that no log holds it.
        address = await searches.in_thread(link, request, f"/me#link={secret}", lan_origin)
        return PersonalLink(id=key.id, link=secret, **address.model_dump())

    @router.get("/me/keys")
    async def list_keys(request: Request) -> list[KeyView]:
        """The player's devices and personal links, oldest first."""
        player = await keys.required(request, even_limited=True)
        listed = [player.key] if player.limited else await accounts.keys(player)
        return [KeyView(this_device=key == player.key, **vars(key)) for key in listed]

    @router.delete("/me/keys/{key_id}", status_code=204)
    async def revoke_key(
        key_id: Annotated[str, Path(pattern="^[0-9a-f]{16}$")], request: Request, response: Response
    ) -> None:
        """Revoke a personal link, or take the player off a device."""
        player = await keys.required(request, even_limited=True)
        if player.limited and key_id != player.key.id:
            raise key_limited()
        await accounts.revoke(player, key_id)
        if key_id == player.key.id:
            delete_cookie(response, player)

    return router
