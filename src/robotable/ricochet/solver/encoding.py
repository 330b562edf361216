"""From a puzzle to the numbers that the kernels read, and from their route back to moves."""

import struct
from collections.abc import Iterable
from typing import Any

from robotable.core.grid import DIRECTIONS, Direction
from robotable.ricochet.board import Board
from robotable.ricochet.pieces import COLORS, Move
from robotable.ricochet.puzzle import Puzzle, Resumed, axes_travelled
from robotable.ricochet.solver.kernels import layout
from robotable.ricochet.solver.kernels.layout import CELL, CELL_BITS, MAX_ROBOTS

_SLANTS = {"/": layout.SLASH, "\\": layout.BACKSLASH}
_COLORS = {color: number for number, color in enumerate(COLORS)}
_WALLS_AT = layout.structure_of(layout.Given).walls.offset
_PADDING = [(0, 0)] * MAX_ROBOTS


def encode(puzzle: Puzzle, given: Any) -> None:
    """Write the fields of `layout.Given` into its bytes."""
    board, target = puzzle.board, puzzle.target
    width, (x, y) = board.width, target.at
    distinct, alike = _robots(puzzle)
    robots, features = distinct + alike, _features(board)
    spots, colors = zip(*robots, *_PADDING[len(robots) :], strict=True)
    counts = len(robots), len(robots) if target.color == "any" else 1, len(distinct), len(board.walls)
    numbers = width, board.height, y * width + x, puzzle.must_ricochet, *counts, len(features)
    numbers_and_lists = *numbers, *spots, *colors, *features
    struct.pack_into(f"{len(numbers_and_lists)}h", given, 0, *numbers_and_lists)
    if board.walls:  # There are many, so no loop in Python visits them.
        xs, ys, sides = zip(*board.walls, strict=False)
        given[_WALLS_AT : _WALLS_AT + 3 * len(xs)] = bytes(xs + ys) + "".join(sides).encode()


def _robots(puzzle: Puzzle) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Spots and colours: of the robots whose colour matters, the runner first, and of the rest, sorted."""
    width, target = puzzle.board.width, puzzle.target
    with_barriers = [barrier[3] for barrier in puzzle.board.barriers]
    distinct: list[tuple[int, int]] = []
    alike = []
    for color, (x, y) in puzzle.robots.items():
        spot = y * width + x
        if puzzle.must_ricochet and target.color in (color, "any"):
            # A runner off the target's row must travel vertically anyway, and likewise across (Q12).
            done = axes_travelled(puzzle.earlier if isinstance(puzzle, Resumed) else (), color)
            spot += (y == target.at[1] and True not in done) * layout.OWES_VERTICAL
            spot += (x == target.at[0] and False not in done) * layout.OWES_HORIZONTAL
        if color == target.color:
            distinct.insert(0, (spot, _COLORS[color]))
        elif color in with_barriers:
            distinct.append((spot, _COLORS[color]))
        else:
            alike.append((spot, _COLORS[color]))
    return distinct, sorted(alike)


def _features(board: Board) -> list[int]:
    width, features = board.width, []
    for x, y in board.blocked:
        features.append((layout.BLOCKED << CELL_BITS) + y * width + x)
    for x, y, slant, color in board.barriers:
        kind = layout.BARRIER + 2 * _COLORS[color] + _SLANTS[slant]
        features.append((kind << CELL_BITS) + y * width + x)
    return features


def unpack_move(move: int) -> tuple[int, int, Direction]:
    """The cells on which a move of the kernels starts and ends, and the way that it sets out."""
    return move >> (2 + CELL_BITS), (move >> 2) & CELL, DIRECTIONS[move & 3]


def decode(puzzle: Puzzle, route: Iterable[int]) -> tuple[Move, ...]:
    """The kernels know a robot only by its cell, so follow the colours along the route."""
    width = puzzle.board.width
    colors = {y * width + x: color for color, (x, y) in puzzle.robots.items()}
    moves = []
    for move in route:
        color = colors[(move >> 2) & CELL] = colors[move >> (2 + CELL_BITS)]
        moves.append((color, DIRECTIONS[move & 3]))
    return tuple(moves)
