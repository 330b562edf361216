"""Who is at a table whose players reach it through several servers."""

import math
from collections.abc import Collection, Iterable

from pydantic import BaseModel

from robotable.store.shared import SILENCE_SECONDS, Report
from robotable.tables.presence import REQUEST_SECONDS, Attendance, Contact

FAILOVER_SECONDS = 10  # For the sockets of a dead server to reach another.


class _ServerReport(BaseModel):
    """What one server knows, by seat."""

    sockets: list[int]
    leases: dict[int, float]
    welcomed: dict[int, float]  # When the seat was taken.
    connected: dict[int, float]  # When the seat's latest socket opened.
    contacts: dict[int, Contact] = {}  # Only of watched seats, or every heartbeat would be a new report.


class SharedAttendance(Attendance):
    """Every server works from the same reports, so none marks a seat away that another would mark back."""

    def __init__(self) -> None:
        super().__init__({})
        self._welcomed: dict[int, float] = {}
        self._connected: dict[int, float] = {}
        self._others: list[tuple[_ServerReport, float]] = []
        self._as_of = 0.0
        self._first_silence = math.inf

    def welcome(self, seat: int, now: float) -> None:
        self._welcomed[seat] = now
        self._contacts[seat] = Contact(now, None)

    def extend(self, seat: int, until: float) -> None:
        super().extend(seat, math.ceil(until))  # So that a run of requests is one report a second.

    def connect(self, seat: int, now: float) -> None:
        super().connect(seat, now)
        self._connected[seat] = max(now, self._as_of)

    def _own(self, watched: Collection[int] = ()) -> _ServerReport:
        return _ServerReport(
            sockets=sorted(self._sockets),
            leases=self.leases,
            welcomed=self._welcomed,
            connected=self._connected,
            contacts=super().contacts(watched),
        )

    def report(self, watched: Collection[int]) -> str:
        return self._own(watched).model_dump_json()

    def contacts(self, seats: Collection[int]) -> dict[int, Contact]:
        """Take each seat's contact from the server that heard from it last."""
        heard = [*super().contacts(seats).items()]
        heard += [each for report, _ in self._others for each in report.contacts.items() if each[0] in seats]
        return dict(sorted(heard, key=lambda each: each[1].at))

    def hear(self, reports: Iterable[Report], as_of: float, now: float) -> None:
        """Take in the other servers' reports.

        `as_of` is the time of the last commit. Servers' clocks differ a little, so whoever had timed out
        by then counts as timed out here too.
        """
        self._others = [
            (_ServerReport.model_validate_json(report.text), report.seen_at) for report in reports
        ]
        self._as_of = as_of
        alive = (report for report, seen_at in self._others if seen_at > now - SILENCE_SECONDS)
        silences = (contact.silent_from for report in alive for contact in report.contacts.values())
        self._first_silence = min((at for at in silences if at is not None), default=math.inf)

    def silent_elsewhere(self, now: float) -> bool:
        """Whether a running server's report has a seat silent by now. It may have heard the seat since."""
        return now >= self._first_silence

    def _present_until(self) -> dict[int, float]:
        """Until when each seat is present."""
        reports = [(self._own(), math.inf), *self._others]
        claims = []
        for report, seen_at in reports:
            claims += [
                *report.leases.items(),
                *((seat, seen_at + FAILOVER_SECONDS) for seat in report.sockets),
            ]
            claims += [
                (seat, at + REQUEST_SECONDS)
                for seat, at in report.welcomed.items()
                if all(other.connected.get(seat, -math.inf) < at for other, _ in reports)
            ]
        return dict(sorted(claims))  # Sorted, so that the latest time for each seat wins.

    def present(self, now: float) -> set[int]:
        return {seat for seat, until in self._present_until().items() if until > max(now, self._as_of)}
