"""Who is at a table: those with a socket, and those heard from a moment ago."""

from collections import Counter

REQUEST_SECONDS = 60
SOCKET_GRACE_SECONDS = 5  # A reload is not an absence.


class Attendance:
    """Times are server time. `leases` say until when each seat counts as present without a socket."""

    def __init__(self, leases: dict[int, float]) -> None:
        self.leases = leases
        self._sockets: Counter[int] = Counter()
        self._newcomers: set[int] = set()

    def welcome(self, seat: int, now: float) -> None:
        """Sitting down counts as a request until a socket opens, so that going offline then shows at once."""
        self.extend(seat, now + REQUEST_SECONDS)
        self._newcomers.add(seat)

    def extend(self, seat: int, until: float) -> None:
        self._newcomers.discard(seat)
        self.leases[seat] = max(until, self.leases.get(seat, until))

    def connect(self, seat: int) -> None:
        self._sockets[seat] += 1
        if seat in self._newcomers:
            self.leases.pop(seat, None)

    def disconnect(self, seat: int, now: float) -> None:
        self._sockets -= Counter([seat])
        self.extend(seat, now + SOCKET_GRACE_SECONDS)

    def present(self, now: float) -> set[int]:
        return {*self._sockets, *(seat for seat, until in self.leases.items() if until > now)}

    def _ends(self) -> dict[int, float]:
        return self.leases

    def lapses(self, seats: frozenset[int]) -> list[float]:
        """When each of these seats that has no socket stops being present."""
        if not (adrift := seats.difference(self._sockets)):
            return []
        ends = self._ends()
        return [ends.get(seat, 0.0) for seat in adrift]
