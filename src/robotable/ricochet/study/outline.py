"""Telling whether two puzzles have the same walls and target, however each was written down."""

from itertools import product
from typing import NamedTuple

from robotable.core.grid import DIRECTIONS, Cell, ahead, inside
from robotable.ricochet.board import Board


class Outline(NamedTuple):
    """A target, and a hash of the floor that is connected to it.

    Robots, colours and barriers are left out, and a blocked cell is the same as one that is walled in.
    """

    floor: int
    target: Cell


def outline(board: Board, target: Cell) -> Outline:
    return _outline(_steps(board, target), target, 1, 1, transposed=False)


def turned_outlines(board: Board, target: Cell) -> set[Outline]:
    """The outline in each of the eight ways that the board can be turned and mirrored."""
    steps = _steps(board, target)
    ways = product((1, -1), (1, -1), (False, True))
    return {_outline(steps, target, across, down, transposed=flip) for across, down, flip in ways}


def _steps(board: Board, start: Cell) -> set[Cell]:
    """Each pair of neighbours with no wall between them that can be reached, as the sum of the two cells."""
    walled = {_sum((x, y), ahead((x, y), side)) for x, y, side in board.walls}
    steps, seen, waiting = set(), {start}, [start]
    blocked = set(board.blocked)
    while waiting:
        cell = waiting.pop()
        for beyond in (ahead(cell, direction) for direction in DIRECTIONS):
            step = _sum(cell, beyond)
            if step not in walled and beyond not in blocked and inside(beyond, board.width, board.height):
                steps.add(step)
                if beyond not in seen:
                    seen.add(beyond)
                    waiting.append(beyond)
    return steps


def _sum(first: Cell, second: Cell) -> Cell:
    return first[0] + second[0], first[1] + second[1]


def _outline(steps: set[Cell], target: Cell, across: int, down: int, *, transposed: bool) -> Outline:
    points = [(x * across, y * down) for x, y in (_sum(target, target), *steps)]
    if transposed:
        points = [(y, x) for x, y in points]
    left, top = map(min, zip(*points, strict=True))
    first, *rest = ((x - left, y - top) for x, y in points)
    return Outline(hash(frozenset(rest)), first)
