"""Every failure leaves as `{"error": code, "message": text}`, with `params` if it has any."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from robotable.core.errors import BadInput, Refusal, RobotableError
from robotable.core.field_faults import field_fault
from robotable.store.errors import Unavailable
from robotable.tables.errors import Forbidden, NotFound, Unauthorized


class TooLarge(RobotableError):
    def __init__(self, limit: int) -> None:
        super().__init__(
            "too_large", f"That is larger than the limit of {limit // 1024} KB.", limit=limit // 1024
        )


class TooMany(RobotableError):
    def __init__(self, code: str, message: str, retry_after: int = 5, **params: int | str) -> None:
        super().__init__(code, message, **params)
        self.retry_after = retry_after


class ErrorReply(BaseModel):
    """A request has failed, and has changed nothing."""

    error: str
    """A stable code, such as `too_late`."""
    message: str
    """The cause, in English."""
    params: dict[str, int | str] = {}
    """Values for a client that has its own words for the code. Left out if there are none."""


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


def _encodable(value: int | str) -> int | str:
    """An error may quote the input, and JSON can spell half a character that UTF-8 cannot."""
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def error_fields(error: RobotableError) -> dict[str, object]:
    """An error as an `ErrorReply`, for a reply or a socket."""
    fields: dict[str, object] = {"error": error.code, "message": _encodable(error.message)}
    if error.params:
        place = {"line": error.line} if isinstance(error, BadInput) and error.line else {}
        fields["params"] = {name: _encodable(value) for name, value in error.params.items()} | place
    return fields


def error_reply(error: RobotableError) -> JSONResponse:
    headers = {}
    if isinstance(error, Unauthorized):
        headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, TooMany):
        headers["Retry-After"] = str(error.retry_after)
    return JSONResponse(error_fields(error), status_of(error), headers)


async def _reply(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        phrase = HTTPStatus(error.status_code).phrase
        body = {"error": phrase.lower().replace(" ", "_"), "message": f"{phrase}."}
        return JSONResponse(body, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        error = field_fault(fault).within(str(fault["loc"][-1]))
    return error_reply(error if isinstance(error, RobotableError) else FAULT)


def handle_errors(app: FastAPI) -> None:
    for kind in (RobotableError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _reply)
