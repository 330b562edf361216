"""How a robot slides (Q4, Q11, Q12). Tests hold this to the referee."""

import numpy as np

from robotable.core.kernels import inlined, kernel
from robotable.envs.ricochet_kernels.layout import (
    ABSENT,
    AXES,
    BARRIER,
    BLOCKED,
    CELL_BITS,
    CELLS,
    HORIZONTAL,
    ILLEGAL,
    ROBOTS,
    SIDE,
    SLASH,
    VERTICAL,
    WAY_BITS,
    WAYS,
    Array,
    Episode,
)
from robotable.ricochet.solver.kernels.machine import lowest_bit

MOST_LEGS = CELLS * WAYS  # A slide with more goes round for ever.


@inlined
def stride(way: int) -> int:
    """What one cell's travel adds to a cell's number."""
    return (1 if way & 1 else SIDE) * (1 if way == 1 or way == 2 else -1)


@inlined
def cell_of(position: int, robot: int) -> int:
    return position >> CELL_BITS * robot & ABSENT


@inlined
def placed(position: int, robot: int, cell: int) -> int:
    return position & ~(ABSENT << CELL_BITS * robot) | cell << CELL_BITS * robot


@inlined
def axes_of(position: int, robot: int) -> int:
    return position >> AXES + 2 * robot & (VERTICAL | HORIZONTAL)


@inlined
def travelled(position: int, robot: int, way: int) -> int:
    return position | (HORIZONTAL if way & 1 else VERTICAL) << AXES + 2 * robot


@inlined
def deflected(episode: Episode, cell: int, way: int) -> int:
    """`/` turns a northbound robot east."""
    return way ^ 1 if episode.cells[cell] & SLASH else 3 - way


@kernel
def find_stops(cells: Array, stops: Array) -> None:
    """Fill in the stops that a board's walls, blocked cells and barriers make."""
    for cell in range(CELLS):
        stops[cell] = 0
    for way in range(WAYS):
        step, at_once = stride(way), 1 << WAY_BITS * way
        for count in range(CELLS):
            cell = count if step < 0 else CELLS - 1 - count  # So that the next cell is done first.
            if cells[cell] & (1 << way | BLOCKED) or cells[cell + step] & BLOCKED:
                stops[cell] |= at_once
            elif cells[cell + step] & BARRIER:
                stops[cell] |= at_once << 1
            else:
                stops[cell] |= (stops[cell + step] & -at_once) << 1


def _stops_by_offset() -> Array:
    stops = np.zeros(ABSENT + 1, np.int64)
    for way, step in enumerate((-SIDE, 1, SIDE, -1)):
        for gap in range(SIDE - 1):
            stops[step * (gap + 1)] = 1 << WAY_BITS * way + gap
    return stops


_STOPS_BY_OFFSET = _stops_by_offset()


@inlined
def stop_before(other: int, cell: int) -> int:
    """The stop from `cell` that a robot on `other` makes.

    If the two are not in line, or that robot is absent, there is none, or one that the rim comes before.
    """
    return _STOPS_BY_OFFSET[other - cell & ABSENT]  # type: ignore[no-any-return]


@inlined
def stops_from(episode: Episode, position: int, cell: int) -> int:
    """At walls, on barriers, and before robots."""
    stops: int = episode.stops[cell & CELLS - 1]
    for robot in range(ROBOTS):
        stops |= stop_before(cell_of(position, robot), cell)
    return stops


@inlined
def run_length(stops: int, way: int) -> int:
    return lowest_bit(stops >> WAY_BITS * way)


@inlined
def run_end(stops: int, cell: int, way: int) -> int:
    """Where a straight run ends, given the stops from its first cell."""
    return cell + stride(way) * run_length(stops, way)


@kernel
def _past_barriers(episode: Episode, others: int, robot: int, cell: int, way: int) -> int:
    """The rest of a slide that has come onto a barrier."""
    for _ in range(MOST_LEGS):
        if episode.colors[cell] != robot:
            way = deflected(episode, cell, way)
        end = run_end(stops_from(episode, others, cell), cell, way)
        if end == cell:
            break
        others = travelled(others, robot, way)
        if not episode.cells[end] & BARRIER:
            return placed(others, robot, end)
        cell = end
    return ILLEGAL


@inlined
def slide(episode: Episode, position: int, robot: int, way: int) -> int:
    """The position after a move of a robot that is on the board, or `ILLEGAL`."""
    start = cell_of(position, robot)
    end = run_end(stops_from(episode, position, start), start, way)
    if end == start:
        return ILLEGAL
    position = travelled(position, robot, way)
    if not episode.cells[end] & BARRIER:
        return placed(position, robot, end)
    after = _past_barriers(episode, placed(position, robot, ABSENT), robot, end, way)
    return ILLEGAL if after != ILLEGAL and cell_of(after, robot) == start else after


@inlined
def takes_target(episode: Episode, position: int, robot: int) -> bool:
    return (
        cell_of(position, robot) == episode.target
        and episode.takers >> robot & 1 != 0
        and (not episode.must_ricochet or axes_of(position, robot) == VERTICAL | HORIZONTAL)
    )
