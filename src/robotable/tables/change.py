"""One commit in the making: the table and its game as they will be, and the events to tell."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from robotable.core.encoding import to_json
from robotable.core.game import DEFAULT_LEVEL, Event, Fact, Game, Job, JobDone, Presence, Step, Wait
from robotable.tables.table import Table, new_link_key

HOST_AWAY_SECONDS = 60

Happening = Literal[
    "joined", "left", "paused", "resumed", "more_time", "new_host", "bot_in", "bot_out", "moved"
]


@dataclass(frozen=True)
class Notice(Event):
    """Something that happened to the table rather than in the game."""

    what: Happening
    seat: int
    type: Literal["notice"] = "notice"


class Change:
    def __init__(self, games: Mapping[str, Game[Any]], table: Table, state: Any, server_time: float) -> None:
        self.games = games
        self.table = table
        self.state = state  # None in the lobby.
        self.server_time = server_time
        self.events: list[Event] = []
        # Each is asked for many times, and keeps what it was worked out from.
        self._wait: tuple[Any, Wait | None] = None, None
        self._jobs: tuple[str | None, dict[str, Job]] = None, {}
        self._declined: frozenset[str] = frozenset()  # The jobs whose results the game has no use for yet.
        self._settled: Table | None = None
        self._encoded: list[tuple[int | None, bytes]] = []

    def following(self, server_time: float) -> "Change":
        """The next change, which begins where this one ends."""
        change = Change(self.games, self.table, self.state, server_time)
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
    def question(self) -> str | None:
        """The key of what the game is asking, which differs from game to game."""
        return f"{self.table.game_id}/{wait.key}" if (wait := self.wait) else None

    @property
    def jobs(self) -> dict[str, Job]:
        """By keys that differ from game to game."""
        if (question := self.question) is None or question != self._jobs[0]:
            jobs = () if self.state is None else self.game.jobs(self.state)
            self._jobs = question, {f"{self.table.game_id}/{job.key}": job for job in jobs}
            self._declined = frozenset()
        return self._jobs[1]

    def encoded_events(self) -> list[tuple[int | None, bytes]]:
        """Each with its audience."""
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

    def notice(self, what: Happening, seat: int) -> None:
        self.events.append(Notice(what, seat))

    def take(self, step: Step[Any]) -> None:
        self.state = step.state
        self.events += step.events
        if (status := "playing" if self.wait else "finished") != self.table.status:
            self.set(status=status)

    def notify(self, fact: Fact) -> None:
        if (before := self.state) is not None:
            self.take(self.game.notify(before, fact, self.now))
        if self.state is not before:
            self._jobs, self._declined = (None, {}), frozenset()

    def catch_up(self, present: Collection[int]) -> None:
        """Apply what has happened by itself: comings and goings, and a deadline that has passed."""
        if self.table.link_key is None:
            self.set(link_key=new_link_key())
        for number, seat in enumerate(self.table.seats):
            if seat.person and seat.here != (number in present):
                self.set_seat(number, away_since=self.server_time if seat.here else None)
                if seat.bot and not seat.here:
                    self.set_seat(number, bot=False)
                    self.notice("bot_out", number)
        self._follow_seats()
        if (wait := self.wait) and self.table.stopped_at is None and self.now >= wait.deadline:
            self.take(self.game.expire(self.state, self.now))

    def settle(self, results: Mapping[str, object]) -> None:
        """Offer finished jobs, and follow any change to the seats."""
        if self.table is not self._settled:
            self._follow_seats()
        for key, job in self.jobs.items():
            if key in results and key not in self._declined:
                self._declined |= {key}  # Unless the game takes it.
                self.notify(JobDone(job.key, results[key]))
        if self.table is not self._settled:
            self._run_clock()

    def _follow_seats(self) -> None:
        """Bring the host, the clock and the game into line with them."""
        self._choose_host()
        self._run_clock()
        if self.table.stopped_at is None:
            seats = self.table.seats
            self.notify(Presence(frozenset(n for n in self.table.seated if seats[n].here or seats[n].bot)))
        self._run_clock()
        self._settled = self.table

    def _run_clock(self) -> None:
        table = self.table
        if table.status != "playing" and table.paused:
            self.set(paused=False)
        stop = self.table.paused or not table.here
        if stop and table.stopped_at is None:
            self.set(stopped_at=self.now)
        elif not stop and table.stopped_at is not None:
            self.set(stopped_at=None, offset=self.server_time - table.stopped_at)

    def _choose_host(self) -> None:
        table = self.table
        here = sorted(table.here)
        people = here or [number for number, seat in enumerate(table.seats) if seat.person]
        if people and not table.seats[table.owner].person:
            self.set(owner=table.host if table.seats[table.host].person else people[0])
        host = table.host
        if self.table.owner in here or not table.seats[host].person:
            host = self.table.owner
        elif (due := self.host_due()) is not None and due <= self.server_time:
            host = here[0]
        if host != table.host:
            self.set(host=host)
            self.notice("new_host", host)

    def host_due(self) -> float | None:
        """When someone who is here takes over from a host who is away, in server time."""
        away_since = self.table.seats[self.table.host].away_since
        if away_since is None or not self.table.here:
            return None
        return away_since + HOST_AWAY_SECONDS
