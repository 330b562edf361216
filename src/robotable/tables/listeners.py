"""One socket's place at a table."""

import asyncio
from collections.abc import Callable
from typing import Literal

OUTBOX = 256

Farewell = Literal["unseated", "too_slow", "fault"]


class Listener:
    """A bounded outbox: a client that stops reading is dropped, and resumes from its last `seq`."""

    def __init__(self, seat: int | None, token: str | None) -> None:
        self.seat = seat
        self.token = token
        self.lean = False
        self.shortcut: Callable[[bytes], bool] | None = None  # Sends at once, or says that it cannot.
        self.farewell: Farewell | None = None
        self._idle = False
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    def send(self, message: bytes) -> None:
        # Only while nothing earlier is on its way, or this would overtake it.
        if self._idle and self.shortcut and self.shortcut(message):
            return
        if self._outbox.qsize() >= OUTBOX:
            self.dismiss("too_slow")
        elif not self.farewell:
            self._post(message)

    def dismiss(self, farewell: Farewell) -> None:
        if not self.farewell:
            self.farewell = farewell
            self._post(None)

    def _post(self, message: bytes | None) -> None:
        self._idle = False
        self._outbox.put_nowait(message)

    async def next(self) -> bytes | None:
        """The next message to send, or None once dismissed."""
        self._idle = self._outbox.empty()
        try:
            return await self._outbox.get()
        finally:
            self._idle = False
