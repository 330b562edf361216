"""The records that the kernels work on. A cell is 16 * y + x, and a way is 0 to 3 for N, E, S, W."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SIDE, CELLS, ROBOTS, WAYS = 16, 256, 5, 4
# What a cell has: a bit for the wall on each of its sides, and then these. They are in the planes' order.
BLOCKED, SLASH, BACKSLASH = 16, 32, 64
BARRIER = SLASH | BACKSLASH
# A position is one number: ten bits for each robot's cell, and then two for the axes that it has travelled.
CELL_BITS, ABSENT, AXES = 10, 1023, 50
VERTICAL, HORIZONTAL = 1, 2
# The stops from a cell are one number too: 16 bits for each way. Bit n is set if something would stop a
# robot after n cells. Only the lowest bit of each way counts, so two sets of stops are joined by `|`.
WAY_BITS = 16
ILLEGAL = -1
ANY_ROBOT = (1 << ROBOTS) - 1
MOST_DESTINATIONS = 24
DEEPEST = 7  # Longer routes are left to the solver, whose set-up then pays.
SEEN = 1 << 15


class Episode:
    """One puzzle, and how far its player has come."""

    dice: Annotated[Any, np.uint64]
    position: Annotated[int, np.int64]
    start: Annotated[int, np.int64]
    optimal: Annotated[int, np.int64]
    width: Annotated[int, np.int64]
    height: Annotated[int, np.int64]
    target: Annotated[int, np.int64]
    takers: Annotated[int, np.int64]  # A bit for each robot that may take the target.
    must_ricochet: Annotated[bool, np.bool_]
    solved: Annotated[bool, np.bool_]
    has_barriers: Annotated[bool, np.bool_]
    stops: Annotated[Array, np.int64, CELLS]  # At walls and on barriers.
    cells: Annotated[Array, np.uint8, CELLS]
    colors: Annotated[Array, np.uint8, CELLS]  # Of the barriers.


class Section:
    """One face of a printed section, laid in one corner."""

    stops: Annotated[Array, np.int64, CELLS]
    cells: Annotated[Array, np.uint8, CELLS]
    colors: Annotated[Array, np.uint8, CELLS]
    count: Annotated[int, np.int64]
    destinations: Annotated[Array, np.int64, 5, 2]  # The cell and the takers.


class Visit:
    """A position that a search has yet to go on from, and the move that led to it."""

    position: Annotated[int, np.int64]
    left: Annotated[int, np.int32]  # Moves.
    rank: Annotated[int, np.int32]  # Of the robot that moved.
    start: Annotated[int, np.int32]
    end: Annotated[int, np.int32]
    step: Annotated[int, np.int64]  # From one cell of the move to the next.


class Dealer:
    """The kind of puzzle that is wanted, and room to find one."""

    fewest: Annotated[int, np.int64]
    most: Annotated[int, np.int64]
    size: Annotated[int, np.int64]
    robots: Annotated[int, np.int64]
    barriers: Annotated[bool, np.bool_]
    must_ricochet: Annotated[bool, np.bool_]
    count: Annotated[int, np.int64]
    destinations: Annotated[Array, np.int64, MOST_DESTINATIONS, 2]
    printed_on: Annotated[Array, np.uint8, CELLS]  # 1 where a cell has a destination.
    groups: Annotated[Array, np.int64, 4]
    queue: Annotated[Array, np.int64, CELLS]
    # The fewest moves to the target for a robot that could stop anywhere.
    distances: Annotated[Array, np.int8, ROBOTS, ABSENT + 1]
    swept: Annotated[Array, np.uint8, CELLS]  # The axes along which the distances have spread from a cell.
    # From each cell, the stops that would bring the taker closer. 0 until they are first needed.
    closer: Annotated[Array, np.int64, CELLS]
    stack: Annotated[Array, Visit, DEEPEST * ROBOTS * WAYS]
    searches: Annotated[int, np.int64]
    seen: Annotated[Array, np.int64, SEEN, 2]  # A position, and 16 * its search + the moves that were left.
