"""One seat's view of a race, checked and read into its types."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import PydanticSerializationError, from_json, to_json

from robotable.core.errors import BadInput
from robotable.core.grid import Cell
from robotable.core.reading import checked
from robotable.rally.board.course import Course
from robotable.rally.board.layout import PRINTED, Layout
from robotable.rally.engine.actions import TableOptions
from robotable.rally.variants import rules_for
from robotable.rally.views.bookkeeping import OWN_NOTES, PUBLIC_NOTES
from robotable.rally.views.race_views import PrivateView, PublicView

_PUBLIC, _PRIVATE = TypeAdapter(PublicView), TypeAdapter(PrivateView)
_COURSE, _CELLS, _OPTIONS = TypeAdapter(Course), TypeAdapter(tuple[Cell, ...]), TypeAdapter(TableOptions)


@lru_cache(maxsize=32)
def _course(text: bytes) -> Course:
    """The same object for each view of a course, since a course keeps what has been worked out about it."""
    parts = from_json(text)
    return checked(_COURSE, {**parts, "flags": ()}).with_flags(checked(_CELLS, parts.get("flags")))


@lru_cache(maxsize=32)
def _uncovered(text: bytes, pits: tuple[Cell, ...], flags: tuple[Cell, ...]) -> Course:
    course = _course(text)
    return replace(course, flags=(), pits=(*course.pits, *pits)).with_flags(flags)


class SeatView:
    """All that one seat knows. Raises `BadInput` unless it is given this seat's view."""

    def __init__(self, view: Mapping[str, Any], seat: int) -> None:
        if not isinstance(view, Mapping) or not isinstance(view.get("course"), dict) or "asked" not in view:
            raise BadInput("give a seat's own view of a race, such as race.view(seat)")
        try:
            text = to_json(view["course"])
        except PydanticSerializationError:
            raise BadInput("course: it holds something that no view does") from None
        self.public = public = checked(_PUBLIC, dict(view, course=_course(text)))
        self.own = checked(_PRIVATE, dict(view))
        self.notes = notes = checked(PUBLIC_NOTES, public.bookkeeping)
        self.own_notes = checked(OWN_NOTES, self.own.own_bookkeeping)
        if seat != self.own_notes.seat:
            raise BadInput(f"this is the view of seat {self.own_notes.seat}, and not of seat {seat!r}")
        self.seat = self.own_notes.seat
        options = dict([("variant", public.variant), *notes.settings.items(), *public.variants.items()])
        self.options = checked(_OPTIONS, options)
        self.rules = rules_for(self.options)
        self.printed, self.layout = public.course, PRINTED
        if notes.first_flags:  # The boards as they now lie stand in for the printed ones.
            flags, archives = public.course.flags, {robot.archive for robot in public.robots}
            markers = tuple(pit for pit in notes.covered_pits if pit in archives or pit not in flags)
            self.printed = _uncovered(text, notes.covered_pits, notes.first_flags)
            self.layout = Layout((), flags, notes.fallen_flags, markers)
