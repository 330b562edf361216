"""From a puzzle's walls and barriers to the forms that moves and bounds read: reaches, runs and lanes."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    BARRIER,
    BENDS,
    CELL,
    EAST,
    MAX_ROBOTS,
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
    work.target = work.given.target_y * width + work.given.target_x
    work.has_barriers = work.given.barrier_count > 0
    walls, barriers, last_row = pointer(work.walls), pointer(work.barrier), work.cells - width
    for cell in range(work.cells):
        walls[cell] = barriers[cell] = 0
    for x in range(width):
        walls[x], walls[last_row + x] = 1 << NORTH, 1 << SOUTH
    for y in range(height):
        walls[y * width] |= 1 << WEST
        walls[y * width + width - 1] |= 1 << EAST
    listed = shifted(pointer(work.given.lists), 2 * MAX_ROBOTS)
    for _ in range(work.given.blocked_count):
        for heading in range(4):
            _add_wall(work, listed[1] * width + listed[0], heading)
        listed = shifted(listed, 2)
    for _ in range(work.given.barrier_count):
        barriers[listed[1] * width + listed[0]] = listed[2]
        listed = shifted(listed, 3)
    count = work.given.wall_count
    for index in range(count):
        side = EAST + (listed[2 * count + index] != _LETTER_E)
        _add_wall(work, listed[count + index] * width + listed[index], side)
    _measure_reach(work, WEST, NORTH)
    _measure_reach(work, EAST, SOUTH)


@inlined
def _add_wall(work: Work, cell: int, heading: int) -> None:
    if not is_walled(work, cell, heading):
        work.walls[cell] |= 1 << heading
        work.walls[cell + work.step[heading]] |= 1 << (heading ^ 2)


@inlined
def _measure_reach(work: Work, horizontal: int, vertical: int) -> None:
    """For two headings at once. The cells ahead are measured first."""
    reach, walls, barriers = as_bytes(pointer(work.reach)), pointer(work.walls), pointer(work.barrier)
    width, cells, step = work.given.width, work.cells, 1 if horizontal == WEST else -1
    beside, above = 0, pointer(work.marks)  # The steps from the next cell in this row, and in each column.
    for row in range(work.given.height):
        for column in range(width):
            cell = row * width + column if step > 0 else cells - 1 - row * width - column
            sides, bends = walls[cell], barriers[cell] != 0
            across = beside & ((sides >> horizontal & 1) - 1)
            along = above[column] & ((sides >> vertical & 1) - 1)
            reach[4 * cell + horizontal], reach[4 * cell + vertical] = across, along
            beside, above[column] = (BENDS if bends else across) + 1, (BENDS if bends else along) + 1


@kernel
def list_runs(work: Work) -> None:
    """The vertical ones column by column, and then the others row by row."""
    runs, walls, width, count, entry = work.runs, pointer(work.walls), work.given.width, 0, 0
    starts, cells, through = pointer(runs.start), pointer(runs.cell), pointer(runs.through)
    crossing, total = pointer(runs.crossing), work.cells
    starts[0] = 0
    for x in range(width):
        for y in range(work.given.height):
            cell = y * width + x
            cells[entry], through[2 * cell], starts[count + 1] = cell, count, entry + 1
            count, entry = count + (walls[cell] >> SOUTH & 1), entry + 1
    for cell in range(total):
        cells[total + cell], through[2 * cell + 1], starts[count + 1] = cell, count, total + cell + 1
        crossing[total + cell] = through[2 * cell]
        count += walls[cell] >> EAST & 1
    for entry in range(total):
        crossing[entry] = through[2 * cells[entry] + 1]
    runs.count = count


@kernel
def lanes_from_runs(work: Work, lanes: Lanes) -> None:
    """Without barriers each run is two lanes, one each way."""
    runs, cells, aheads, total = work.runs, pointer(lanes.cell), pointer(lanes.ahead), work.cells
    starts, through = pointer(runs.start), pointer(runs.through)
    for axis in range(2):
        step = 1 if axis else work.given.width
        for entry in range(axis * total, (axis + 1) * total):
            cell = pointer(runs.cell)[entry]
            first, end = starts[through[2 * cell + axis]], starts[through[2 * cell + axis] + 1]
            there, back = first + entry, 2 * end + first - entry - 1
            cells[there], aheads[there], cells[back], aheads[back] = cell, cell + step, cell, cell - step
    for run in range(runs.count):
        middle, end = starts[run] + starts[run + 1], 2 * starts[run + 1]
        aheads[middle - 1] = aheads[end - 1] = WALL
        pointer(lanes.start)[2 * run + 1], pointer(lanes.start)[2 * run + 2] = middle, end
    lanes.count, lanes.start[0] = 2 * runs.count, 0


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
    first_color = work.colors[first_robot]
    for robot in range(first_robot, end_robot):
        color = work.colors[robot]
        for cell in range(work.cells):
            work.marks[cell] = 0
        for heading in range(4):
            for cell in range(work.cells):
                if is_walled(work, cell, heading ^ 2):
                    _trace(work, lanes, cell, heading_after(work, cell, heading, color), color, first_color)
        # What no slide from a wall has crossed lies on a loop of barriers.
        for cell in range(work.cells):
            for heading in range(4):
                if not work.barrier[cell] and not work.marks[cell] >> heading & 1:
                    _trace(work, lanes, cell, heading, color, first_color)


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
            work.marks[cell & CELL] |= 1 << heading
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
