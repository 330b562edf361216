"""The route that tells when a table will be deleted."""

import time

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from robotable.server.admission import Door
from robotable.server.requests import bearer
from robotable.tables.table_manager import Hall


class Expiry(BaseModel):
    deletes_at: int | None  # In seconds since 1970. None if the table is kept for good.


def routes(door: Door, hall: Hall) -> APIRouter:
    router = APIRouter(prefix="/api/tables")

    @router.get("/{code}/expiry")
    async def table_expiry(code: str, request: Request, response: Response) -> Expiry:
        """The earliest time at which the table is deleted, if nobody uses it again."""
        live = await door.table(code, bearer(request))
        seconds = await hall.time_to_deletion(live.table.code)
        response.headers["Cache-Control"] = "no-store"
        return Expiry(deletes_at=None if seconds is None else int(time.time() + seconds))

    return router
