"""How a robot slides (Q4, Q11, Q12). Tests hold this to the referee."""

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
    WAYS,
    Episode,
)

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
def find_stops(episode: Episode) -> None:
    cells, stops = episode.cells, episode.stops
    for way in range(WAYS):
        step = stride(way)
        for count in range(CELLS):
            cell = count if step < 0 else CELLS - 1 - count  # So that the next cell is done first.
            if cells[cell] & (1 << way | BLOCKED) or cells[cell + step] & BLOCKED:
                stops[cell, way] = cell
            else:
                stops[cell, way] = cell + step if cells[cell + step] & BARRIER else stops[cell + step, way]


@inlined
def runs_from(episode: Episode, position: int, cell: int) -> tuple[int, int, int, int]:
    """By way, where a straight run ends: at a wall, on a barrier, or before a robot."""
    stops = episode.stops[cell & CELLS - 1]
    north, east, south, west = stops[0], stops[1], stops[2], stops[3]
    for robot in range(ROBOTS):
        other = cell_of(position, robot)
        in_row, in_column = other ^ cell < SIDE, (other ^ cell) & SIDE - 1 == 0
        north = max(north, other + SIDE if in_column & (other < cell) else 0)
        east = min(east, other - 1 if in_row & (other > cell) else CELLS)
        south = min(south, other - SIDE if in_column & (other > cell) else CELLS)
        west = max(west, other + 1 if in_row & (other < cell) else 0)
    return north, east, south, west


@kernel
def _past_barriers(episode: Episode, others: int, robot: int, cell: int, way: int) -> int:
    """The rest of a slide that has come onto a barrier."""
    for _ in range(MOST_LEGS):
        if episode.colors[cell] != robot:
            way = deflected(episode, cell, way)
        end = runs_from(episode, others, cell)[way]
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
    end = runs_from(episode, position, start)[way]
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
