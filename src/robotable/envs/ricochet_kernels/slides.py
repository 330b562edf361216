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
def _leg(episode: Episode, others: int, cell: int, way: int) -> int:
    """The end of a straight run: at a wall, on a barrier, or before a robot."""
    step = stride(way)
    sign, unit = (1, step) if step > 0 else (-1, -step)
    length = (episode.stops[cell, way] - cell) * sign
    for robot in range(ROBOTS):
        ahead = (cell_of(others, robot) - cell) * sign
        in_the_way = (ahead > 0) & (ahead <= length) & (ahead & unit - 1 == 0)
        length = ahead - unit if in_the_way else length
    return cell + length * sign  # type: ignore[no-any-return]


@kernel
def _past_barriers(episode: Episode, others: int, robot: int, cell: int, way: int) -> int:
    """The rest of a slide that has come onto a barrier."""
    for _ in range(MOST_LEGS):
        if episode.colors[cell] != robot:
            way = deflected(episode, cell, way)
        end = _leg(episode, others, cell, way)
        if end == cell:
            break
        others |= (HORIZONTAL if way & 1 else VERTICAL) << AXES + 2 * robot
        if not episode.cells[end] & BARRIER:
            return placed(others, robot, end)
        cell = end
    return ILLEGAL


@inlined
def slide(episode: Episode, position: int, robot: int, way: int) -> int:
    """The position after a move of a robot that is on the board, or `ILLEGAL`."""
    start = cell_of(position, robot)
    end = _leg(episode, position, start, way)
    if end == start:
        return ILLEGAL
    position |= (HORIZONTAL if way & 1 else VERTICAL) << AXES + 2 * robot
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
