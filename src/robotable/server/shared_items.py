"""The routes of what members share with their club."""

import json
import secrets
import time
from collections.abc import Iterable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response
from pydantic import BaseModel, TypeAdapter

from robotable.core.reading import Message, checked
from robotable.players.belongings import LIST_NAME, encoded_value
from robotable.players.clubs import share
from robotable.server import limits
from robotable.server.clubs import PathId
from robotable.server.membership import ClubReader, ClubWriter
from robotable.server.rate_limits import CLIENT, RateLimiter, Turns
from robotable.server.requests import NO_STORE, documented, never_cached, read_json
from robotable.server.searches import Searches
from robotable.store.database import Database
from robotable.store.shared_items import SharedItem, delete_shared, read_shared
from robotable.tables.names import Name

ListName = Annotated[str, Path(pattern=LIST_NAME)]


class Sharing(Message):
    title: Name
    """It replaces the member's own item of this title."""
    value: Any
    """Any JSON."""


class SharedId(BaseModel):
    id: str


class Shared(SharedId):
    """Something that a member has shared with their club."""

    club: str
    name: str
    """The name of its list."""
    title: str
    player: str
    by: str
    """That player's name."""
    shared_at: float
    """In seconds since 1970."""
    value: Any
    may_remove: bool
    """Whether the asker shared it, or is the organiser."""


_SHARINGS = TypeAdapter(Sharing)


def encoded_shared(items: Iterable[tuple[SharedItem, str]], asker: str, organiser: str | None = None) -> str:
    """The JSON of a list of `Shared`."""
    return json.dumps(
        [
            item._asdict()
            | {"by": by, "value": json.loads(item.value), "may_remove": asker in (item.player, organiser)}
            for item, by in items
        ]
    )


def routes(database: Database, searches: Searches, storing: RateLimiter) -> APIRouter:
    router = APIRouter(prefix="/api/clubs/{club}/shared", dependencies=[Depends(never_cached)])
    readers = Turns(1)  # They use the thread that commits every action.

    @router.get("/{name}", response_model=list[Shared])
    async def list_shared(member: ClubReader, name: ListName) -> Response:
        """The items of one of the club's lists, newest first."""
        async with readers.of(CLIENT.get()):
            items = await database.run(partial(read_shared, club=member.club.id, name=name))
            text = await searches.in_thread(encoded_shared, items, member.player.id, member.club.organiser)
        return Response(text, 200, NO_STORE, "application/json")

    @router.post("/{name}", status_code=201, openapi_extra=documented(Sharing))
    async def share_item(member: ClubWriter, name: ListName, request: Request) -> SharedId:
        """Add an item to a list."""
        body = checked(_SHARINGS, await read_json(request))
        item_id, value = secrets.token_hex(8), encoded_value(body.value)
        item = SharedItem(member.club.id, item_id, member.player.id, name, body.title, time.time(), value)
        async with readers.of(CLIENT.get()):
            storing.check(CLIENT.get())
            await database.run(partial(share, member.player, item))
            storing.charge(CLIENT.get(), len(value) / limits.KB)
        return SharedId(id=item_id)

    @router.delete("/{name}/{item}", status_code=204)
    async def remove_shared(member: ClubWriter, name: ListName, item: PathId) -> None:
        """Remove one's own item or, as the organiser, anyone's. Any other is left as it is."""
        whose = None if member.player.id == member.club.organiser else member.player.id
        await database.run(partial(delete_shared, member.club.id, name, item, whose))

    return router
