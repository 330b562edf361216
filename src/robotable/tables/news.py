"""What is new to each listener from one bulletin to the next."""

from typing import Any

from pydantic_core import to_json

from robotable.tables.controls import question_key
from robotable.tables.updates import Bulletin


def _changed(before: object, after: object) -> dict[str, Any]:
    """Views share what has not changed, so this seldom looks inside a field."""
    old = vars(before)
    return {name: new for name, new in vars(after).items() if new is not old[name] and new != old[name]}


def _table_changes(before: Bulletin, after: Bulletin) -> dict[str, Any]:
    if before.change.table is not after.change.table:
        return _changed(before.table, after.table)
    question = question_key(after.change)
    return {} if question == question_key(before.change) else {"question": question}


class News:
    def __init__(self, before: Bulletin, after: Bulletin, now: float) -> None:
        self._before, self._after, self._now = before, after, now
        old, new = before.change.table, after.change.table
        # From one game to another the views have other fields.
        self._comparable = (old.game_id, old.status) == (new.game_id, new.status)
        self._table = _table_changes(before, after)
        self._public = _changed(before.public, after.public) if self._comparable else {}
        self._addressed = {audience for audience, _ in after.change.encoded_events()}
        self._common: str | None = None  # The patch for all who learn nothing private.
        if self._comparable:
            after.reuse(before, table=not self._table, but=self._public)

    def message(self, seat: int | None, *, lean: bool) -> str | None:
        """None if the seat has nothing to learn: even an empty message would tell that a rival has acted."""
        after = self._after
        was, own = self._before.private(seat), after.private(seat)
        if self._comparable and (was is None) == (own is None):
            private = {} if own is was or own == was else _changed(was, own)
            if private or (seat is not None and seat in self._addressed):
                if lean:
                    return self._patch(self._public | private, after.events(seat))
            elif not (self._public or self._table or None in self._addressed):
                return None
            elif lean:
                self._common = self._common or self._patch(self._public, after.events(None))
                return self._common
        return after.update(after.body(seat), self._now, after.events(seat))

    def _patch(self, view: dict[str, Any], events: list[bytes]) -> str:
        body = to_json({"table": self._table, "view": view})[1:-1]
        return self._after.update(body, self._now, events, b"patch")
