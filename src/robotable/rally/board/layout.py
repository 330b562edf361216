"""How a course has changed in play: boards that have turned, and flags that have moved (V3, V7)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import Any

from robotable.core.grid import Cell, turn_cell
from robotable.core.time_budget import check_budget
from robotable.rally.board.course import BOARD_SIDE, PRINTED_PARTS, Area, Course
from robotable.rally.board.elements import turned


@dataclass(frozen=True)
class Layout:
    """Empty while the course is as printed."""

    turns: tuple[tuple[Area, int], ...] = ()  # Each turned board, and its quarters clockwise.
    flags: tuple[Cell, ...] = ()  # A fallen flag keeps the cell where it was lost, as a wreck does.
    fallen: tuple[int, ...] = ()  # By index.
    markers: tuple[Cell, ...] = ()  # The archive markers that lie over pits.

    def cells(self, printed: Course) -> tuple[Cell, ...]:
        return self.flags or printed.flags

    def restored(self, printed: Course) -> "Layout":
        """With each fallen flag back on its first cell."""
        flags = (printed.flags[i] if i in self.fallen else cell for i, cell in enumerate(self.flags))
        return replace(self, flags=tuple(flags), fallen=())

    def turned(self, printed: Course) -> Course:
        """The floor with no flags, and every pit open."""
        return _versions(printed).floor(self.turns, ())

    def floor(self, printed: Course) -> Course:
        """The floor with no flags, less the pits that flags and archive markers cover."""
        lying = {*self.markers, *(c for i, c in enumerate(self.cells(printed)) if i not in self.fallen)}
        covered = tuple(sorted(filter(self.turned(printed).deadly, lying)))
        return _versions(printed).floor(self.turns, covered)

    def course(self, printed: Course) -> Course:
        return printed if self is PRINTED or self == PRINTED else _versions(printed).course(self)


PRINTED = Layout()


def on_board(board: Area, cell: Cell) -> bool:
    left, top, width, height = board
    return left <= cell[0] < left + width and top <= cell[1] < top + height


def _cells(board: Area) -> Iterator[Cell]:
    left, top, width, height = board
    return product(range(left, left + width), range(top, top + height))


def _turned(element: tuple[Any, ...], board: Area, quarters: int) -> tuple[Any, ...]:
    """A wall on a seam goes with the board that it is drawn on."""
    (x, y, *rest), (left, top, *_) = element, board
    x, y = turn_cell((x - left, y - top), BOARD_SIDE, BOARD_SIDE, quarters)
    return left + x, top + y, *turned(rest, quarters)


class _Versions:
    """The floors and courses that play has lately made of one printed course.

    Each is built once, so that whatever is cached about it is found without comparing two whole courses.
    """

    def __init__(self, printed: Course) -> None:
        self._printed = printed
        self.floor = lru_cache(maxsize=64)(self._build_floor)
        self.course = lru_cache(maxsize=256)(self._build_course)

    def _build_floor(self, turns: tuple[tuple[Area, int], ...], covered: tuple[Cell, ...]) -> Course:
        check_budget()
        turning = {cell: (board, count) for board, count in turns for cell in _cells(board)}
        parts: dict[str, Any] = {
            part: tuple(
                _turned(each, *turning[each[:2]]) if each[:2] in turning else each
                for each in getattr(self._printed, part)
            )
            for part in PRINTED_PARTS
        }
        parts["pits"] = tuple(pit for pit in parts["pits"] if pit not in covered)
        return replace(self._printed, flags=(), **parts)

    def _build_course(self, layout: Layout) -> Course:
        return layout.floor(self._printed).with_flags(layout.cells(self._printed))


def _versions(printed: Course) -> _Versions:
    return _versions_by_identity(id(printed), printed)


@lru_cache(maxsize=256)
def _versions_by_identity(_id: int, printed: Course) -> _Versions:
    """Equal courses may differ in their boards, and in the side that a wall is drawn on."""
    return _versions_by_value(printed, printed.boards, printed.walls)


@lru_cache(maxsize=128)
def _versions_by_value(printed: Course, *_drawing: object) -> _Versions:
    """A game gets a new copy of its course whenever it is restored, or comes back from a worker."""
    return _Versions(printed)
