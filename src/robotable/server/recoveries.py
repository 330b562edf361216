"""The routes by which a player hears of an organiser's link for them, and answers."""

from functools import partial

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from robotable.players import recovery
from robotable.players.accounts import Accounts
from robotable.server.clubs import PathId
from robotable.server.player_keys import PlayerKeys
from robotable.server.requests import never_cached
from robotable.store.database import Database


class RecoveryNotice(BaseModel):
    """A club's organiser has made a link for this player."""

    club: str
    club_name: str
    made_at: float
    """In seconds since 1970."""
    key_id: str | None
    """The key of the device that has opened it, if one has."""
    opened_at: float | None


def routes(accounts: Accounts, keys: PlayerKeys, database: Database) -> APIRouter:
    router = APIRouter(prefix="/api/players/me", dependencies=[Depends(never_cached)])

    @router.get("/recoveries")
    async def list_recoveries(request: Request) -> list[RecoveryNotice]:
        """The links that organisers have made. Once they have been read, no limited key's wait ends."""
        told = await database.run(partial(recovery.tell_of_links, await keys.required(request)))
        return [RecoveryNotice.model_validate(each, from_attributes=True) for each in told]

    @router.delete("/recoveries/{club}", status_code=204)
    async def cancel_recovery(club: PathId, request: Request) -> None:
        """Cancel a club's link, and revoke the key of any device that has opened it."""
        player = await keys.required(request)
        if key_id := await database.run(partial(recovery.cancel, player, club)):
            await accounts.end_seat_tokens(player.id, key_id)

    @router.post("/keys/{key_id}/confirm", status_code=204)
    async def confirm_key(key_id: PathId, request: Request) -> None:
        """Lift the limits of a device that has opened an organiser's link."""
        await database.run(partial(recovery.confirm, (await keys.required(request)).id, key_id))

    return router
