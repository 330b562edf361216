"""Everyone who listens to one table."""

import logging
from collections.abc import Sequence

from robotable.tables.listeners import Listener
from robotable.tables.patches import Patch
from robotable.tables.updates import Update

_log = logging.getLogger(__name__)


class Audience:
    """Every listener has heard all that is theirs of the same bulletin, the last one told."""

    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._seats: set[int] = set()
        self._told: Update | None = None

    def __len__(self) -> int:
        return len(self._listeners)

    def welcome(self, listener: Listener, update: Update, now: float, missed: Sequence[bytes]) -> None:
        listener.send(update.message(listener.seat, update.head(now), missed))
        self._listeners.add(listener)
        self._count_seats()

    def remove(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        self._count_seats()

    def _count_seats(self) -> None:
        self._seats = {listener.seat for listener in self._listeners if listener.seat is not None}

    def tell(self, update: Update, now: float) -> None:
        before, self._told = self._told, update
        if not (before and self._listeners):
            return
        if (table := update.change.table) is not before.change.table:
            for listener in self._listeners:
                if listener.token and table.seat_of(listener.token) != listener.seat:
                    listener.dismiss("unseated")
        # Whatever goes wrong from here on, the commit stands, and all who can must still hear of it.
        try:
            news = Patch(before, update, now, self._seats)
        except Exception:
            _log.exception("Table %s could not be shown", table.code)
            for listener in self._listeners:
                listener.dismiss("fault")
            return
        for listener in self._listeners:
            try:
                if listener.lean and listener.seat not in news.personal:  # Most are, and are spared a call.
                    message = news.common
                else:
                    message = None if listener.farewell else news.message(listener.seat, lean=listener.lean)
                if message:
                    listener.send(message)
            except Exception:
                _log.exception("Seat %s at table %s could not be shown", listener.seat, table.code)
                listener.dismiss("fault")
