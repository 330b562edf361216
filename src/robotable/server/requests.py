"""Reading what a request carries: its body, within a limit, and its token."""

from typing import Any

from fastapi import Request, Response
from starlette.requests import ClientDisconnect, HTTPConnection

from robotable.core.errors import diagnosis
from robotable.core.reading import one_json_value
from robotable.server.errors import TooLarge
from robotable.server.limits import MAX_MESSAGE
from robotable.tables.errors import Unauthorized

NO_STORE = {"Cache-Control": "no-store"}


async def never_cached(response: Response) -> None:
    """A dependency for routes whose replies are private, or soon out of date."""
    response.headers.update(NO_STORE)


def declared_size(request: Request) -> int | None:
    length = request.headers.get("content-length", "")
    return int(length) if length.isdecimal() and "transfer-encoding" not in request.headers else None


async def read_bytes(request: Request, limit: int) -> bytes:
    if (declared_size(request) or 0) > limit:
        raise TooLarge(limit)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise TooLarge(limit)
    except ClientDisconnect:
        raise diagnosis("body_cut_off", "the body was cut off") from None
    return bytes(body)


async def read_json(request: Request) -> Any:
    return one_json_value(await read_bytes(request, MAX_MESSAGE))


class RequestBody(dict[str, Any]):
    """A route's `openapi_extra`. `server/openapi.py` fills in the schema of its `type`."""

    def __init__(self, body_type: type, media_type: str) -> None:
        super().__init__(requestBody={"required": True, "content": {media_type: {}}})
        self.type, self.media_type = body_type, media_type


def documented(body_type: type, media_type: str = "application/json") -> RequestBody:
    """Declare the body of a route that reads it for itself, in order to limit its size."""
    return RequestBody(body_type, media_type)


def bearer(connection: HTTPConnection) -> str | None:
    if (header := connection.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


def required(token: str | None) -> str:
    if token is None:
        raise Unauthorized("no_token", "Only a seated player may do that: send your seat's token.")
    return token
