"""The one exit for what clients are told: views and events, as JSON for one seat or for the public."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from typing import Any

from robotable.core.encoding import to_json
from robotable.core.errors import BadInput, RobotableError
from robotable.core.fields import AnyOptions
from robotable.tables import seating
from robotable.tables.change import Change, EncodedEvent
from robotable.tables.game_steps import Views


@dataclass(frozen=True)
class SeatView:
    """One seat of a table."""

    seat: int
    """Its number, from 0."""
    name: str
    """The player's name."""
    robot: int
    """Which of the twelve robots stands for it, from 0."""
    person: bool
    """Whether someone holds its token."""
    bot: bool
    """Whether a bot plays it now."""
    level: str | None
    """That bot's level, or null."""
    starting_level: int | None
    """Where it begins a game that has levels: as chosen, or as the last one left it. Null is the default."""
    helped: bool
    """Whether it has the helper, which suggests moves in a game that has one."""
    present: bool
    """Whether its person is connected, or was a moment ago."""
    left: bool
    """Whether the seat has been given up or emptied."""
    removed: bool
    """Whether the owner removed its player, and can still `restore` them."""


@dataclass(frozen=True)
class TableView:
    """A table, apart from its game."""

    code: str
    """What players type to join."""
    game: str
    """The name of the game that is on the table."""
    options: AnyOptions
    """The game's options, with their defaults filled in."""
    seats: tuple[SeatView, ...]
    """Every seat, by number."""
    host: int
    """Usually the owner. If the owner is away for 60 seconds, someone who is present, and was seated before
    they left, stands in until they return.
    """
    owner: int
    """The seat that the table belongs to."""
    fewest: int
    """The fewest players that these options take."""
    most: int
    """The most players that these options take."""
    closed: str | None
    """Why nobody may join now, in English, or null."""
    closed_code: str | None
    """The code of the error that joining would get, or null."""
    locked: bool
    """Whether the owner has closed the table to newcomers."""
    reactions_muted: bool
    """Whether the host has turned reactions off."""
    free_seat: bool
    """Whether a bot could be seated now. A bot may join a locked table."""
    ended_by: int | None
    """The seat that cut the last game short, until the next one starts. Otherwise null."""
    paused: bool
    """Whether the host has paused the game."""
    stopped: bool
    """Whether the clocks stand still, because of a pause or because no person is present. A slow game
    runs on for three turns' time.
    """
    game_id: str | None
    """The id of this game and, once it is finished, of its replay. Null in the lobby."""
    question: str | None
    """An opaque key for what the game is waiting for, or null."""


@dataclass(frozen=True)
class _Lobby:
    phase: str = "lobby"


_LOBBY = _Lobby()
_UPDATE = b'{"type":"update",%b,"status":"%b","seat":%b,"table":%b,"view":%b%b,"events":[%b]}'


def _table_view(change: Change) -> TableView:
    table = change.table
    refusal: RobotableError | None
    try:
        (fewest, most), refusal = seating.table_size(change), seating.join_refusal(change)
        free_seat = seating.join_refusal(change, bot=True) is None
    except BadInput as error:  # The server was restarted without this table's course.
        fewest, most, refusal, free_seat = 0, 0, error, False
    seats = (
        SeatView(
            n,
            s.name,
            table.robot(n),
            s.person,
            s.bot,
            change.level(n) if s.bot else None,
            s.starting_level,
            s.helped,
            s.here,
            s.left,
            bool(s.removed_hash),
        )
        for n, s in enumerate(table.seats)
    )
    return TableView(
        code=table.code,
        game=table.game,
        options=table.options,
        seats=tuple(seats),
        host=table.host,
        owner=table.owner,
        fewest=fewest,
        most=most,
        closed=refusal.message if refusal else None,
        closed_code=refusal.code if refusal else None,
        locked=table.locked,
        reactions_muted=table.reactions_muted,
        free_seat=free_seat,
        ended_by=table.ended_by,
        paused=table.paused,
        stopped=table.stopped_at is not None,
        game_id=table.game_id,
        question=change.question,
    )


@cache
def _shared_fields(public: Any, private: Any) -> frozenset[str]:
    return frozenset({field.name for field in fields(public)} & {field.name for field in fields(private)})


def replaced_fields(public: object, own: object | None) -> frozenset[str]:
    """The fields of the public view in whose place a seat has its own."""
    kinds: tuple[Any, Any] = type(public), type(own)
    return _shared_fields(*kinds) if own else frozenset()


class Update:
    """A table at one `seq`. Each view is built once, and what is public is encoded once for everyone."""

    def __init__(
        self,
        change: Change,
        seq: int,
        views: Views | None = None,
        events: Sequence[EncodedEvent] | None = None,
    ) -> None:
        """`views` are those that are built already. `events` are the change's, unless they are given."""
        self.change = change
        views = views or Views(_LOBBY if change.state is None else change.game.public_view(change.state), {})
        self.public = views.public
        self.seq = seq
        self._private: dict[int | None, object | None] = {None: None} | views.private
        self._events = change.encoded_events() if events is None else events
        self._encoded_table = self._encoded_public = b""

    @cached_property
    def table(self) -> TableView:
        return _table_view(self.change)

    def keep_table(self, before: "Update") -> None:
        """Reuse the JSON of the table's view, which has not changed."""
        self._encoded_table = before._encoded_table

    def private(self, seat: int | None) -> object | None:
        if seat is not None and seat not in self._private:
            state = self.change.state
            self._private[seat] = None if state is None else self.change.game.private_view(state, seat)
        return self._private[seat]

    def addressed(self, before: "Update", seats: set[int]) -> set[int | None]:
        """Those of these seats that have an event of their own, or another private view than `before`."""
        addressed: set[int | None] = {audience for audience, _ in self._events if audience is not None}
        # Most actions leave all the private views as they were, which one comparison shows.
        unchanged = self._private.keys() >= seats and self._private == before._private
        if self.change.state is not None and not unchanged:
            for seat in seats:
                try:
                    own, was = self.private(seat), before.private(seat)
                    if own is not was and own != was:
                        addressed.add(seat)
                except Exception:  # It is raised again for this seat's message, and harms no other.
                    addressed.add(seat)
        return addressed

    def events(self, seat: int | None) -> list[bytes]:
        return [event for audience, event in self._events if audience in (None, seat)]

    def head(self, server_time: float) -> bytes:
        """The fields that updates and patches both begin with."""
        return b'"seq":%d,"now":%.3f' % (self.seq, self.change.table.time(server_time))

    def message(self, seat: int | None, head: bytes, events: Sequence[bytes] = ()) -> bytes:
        """The whole `update` message for this seat."""
        if not self._encoded_public:
            self._encoded_table = self._encoded_table or to_json(self.table)
            self._encoded_public = to_json(self.public)[:-1]
        own, public = self.private(seat), self._encoded_public
        if replaced := replaced_fields(self.public, own):
            public = to_json(self.public, vars(self.public).keys() - replaced)[:-1]
        return _UPDATE % (
            head,
            self.change.table.status.encode(),
            to_json(seat),
            self._encoded_table,
            public,
            b"," + to_json(own)[1:] if own else b"}",
            b",".join(events),
        )
