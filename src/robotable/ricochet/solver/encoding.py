"""From a puzzle to the numbers that the kernels read, and from their route back to moves."""

import struct
from collections.abc import Iterable
from itertools import chain, product
from typing import Any

from robotable.core.grid import DIRECTIONS, Direction
from robotable.ricochet.pieces import COLORS, Move
from robotable.ricochet.puzzle import Puzzle, Resumed, axes_travelled
from robotable.ricochet.solver.kernels import layout
from robotable.ricochet.solver.kernels.layout import ABSENT, CELL, CELL_BITS

_SLANTS = {"/": layout.SLASH, "\\": layout.BACKSLASH}
_COLORS = {color: number for number, color in enumerate(COLORS)} | {"any": layout.ANY_COLOR}
_NOWHERE = [(ABSENT, ABSENT)] * len(COLORS)
_HEAD = struct.Struct("10h")
_MOVES = list(product(COLORS, DIRECTIONS))


def encode(puzzle: Puzzle, given: Any) -> None:
    """Write the fields of `layout.Given` into its bytes. No loop in Python visits the many walls."""
    board, target = puzzle.board, puzzle.target
    walls, blocked, barriers = board.walls, board.blocked, board.barriers
    head = _HEAD.pack(
        board.width, board.height, *target.at, _COLORS[target.color], puzzle.must_ricochet,
        _paid(puzzle) if isinstance(puzzle, Resumed) else 0, len(blocked), len(barriers), len(walls),
    )  # fmt: skip
    numbers = bytearray(chain(*map(puzzle.robots.get, COLORS, _NOWHERE), *blocked))
    for x, y, slant, color in barriers:
        numbers.extend((x, y, layout.BARRIER + 2 * _COLORS[color] + _SLANTS[slant]))
    xs, ys, sides = zip(*walls) if walls else ((), (), ())  # noqa: B905
    written = head + numbers + bytearray(xs + ys) + "".join(sides).encode()
    given[: len(written)] = written


def _paid(puzzle: Resumed) -> int:
    return sum(
        (1 if is_vertical else 2) << 2 * number
        for number, color in enumerate(COLORS)
        for is_vertical in axes_travelled(puzzle.earlier, color)
    )


def unpack_move(move: int) -> tuple[int, int, Direction]:
    """The cells on which a move of the kernels starts and ends, and the way that it sets out."""
    return move >> (2 + CELL_BITS), (move >> 2) & CELL, DIRECTIONS[move & 3]


def decode(route: Iterable[int]) -> tuple[Move, ...]:
    return tuple(map(_MOVES.__getitem__, route))
