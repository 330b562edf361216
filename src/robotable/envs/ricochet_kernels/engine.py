"""The kernels that Python calls, and puzzles as their records."""

from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from robotable.core.grid import DIRECTIONS, Cell, ahead
from robotable.core.kernel_cache import KernelCache
from robotable.core.kernels import dtype_of, entry_point
from robotable.envs.ricochet_kernels import dealing, playing
from robotable.envs.ricochet_kernels.layout import (
    ABSENT,
    ANY_ROBOT,
    BACKSLASH,
    BARRIER,
    BLOCKED,
    CELL_BITS,
    SIDE,
    SLASH,
    Array,
    Dealer,
    Episode,
    Section,
)
from robotable.ricochet import Board, Puzzle, Target
from robotable.ricochet.pieces import COLORS, Barrier, Color, TargetColor
from robotable.ricochet.sections import lay
from robotable.ricochet.solver.kernels import machine

EPISODE, DEALER = dtype_of(Episode), dtype_of(Dealer)

_TAKERS: dict[TargetColor, int] = {color: 1 << robot for robot, color in enumerate(COLORS)}
_TAKERS["any"] = ANY_ROBOT
_COLOR_OF = {takers: color for color, takers in _TAKERS.items()}


def _number(cell: Cell) -> int:
    return SIDE * cell[1] + cell[0]


def _cell(number: int) -> Cell:
    return number % SIDE, number // SIDE


def _write_board(record: Any, board: Board) -> None:
    cells, colors = (record[part].reshape(SIDE, SIDE) for part in ("cells", "colors"))
    cells[:], colors[:] = BLOCKED, 0
    floor = cells[: board.height, : board.width]
    floor[:] = 0
    for way, rim in enumerate((floor[0], floor[:, -1], floor[-1], floor[:, 0])):
        rim |= 1 << way
    for x, y, side in board.walls:
        way, (beyond_x, beyond_y) = DIRECTIONS.index(side), ahead((x, y), side)
        cells[y, x] |= 1 << way
        cells[beyond_y, beyond_x] |= 1 << (way ^ 2)
    for x, y in board.blocked:
        cells[y, x] |= BLOCKED
    for x, y, slant, color in board.barriers:
        cells[y, x] |= SLASH if slant == "/" else BACKSLASH
        colors[y, x] = COLORS.index(color)
    _fill_stops(record["cells"], record["stops"])


def write_puzzle(episode: Any, puzzle: Puzzle) -> None:
    _write_board(episode, puzzle.board)
    cells = (_number(puzzle.robots[color]) if color in puzzle.robots else ABSENT for color in COLORS)
    episode["start"] = sum(cell << CELL_BITS * robot for robot, cell in enumerate(cells))
    episode["target"], episode["takers"] = _number(puzzle.target.at), _TAKERS[puzzle.target.color]
    episode["width"], episode["height"] = puzzle.board.width, puzzle.board.height
    episode["must_ricochet"] = puzzle.must_ricochet


def read_robots(position: int) -> dict[Color, Cell]:
    cells = {color: int(position) >> CELL_BITS * robot & ABSENT for robot, color in enumerate(COLORS)}
    return {color: _cell(cell) for color, cell in cells.items() if cell != ABSENT}


def read_puzzle(episode: Any) -> Puzzle:
    """As it was at the start."""
    width, height = int(episode["width"]), int(episode["height"])
    marked = (
        (_cell(number), int(episode["cells"][number])) for number in episode["cells"].nonzero()[0].tolist()
    )
    cells = {(x, y): bits for (x, y), bits in marked if x < width and y < height}
    walls = tuple(
        (*cell, DIRECTIONS[way]) for cell, bits in cells.items() for way in (1, 2) if bits >> way & 1
    )
    barriers: list[Barrier] = [
        (*cell, "/" if bits & SLASH else "\\", COLORS[episode["colors"][_number(cell)]])
        for cell, bits in cells.items()
        if bits & BARRIER
    ]
    board = Board(
        width, height, walls, tuple(c for c, bits in cells.items() if bits & BLOCKED), tuple(barriers)
    )
    target = Target(_cell(int(episode["target"])), _COLOR_OF[int(episode["takers"])])
    return Puzzle(board, read_robots(episode["start"]), target, bool(episode["must_ricochet"]))


def _sections() -> Array:
    """By group, face and corner."""
    sections: Array = np.zeros((4, 4, 4), dtype_of(Section))
    for group, face, corner in product(range(4), repeat=3):
        board, destinations = lay("1234"[group] + "ABCD"[face], corner)
        section = sections[group, face, corner]
        _write_board(section, board)
        section["count"] = len(destinations)
        section["destinations"][: len(destinations)] = [
            (_number(d.at), _TAKERS[d.color]) for d in destinations
        ]
    return sections


_CACHE = KernelCache(
    "ricochet-environment",
    (Path(__file__).parent, Path(machine.__file__)),
    entries=("fill_stops", "deal", "begin", "move", "unpack"),
)
_fill_stops = entry_point(_CACHE, playing.fill_stops, np.empty(0, np.uint8), np.empty(0, np.int64))
SECTIONS = _sections()
_EPISODES, _NUMBERS = np.empty(0, EPISODE), np.empty(0, np.int64)
_OUTPUTS = np.empty((0, 0, 0, 0), np.uint8), np.empty((0, 0), np.int8)
deal = entry_point(_CACHE, dealing.deal, np.empty(0, DEALER), _EPISODES, _NUMBERS, SECTIONS)
begin = entry_point(_CACHE, playing.begin, _EPISODES, _NUMBERS, *_OUTPUTS)
move = entry_point(_CACHE, playing.move, _EPISODES, _NUMBERS, *_OUTPUTS)
unpack = entry_point(_CACHE, playing.unpack, np.empty((0, 0), np.uint8), np.empty((0, 0), np.int8))
