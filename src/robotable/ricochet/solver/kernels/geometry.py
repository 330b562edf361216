"""From a puzzle's walls and barriers to the forms that moves and bounds read: reaches, runs and lanes."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    BARRIER,
    BENDS,
    CELL,
    CELL_BITS,
    EAST,
    NORTH,
    SLASH,
    SOUTH,
    WALL,
    WEST,
    Lanes,
    Work,
)
from robotable.ricochet.solver.kernels.machine import as_bytes, pointer, shifted

_LETTER_E = ord("E")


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


@kernel
def read_board(work: Work) -> None:
    width, height = work.given.width, work.given.height
    work.cells, work.per_row = width * height, 0xFFFF // width + 1
    work.step[NORTH], work.step[EAST], work.step[SOUTH], work.step[WEST] = -width, 1, width, -1
    work.has_barriers = False
    walls, barriers, last_row = pointer(work.walls), pointer(work.barrier), work.cells - width
    for cell in range(work.cells):
        walls[cell] = barriers[cell] = 0
    for x in range(width):
        walls[x], walls[last_row + x] = 1 << NORTH, 1 << SOUTH
    for y in range(height):
        walls[y * width] |= 1 << WEST
        walls[y * width + width - 1] |= 1 << EAST
    given, count = pointer(work.given.walls), work.given.wall_count
    for index in range(count):
        side = EAST if given[2 * count + index] == _LETTER_E else SOUTH
        _add_wall(work, given[count + index] * width + given[index], side)
    for index in range(work.given.feature_count):
        _add_feature(work, work.given.features[index] >> CELL_BITS, work.given.features[index] & CELL)
    for heading in range(4):
        _measure_reach(work, heading)


@inlined
def _add_feature(work: Work, kind: int, cell: int) -> None:
    if kind >= BARRIER:
        work.barrier[cell] = kind
        work.has_barriers = True
    else:
        for heading in range(4):
            _add_wall(work, cell, heading)


@inlined
def _add_wall(work: Work, cell: int, heading: int) -> None:
    if not is_walled(work, cell, heading):
        work.walls[cell] |= 1 << heading
        work.walls[cell + work.step[heading]] |= 1 << (heading ^ 2)


@inlined
def _measure_reach(work: Work, heading: int) -> None:
    reach, step = as_bytes(pointer(work.reach)), work.step[heading]
    walls, barriers = pointer(work.walls), pointer(work.barrier)
    for index in range(work.cells):
        cell = index if step < 0 else work.cells - 1 - index  # The cell ahead is measured first.
        ahead = (cell + step) & CELL
        steps = BENDS + 1 if barriers[ahead] else reach[4 * ahead + heading] + 1
        reach[4 * cell + heading] = steps & ((walls[cell] >> heading & 1) - 1)


@kernel
def list_runs(work: Work) -> None:
    runs, reach, count, entry = work.runs, as_bytes(pointer(work.reach)), 0, 0
    starts, cells, through = pointer(runs.start), pointer(runs.cell), pointer(runs.through)
    for axis in range(2):
        heading = EAST if axis else SOUTH
        for start in range(work.cells):
            if is_walled(work, start, heading ^ 2):
                starts[count] = entry
                for steps in range(reach[4 * start + heading] + 1):
                    cell = start + steps * work.step[heading]
                    cells[entry], through[2 * cell + axis] = cell, count
                    entry += 1
                count += 1
    runs.count, starts[count] = count, entry
    for entry in range(2 * work.cells):
        pointer(runs.crossing)[entry] = through[2 * cells[entry] + (entry < work.cells)]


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
