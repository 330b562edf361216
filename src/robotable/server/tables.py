"""The routes of a table."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, TypeAdapter

from robotable.core.errors import diagnosis
from robotable.core.fields import AnyOptions
from robotable.core.reading import Message, checked
from robotable.players.accounts import binding_of
from robotable.players.recovery import key_limited
from robotable.server.addresses import Link, link
from robotable.server.admission import Admission
from robotable.server.host_password import NEEDS_PASSWORD
from robotable.server.membership import Members
from robotable.server.messages import Update
from robotable.server.player_keys import PlayerKeys
from robotable.server.requests import bearer, documented, read_json, required
from robotable.server.searches import Searches
from robotable.store.players import Player
from robotable.tables.actions import ENVELOPES, Envelope
from robotable.tables.names import Name
from robotable.tables.table import Binding, Table, hashed


class NewTable(Message):
    game: str
    name: Name | None = None
    """Only a player may leave it out, and then sits down under their own."""
    options: AnyOptions = Field(default_factory=dict)
    club: str | None = None
    """The id of one of the player's clubs, whose members are shown the table, and get its results."""


class NewSeat(Message):
    name: Name | None = None
    """Only a player may leave it out, and then sits down under their own."""


class Acceptance(Message):
    invite: str


class Seated(BaseModel):
    code: str
    seat: int
    token: str


class Committed(BaseModel):
    seq: int


class TableLink(Link):
    key: str | None  # As `?key=`, it lets a request in even if its address has run out of guesses.


class Invitation(TableLink):
    invite: str


_NEW_TABLES, _NEW_SEATS, _ACCEPTANCES = TypeAdapter(NewTable), TypeAdapter(NewSeat), TypeAdapter(Acceptance)


def routes(
    admission: Admission, keys: PlayerKeys, members: Members, searches: Searches, lan_origin: str | None
) -> APIRouter:
    router = APIRouter(prefix="/api/tables")

    async def link_to(request: Request, table: Table, fragment: str = "") -> TableLink:
        query = f"?key={table.link_key}" if table.link_key else ""
        # In a thread, since a QR code takes many milliseconds to draw.
        address = await searches.in_thread(link, request, f"/t/{table.code}{query}{fragment}", lan_origin)
        return TableLink(key=table.link_key, **address.model_dump())

    async def bound(player: Player, club: str | None) -> Binding:
        """A limited key cannot play for its player at a club that it does not reach."""
        if player.limited and club and not await members.club_of(player, club):
            raise key_limited()
        return binding_of(player)

    async def sitter(
        request: Request, name: str | None, club: str | None = None
    ) -> tuple[str, Binding | None]:
        """The name for a new seat, and the player to bind it to."""
        if player := await keys.optional(request, name):
            return name or player.name, await bound(player, club)
        if name is None:
            raise diagnosis("no_name", "give a name, or a player's key").within("name")
        return name, None

    @router.post("", status_code=201, openapi_extra=documented(NewTable), dependencies=[NEEDS_PASSWORD])
    async def create_table(request: Request) -> Seated:
        """Open a table, with its creator as host."""
        body = checked(_NEW_TABLES, await read_json(request))
        if body.club is None:
            name, binding = await sitter(request, body.name)
        else:
            player = (await members.required(request, body.club)).player
            name, binding = body.name or player.name, binding_of(player)
        live, seat, token = await admission.create(body.game, body.options, name, binding, body.club)
        return Seated(code=live.table.code, seat=seat, token=token)

    @router.post("/{code}/seats", status_code=201, openapi_extra=documented(NewSeat))
    async def join_table(code: str, request: Request) -> Seated:
        """Take a seat. A player who has one here gets it back, with a new token."""
        live = await admission.table(code)
        body = checked(_NEW_SEATS, await read_json(request))
        seat, token = await live.join(*await sitter(request, body.name, live.table.club))
        return Seated(code=live.table.code, seat=seat, token=token)

    @router.get("/{code}", response_model=Update)
    async def view_table(code: str, request: Request) -> Response:
        """The token's view, or without one the public view."""
        token = bearer(request)
        update = await (await admission.table(code, token)).look(token)
        return Response(update, media_type="application/json", headers={"Cache-Control": "no-store"})

    @router.post("/{code}/actions", openapi_extra=documented(Envelope))
    async def act(code: str, request: Request) -> Committed:
        """Act. The reply comes once the action is committed."""
        live, token = await admission.table(code, bearer(request)), required(bearer(request))
        live.attend(token)
        envelope = checked(ENVELOPES, await read_json(request))
        return Committed(seq=await admission.act(live, hashed(token), envelope))

    @router.get("/{code}/link")
    async def table_link(code: str, request: Request) -> TableLink:
        """The link that others open to join."""
        live = await admission.table(code, bearer(request))
        if live.table.link_key is None:
            await live.catch_up()  # That gives one to a table that was stored without.
        return await link_to(request, live.table)

    @router.post("/{code}/seats/{seat}/invite", status_code=201)
    async def invite(code: str, seat: int, request: Request) -> Invitation:
        """A link, good once, that moves a seat to the device that opens it."""
        live, token = await admission.table(code, bearer(request)), required(bearer(request))
        live.attend(token)
        secret = await live.invite(token, seat)
        # In the fragment, which browsers never send, so that no log holds it.
        address = await link_to(request, live.table, f"#invite={secret}")
        return Invitation(invite=secret, **address.model_dump())

    @router.post("/{code}/rejoin", status_code=201, openapi_extra=documented(Acceptance))
    async def rejoin(code: str, request: Request) -> Seated:
        """Take over the seat of an invitation."""
        live = await admission.table(code)
        body, player = checked(_ACCEPTANCES, await read_json(request)), await keys.optional(request)
        binding = await bound(player, live.table.club) if player else None
        seat, token = await live.accept_invite(body.invite, binding)
        return Seated(code=live.table.code, seat=seat, token=token)

    return router
