"""Everyone who listens to one table."""

import logging
from collections.abc import Sequence

from robotable.tables.listeners import Listener
from robotable.tables.news import News
from robotable.tables.table import Table
from robotable.tables.updates import Bulletin

_log = logging.getLogger(__name__)


class Audience:
    """Every listener has heard all that is theirs of the same bulletin, the last one told."""

    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._told: Bulletin | None = None

    def __len__(self) -> int:
        return len(self._listeners)

    def welcome(self, listener: Listener, bulletin: Bulletin, now: float, missed: Sequence[bytes]) -> None:
        listener.send(bulletin.update(bulletin.body(listener.seat), now, missed))
        self._listeners.add(listener)

    def remove(self, listener: Listener) -> None:
        self._listeners.discard(listener)

    def tell(self, table: Table, bulletin: Bulletin, now: float) -> None:
        before, self._told = self._told, bulletin
        if not (before and self._listeners):
            return
        reseated, news = table.seats != before.change.table.seats, None
        for listener in self._listeners:
            if reseated and listener.token and table.seat_of(listener.token) != listener.seat:
                listener.dismiss("unseated")
            if listener.farewell:
                continue
            try:
                news = news or News(before, bulletin, now)
                if message := news.message(listener.seat, lean=listener.lean):
                    listener.send(message)
            except Exception:  # The commit stands, and the others must still hear of it.
                _log.exception("Seat %s at table %s could not be shown", listener.seat, table.code)
                listener.dismiss("fault")
