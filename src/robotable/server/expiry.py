"""The route that tells when a table will be deleted."""

import time

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from robotable.server.admission import Admission
from robotable.server.requests import bearer
from robotable.tables.table_manager import TableManager


class Expiry(BaseModel):
    deletes_at: int | None  # In seconds since 1970. None if the table is kept for good.


def routes(admission: Admission, manager: TableManager) -> APIRouter:
    router = APIRouter(prefix="/api/tables")

    @router.get("/{code}/expiry")
    async def table_expiry(code: str, request: Request, response: Response) -> Expiry:
        """The earliest time at which the table is deleted, if nobody uses it again."""
        live = await admission.table(code, bearer(request))
        seconds = await manager.time_to_deletion(live.table.code)
        response.headers["Cache-Control"] = "no-store"
        return Expiry(deletes_at=None if seconds is None else int(time.time() + seconds))

    return router
