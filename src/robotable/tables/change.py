"""One commit in the making: the table and its game as they will be, and the events to tell."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from robotable.core.encoding import to_json
from robotable.core.game import DEFAULT_LEVEL, Event, Fact, Game, Job, JobDone, Presence, Step, Wait
from robotable.core.worker_pool import WorkerPool
from robotable.tables import hosting, pace
from robotable.tables.game_steps import Views, build_views, run_step
from robotable.tables.presence import Attendance
from robotable.tables.table import Table, new_link_key

JUST_LEFT_SECONDS = 60

EncodedEvent = tuple[int | None, bytes]  # Its audience, and its JSON.

Happening = Literal[
    "joined",
    "left",
    "restored",
    "paused",
    "resumed",
    "more_time",
    "ended",
    "new_host",
    "bot_in",
    "bot_out",
    "moved",
]
Holder = Literal["same", "guest", "new"]


@dataclass(frozen=True)
class Notice(Event):
    """Something has happened to the table, rather than in the game."""

    what: Happening
    """What has happened.

    - `joined`, `left`, `restored`: the seat was taken, emptied, or given back to a removed player.
    - `paused`, `resumed`, `more_time`: the seat has stopped the clocks, started them, or added time.
    - `ended`: the seat has ended the game.
    - `new_host`: the seat is now the host.
    - `bot_in`, `bot_out`: a bot has begun, or stopped, playing for the seat.
    - `moved`: the seat has moved to another device.
    """
    seat: int
    """The seat that did it, or that it happened to."""
    holder: Holder | None = None
    """Who has the seat after `moved`: its `same` player, a `guest` of the player who keeps it, or someone
    `new`, if it had no player. Otherwise null, as it is in what releases before 0.3 stored.
    """
    type: Literal["notice"] = "notice"


class Change:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        table: Table,
        state: Any,
        server_time: float,
        pool: WorkerPool | None = None,
    ) -> None:
        """With a `pool`, a slow step of the game is run there."""
        self.games = games
        self._pool = pool
        self.table = table
        self.state = state  # None in the lobby.
        self.server_time = server_time
        self.events: list[Event] = []
        # Most actions change little, so these are kept from one change to the next, each with its source.
        self._wait: tuple[Any, Wait | None] = None, None
        self._jobs: tuple[str | None, dict[str, Job]] = None, {}
        self._declined: frozenset[str] = frozenset()  # The jobs whose results the game has no use for yet.
        self._settled: Table | None = None
        self._encoded: list[EncodedEvent] = []

    def following(self, server_time: float) -> "Change":
        """The next change, which begins where this one ends."""
        change = Change(self.games, self.table, self.state, server_time, self._pool)
        change._wait, change._jobs, change._declined = self._wait, self._jobs, self._declined
        change._settled = self._settled
        return change

    @property
    def game(self) -> Game[Any]:
        return self.games[self.table.game]

    @property
    def now(self) -> float:
        return self.table.time(self.server_time)

    @property
    def wait(self) -> Wait | None:
        if self._wait[0] is not self.state:
            self._wait = self.state, None if self.state is None else self.game.waiting(self.state)
        return self._wait[1]

    @property
    def chapter(self) -> int:
        """The number of the round or turn under way, or 0 in the lobby."""
        return 0 if self.state is None else getattr(self.state, self.game.chapter)

    @property
    def question(self) -> str | None:
        """The key of what the game is asking, which differs from game to game."""
        return f"{self.table.game_id}/{wait.key}" if (wait := self.wait) else None

    @property
    def jobs(self) -> dict[str, Job]:
        """The jobs that the game wants run, by keys that differ from game to game."""
        if (question := self.question) is None or question != self._jobs[0]:
            jobs = () if self.state is None else self.game.jobs(self.state)
            self._jobs = question, {f"{self.table.game_id}/{job.key}": job for job in jobs}
            self._declined = frozenset()
        return self._jobs[1]

    def encoded_events(self) -> list[EncodedEvent]:
        for event in self.events[len(self._encoded) :]:
            self._encoded.append((event.audience, to_json(event)))
        return self._encoded

    def level(self, number: int) -> str:
        """How well a bot plays this seat. Its level may have been chosen for another game."""
        level = self.table.seats[number].level
        return level if level in self.game.bots else DEFAULT_LEVEL

    def set(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def set_seat(self, number: int, **changes: Any) -> None:
        seats = self.table.seats
        self.set(seats=(*seats[:number], replace(seats[number], **changes), *seats[number + 1 :]))

    def notice(self, what: Happening, seat: int, holder: Holder | None = None) -> None:
        self.events.append(Notice(what, seat, holder))

    async def step(self, method: Callable[..., Step[Any]], *arguments: object) -> Step[Any]:
        """Call one of the game's methods with these arguments and the time. The result is not yet taken."""
        if self._pool is None:
            return method(*arguments, self.now)
        return await run_step(self._pool, method, *arguments, self.now)

    async def views(self) -> Views | None:
        """The public view, and those of the people who are here and of the bots that must answer."""
        if self.state is None or self._pool is None:
            return None
        seats, awaited = self.table.seats, self.wait.seats if self.wait else ()
        wanted = [n for n, seat in enumerate(seats) if seat.here or (seat.bot and n in awaited)]
        return await build_views(self._pool, self.game, self.state, wanted)

    def take(self, step: Step[Any]) -> None:
        self.state = step.state
        self.events += step.events
        if (status := "playing" if self.wait else "finished") != self.table.status:
            self.set(status=status)
            if status == "finished":
                self._keep_levels()

    def _keep_levels(self) -> None:
        """The next game begins where this one has left each seat."""
        for number, placing in self.game.placings(self.state).items():
            if "level" in placing.figures:
                self.set_seat(number, starting_level=int(placing.figures["level"]))

    async def notify(self, fact: Fact) -> None:
        if (before := self.state) is not None:
            self.take(await self.step(self.game.notify, before, fact))
        if self.state is not before:
            self._jobs, self._declined = (None, {}), frozenset()

    @property
    def watched(self) -> list[int]:
        """The people whose connections the game wants to know about."""
        wait = self.wait
        return [n for n in wait.seats if n not in self.table.bots] if wait and wait.watched else []

    async def catch_up(self, attendance: Attendance) -> None:
        """Apply what has happened by itself: comings and goings, and a deadline that has passed."""
        if self.table.link_key is None:
            self.set(link_key=new_link_key())
        present = attendance.present(self.server_time)
        for number, seat in enumerate(self.table.seats):
            if seat.person and seat.here != (number in present):
                self.set_seat(number, away_since=self.server_time if seat.here else None)
                if seat.bot and not seat.here:
                    self.set_seat(number, bot=False)
                    self.notice("bot_out", number)
        await self._follow_seats(attendance)
        if (expiry := self.expiry(attendance)) is not None and self.now >= expiry:
            self.take(await self.step(self.game.expire, self.state))

    def expiry(self, attendance: Attendance) -> float | None:
        """The table time at which the question runs out, if the clock is running.

        A watched player may have lost their connection just before the deadline. So the table waits
        until it has heard their next heartbeat, or knows that they are silent.
        """
        if not (wait := self.wait) or self.table.stopped_at is not None:
            return None
        expiry, offset = wait.deadline, self.table.offset
        for heard_at, silent_from in attendance.contacts(self.watched).values():
            if silent_from is not None and heard_at - offset < wait.deadline:
                expiry = max(expiry, silent_from - offset)
        return expiry

    def presence_changes(self, attendance: Attendance) -> list[float]:
        """The server times, past and future, at which the game's `Presence` changes by itself."""
        if not self.wait or self.table.stopped_at is not None:
            return []
        silences = (silent_from for _, silent_from in attendance.contacts(self.watched).values())
        return [
            *(since + JUST_LEFT_SECONDS for since in self.table.away.values()),
            *(silent_from for silent_from in silences if silent_from is not None),
        ]

    async def settle(self, results: Mapping[str, object], attendance: Attendance) -> None:
        """Offer finished jobs, and follow any change to the seats."""
        if self.table is not self._settled or self.watched:
            await self._follow_seats(attendance)
        for key, job in self.jobs.items():
            if key in results and key not in self._declined:
                self._declined |= {key}  # `notify` clears this if the game uses the result.
                await self.notify(JobDone(job.key, results[key]))
        if self.table is not self._settled or pace.is_slow(self.table):
            self._run_clock()

    async def _follow_seats(self, attendance: Attendance) -> None:
        """Bring the host, the clock and the game into line with who is at the table."""
        self._choose_host()
        self._run_clock()
        if self.table.stopped_at is None:
            await self.notify(self._presence(attendance))
        self._run_clock()
        self._settled = self.table

    def _presence(self, attendance: Attendance) -> Presence:
        table, now, watched = self.table, self.server_time, self.watched
        just_left = (n for n, since in table.away.items() if now < since + JUST_LEFT_SECONDS)
        unheard = (
            number
            for number, (_, silent_from) in attendance.contacts(watched).items()
            if silent_from is not None and silent_from <= now
        )
        return Presence(
            table.here | table.bots,
            just_left=frozenset(just_left) - table.bots,
            silent=frozenset([*unheard, *table.away.keys() & watched]),
        )

    def _run_clock(self) -> None:
        table = self.table
        if table.status != "playing" and table.paused:
            self.set(paused=False)
        stop = self.table.paused or not (table.here or pace.runs_unattended(table, self.wait))
        if stop and table.stopped_at is None:
            self.set(stopped_at=self.now)
        elif not stop and table.stopped_at is not None:
            self.set(stopped_at=None, offset=self.server_time - table.stopped_at)

    def _choose_host(self) -> None:
        if (owner := hosting.next_owner(self.table)) != self.table.owner:
            self.set(owner=owner)
        if (host := hosting.next_host(self.table, self.server_time)) != self.table.host:
            self.set(host=host)
            self.notice("new_host", host)
