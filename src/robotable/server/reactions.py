"""The routes that send a quick reaction, and that wait for one without a socket."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, TypeAdapter

from robotable.core.reading import Message, checked
from robotable.server import limits
from robotable.server.admission import Admission
from robotable.server.rate_limits import RateLimiter
from robotable.server.requests import bearer, documented, read_json, required
from robotable.tables.listeners import Listener
from robotable.tables.reactions import Reaction, ReactionName, Reactions

WAIT_SECONDS = 1.5  # Less than a server that is stopping waits for its requests.
_GATHER_SECONDS = 0.2  # Reactions come in bursts, and those between two requests are missed.
_TOO_FAST = "too_many_reactions", "You are sending reactions too fast."


class NewReaction(Message):
    reaction: ReactionName


class NextReactions(BaseModel):
    reactions: list[Reaction]


_NEW_REACTIONS = TypeAdapter(NewReaction)


async def _next_burst(listener: Listener) -> list[bytes]:
    messages: list[bytes] = []
    with suppress(TimeoutError):
        async with asyncio.timeout(WAIT_SECONDS) as wait:
            while message := await listener.next():
                if not messages:
                    wait.reschedule(asyncio.get_running_loop().time() + _GATHER_SECONDS)
                messages.append(message)
    return messages


def routes(admission: Admission, reactions: Reactions, scale: float) -> APIRouter:
    router = APIRouter(prefix="/api/tables")
    sending = RateLimiter(limits.REACTIONS, scale, time.monotonic, *_TOO_FAST)

    @router.post("/{code}/reactions", status_code=204, openapi_extra=documented(NewReaction))
    async def react(code: str, request: Request) -> Response:
        """Show a reaction to everyone who is listening for them."""
        live, token = await admission.table(code, bearer(request)), required(bearer(request))
        seat = live.seat_of(token)
        body = checked(_NEW_REACTIONS, await read_json(request))
        sending.admit(f"{live.table.code}/{seat}")
        await live.refresh()  # Another server may have muted the table, or emptied the seat.
        await reactions.send(live.table, live.seat_of(token), body.reaction)
        return Response(status_code=204)

    @router.get("/{code}/reactions", response_model=NextReactions)
    async def next_reactions(code: str, request: Request) -> Response:
        """The reactions that come next. It waits up to 1.5 seconds for one."""
        live, listener = await admission.table(code, bearer(request)), Listener(None, None)
        with reactions.subscribed(live.table.code, listener):
            reply = b'{"reactions":[%b]}' % b",".join(await _next_burst(listener))
        return Response(reply, media_type="application/json", headers={"Cache-Control": "no-store"})

    return router
