"""How a course has changed in play: boards that have turned, and flags that have moved (V3, V7)."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from robotable.core.grid import Cell, turn_cell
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
        return _floor(printed, self.turns, ())

    def floor(self, printed: Course) -> Course:
        """The floor with no flags, less the pits that flags and archive markers cover."""
        lying = {*self.markers, *(c for i, c in enumerate(self.cells(printed)) if i not in self.fallen)}
        return _floor(printed, self.turns, tuple(pit for pit in self.turned(printed).pits if pit in lying))

    def course(self, printed: Course) -> Course:
        return printed if self is PRINTED or self == PRINTED else _course(printed, _drawing(printed), self)


PRINTED = Layout()


def on_board(board: Area, cell: Cell) -> bool:
    left, top, width, height = board
    return left <= cell[0] < left + width and top <= cell[1] < top + height


def _turned(element: tuple[Any, ...], board: Area, quarters: int) -> tuple[Any, ...]:
    """A wall on a seam goes with the board that it is drawn on."""
    (x, y, *rest), (left, top, *_) = element, board
    if not on_board(board, (x, y)):
        return element
    x, y = turn_cell((x - left, y - top), BOARD_SIDE, BOARD_SIDE, quarters)
    return left + x, top + y, *turned(rest, quarters)


def _drawing(printed: Course) -> object:
    """For the caches' keys: equal courses may differ in their boards, and in the side a wall is drawn on."""
    return printed.boards, printed.walls


def _floor(printed: Course, turns: tuple[tuple[Area, int], ...], covered: tuple[Cell, ...]) -> Course:
    return _built_floor(printed, _drawing(printed), turns, covered)


@lru_cache(maxsize=128)
def _built_floor(
    printed: Course, _key: object, turns: tuple[tuple[Area, int], ...], covered: tuple[Cell, ...]
) -> Course:
    parts = {part: getattr(printed, part) for part in PRINTED_PARTS}
    for board, quarters in turns:
        parts = {part: tuple(_turned(each, board, quarters) for each in parts[part]) for part in parts}
    parts["pits"] = tuple(pit for pit in parts["pits"] if pit not in covered)
    return replace(printed, flags=(), **parts)


@lru_cache(maxsize=256)
def _course(printed: Course, _key: object, layout: Layout) -> Course:
    course = replace(layout.floor(printed))
    # Past the checks on a new course: in play a flag may have fallen, or share a cell with another.
    object.__setattr__(course, "flags", layout.cells(printed))
    return course
