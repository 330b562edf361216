"""From a puzzle's walls and barriers to the forms that moves and bounds read: reaches and lanes."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    BARRIER,
    BLOCKED,
    CELL,
    CELL_BITS,
    EAST,
    EAST_WALL,
    NORTH,
    SLASH,
    SOUTH,
    WALL,
    WEST,
    Lanes,
    Work,
)
from robotable.ricochet.solver.kernels.machine import as_bytes, pointer, shifted


@inlined
def is_walled(work: Work, cell: int, heading: int) -> bool:
    return work.walls[cell & CELL] & (1 << heading) != 0


@inlined
def heading_after(work: Work, cell: int, heading: int, color: int) -> int:
    """Q11: the heading with which a robot leaves a cell that it slides into."""
    barrier = work.barrier[cell & CELL] - BARRIER
    if barrier < 0 or barrier // 2 == color:
        return heading
    return heading ^ (1 if barrier % 2 == SLASH else 3)


@inlined
def _quad(north: int, east: int, south: int, west: int) -> int:
    return north | east << 8 | south << 16 | west << 24


@kernel
def read_board(work: Work) -> None:
    width, height = work.given.width, work.given.height
    work.cells = width * height
    work.step[NORTH], work.step[EAST], work.step[SOUTH], work.step[WEST] = -width, 1, width, -1
    work.has_barriers = False
    for y in range(height):
        for x in range(width):
            cell = y * width + x
            rim = (y == 0) << NORTH | (x == width - 1) << EAST | (y == height - 1) << SOUTH | (x == 0) << WEST
            work.walls[cell], work.barrier[cell], work.bends[cell] = rim, 0, 0
            work.along[cell] = _quad(height - y, x, y, width - x)
            work.line[cell] = _quad(x, y, x, y)
    for index in range(work.given.feature_count):
        _add_feature(work, work.given.features[index] >> CELL_BITS, work.given.features[index] & CELL)
    for heading in range(4):
        _measure_reach(work, heading)


@inlined
def _add_feature(work: Work, kind: int, cell: int) -> None:
    if kind >= BARRIER:
        work.barrier[cell] = kind
        work.has_barriers = True
    elif kind == BLOCKED:
        for heading in range(4):
            _add_wall(work, cell, heading)
    else:
        _add_wall(work, cell, EAST if kind == EAST_WALL else SOUTH)


@inlined
def _add_wall(work: Work, cell: int, heading: int) -> None:
    if not is_walled(work, cell, heading):
        work.walls[cell] |= 1 << heading
        work.walls[cell + work.step[heading]] |= 1 << (heading ^ 2)


@inlined
def _measure_reach(work: Work, heading: int) -> None:
    reach, step = as_bytes(pointer(work.reach)), work.step[heading]
    for index in range(work.cells):
        cell = index if step < 0 else work.cells - 1 - index  # The cell ahead is measured first.
        ahead = (cell + step) & CELL
        if is_walled(work, cell, heading):
            reach[4 * cell + heading] = 0
        elif work.barrier[ahead]:
            reach[4 * cell + heading] = 1
            work.bends[cell & CELL] |= 1 << heading
        else:
            reach[4 * cell + heading] = reach[4 * ahead + heading] + 1
            work.bends[cell & CELL] |= work.bends[ahead] & (1 << heading)


@kernel
def is_corridor(work: Work, cell: int, heading: int) -> bool:
    """Whether the straight run through a cell is walled on both sides from end to end."""
    while not is_walled(work, cell, heading ^ 2):
        cell -= work.step[heading]
    while is_walled(work, cell, heading ^ 1) and is_walled(work, cell, heading ^ 3):
        if is_walled(work, cell, heading):
            return True
        cell += work.step[heading]
    return False


@kernel
def trace_lanes(work: Work, lanes: Lanes, first_robot: int, end_robot: int) -> None:
    """List the lanes of these robots together. Letting each use the others' can only lower a bound."""
    lanes.count = lanes.start[0] = 0
    first_color = work.given.colors[first_robot]
    for robot in range(first_robot, end_robot if work.has_barriers else first_robot + 1):
        color = work.given.colors[robot]
        for cell in range(work.cells):
            work.traced[cell] = 0
        for heading in range(4):
            for cell in range(work.cells):
                if not is_walled(work, cell, heading ^ 2):
                    continue
                if work.has_barriers:
                    _trace(work, lanes, cell, heading_after(work, cell, heading, color), color, first_color)
                else:
                    _trace_straight(work, lanes, cell, heading)
        # What no slide from a wall has crossed lies on a loop of barriers.
        for cell in range(work.cells if work.has_barriers else 0):
            for heading in range(4):
                if not work.barrier[cell] and not work.traced[cell] >> heading & 1:
                    _trace(work, lanes, cell, heading, color, first_color)


@inlined
def _trace_straight(work: Work, lanes: Lanes, start: int, heading: int) -> None:
    steps, step = (work.reach[start & CELL] >> (8 * heading)) & 255, work.step[heading]
    if steps:
        begin = lanes.start[lanes.count]
        cells, aheads = shifted(pointer(lanes.cell), begin), shifted(pointer(lanes.ahead), begin)
        for index in range(steps + 1):
            cells[index], aheads[index] = start + index * step, start + (index + 1) * step
        aheads[steps] = WALL
        lanes.count += 1
        lanes.start[lanes.count] = begin + steps + 1


@kernel
def _trace(work: Work, lanes: Lanes, start: int, first_heading: int, color: int, first_color: int) -> None:
    """Follow a slide to its wall, or twice round its loop so that each cell comes before each other.

    A lane that meets no barrier of this colour or of the first is the first colour's too, and is dropped.
    """
    begin = end = lanes.start[lanes.count]
    cells, aheads = pointer(lanes.cell), pointer(lanes.ahead)
    cell, heading, laps = start, first_heading, 0
    is_new = color == first_color
    while True:
        walled, barrier = is_walled(work, cell, heading), work.barrier[cell & CELL]
        if barrier:
            is_new |= (barrier - BARRIER) // 2 in (color, first_color)
        else:
            work.traced[cell & CELL] |= 1 << heading
            cells[end], aheads[end] = cell, WALL if walled else cell + work.step[heading & 3]
            end += 1
        if walled or laps == 2:
            break
        cell += work.step[heading & 3]
        heading = heading_after(work, cell, heading, color)
        laps += cell == start and heading == first_heading
    if is_new and end - begin > 1:
        lanes.count += 1
        lanes.start[lanes.count] = end
