"""From a puzzle to the numbers that the kernels read, and from their route back to moves."""

import struct
from collections.abc import Iterable
from typing import Any

from robotable.core.grid import DIRECTIONS, Direction
from robotable.ricochet.pieces import COLORS, Color, Move
from robotable.ricochet.puzzle import Puzzle, Resumed, axes_travelled
from robotable.ricochet.solver.kernels import layout
from robotable.ricochet.solver.kernels.layout import CELL, CELL_BITS, MAX_ROBOTS

_SLANTS = {"/": layout.SLASH, "\\": layout.BACKSLASH}
_COLORS = {color: number for number, color in enumerate(COLORS)}
_WALLS_AT = layout.structure_of(layout.Given).walls.offset
_NO_SPOTS = [0] * MAX_ROBOTS
_COUNTS = struct.Struct(f"{9 + 2 * MAX_ROBOTS}h")


def encode(puzzle: Puzzle, given: Any) -> None:
    """Write the fields of `layout.Given` into its bytes."""
    board, target = puzzle.board, puzzle.target
    width, walls, (x, y) = board.width, board.walls, target.at
    spots = _spots(puzzle)
    # Robots whose colour matters come first, the runner before all. The rest are sorted.
    distinct = [] if target.color == "any" else [target.color]
    features = [(layout.BLOCKED << CELL_BITS) + row * width + column for column, row in board.blocked]
    for column, row, slant, color in board.barriers:
        kind = layout.BARRIER + 2 * _COLORS[color] + _SLANTS[slant]
        features.append((kind << CELL_BITS) + row * width + column)
        if color in spots and color not in distinct:
            distinct.append(color)
    robots = len(spots)
    order = [*distinct, *sorted(spots.keys() - distinct, key=spots.__getitem__)]
    padding = _NO_SPOTS[robots:]
    _COUNTS.pack_into(
        given, 0, width, board.height, y * width + x, puzzle.must_ricochet,
        robots, robots if target.color == "any" else 1, len(distinct), len(walls), len(features),
        *map(spots.get, order), *padding, *map(_COLORS.get, order), *padding,
    )  # fmt: skip
    struct.pack_into(f"{len(features)}h", given, _COUNTS.size, *features)
    if walls:  # There are many, so no loop in Python visits them.
        xs, ys, sides = zip(*walls, strict=False)
        given[_WALLS_AT : _WALLS_AT + 3 * len(xs)] = bytes(xs + ys) + "".join(sides).encode()


def _spots(puzzle: Puzzle) -> dict[Color, int]:
    width, target = puzzle.board.width, puzzle.target
    spots = {color: y * width + x for color, (x, y) in puzzle.robots.items()}
    for color, (x, y) in puzzle.robots.items() if puzzle.must_ricochet else ():
        if target.color in (color, "any"):
            # A runner off the target's row must travel vertically anyway, and likewise across (Q12).
            done = axes_travelled(puzzle.earlier, color) if isinstance(puzzle, Resumed) else ()
            spots[color] += (y == target.at[1] and True not in done) * layout.OWES_VERTICAL
            spots[color] += (x == target.at[0] and False not in done) * layout.OWES_HORIZONTAL
    return spots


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
