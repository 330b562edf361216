"""What is new to each listener from one update to the next."""

from collections.abc import Set

from robotable.core.encoding import to_json
from robotable.tables.updates import Update, replaced_fields


def _changed(before: object, after: object, without: Set[str] = frozenset()) -> bytes:
    """The fields that differ, as JSON without its braces. Views share what is unchanged, so this is quick."""
    old = vars(before)
    names = {name for name, new in vars(after).items() if new is not old[name] and new != old[name]} - without
    return to_json(after, include=names)[1:-1] if names else b""


def _table_changes(before: Update, after: Update) -> bytes:
    if before.change.table is not after.change.table:
        return _changed(before.table, after.table)
    question = after.change.question
    return b"" if question == before.change.question else b'"question":%b' % to_json(question)


class Patch:
    """`common` is the patch for everyone but the `personal` seats, which may have private changes too.

    With nothing to learn there is no message: even an empty one would tell that a rival has acted.
    """

    def __init__(self, before: Update, after: Update, now: float, seats: set[int]) -> None:
        self._before, self._after, self._head = before, after, after.head(now)
        self.common: bytes | None = None
        old, new = before.change.table, after.change.table
        # From one game to another the views have other fields.
        self._comparable = old.game_id == new.game_id and old.status == new.status
        if not self._comparable:
            self.personal: set[int | None] = {None, *seats}
            return
        self._table, self._public = _table_changes(before, after), _changed(before.public, after.public)
        if not self._table:
            after.keep_table(before)
        self._events = after.events(None)
        self.personal = after.addressed(before, seats)
        self.personal |= self._with_own_fields(seats) if self._public else set()
        if self._public or self._table or self._events:
            self.common = self._patch(self._public, self._events)

    def _with_own_fields(self, seats: set[int]) -> set[int]:
        """The seats for which the common patch would overwrite a field of their own."""
        before, after = self._before.public, self._after.public
        own = (self._after.private(seat) for seat in seats - self.personal)
        names = replaced_fields(after, next(filter(None, own), None))  # A game's seats all have the same.
        return seats if any(getattr(before, name) != getattr(after, name) for name in names) else set()

    def message(self, seat: int | None, *, lean: bool) -> bytes | None:
        after = self._after
        if seat not in self.personal:
            return self.common if lean or not self.common else after.message(seat, self._head, self._events)
        was, own, events = self._before.private(seat), after.private(seat), after.events(seat)
        if lean and self._comparable and (was is None) == (own is None):
            private = b"" if own is None else _changed(was, own)
            replaced = replaced_fields(after.public, own)
            public = _changed(self._before.public, after.public, replaced) if replaced else self._public
            return self._patch(b",".join(filter(None, (public, private))), events)
        return after.message(seat, self._head, events)

    def _patch(self, view: bytes, events: list[bytes]) -> bytes:
        parts = self._head, self._table, view, b",".join(events)
        return b'{"type":"patch",%b,"table":{%b},"view":{%b},"events":[%b]}' % parts
