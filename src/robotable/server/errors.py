"""Every failure leaves as `{"error": code, "message": text}`."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from robotable.core.errors import BadInput, Refusal, RobotableError
from robotable.store.database import Unavailable
from robotable.tables.errors import Forbidden, NotFound, Unauthorized


class TooLarge(RobotableError):
    def __init__(self, limit: int) -> None:
        super().__init__("too_large", f"That is larger than the limit of {limit // 1024} KB.")


class TooMany(RobotableError):
    pass


class ErrorReply(BaseModel):
    error: str
    message: str


_STATUSES: dict[type[RobotableError], int] = {
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Refusal: 409,
    TooLarge: 413,
    BadInput: 422,
    TooMany: 429,
    Unavailable: 503,
}
FAULT = RobotableError("server_fault", "The server made a mistake. Nothing has changed.")


def status_of(error: RobotableError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)


async def _reply(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        phrase = HTTPStatus(error.status_code).phrase
        body = {"error": phrase.lower().replace(" ", "_"), "message": f"{phrase}."}
        return JSONResponse(body, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        error = BadInput(f"{fault['loc'][-1]}: {fault['msg']}")
    known = error if isinstance(error, RobotableError) else FAULT
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(known, Unauthorized) else None
    return JSONResponse({"error": known.code, "message": known.message}, status_of(known), headers)


def handle_errors(app: FastAPI) -> None:
    for kind in (RobotableError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _reply)
