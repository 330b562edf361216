"""Everyone who listens to one table."""

import logging
from collections.abc import Sequence

from robotable.tables.listeners import Listener
from robotable.tables.table import Table
from robotable.tables.updates import Bulletin

_log = logging.getLogger(__name__)


class Audience:
    def __init__(self) -> None:
        self._listeners: set[Listener] = set()

    def __len__(self) -> int:
        return len(self._listeners)

    def welcome(self, listener: Listener, bulletin: Bulletin, now: float, missed: Sequence[bytes]) -> None:
        listener.last_body = bulletin.body(listener.seat)
        listener.send(bulletin.update(listener.last_body, now, missed))
        self._listeners.add(listener)

    def remove(self, listener: Listener) -> None:
        self._listeners.discard(listener)

    def tell(self, table: Table, bulletin: Bulletin, now: float) -> None:
        for listener in self._listeners:
            if listener.token and table.seat_of(listener.token) != listener.seat:
                listener.dismiss("unseated")
                continue
            try:
                body, events = bulletin.body(listener.seat), bulletin.events(listener.seat)
            except Exception:  # The commit stands, and the others must still hear of it.
                _log.exception("Seat %s at table %s could not be shown", listener.seat, table.code)
                listener.dismiss("fault")
                continue
            if events or body != listener.last_body:
                listener.last_body = body
                listener.send(bulletin.update(body, now, events))
