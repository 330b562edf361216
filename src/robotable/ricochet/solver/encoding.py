"""From a puzzle to the numbers that the kernels read, and from their route back to moves."""

from collections.abc import Iterable

from robotable.core.grid import DIRECTIONS, Direction
from robotable.ricochet.board import Board
from robotable.ricochet.pieces import COLORS, Color, Move
from robotable.ricochet.puzzle import Puzzle, Resumed, axes_travelled
from robotable.ricochet.solver.kernels import layout
from robotable.ricochet.solver.kernels.layout import CELL, CELL_BITS, MAX_ROBOTS

_SLANTS = {"/": layout.SLASH, "\\": layout.BACKSLASH}
_COLORS = {color: number for number, color in enumerate(COLORS)}


def encode(puzzle: Puzzle) -> list[int]:
    """The fields of `layout.Given`, in order."""
    board, (x, y) = puzzle.board, puzzle.target.at
    distinct, alike = _robots(puzzle)
    robots, features = distinct + alike, _features(board)
    spots, colors = [0] * MAX_ROBOTS, [0] * MAX_ROBOTS
    for index, (spot, color) in enumerate(robots):
        spots[index], colors[index] = spot, _COLORS[color]
    runners = len(robots) if puzzle.target.color == "any" else 1
    goal = (y * board.width + x, puzzle.must_ricochet)
    counts = (len(robots), runners, len(distinct), len(features))
    return [board.width, board.height, *goal, *counts, *spots, *colors, *features]


def _robots(puzzle: Puzzle) -> tuple[list[tuple[int, Color]], list[tuple[int, Color]]]:
    """The spots of the robots whose colour matters, the runner first, and of the others, sorted."""
    width, target = puzzle.board.width, puzzle.target
    with_barriers = [barrier[3] for barrier in puzzle.board.barriers]
    distinct: list[tuple[int, Color]] = []
    alike = []
    for color, (x, y) in puzzle.robots.items():
        spot = y * width + x
        if puzzle.must_ricochet and target.color in (color, "any"):
            # A runner off the target's row must travel vertically anyway, and likewise across (Q12).
            done = axes_travelled(puzzle.earlier if isinstance(puzzle, Resumed) else (), color)
            spot += (y == target.at[1] and True not in done) * layout.OWES_VERTICAL
            spot += (x == target.at[0] and False not in done) * layout.OWES_HORIZONTAL
        if color == target.color:
            distinct.insert(0, (spot, color))
        elif color in with_barriers:
            distinct.append((spot, color))
        else:
            alike.append((spot, color))
    return distinct, sorted(alike)


def _features(board: Board) -> list[int]:
    width, east = board.width, Direction.E
    east_wall, south_wall = layout.EAST_WALL << CELL_BITS, layout.SOUTH_WALL << CELL_BITS
    features = [y * width + x + (east_wall if side is east else south_wall) for x, y, side in board.walls]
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
        start, end, direction = unpack_move(move)
        color = colors[end] = colors[start]
        moves.append((color, direction))
    return tuple(moves)
