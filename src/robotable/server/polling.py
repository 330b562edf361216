"""Following a table over plain HTTP, for a client whose WebSocket is blocked or that has just been opened."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from robotable.core.encoding import to_json
from robotable.core.fields import AnyEvent
from robotable.server.admission import Admission
from robotable.server.messages import Update
from robotable.server.requests import bearer

_SEQ = Query(ge=0, lt=10**9)
_NO_STORE = {"Cache-Control": "no-store"}


class RecentEvents(BaseModel):
    events: list[AnyEvent]


def routes(admission: Admission) -> APIRouter:
    router = APIRouter(prefix="/api/tables")

    @router.get("/{code}/updates", response_model=Update, responses={204: {"description": "Nothing new"}})
    async def poll(code: str, request: Request, since: Annotated[int | None, _SEQ] = None) -> Response:
        """The update with the events after `since`. It waits up to a second for there to be one."""
        token = bearer(request)
        if (update := await (await admission.table(code, token)).poll(token, since)) is None:
            return Response(status_code=204, headers=_NO_STORE)
        return Response(update, media_type="application/json", headers=_NO_STORE)

    @router.get("/{code}/events", response_model=RecentEvents)
    async def recent_events(code: str, request: Request, until: Annotated[int, _SEQ]) -> Response:
        """The events of this game's last three rounds or turns, up to that `seq`."""
        token = bearer(request)
        events = await (await admission.table(code, token)).recent_events(token, until)
        return Response(to_json({"events": events}), media_type="application/json", headers=_NO_STORE)

    return router
