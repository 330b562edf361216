"""How clients follow a table: by listening on a socket, by polling, or by reading what they have missed."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from robotable.core.encoding import to_json
from robotable.tables import records
from robotable.tables.audience import Audience
from robotable.tables.listeners import Farewell, Listener
from robotable.tables.services import Services
from robotable.tables.updates import Update

RESUME_COMMITS = 500
RECENT_COMMITS = 1500  # Enough for three turns of Hold 'Em at a full table.
POLL_SECONDS = 1.0


class Feed:
    """`latest` is the table as last committed. Nothing newer is ever shown to anyone."""

    def __init__(self, services: Services, latest: Update) -> None:
        self._store, self._clock = services.store, services.clock
        self.latest = latest
        self._audience = Audience()
        self._published = asyncio.Event()
        self._polls = 0

    @property
    def followed(self) -> bool:
        """Whether any client is waiting to hear of the next commit."""
        return bool(self._audience or self._polls)

    def publish(self, update: Update) -> None:
        before, self.latest = self.latest, update
        self._audience.tell(before, update, self._clock.now())
        self._published.set()
        self._published.clear()

    def message(self, seat: int | None, events: Sequence[bytes] = ()) -> bytes:
        return self.latest.message(seat, self.latest.head(self._clock.now()), events)

    async def resume(self, seat: int | None, since: int | None) -> bytes:
        """The seat's view, with its events after `since` unless that is long ago.

        The caller holds the table's lock, so that no commit falls between the events and the view.
        """
        seq, table = self.latest.seq, self.latest.change.table
        if since is None or not 0 < seq - since <= RESUME_COMMITS:
            return self.message(seat)
        rows = await self._store.events_since(table.code, since, seq)
        return self.message(seat, [to_json(event) for event in records.events_for(seat, table.game_id, rows)])

    async def add(self, listener: Listener, since: int | None) -> None:
        """Send it the message of `resume`, and then every commit. The caller holds the table's lock."""
        listener.send(await self.resume(listener.seat, since))
        self._audience.add(listener)

    def remove(self, listener: Listener) -> None:
        self._audience.remove(listener)

    def dismiss_all(self, farewell: Farewell) -> None:
        self._audience.dismiss_all(farewell)

    async def has_news(self, since: int | None) -> bool:
        """Whether a commit follows `since`, after waiting up to `POLL_SECONDS` for one."""
        if since == self.latest.seq:
            self._polls += 1
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._published.wait()
            finally:
                self._polls -= 1
        return since != self.latest.seq

    async def recent_events(self, seat: int | None, until: int) -> list[dict[str, Any]]:
        """The seat's events of this game's last few rounds or turns, up to that `seq`."""
        change, until = self.latest.change, min(until, self.latest.seq)
        code, game_id = change.table.code, change.table.game_id
        rows = await self._store.events_since(code, until - RECENT_COMMITS, until)
        return records.last_chapters(seat, change, [r for r in rows if game_id and r.game_id == game_id])
