"""The messages that wait to be sent to one socket."""

import asyncio
from collections import deque
from typing import Literal

OUTBOX = 256
_BEHIND = 32  # With this many messages waiting, a client gets only those that it needs.

Farewell = Literal["unseated", "deleted", "too_slow", "fault"]


class Listener:
    """A bounded outbox: a client that stops reading is dropped, and resumes from its last `seq`."""

    def __init__(self, seat: int | None, token_hash: str | None) -> None:
        self.seat = seat
        self.token_hash = token_hash
        self.lean = False
        self.farewell: Farewell | None = None
        # Not an `asyncio.Queue`, which costs more, and every action is sent to every socket at the table.
        self._outbox: deque[bytes] = deque()
        self._loop = asyncio.get_running_loop()
        self._waiting: asyncio.Future[None] | None = None

    def send(self, message: bytes) -> None:
        if len(self._outbox) >= OUTBOX:
            self.dismiss("too_slow")
        elif not self.farewell:
            self._outbox.append(message)
            self._wake()

    def offer(self, message: bytes) -> None:
        """Send what the client can do without, unless it is behind. This never gets it dropped."""
        if len(self._outbox) < _BEHIND:
            self.send(message)

    def dismiss(self, farewell: Farewell) -> None:
        self.farewell = self.farewell or farewell
        self._wake()

    def _wake(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)

    async def next(self) -> bytes | None:
        """The next message to send. None once the listener is dismissed and its outbox is empty."""
        if not (self._outbox or self.farewell):
            self._waiting = self._loop.create_future()
            await self._waiting
        return self._outbox.popleft() if self._outbox else None
