"""Quick reactions. They go straight to whoever is listening, and are never committed."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from robotable.core.encoding import to_json
from robotable.core.errors import Refusal
from robotable.tables.listeners import Listener
from robotable.tables.table import Table

ReactionName = Literal["bravo", "laugh", "wow", "oops", "thinking", "love"]


@dataclass(frozen=True)
class Reaction:
    """A player has sent a reaction. Only a socket with `reactions` in its query is told."""

    type: Literal["reaction"]
    seat: int
    """Who sent it."""
    reaction: ReactionName
    """Which one it is."""


class Reactions:
    """Who wants the reactions of each table, through this server."""

    def __init__(self, relay: Callable[[str, bytes], Awaitable[None]] | None = None) -> None:
        """`relay(code, message)` has any other servers `deliver` it too."""
        self._relay = relay
        self._listeners: dict[str, set[Listener]] = {}

    @contextmanager
    def subscribed(self, code: str, listener: Listener) -> Iterator[None]:
        listeners = self._listeners.setdefault(code, set())
        listeners.add(listener)
        try:
            yield
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._listeners[code]

    async def send(self, table: Table, seat: int, name: ReactionName) -> None:
        if table.reactions_muted:
            raise Refusal("reactions_muted", "The host has turned reactions off.")
        message = to_json(Reaction("reaction", seat, name))
        if self._relay:  # First, so that if it fails, nobody has been told.
            await self._relay(table.code, message)
        self.deliver(table.code, message)

    def deliver(self, code: str, message: bytes) -> None:
        for listener in self._listeners.get(code, ()):
            listener.offer(message)
