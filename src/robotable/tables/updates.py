"""The one exit for what clients are told: views and events, as JSON for one seat or for the public."""

from collections.abc import Container, Sequence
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
        self._encoded_table = b""
        self._encoded_fields: dict[str, bytes] = {}

    def reuse(self, before: "Bulletin", *, table: bool, but: Container[str]) -> None:
        """Take over what was encoded and has not changed: perhaps the table, and fields of the view."""
        self._encoded_table = before._encoded_table if table else b""
        self._encoded_fields = {k: text for k, text in before._encoded_fields.items() if k not in but}

    @cached_property
    def table(self) -> TableView:
        return _table_view(self.change)

    @cached_property
    def _shared_body(self) -> bytes:
        """Without the view's closing brace."""
        self._encoded_table = self._encoded_table or to_json(self.table)
        fields, public = self._encoded_fields, vars(self.public)
        for name in public.keys() - fields.keys():
            fields[name] = b'"%b":%b' % (name.encode(), to_json(public[name]))
        return b'"table":%b,"view":{%b' % (self._encoded_table, b",".join(map(fields.__getitem__, public)))

    def private(self, seat: int | None) -> object | None:
        if seat is not None and seat not in self._private:
            state = self.change.state
            self._private[seat] = None if state is None else self.change.game.private_view(state, seat)
        return self._private[seat]

    def events(self, seat: int | None) -> list[bytes]:
        return [event for audience, event in self._events if audience in (None, seat)]

    def body(self, seat: int | None) -> bytes:
        """The fields that say how things stand for this seat."""
        rest = b"," + to_json(own)[1:] if (own := self.private(seat)) else b"}"
        status, number = self.change.table.status.encode(), b"null" if seat is None else b"%d" % seat
        return b'"status":"%b","seat":%b,%b%b' % (status, number, self._shared_body, rest)

    def update(
        self, body: bytes, server_time: float, events: Sequence[bytes] = (), kind: bytes = b"update"
    ) -> str:
        head = b'{"type":"%b","seq":%d,"now":%.3f' % (kind, self._seq, self.change.table.time(server_time))
        return (b'%b,%b,"events":[%b]}' % (head, body, b",".join(events))).decode()
