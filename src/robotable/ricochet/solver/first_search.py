"""A* in plain Python with the rook bound, so that a first easy puzzle need not wait for the compiler."""

import time
from collections import defaultdict
from functools import cache
from itertools import product

from robotable.core.grid import DIRECTIONS, Cell, Direction, Walls, ahead, inside
from robotable.ricochet.board import Board, deflected
from robotable.ricochet.pieces import Color, Move
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver.solution import Solution

_BOTH_AXES = 0b11
_State = tuple[tuple[Cell, ...], tuple[int, ...]]
"""The robots' cells, and the axes along which each has travelled or need not."""


def first_search(puzzle: Puzzle, seconds: float) -> Solution | None:
    """A shortest route, or None if none is found in time."""
    began, deadline = time.thread_time(), time.monotonic() + seconds
    colors, board, target = tuple(puzzle.robots), puzzle.board, puzzle.target
    runners = [robot for robot, color in enumerate(colors) if target.color in (color, "any")]
    paths = _Paths(board)
    rook = {robot: _rook_moves(paths, colors[robot], target.at) for robot in runners}
    owing = [robot in runners and puzzle.must_ricochet for robot in range(len(colors))]
    start: _State = tuple(puzzle.robots.values()), tuple(0 if owes else _BOTH_AXES for owes in owing)
    routes: dict[_State, tuple[Move, ...]] = {start: ()}
    waiting = defaultdict(list, {0: [start]})
    while waiting and time.monotonic() < deadline:
        total = min(waiting)
        cells, axes = state = waiting[total].pop()
        if not waiting[total]:
            del waiting[total]
        route = routes[state]
        if any(cells[robot] == target.at and axes[robot] == _BOTH_AXES for robot in runners):
            return Solution("optimal", route, len(route), (time.thread_time() - began) * 1000)
        for (robot, color), direction in product(enumerate(colors), DIRECTIONS):
            if not (slide := paths.slide(color, cells[robot], direction, cells)):
                continue
            after = (*cells[:robot], slide[0], *cells[robot + 1 :])
            child = (
                after,
                (*axes[:robot], axes[robot] | slide[1], *axes[robot + 1 :]) if owing[robot] else axes,
            )
            if child in routes and len(routes[child]) <= len(route) + 1:
                continue
            routes[child] = (*route, (color, direction))
            if bounds := [rook[runner][after[runner]] for runner in runners if after[runner] in rook[runner]]:
                waiting[len(route) + 1 + min(bounds)].append(child)
    return None


class _Paths:
    def __init__(self, board: Board) -> None:
        self._board, self._walls = board, Walls(board.walls)
        self._barriers = {(x, y): (slant, color) for x, y, slant, color in board.barriers}
        self.path = cache(self._path)

    def _path(self, color: Color, start: Cell, direction: Direction) -> list[tuple[Cell, int]]:
        """The cells that a lone robot enters, with the axes travelled so far. A loop ends at its start."""
        board, cell, heading, axes, path = self._board, start, direction, 0, []
        while not self._walls.blocks(cell, heading):
            cell = ahead(cell, heading)
            if not inside(cell, board.width, board.height) or cell in board.blocked:
                break
            axes |= 1 if heading in "NS" else 2
            path.append((cell, axes))
            if (barrier := self._barriers.get(cell)) and barrier[1] != color:
                heading = deflected(heading, barrier[0])
            if (cell, heading) == (start, direction):
                break
        return path

    def slide(
        self, color: Color, start: Cell, direction: Direction, taken: tuple[Cell, ...]
    ) -> tuple[Cell, int] | None:
        """Where a move ends, and its axes; or None if it is illegal (Q4, Q11)."""
        end = None
        for step in self.path(color, start, direction):
            if step[0] in taken and step[0] != start:
                break
            end = step
        return end if end and end[0] != start and end[0] not in self._barriers else None

    def is_barrier(self, cell: Cell) -> bool:
        return cell in self._barriers


def _rook_moves(paths: _Paths, color: Color, target: Cell) -> dict[Cell, int]:
    """The moves to the target for a robot that could stop anywhere. Slides are reversible."""
    moves, cells = {target: 0}, [target]
    for cell in cells:
        for direction in DIRECTIONS:
            for passed, _ in paths.path(color, cell, direction):
                if passed not in moves and not paths.is_barrier(passed):
                    moves[passed] = moves[cell] + 1
                    cells.append(passed)
    return moves
