"""The one exit for what clients are told: views and events, as JSON for one seat or for the public."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic_core import to_json

from robotable.core.errors import BadInput
from robotable.tables import seating
from robotable.tables.change import Change
from robotable.tables.controls import question_key


@dataclass(frozen=True)
class SeatView:
    seat: int
    name: str
    person: bool
    bot: bool
    level: str | None  # The bot's.
    present: bool
    left: bool


@dataclass(frozen=True)
class TableView:
    code: str
    game: str
    options: dict[str, Any]
    seats: tuple[SeatView, ...]
    host: int
    fewest: int
    most: int
    closed: str | None  # Why nobody may join now.
    paused: bool
    stopped: bool  # By a pause, or because nobody is here.
    game_id: str | None  # Once the game is finished, also the id of its replay.
    question: str | None


@dataclass(frozen=True)
class _Lobby:
    phase: str = "lobby"


_LOBBY = _Lobby()


def _table_view(change: Change) -> TableView:
    table = change.table
    try:
        (fewest, most), refusal = seating.table_size(change), seating.join_refusal(change)
        closed = refusal.message if refusal else None
    except BadInput as error:  # The server was restarted without this table's course.
        fewest, most, closed = 0, 0, error.message
    seats = (
        SeatView(n, s.name, s.person, s.bot, change.level(n) if s.bot else None, s.here, s.left)
        for n, s in enumerate(table.seats)
    )
    return TableView(
        code=table.code,
        game=table.game,
        options=table.options,
        seats=tuple(seats),
        host=table.host,
        fewest=fewest,
        most=most,
        closed=closed,
        paused=table.paused,
        stopped=table.stopped_at is not None,
        game_id=table.game_id,
        question=question_key(change),
    )


class Bulletin:
    """A table at one `seq`. Each view is built once, and what is public is encoded once for everyone."""

    def __init__(self, change: Change, seq: int) -> None:
        self.change = change
        self.public = _LOBBY if change.state is None else change.game.public_view(change.state)
        self._seq = seq
        self._private: dict[int | None, object | None] = {None: None}
        self._events = change.encoded_events()

    @cached_property
    def table(self) -> TableView:
        return _table_view(self.change)

    @cached_property
    def _encoded(self) -> tuple[bytes, bytes]:
        return to_json(self.table), to_json(self.public)

    def private(self, seat: int | None) -> object | None:
        if seat is not None and seat not in self._private:
            state = self.change.state
            self._private[seat] = None if state is None else self.change.game.private_view(state, seat)
        return self._private[seat]

    def events(self, seat: int | None) -> list[bytes]:
        return [event for audience, event in self._events if audience in (None, seat)]

    def body(self, seat: int | None) -> bytes:
        """The fields that say how things stand for this seat."""
        table, view = self._encoded
        if own := self.private(seat):
            view = view[:-1] + b"," + to_json(own)[1:]
        status = self.change.table.status.encode()
        return b'"status":"%b","seat":%b,"table":%b,"view":%b' % (status, to_json(seat), table, view)

    def update(
        self, body: bytes, server_time: float, events: Sequence[bytes] = (), kind: bytes = b"update"
    ) -> str:
        head = b'{"type":"%b","seq":%d,"now":%.3f' % (kind, self._seq, self.change.table.time(server_time))
        return (b'%b,%b,"events":[%b]}' % (head, body, b",".join(events))).decode()
