"""Who is let in, and how fast.

Those who show a seat's token, those who show the key of a table's link, and everyone else are counted apart,
so that a stranger behind the same address cannot use up a party's share.
"""

import asyncio
import secrets
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from math import inf

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from robotable.core.errors import RobotableError
from robotable.server import limits
from robotable.server.errors import TooMany, error_reply
from robotable.server.origins import require_own_origin
from robotable.server.rate_limits import CLIENT, Places, RateLimiter, client_of, remember
from robotable.server.searches import Searches
from robotable.tables.actions import Envelope
from robotable.tables.controls import full_options
from robotable.tables.errors import NotFound
from robotable.tables.live import LiveTable
from robotable.tables.table import Binding, Table, hashed
from robotable.tables.table_manager import CODE_LENGTH, CODE_LETTERS, TableManager

_TOO_FAST = "too_many_requests", "Too many requests have come from your network."
_GUESSING = "too_many_guesses", "Too many wrong table codes have come from your network."
_OPENING = "too_many_tables", "Too many tables have been opened from your network."
_SOCKETS = "too_many_connections"

_LINK_KEY: ContextVar[str | None] = ContextVar("link_key", default=None)  # The request's `?key=`.


async def _wait_for_turn(rate_limiter: RateLimiter) -> None:
    if (wait := rate_limiter.admit(CLIENT.get())) > 0:
        await asyncio.sleep(wait)


class Admission:
    def __init__(
        self,
        manager: TableManager,
        searches: Searches,
        scale: float = 1,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._manager, self._searches, self._clock = manager, searches, clock
        self.seated = RateLimiter(limits.SEATED, scale, clock, *_TOO_FAST)
        self.unseated = RateLimiter(limits.UNSEATED, scale, clock, *_TOO_FAST)
        self._invited = RateLimiter(limits.UNSEATED, scale, clock, *_TOO_FAST)
        self.files = RateLimiter(limits.FILES, scale, clock, *_TOO_FAST)
        self._new_tables = RateLimiter(limits.NEW_TABLES, scale, clock, *_OPENING)
        self._guesses = RateLimiter(limits.GUESSES, scale, clock, *_GUESSING)
        self._counted_until: OrderedDict[Hashable, float] = OrderedDict()
        crowded = "Too many tables are open on devices in your network. Close some."
        self._seated_sockets = Places(limits.SEATED_SOCKETS_EACH * scale, _SOCKETS, crowded, case="network")
        self._watching_sockets = Places(
            limits.WATCHING_SOCKETS_EACH * scale, _SOCKETS, crowded, case="network"
        )
        self._watchers = Places(
            limits.WATCHERS * scale, _SOCKETS, "Too many people are watching this table.", case="watchers"
        )
        self._seat_sockets = Places(
            limits.SEAT_SOCKETS * scale,
            _SOCKETS,
            "This seat is open in too many tabs. Close some.",
            case="seat",
        )

    async def create(
        self, game: str, options: object, name: str, binding: Binding | None = None, club: str | None = None
    ) -> tuple[LiveTable, int, str]:
        self._new_tables.admit(CLIENT.get())
        await self._read_options(game, options)
        return await self._manager.create(game, options, name, binding, club)

    async def act(self, live: LiveTable, token_hash: str, envelope: Envelope) -> int:
        if envelope.type == "configure" and (fields := envelope.model_extra):
            live.seat_of_hash(token_hash)
            await self._read_options(fields.get("game"), fields.get("options"))
        return await live.act(token_hash, envelope)

    async def _read_options(self, game: object, options: object) -> None:
        """Options may hold a file that is slow to read. It is read here, off the event loop, and cached."""
        if isinstance(game, str) and isinstance(options, dict) and options:
            await self._searches.in_thread(full_options, self._manager.services.games, game, options)

    async def table(self, code: str, token: str | None = None) -> LiveTable:
        """The table with this code, unless the client has guessed too often.

        A right code is then refused like a wrong one, even if the same address has used it before, since
        a guesser may share that address. A seat's token and the key of the table's link always get in.
        """
        try:
            counted = self._count_guess(code)
        except TooMany:
            if (live := await self._table_by_secret(code, token)) is None:
                raise
        else:
            try:
                live = await self._manager.table(code, token)
            except NotFound:
                await _wait_for_turn(self.unseated)
                raise
            if counted:
                self._guesses.charge(CLIENT.get(), -1)
        await _wait_for_turn(self._rate_limiter_of(live.table, token))
        return live

    def _count_guess(self, code: str) -> bool:
        """Count the code as wrong until it is found. Returns False for one that was counted lately.

        This never waits. If it did, a right code could overtake the wrong ones that were sent with it.
        """
        client, now = CLIENT.get(), self._clock()
        self._guesses.check(client)
        guess = client, code[: CODE_LENGTH + 1].upper()
        if self._counted_until.get(guess, -inf) >= now:
            return False
        self._guesses.charge(client)
        remember(self._counted_until, guess, now + limits.REPEAT_SECONDS)
        return True

    async def _table_by_secret(self, code: str, token: str | None) -> LiveTable | None:
        """The table, if the request has one of its tokens or its key. Every failure gives None."""
        if token is None and _LINK_KEY.get() is None:
            return None
        with suppress(RobotableError):
            live = await self._manager.table(code, token)
            if self._rate_limiter_of(live.table, token) is not self.unseated:
                return live
            # A wrong code is looked for in the database. Do the same, or a quick refusal would stand out.
            await self._manager.table("".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))
        return None

    def _rate_limiter_of(self, table: Table, token: str | None) -> RateLimiter:
        if token is not None and table.seat_of(token) is not None:
            return self.seated
        key = _LINK_KEY.get()
        if key and table.link_key and hashed(key) == hashed(table.link_key):
            return self._invited
        return self.unseated

    @contextmanager
    def socket(self, code: str, seat: int | None) -> Iterator[RateLimiter]:
        """Count a socket against the limits while it is open. Gives the rate limiter for its messages."""
        client = CLIENT.get()
        if seat is not None:
            with self._seated_sockets.hold(client), self._seat_sockets.hold((code, seat)):
                yield self.seated
        else:
            with self._watching_sockets.hold(client), self._watchers.hold(code):
                yield self.unseated


class AdmissionMiddleware:
    """Names the client, refuses other sites' pages, and limits requests that name no table."""

    def __init__(self, app: ASGIApp, admission: Admission) -> None:
        self._app, self._admission = app, admission

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if peer := scope.get("client"):
            CLIENT.set(client_of(peer[0]))
        if scope["type"] != "lifespan":
            _LINK_KEY.set(HTTPConnection(scope).query_params.get("key"))
        if scope["type"] == "http":
            try:
                await self._admit(scope)
            except RobotableError as error:
                return await error_reply(error)(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _admit(self, scope: Scope) -> None:
        if not scope["path"].startswith("/api/"):
            await _wait_for_turn(self._admission.files)
            return
        require_own_origin(HTTPConnection(scope))
        if not scope["path"].startswith("/api/tables/"):  # `Admission.table` limits those.
            await _wait_for_turn(self._admission.unseated)
