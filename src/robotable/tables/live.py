"""A table in memory. Every change takes one path: check, commit, and only then tell."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from robotable.core.encoding import to_json
from robotable.core.errors import Refusal, RobotableError
from robotable.core.game import Game, Restarted
from robotable.core.worker_pool import WorkerPool
from robotable.store.errors import Unavailable
from robotable.store.store import Commit, Receipt, Store
from robotable.tables import controls, hosting, records, refusals, seating
from robotable.tables.actions import Envelope, open_envelope
from robotable.tables.audience import Audience
from robotable.tables.change import Change
from robotable.tables.clock import Clock
from robotable.tables.errors import Unauthorized
from robotable.tables.job_runner import JobRunner
from robotable.tables.listeners import Listener
from robotable.tables.presence import SOCKET_GRACE_SECONDS, Attendance
from robotable.tables.table import hashed, new_secret
from robotable.tables.updates import Update

T = TypeVar("T")

RESTART_GRACE_SECONDS = 10  # For sockets to come back after a restart.
RESUME_COMMITS = 500
RECENT_COMMITS = 1500  # Enough for three turns of Hold 'Em at a full table.
POLL_SECONDS = 1.0
_RETRY_SECONDS = 2.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    games: Mapping[str, Game[Any]]
    store: Store
    clock: Clock
    pool: WorkerPool


class _Repeated(Exception):
    """The action has been committed or refused before."""


class LiveTable:
    """Among several servers, `SharedTable` overrides some of these steps."""

    _attempts = 5

    def __init__(self, services: Services, restored: records.Restored) -> None:
        self._services = services
        self._clock = services.clock
        self._lock = asyncio.Lock()
        self._audience = Audience()
        self._committed = asyncio.Event()
        self._restarted = restored.seq > 0  # Until the game has been told so.
        self._caught_up_at = -math.inf
        self._woken = asyncio.Event()
        self._next_look = -math.inf  # Until this server time nothing happens by itself.
        self._job_runner = JobRunner(services.pool, self.wake)
        self._attendance = Attendance(restored.leases)
        self._restore(restored)
        for number, seat in enumerate(self.table.seats):
            if seat.here:
                self._attendance.extend(number, self._clock.now() + RESTART_GRACE_SECONDS)
                self._attendance.lose(number, self._clock.now())
        self._timer = asyncio.create_task(self._keep_time())

    def _restore(self, restored: records.Restored) -> None:
        change = Change(self._services.games, restored.table, restored.state, self._clock.now())
        self._adopt(restored.seq, change, Update(change, restored.seq))
        self.wake()

    def _adopt(self, seq: int, change: Change, update: Update) -> None:
        self.seq, self.table, self._state, self._update = seq, change.table, change.state, update
        self.used_at = change.server_time
        self._audience.tell(update, self._clock.now())
        self._job_runner.update(change)
        self._committed.set()
        self._committed.clear()

    def _change(self) -> Change:
        return self._update.change.following(self._clock.now())

    def wake(self) -> None:
        """Something may have come due, or come nearer."""
        self._next_look = -math.inf
        self._woken.set()

    def _may_be_behind(self) -> bool:
        return self._clock.now() >= self._next_look

    @property
    def dormant(self) -> bool:
        return not self._audience and not self._lock.locked() and self._due(self._change()) is None

    def close(self) -> None:
        self._timer.cancel()
        self._job_runner.close()

    def seat_of(self, token: str) -> int:
        if (seat := self.table.seat_of(token)) is None:
            raise Unauthorized("bad_token", "That token holds no seat at this table.")
        return seat

    def attend(self, token: str) -> int:
        """Note a request, which keeps its seat present."""
        seat = self.seat_of(token)
        self._attendance.request(seat, self._clock.now())
        self.wake()
        return seat

    def heartbeat(self, seat: int) -> None:
        """Note that a page is still in touch."""
        self._attendance.heartbeat(seat, self._clock.now())
        if seat in self._update.change.watched:
            self.wake()

    async def look(self, token: str | None) -> bytes:
        if token and not self.table.seats[self.attend(token)].here:
            await self.catch_up()
        # Looked up after the wait, in which the seat may have moved to another device.
        seat = self.seat_of(token) if token else None
        return self._update.message(seat, self._update.head(self._clock.now()))

    async def poll(self, token: str | None, since: int | None) -> bytes | None:
        """As a socket's first message, but None if no commit follows `since` within a second."""
        if token:
            seat = self.seat_of(token)
            self._attendance.extend(seat, self._clock.now() + POLL_SECONDS + SOCKET_GRACE_SECONDS)
            self._attendance.heartbeat(seat, self._clock.now())
            self.wake()
        if since == self.seq:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._committed.wait(), POLL_SECONDS)
        if since == self.seq:
            return None
        async with self._lock:
            own = self.seat_of(token) if token else None
            missed = await self._missed(own, since)
            return self._update.message(own, self._update.head(self._clock.now()), missed)

    async def recent_events(self, token: str | None, until: int) -> list[dict[str, Any]]:
        """This game's last few rounds or turns up to that `seq`, for a page that has just been opened."""
        seat, change, until = self.seat_of(token) if token else None, self._change(), min(until, self.seq)
        rows = await self._services.store.events_since(self.table.code, until - RECENT_COMMITS, until)
        game_id = change.table.game_id
        return records.last_chapters(seat, change.game, [r for r in rows if game_id and r.game_id == game_id])

    async def join(self, name: str) -> tuple[int, str]:
        return await self._seat(lambda change, token: seating.join(change, name, token))

    async def accept_invite(self, invite: str) -> tuple[int, str]:
        return await self._seat(lambda change, token: seating.accept_invite(change, invite, token))

    async def _seat(self, sit: Callable[[Change, str], int]) -> tuple[int, str]:
        token = new_secret()

        def work(change: Change) -> int:
            seat = sit(change, token)
            self._attendance.welcome(seat, change.server_time)
            return seat

        return await self._in_turn(lambda: self._commit(work)), token

    async def invite(self, token: str, seat: int) -> str:
        secret = new_secret()

        def work(change: Change) -> None:
            seating.invite(change, self.seat_of(token), seat, secret)

        await self._in_turn(lambda: self._commit(work))
        return secret

    async def act(self, token: str, envelope: Envelope, *, shielded: bool = True) -> int:
        """The `seq` at which the action was committed. A repeated id gets its first reply.

        A shield costs a task, which a caller that is never cancelled can save.
        """
        sender = hashed(token)
        # Marked with its sender, so that a seat's next owner may use the same ids.
        receipt = self.seat_of(token), f"{sender[:12]}/{envelope.id}"

        def work(change: Change) -> None:
            # The token is checked again, as the seat may have been lost while this waited its turn.
            seat = self.seat_of(token)
            controls.require_game(change, envelope.game_id)
            controls.act(change, seat, open_envelope(envelope, change.game))

        in_turn = self._in_turn if shielded else self._take_turn
        return await in_turn(lambda: self._commit_once(work, receipt))

    async def catch_up(self) -> None:
        """Commit what is due by itself. The table's own timer calls this whenever something may be."""
        await asyncio.shield(self._catch_up_in_turn())

    async def _catch_up_in_turn(self) -> None:
        async with self._lock:
            await self._move_on()

    async def _in_turn(self, commit: Callable[[], Awaitable[T]]) -> T:
        # Shielded: a client that hangs up must not leave a commit made but not adopted.
        return await asyncio.shield(self._take_turn(commit))

    async def _take_turn(self, commit: Callable[[], Awaitable[T]]) -> T:
        async with self._lock:
            # In a commit of its own, or a game's last timeout could be filed under the rematch.
            try:
                if self._may_be_behind():
                    await self._move_on()
            except Unavailable:
                raise
            except Exception:  # A fault in a game must not keep the host from ending it.
                _log.exception("Table %s could not move on", self.table.code)
            return await commit()

    async def _move_on(self) -> None:
        def work(change: Change) -> float:
            if self._restarted:
                change.notify(Restarted())
            change.catch_up(self._attendance)
            self._job_runner.play_bot(change)
            return change.server_time

        try:
            if self.seq:
                self._caught_up_at = await self._commit(work)
                self._restarted = False
        except Unavailable:
            self._job_runner.redo(self._change())
            raise

    async def _commit_once(self, work: Callable[[Change], None], receipt: Receipt) -> int:
        """The store takes no commit whose action has had a reply, so only a failure needs to look for one."""
        store, code = self._services.store, self.table.code
        try:
            await self._commit(work, receipt)
        except (RobotableError, _Repeated) as error:
            if (seq := await store.receipt(code, receipt)) is not None:
                return seq
            if first := await store.refusal(code, receipt):
                raise refusals.from_text(first) from None
            if isinstance(error, RobotableError) and (reply := refusals.as_text(error)):
                await store.refuse(code, receipt, reply, refusals.REMEMBERED)
            raise
        return self.seq

    async def _commit(self, work: Callable[[Change], T], receipt: Receipt | None = None) -> T:
        """Check, commit, then tell. The caller holds the lock."""
        store, code = self._services.store, self.table.code
        for _ in range(self._attempts):
            change, seq = self._change(), self.seq + 1
            result = work(change)
            change.settle(self._job_runner.results, self._attendance)
            if not (receipt or change.events) and change.table == self.table and change.state == self._state:
                return result
            update = Update(change, seq)  # First, so that a state that cannot be shown is never stored.
            leases, due = self._attendance.leases, self._due(change)
            if await self._save(records.commit_of(change, self.table, seq, leases, due, receipt)):
                if change.table is not self.table or (due is not None and due < self._next_look):
                    self.wake()
                self._adopt(seq, change, update)
                return result
            if receipt and (await store.receipt(code, receipt) or await store.refusal(code, receipt)):
                raise _Repeated
            await self._reload()
        raise Unavailable("busy", "The table is changing too fast. Nothing has changed; try again.")

    def _save(self, commit: Commit) -> Awaitable[bool]:
        return self._services.store.commit(commit)

    async def _reload(self) -> None:
        """Someone else has written to this table."""
        if not self.seq:
            raise Refusal("code_taken", "Another table has this code.")
        if restored := await records.restore(self._services.store, self._services.games, self.table.code):
            self._restore(restored)

    async def listen(self, token: str | None, since: int | None) -> Listener:
        """The first message holds the view, and the events after `since` unless that is long ago."""
        async with self._lock:
            listener = Listener(self.seat_of(token) if token else None, token)
            missed = await self._missed(listener.seat, since)
            self._audience.welcome(listener, self._update, self._clock.now(), missed)
            if listener.seat is not None:
                self._attendance.connect(listener.seat, self._clock.now())
            self.wake()
            return listener

    async def _missed(self, seat: int | None, since: int | None) -> list[bytes]:
        if since is None or not 0 < self.seq - since <= RESUME_COMMITS:
            return []
        rows = await self._services.store.events_since(self.table.code, since, self.seq)
        return [to_json(event) for event in records.events_for(seat, self.table.game_id, rows)]

    def hang_up(self, listener: Listener) -> None:
        self._audience.remove(listener)
        if listener.seat is not None:
            self._attendance.disconnect(listener.seat, self._clock.now())
        self.wake()

    def _due(self, change: Change) -> float | None:
        """The server time at which something next happens by itself."""
        table = change.table
        times = self._attendance.lapses(table.here)
        times += [at for at in change.presence_changes(self._attendance) if at > self._caught_up_at]
        if (stand_in_due := hosting.stand_in_due(table)) is not None:
            times.append(stand_in_due)
        if (expiry := change.expiry(self._attendance)) is not None:
            times.append(expiry + table.offset)
            if table.bots:
                times += [due + table.offset for due, *_ in self._job_runner.decisions(change)]
        return min(times) if times else None

    async def _keep_time(self) -> None:
        while True:
            self._woken.clear()
            try:
                await self.catch_up()
                due = self._due(self._change())
            except Exception as error:
                if not isinstance(error, Unavailable):  # The hall reports that once, for all its tables.
                    _log.exception("Table %s could not move on, and will try again", self.table.code)
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            if not self._woken.is_set():
                self._next_look = math.inf if due is None else due
            with suppress(TimeoutError):
                async with asyncio.timeout(None if due is None else max(0.005, due - self._clock.now())):
                    await self._woken.wait()
