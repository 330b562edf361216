"""Who is at a table whose players reach it through several servers."""

import math
from collections.abc import Collection, Iterable

from pydantic import BaseModel

from robotable.store.shared import Report
from robotable.tables.presence import REQUEST_SECONDS, Attendance, Contact

FAILOVER_SECONDS = 10  # For the sockets of a dead server to reach another.


class _Roll(BaseModel):
    """What one server knows, by seat."""

    sockets: list[int]
    leases: dict[int, float]
    welcomed: dict[int, float]  # When it was taken.
    connected: dict[int, float]  # When its last socket opened.
    contacts: dict[int, Contact] = {}  # Only of watched seats, or every heartbeat would be a new report.


class SharedAttendance(Attendance):
    """Every server works from the same reports, so none marks a seat away that another would mark back."""

    def __init__(self) -> None:
        super().__init__({})
        self._welcomed: dict[int, float] = {}
        self._connected: dict[int, float] = {}
        self._others: list[tuple[_Roll, float]] = []
        self._as_of = 0.0

    def welcome(self, seat: int, now: float) -> None:
        self._welcomed[seat] = now
        self._contacts[seat] = Contact(now, None)

    def extend(self, seat: int, until: float) -> None:
        super().extend(seat, math.ceil(until))  # So that a run of requests is one report a second.

    def note_socket(self, seat: int, now: float) -> None:
        self._connected[seat] = max(now, self._as_of)

    def _roll(self) -> _Roll:
        sockets = sorted(self._sockets)
        return _Roll(sockets=sockets, leases=self.leases, welcomed=self._welcomed, connected=self._connected)

    def report(self, watched: Collection[int]) -> str:
        return self._roll().model_copy(update={"contacts": super().contacts(watched)}).model_dump_json()

    def contacts(self, seats: Collection[int]) -> dict[int, Contact]:
        """Each from the server that has heard the seat last."""
        heard = [*super().contacts(seats).items()]
        heard += [each for roll, _ in self._others for each in roll.contacts.items() if each[0] in seats]
        return dict(sorted(heard, key=lambda each: each[1].at))

    def hear(self, reports: Iterable[Report], as_of: float) -> None:
        """`as_of` is the time of the last commit: what had lapsed for its server has lapsed here."""
        self._others = [(_Roll.model_validate_json(report.text), report.seen_at) for report in reports]
        self._as_of = as_of

    def _ends(self) -> dict[int, float]:
        """Until when each seat is present."""
        rolls = [(self._roll(), math.inf), *self._others]
        claims = []
        for roll, seen_at in rolls:
            claims += [*roll.leases.items(), *((seat, seen_at + FAILOVER_SECONDS) for seat in roll.sockets)]
            claims += [
                (seat, at + REQUEST_SECONDS)
                for seat, at in roll.welcomed.items()
                if all(other.connected.get(seat, -math.inf) < at for other, _ in rolls)
            ]
        return dict(sorted(claims))  # The latest for each seat.

    def present(self, now: float) -> set[int]:
        return {seat for seat, until in self._ends().items() if until > max(now, self._as_of)}
