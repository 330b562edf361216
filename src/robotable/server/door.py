"""Who is let in, and how fast.

Those who show a seat's token are counted apart from those who do not, so that a stranger behind the same
address cannot use up a player's share.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf

from starlette.types import ASGIApp, Receive, Scope, Send

from robotable.server import limits
from robotable.server.errors import TooMany, error_reply
from robotable.server.meters import CLIENT, Meter, Places, client_of, remember
from robotable.server.searches import Searches
from robotable.tables.actions import Envelope
from robotable.tables.controls import full_options
from robotable.tables.errors import NotFound
from robotable.tables.hall import CODE_LENGTH, Hall
from robotable.tables.live import LiveTable

_TOO_FAST = "too_many_requests", "Too many requests have come from your network."
_GUESSING = "too_many_guesses", "Too many wrong table codes have come from your network."
_OPENING = "too_many_tables", "Too many tables have been opened from your network."
_SOCKETS = "too_many_connections"


async def _pass(meter: Meter) -> None:
    if (wait := meter.admit(CLIENT.get())) > 0:
        await asyncio.sleep(wait)


class Door:
    def __init__(
        self, hall: Hall, searches: Searches, scale: float = 1, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._hall, self._searches, self._clock = hall, searches, clock
        self.seated = Meter(limits.SEATED, scale, clock, *_TOO_FAST)
        self.unseated = Meter(limits.UNSEATED, scale, clock, *_TOO_FAST)
        self.files = Meter(limits.FILES, scale, clock, *_TOO_FAST)
        self._new_tables = Meter(limits.NEW_TABLES, scale, clock, *_OPENING)
        self._guesses = Meter(limits.GUESSES, scale, clock, *_GUESSING)
        self._free_until: OrderedDict[Hashable, float] = OrderedDict()
        crowded = "Too many tables are open on devices in your network. Close some."
        self._seated_sockets = Places(limits.SEATED_SOCKETS_EACH * scale, _SOCKETS, crowded)
        self._watching_sockets = Places(limits.WATCHING_SOCKETS_EACH * scale, _SOCKETS, crowded)
        self._watchers = Places(limits.WATCHERS * scale, _SOCKETS, "Too many people are watching this table.")
        self._seat_sockets = Places(
            limits.SEAT_SOCKETS * scale, _SOCKETS, "This seat is open in too many tabs. Close some."
        )

    async def create(self, game: str, options: object, name: str) -> tuple[LiveTable, int, str]:
        self._new_tables.admit(CLIENT.get())
        await self._read_course(game, options)
        live, seat, token = await self._hall.create(game, options, name)
        remember(self._free_until, (CLIENT.get(), live.table.code), inf)
        return live, seat, token

    async def act(self, live: LiveTable, token: str, envelope: Envelope, *, shielded: bool = True) -> int:
        if envelope.type == "configure" and (fields := envelope.model_extra):
            live.seat_of(token)
            await self._read_course(fields.get("game"), fields.get("options"))
        return await live.act(token, envelope, shielded=shielded)

    async def _read_course(self, game: object, options: object) -> None:
        """A large course is slow to read. Read here, off the event loop, it is cached for the table."""
        if isinstance(game, str) and isinstance(options, dict) and options.get("course_file"):
            await self._searches.aside(full_options, self._hall.services.games, game, options)

    async def table(self, code: str, token: str | None = None) -> LiveTable:
        """The table with this code, unless the client has guessed too often.

        A right guess is then refused like a wrong one, or the refusal would tell them apart. A seat's token
        always gets in, and so does a code that this client has found before.
        """
        client = CLIENT.get()
        question = client, code[: CODE_LENGTH + 1].upper()
        if token is None:
            if self._is_guess(question):
                self._guesses.check(client)
            await _pass(self.unseated)
        try:
            live = await self._hall.table(code)
        except NotFound:
            # Judged after the wait, so that guesses sent all at once cannot slip past together.
            if self._is_guess(question):
                self._guesses.admit(client)
                remember(self._free_until, question, self._clock() + limits.REPEAT_SECONDS)
            if token is not None:
                await _pass(self.unseated)
            raise
        seated = token is not None and live.table.seat_of(token) is not None
        if not seated and self._is_guess(question):
            self._guesses.check(client)
        remember(self._free_until, question, inf)
        if token is not None:
            await _pass(self.seated if seated else self.unseated)
        return live

    def _is_guess(self, question: tuple[str, str]) -> bool:
        return self._free_until.get(question, -inf) < self._clock()

    @contextmanager
    def socket(self, code: str, seat: int | None) -> Iterator[Meter]:
        """A place for a socket, and the meter of its messages."""
        client = CLIENT.get()
        if seat is not None:
            with self._seated_sockets.hold(client), self._seat_sockets.hold((code, seat)):
                yield self.seated
        else:
            with self._watching_sockets.hold(client), self._watchers.hold(code):
                yield self.unseated


class Doorway:
    """Middleware that names the client, and meters the requests that are not for one table."""

    def __init__(self, app: ASGIApp, door: Door) -> None:
        self._app, self._door = app, door

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if peer := scope.get("client"):
            CLIENT.set(client_of(peer[0]))
        if scope["type"] == "http" and not scope["path"].startswith("/api/tables/"):
            try:
                await _pass(self._door.unseated if scope["path"].startswith("/api/") else self._door.files)
            except TooMany as error:
                return await error_reply(error)(scope, receive, send)
        return await self._app(scope, receive, send)
