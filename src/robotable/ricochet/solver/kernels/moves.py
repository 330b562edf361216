"""Where the moves of a group of nodes end, and which of them are worth making.

A cell's *key* for a heading grows by one with each step that way, and by `_LINE` from one line to the next.
So the difference of two keys is the steps from one cell to the other, or more than any slide if it is not
straight ahead.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.columns import (
    Column,
    bits_of,
    equal,
    excess,
    field_column,
    high_product,
    lesser,
    load_column,
    store_column,
)
from robotable.ricochet.solver.kernels.geometry import heading_after, is_walled
from robotable.ricochet.solver.kernels.layout import (
    BENDS,
    CELL,
    EAST,
    GROUP,
    LINK_ROBOT,
    LINK_SPOT,
    LINK_UNUSUAL,
    MAX_ROBOTS,
    NORTH,
    NOTE_PLACE,
    NOTE_START,
    OWES_HORIZONTAL,
    OWES_VERTICAL,
    SOUTH,
    SPOT_BITS,
    WEST,
    Batch,
    Work,
)
from robotable.ricochet.solver.kernels.machine import pointer
from robotable.ricochet.solver.kernels.states import cells_of, moved, spot_of

ILLEGAL = -1
_LINE = 128
_START, _END = MAX_ROBOTS, MAX_ROBOTS + 1  # The last move's cells have keys too, after the robots'.


@inlined
def _store_keys(work: Work, batch: Batch, which: int, cell: Column) -> None:
    keys, width = pointer(batch.keys), work.given.width
    y = high_product(cell, work.per_row)
    x = cell - y * width
    south, east = x * _LINE + y, y * _LINE + x
    store_column(keys, 4 * which + SOUTH, south)
    store_column(keys, 4 * which + EAST, east)
    store_column(keys, 4 * which + NORTH, south ^ 0xFFF)
    store_column(keys, 4 * which + WEST, east ^ 0xFFF)


@inlined
def _read_robots(work: Work, batch: Batch, group: int) -> None:
    cells, reach = pointer(batch.cells), pointer(batch.reach)
    for robot in range(work.robots):
        cell = field_column(pointer(batch.states), group, SPOT_BITS * robot) & CELL
        store_column(cells, robot, cell)
        _store_keys(work, batch, robot, cell)
        for node in range(GROUP):
            reach[robot * GROUP + node] = work.reach[cells[robot * GROUP + node]]


@inlined
def _clearance(batch: Batch, heading: int, key: Column, steps: Column) -> Column:
    """0 if a slide meets either end of the last move, or stops on its trail."""
    keys = pointer(batch.keys)
    start, end = load_column(keys, 4 * _START + heading), load_column(keys, 4 * _END + heading)
    low = lesser(start, end)
    span, offset = start + end - low - low, key + steps - low
    off_trail = excess(offset, span) | excess(offset & (_LINE - 1), span & (_LINE - 1))
    return lesser(excess(lesser(start - key - 1, end - key - 1), steps), off_trail)


@kernel
def find_moves(work: Work, batch: Batch, group: int) -> None:
    """Fill in a group's `cells`, its `moves`, which of them are `useful`, and its `detours`.

    A slide that leads to a barrier ends on it here.
    """
    _read_robots(work, batch, group)
    robots, keys, notes = work.robots, pointer(batch.keys), pointer(batch.notes)
    link, note = field_column(pointer(batch.links), group, 0), field_column(notes, group, NOTE_START)
    start, end, place = note & CELL, (link >> LINK_SPOT) & CELL, (note >> (NOTE_PLACE - NOTE_START)) & 7
    _store_keys(work, batch, _START, start)
    _store_keys(work, batch, _END, end)
    is_usual, mover = ((link >> LINK_UNUSUAL) & 1) ^ 1, (link >> LINK_ROBOT) & 7
    backwards, step = start > end, (equal(link & 1, 0) & (work.given.width - 1)) + 1
    stopper = end + ((step ^ backwards) - backwards)
    # Independent moves are tried in one order only: that which their robots had before either.
    first_in_order = mover - (mover > place)
    inherited, detours = field_column(notes, group, 0), link & 0

    for robot in range(robots):
        cell = load_column(pointer(batch.cells), robot)
        # From here on any number but 0 is true, and `lesser` is "and". That compiles to less than masks do.
        is_apart = lesser(lesser(place ^ robot, cell ^ stopper), is_usual)
        is_early = excess(first_in_order, robot)
        back = ((link & 3) ^ 2) | ((place ^ robot) * 4) | (is_usual ^ 1) * 4
        for heading in range(4):
            move = 4 * robot + heading
            key = load_column(keys, move)
            reach = field_column(pointer(batch.reach), robot, 16 * (heading >> 1)) >> 8 * (heading & 1)
            steps, ahead = reach & (BENDS - 1), key + 1
            for index in range(MAX_ROBOTS - 1):
                other = min(index + (index >= robot), robots - 1)
                steps = lesser(steps, load_column(keys, 4 * other + heading) - ahead)
            store_column(
                pointer(batch.moves), move, (cell + steps * work.step[heading & 3]) << LINK_SPOT | move
            )

            independent = lesser(
                lesser(is_apart, (reach & BENDS) ^ BENDS), _clearance(batch, heading, key, steps)
            )
            # Sliding straight back ends where one move the other way would have, until something changes
            # that slide. The first robot's detours are not kept: they do not fit, and matter least.
            bit = (1 << move) >> 4
            is_direct = lesser(back ^ heading, equal(lesser(independent, inherited & bit), 0))
            detours = detours | (equal(is_direct, 0) & bit)
            is_useful = lesser(lesser(steps, is_direct), equal(lesser(independent, is_early), 0))
            pointer(batch.useful)[move] = ~bits_of(equal(is_useful, 0))
    store_column(pointer(batch.detours), 0, detours)


@inlined
def debt_paid(heading: int) -> int:
    return OWES_HORIZONTAL if heading & 1 else OWES_VERTICAL


@kernel
def slide_cell_by_cell(work: Work, state: int, robot: int, heading: int) -> int:
    """Q11, Q12: the spot at which a slide ends that meets a barrier or pays a debt, or `ILLEGAL`."""
    spot, color = spot_of(state, robot), work.colors[robot]
    start = cell = spot & CELL
    first_heading, debts = heading, spot & ~CELL
    for absent in range(work.robots, MAX_ROBOTS):
        state = moved(state, absent, start)
    a, b, c, d, e = cells_of(state)
    while not is_walled(work, cell, heading):
        ahead = cell + work.step[heading & 3]
        if ((ahead == a) | (ahead == b) | (ahead == c) | (ahead == d) | (ahead == e)) and ahead != start:
            break
        debts &= ~debt_paid(heading)
        cell, heading = ahead, heading_after(work, ahead, heading, color)
        if cell == start and heading == first_heading:
            return ILLEGAL
    return ILLEGAL if cell == start or work.barrier[cell] else cell | debts
