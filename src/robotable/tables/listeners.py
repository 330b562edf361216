"""One socket's place at a table."""

import asyncio
from typing import Literal

OUTBOX = 256

Farewell = Literal["unseated", "too_slow", "fault"]


class Listener:
    """A bounded outbox: a client that stops reading is dropped, and resumes from its last `seq`."""

    def __init__(self, seat: int | None, token: str | None) -> None:
        self.seat = seat
        self.token = token
        self.lean = False
        self.farewell: Farewell | None = None
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    def send(self, message: bytes) -> None:
        if self._outbox.qsize() >= OUTBOX:
            self.dismiss("too_slow")
        elif not self.farewell:
            self._outbox.put_nowait(message)

    def dismiss(self, farewell: Farewell) -> None:
        if not self.farewell:
            self.farewell = farewell
            self._outbox.put_nowait(None)

    async def next(self) -> bytes | None:
        """The next message to send, or None once dismissed."""
        return await self._outbox.get()
