"""A table in memory, and all that a client can ask of it."""

import math
from collections.abc import Awaitable, Callable
from typing import Any

from robotable.tables import controls, seating
from robotable.tables.actions import Envelope, open_envelope
from robotable.tables.change import Change
from robotable.tables.committer import Committer, Work
from robotable.tables.coordinator import Coordinator
from robotable.tables.errors import Unauthorized
from robotable.tables.feed import POLL_SECONDS, Feed
from robotable.tables.listeners import Listener
from robotable.tables.presence import SOCKET_GRACE_SECONDS
from robotable.tables.services import Services
from robotable.tables.table import Binding, Table, hashed, new_secret
from robotable.tables.updates import Update


class LiveTable:
    """It checks tokens and notes who is present. Changes go to its `Committer`, and reads to its `Feed`."""

    def __init__(self, services: Services, latest: Update, coordinator: Coordinator) -> None:
        self._clock, self._coordinator, self._attendance = services.clock, coordinator, coordinator.attendance
        self._feed = Feed(services, latest)
        self._committer = Committer(services, coordinator, self._feed)
        self._timer = self._committer.timer
        self.used_at = self._clock.now()

    @property
    def seq(self) -> int:
        return self._feed.latest.seq

    @property
    def table(self) -> Table:
        return self._feed.latest.change.table

    def dormant_since(self, server_time: float) -> bool:
        """Whether it may leave memory: it has not been used since then, and nothing waits on it."""
        last_use = max(self.used_at, self._committer.committed_at)
        return last_use < server_time and not self._feed.followed and self._committer.idle

    def close(self) -> None:
        self._committer.close()

    def close_deleted(self) -> None:
        """Close it, and tell its sockets that it is gone."""
        self._feed.dismiss_all("deleted")
        self.close()

    # Keeping up with time, and with other servers

    async def catch_up(self) -> None:
        """Commit what has fallen due, without waiting for the table's timer."""
        await self._committer.catch_up()

    async def refresh(self) -> None:
        """Take in all that any server has acknowledged."""
        await self._committer.refresh()

    def hint(self, seq: int) -> None:
        """The database has the table at this `seq`."""
        self._committer.hint(seq)

    def hint_keeper(self, keeping: bool | None) -> None:
        """The database says whether this server is the table's keeper, or None if it has no keeper alive."""
        if keeping != self._coordinator.keeping:
            self._committer.hint(math.inf)
            self._timer.wake()

    # Who is here

    def seat_of(self, token: str) -> int:
        return self.seat_of_hash(hashed(token))

    def seat_of_hash(self, token_hash: str) -> int:
        if (seat := self.table.seat_of_hash(token_hash)) is None:
            raise Unauthorized("bad_token", "That token holds no seat at this table.")
        return seat

    def _seat_or_spectator(self, token: str | None) -> int | None:
        return self.seat_of(token) if token else None

    def attend(self, token: str) -> int:
        """Note a request, which keeps its seat present."""
        seat = self.seat_of(token)
        self._attendance.request(seat, self._clock.now())
        if not self.table.seats[seat].here or seat in self._feed.latest.change.watched:
            self._timer.wake()
        return seat

    def heartbeat(self, seat: int) -> None:
        """Note that a page is still in touch."""
        self._attendance.heartbeat(seat, self._clock.now())
        if seat in self._feed.latest.change.watched:
            self._timer.wake()

    # Reading

    async def look(self, token: str | None) -> bytes:
        await self.refresh()
        if token:
            if not self.table.seats[self.attend(token)].here:
                await self.catch_up()
            self._timer.wake()
        # Looked up after the wait, in which the seat may have moved to another device.
        return self._feed.message(self._seat_or_spectator(token))

    async def views(self, token: str) -> tuple[int, object, object | None]:
        """A token's seat, the game's public view, and that seat's private one."""
        await self.refresh()
        seat, latest = self.attend(token), self._feed.latest
        return seat, latest.public, latest.private(seat)

    async def poll(self, token: str | None, since: int | None) -> bytes | None:
        """Like a socket's first message, but None if no commit follows `since` within a second."""
        await self.refresh()
        if token:
            seat, now = self.seat_of(token), self._clock.now()
            self._attendance.extend(seat, now + POLL_SECONDS + SOCKET_GRACE_SECONDS)
            self._attendance.heartbeat(seat, now)
            self._timer.wake()
        if not await self._feed.has_news(since):
            return None
        async with self._committer.lock:
            return await self._feed.resume(self._seat_or_spectator(token), since)

    async def recent_events(self, token: str | None, until: int) -> list[dict[str, Any]]:
        """This game's last few rounds or turns up to that `seq`, for a page that has just been opened."""
        await self.refresh()
        return await self._feed.recent_events(self._seat_or_spectator(token), until)

    async def listen(self, token: str | None, since: int | None) -> Listener:
        """The first message holds the view, and the events after `since` unless that is long ago."""
        await self.refresh()
        async with self._committer.lock:
            listener = Listener(self._seat_or_spectator(token), hashed(token) if token else None)
            await self._feed.add(listener, since)
            if listener.seat is not None:
                self._attendance.connect(listener.seat, self._clock.now())
            self._timer.wake()
            return listener

    def hang_up(self, listener: Listener) -> None:
        self._feed.remove(listener)
        if listener.seat is not None:
            self._attendance.disconnect(listener.seat, self._clock.now())
        self._timer.wake()

    # Changing

    async def commit(self, work: Work[None]) -> None:
        """Make a change that no seat's token asks for."""
        await self.refresh()  # Work that finds nothing to do is not checked against the database.
        await self._committer.commit(work)

    async def join(self, name: str, binding: Binding | None = None) -> tuple[int, str]:
        return await self._seat(lambda change, token: seating.join(change, name, token, binding))

    async def accept_invite(self, invite: str, binding: Binding | None = None) -> tuple[int, str]:
        async def sit(change: Change, token: str) -> int:
            return seating.accept_invite(change, invite, token, binding)

        return await self._seat(sit)

    async def _seat(self, sit: Callable[[Change, str], Awaitable[int]]) -> tuple[int, str]:
        token = new_secret()

        async def work(change: Change) -> int:
            seat = await sit(change, token)
            self._attendance.welcome(seat, change.server_time)
            return seat

        return await self._committer.commit(work), token

    async def invite(self, token: str, seat: int) -> str:
        secret = new_secret()

        async def work(change: Change) -> None:
            seating.invite(change, self.seat_of(token), seat, secret)

        await self._committer.commit(work)
        return secret

    async def act(self, token_hash: str, envelope: Envelope) -> int:
        """The `seq` at which the action was committed. A repeated id gets its first reply."""
        table, seat = self.table, self.seat_of_hash(token_hash)
        # Marked with its sender, so that a seat's next owner may use the same ids.
        receipt = seat, f"{token_hash[:12]}/{envelope.id}"

        async def work(change: Change) -> None:
            if change.table is not table:  # The seat may have been lost while this waited its turn.
                self.seat_of_hash(token_hash)
            controls.require_game(change, envelope.game_id)
            await controls.act(change, seat, open_envelope(envelope, change.game))

        return await self._committer.commit_once(work, receipt)
