"""Everyone who listens to one table."""

import logging

from robotable.tables.listeners import Farewell, Listener
from robotable.tables.patches import Patch
from robotable.tables.updates import Update

_log = logging.getLogger(__name__)


class Audience:
    """All of them have heard the same last update, so one patch brings them all to the next."""

    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._seats: set[int] = set()

    def __len__(self) -> int:
        return len(self._listeners)

    def add(self, listener: Listener) -> None:
        self._listeners.add(listener)
        self._count_seats()

    def remove(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        self._count_seats()

    def dismiss_all(self, farewell: Farewell) -> None:
        for listener in self._listeners:
            listener.dismiss(farewell)

    def _count_seats(self) -> None:
        self._seats = {listener.seat for listener in self._listeners if listener.seat is not None}

    def tell(self, before: Update, update: Update, now: float) -> None:
        if not self._listeners:
            return
        if (table := update.change.table) is not before.change.table:
            for listener in self._listeners:
                if listener.token_hash and table.seat_of_hash(listener.token_hash) != listener.seat:
                    listener.dismiss("unseated")
        # Whatever goes wrong from here on, the commit stands, and all who can must still hear of it.
        try:
            patch = Patch(before, update, now, self._seats)
        except Exception:
            _log.exception("Table %s could not be shown", table.code)
            self.dismiss_all("fault")
            return
        for listener in self._listeners:
            try:
                if not listener.farewell and (message := patch.message(listener.seat, lean=listener.lean)):
                    listener.send(message)
            except Exception:
                _log.exception("Seat %s at table %s could not be shown", listener.seat, table.code)
                listener.dismiss("fault")
