"""Cells, directions and walls. Cells count from the top left: x grows east and y south."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import product

Cell = tuple[int, int]


class Direction(StrEnum):
    """A compass direction. Each equals its letter: `Direction.N == "N"`."""

    N = "N"
    E = "E"
    S = "S"
    W = "W"

    def __repr__(self) -> str:
        return repr(self.value)

    def turned(self, quarters: int) -> "Direction":
        """The direction after so many quarter turns clockwise; negative for anticlockwise."""
        return DIRECTIONS[(_QUARTERS[self] + quarters) % 4]


DIRECTIONS = tuple(Direction)
_QUARTERS = {direction: index for index, direction in enumerate(DIRECTIONS)}
_STEPS = dict(zip(DIRECTIONS, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))

Wall = tuple[int, int, Direction]


def ahead(cell: Cell, direction: Direction) -> Cell:
    dx, dy = _STEPS[direction]
    return cell[0] + dx, cell[1] + dy


def inside(cell: Cell, width: int, height: int) -> bool:
    return 0 <= cell[0] < width and 0 <= cell[1] < height


def turn_cell(cell: Cell, width: int, height: int, quarters: int) -> Cell:
    """Where a cell lies once its grid is turned clockwise and put back in the top left corner."""
    x, y = cell
    for _ in range(quarters % 4):
        x, y, width, height = height - 1 - y, x, height, width
    return x, y


class Walls:
    """Walls between cells. A wall given from one side stops movement from both."""

    def __init__(self, walls: Iterable[Wall]) -> None:
        self._sides: set[tuple[Cell, Direction]] = set()
        for x, y, side in walls:
            self._sides |= {((x, y), side), (ahead((x, y), side), side.turned(2))}

    def blocks(self, cell: Cell, direction: Direction) -> bool:
        return (cell, direction) in self._sides


def between(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells of the line, or the rectangle, from one cell to another. Both are included."""
    xs, ys = (range(min(a, b), max(a, b) + 1) for a, b in zip(start, end, strict=True))
    return product(xs, ys)
