"""The password that a server's host may require for creating things, such as tables."""

import hashlib
import hmac
import time
import unicodedata
from collections.abc import Callable
from urllib.parse import unquote

from fastapi import Depends, Request, Response

from robotable.server import limits
from robotable.server.addresses import server_origin
from robotable.server.rate_limits import CLIENT, RateLimiter
from robotable.tables.errors import Unauthorized

HEADER = "X-Host-Password"
_COOKIE = "robotable_host"
_COOKIE_SECONDS = 365 * 24 * 60 * 60
_GUESSING = "too_many_passwords", "Too many wrong passwords have come from your network."


def _digest(text: str) -> bytes:
    """The same however a keyboard spells an accent, and whatever space it adds at the end."""
    return hashlib.sha256(unicodedata.normalize("NFC", text.strip()).encode(errors="replace")).digest()


def _same(given: str, digest: bytes) -> bool:
    return hmac.compare_digest(_digest(given), digest)


class HostPassword:
    """A browser that has given it gets a cookie, which any server with the same password accepts."""

    def __init__(self, password: str, scale: float = 1, clock: Callable[[], float] = time.monotonic) -> None:
        self._password = _digest(password)
        # A slow hash, since people choose weak passwords and a cookie can be copied.
        self._cookie = hashlib.scrypt(self._password, salt=_COOKIE.encode(), n=2**14, r=8, p=1).hex()
        self._guesses = RateLimiter(limits.PASSWORDS, scale, clock, *_GUESSING)

    def require(self, request: Request, response: Response) -> None:
        """After too many wrong guesses the right password is refused too, or guessing could go on."""
        given, cookie = request.headers.get(HEADER), request.cookies.get(_COOKIE)
        if given or cookie:
            self._guesses.check(CLIENT.get())
            if self._accepts(given) if given else _same(cookie or "", _digest(self._cookie)):
                secure = server_origin(request).startswith("https:")
                response.set_cookie(
                    _COOKIE, self._cookie, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="strict"
                )
                return
            self._guesses.charge(CLIENT.get())
        if given:
            raise Unauthorized("wrong_password", "That is not this server's password.")
        raise Unauthorized(
            "password_needed", f"This server needs its password for that: send it as {HEADER}."
        )

    def _accepts(self, given: str) -> bool:
        """A browser can send only ASCII in a header, and so percent-encodes it. A program need not."""
        as_sent = given.encode("latin-1").decode(errors="replace")
        return _same(as_sent, self._password) or _same(unquote(given), self._password)


async def _require(request: Request, response: Response) -> None:
    if password := request.app.state.host_password:
        password.require(request, response)


# For the `dependencies` of any route that creates something. It passes if no password is set.
NEEDS_PASSWORD = Depends(_require)
