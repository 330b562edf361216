"""Who is at a table: those with a socket, and those heard from a moment ago."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

REQUEST_SECONDS = 60
SOCKET_GRACE_SECONDS = 5  # A reload is not an absence.
HEARTBEAT_SECONDS = 2.5  # A page sends one each second, and is silent if none comes for this long.


class Contact(NamedTuple):
    """When a seat's client was last heard, and when it counts as silent unless it is heard again.

    A client that sends no heartbeats has no `silent_from`, until its socket closes.
    """

    at: float
    silent_from: float | None


class Attendance:
    """Times are server time. `leases` say until when each seat counts as present without a socket."""

    def __init__(self, leases: dict[int, float]) -> None:
        self.leases = leases
        self._sockets: Counter[int] = Counter()
        self._newcomers: set[int] = set()
        self._contacts: dict[int, Contact] = {}

    def welcome(self, seat: int, now: float) -> None:
        """Sitting down counts as a request until a socket opens, so that going offline then shows at once."""
        self.extend(seat, now + REQUEST_SECONDS)
        self._newcomers.add(seat)
        self._contacts[seat] = Contact(now, None)

    def extend(self, seat: int, until: float) -> None:
        self._newcomers.discard(seat)
        self.leases[seat] = max(until, self.leases.get(seat, until))

    def request(self, seat: int, now: float) -> None:
        self.extend(seat, now + REQUEST_SECONDS)
        last = self._contacts.get(seat)
        if last and last.silent_from and now < last.silent_from:  # A page is still sending heartbeats.
            self.heartbeat(seat, now)
        else:
            self._contacts[seat] = Contact(now, None)

    def heartbeat(self, seat: int, now: float) -> None:
        self._contacts[seat] = Contact(now, now + HEARTBEAT_SECONDS)

    def connect(self, seat: int, now: float) -> None:
        self._sockets[seat] += 1
        self._contacts[seat] = Contact(now, None)
        if seat in self._newcomers:
            self.leases.pop(seat, None)

    def disconnect(self, seat: int, now: float) -> None:
        self._sockets -= Counter([seat])
        self.extend(seat, now + SOCKET_GRACE_SECONDS)
        if seat not in self._sockets:
            self.lose(seat, now)

    def lose(self, seat: int, now: float) -> None:
        """The seat is silent until it is heard again."""
        last = self._contacts.get(seat)
        self._contacts[seat] = Contact(last.at if last else 0.0, now)

    def present(self, now: float) -> set[int]:
        return {*self._sockets, *(seat for seat, until in self.leases.items() if until > now)}

    def contacts(self, seats: Collection[int]) -> dict[int, Contact]:
        return {seat: self._contacts[seat] for seat in seats if seat in self._contacts}

    def _present_until(self) -> dict[int, float]:
        return self.leases

    def lapses(self, seats: frozenset[int]) -> list[float]:
        """When each of these seats that has no socket stops being present."""
        if not (without_socket := seats.difference(self._sockets)):
            return []
        ends = self._present_until()
        return [ends.get(seat, 0.0) for seat in without_socket]
