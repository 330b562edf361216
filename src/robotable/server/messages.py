"""The messages of a table's socket, apart from actions.

`tables/updates.py` and `tables/patches.py` join updates from parts that were encoded once for every
listener. These types describe the result.
"""

from typing import Any, Literal

from pydantic import BaseModel

from robotable.core.fields import AnyEvent, AnyView
from robotable.core.reading import Message
from robotable.server.errors import ErrorReply
from robotable.tables.reactions import Reaction
from robotable.tables.table import Status
from robotable.tables.updates import TableView


class Update(BaseModel):
    """The whole table, as one seat or a spectator may know it."""

    type: Literal["update"]
    seq: int
    """The number of the table's last commit. It runs on from game to game."""
    now: float
    """Table time in seconds, which stands still while the table is `stopped`. Compare `opens` and
    `deadline` with it, never with your own clock."""
    status: Status
    """Whether a game has yet to start, is running or is over."""
    seat: int | None
    """Your seat, or null for a spectator."""
    table: TableView
    """The seats, the options and the state of the table."""
    view: AnyView
    """The game as you may know it."""
    events: list[AnyEvent]
    """On the socket and in a poll, what led to this view, in order. Otherwise empty."""


class LobbyView(BaseModel):
    """The view while no game has started."""

    phase: Literal["lobby"]
    """Always `lobby`."""


class Patch(BaseModel):
    """What has changed since the last message, on a `lean` socket. Each field replaces the old one whole."""

    type: Literal["patch"]
    seq: int
    """As in an update."""
    now: float
    """As in an update."""
    table: dict[str, Any]
    """The fields of the update's `table` that have changed."""
    view: dict[str, Any]
    """The fields of the update's `view` that have changed."""
    events: list[AnyEvent]
    """What led to these changes, in order."""


class Ack(BaseModel):
    """Your action is committed. Its update, if there is one, came before this."""

    type: Literal["ack"]
    id: str
    """The action's `id`."""
    seq: int
    """The commit that holds it."""


class Failure(ErrorReply):
    """Your message was refused, or the socket is turned away."""

    type: Literal["error"]
    id: str | None
    """The action's `id`, if it had one."""
    status: int
    """The HTTP status that the same request would get."""


class Throttled(Failure):
    """A limit has been reached."""

    retry_after: int
    """The seconds to wait before trying again."""


class Ping(Message):
    """Ask for a `pong`. Browsers cannot see the WebSocket protocol's own pings."""

    type: Literal["ping"]
    heartbeat: bool = False
    """Send true, or leave it out. True promises another within 2.5 seconds, or the seat counts as silent."""


class Pong(BaseModel):
    """The answer to a `ping`."""

    type: Literal["pong"]


ServerMessage = Update | Patch | Ack | Failure | Throttled | Pong | Reaction
