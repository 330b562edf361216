"""Reading the bounds of a batch's children from the tables, a column of children at a time."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.bounds import pair_table
from robotable.ricochet.solver.kernels.columns import (
    Column,
    equal,
    excess,
    field_column,
    lesser,
    load_column,
    store_column,
    wide,
)
from robotable.ricochet.solver.kernels.layout import (
    CELL,
    GROUP,
    PAIRS,
    ROOK,
    SPOT,
    SPOT_BITS,
    Batch,
    Ints,
    Work,
)
from robotable.ricochet.solver.kernels.machine import TILE, pointer, shifted
from robotable.ricochet.solver.kernels.states import rotated


@kernel
def bound_children(work: Work, batch: Batch, tables: Ints) -> None:
    """Fill in `child_bounds`. If it lists tables as `missing`, it must be done again once they are built."""
    states, runners = pointer(batch.child_states), work.runners
    groups = (batch.child_count + GROUP - 1) // GROUP
    _fill_last_group(states, batch.child_count)
    for runner in range(runners):
        if work.stage == ROOK:
            _read_rook(work, batch)
        elif work.stage == PAIRS:
            _read_pairs(work, batch, tables, groups)
        elif _find_triangles(work, batch, groups):
            _read_triples(work, batch, tables, groups)
        for group in range(groups):
            bound = load_column(pointer(batch.runner_bounds), group)
            if work.has_debts:
                bound = bound + excess(_debt_bound(work, field_column(states, group, 0) & SPOT), bound)
            if runner:
                bound = lesser(bound, load_column(pointer(batch.child_bounds), group))
            store_column(pointer(batch.child_bounds), group, bound)
        for child in range(groups * GROUP if runners > 1 else 0):
            states[child] = rotated(states[child], work.robots)


@inlined
def _fill_last_group(states: Ints, count: int) -> None:
    """Fill up the last column with a real state, so that no entry is outside its table."""
    first = states[0]
    for child in range(GROUP):
        states[count + child] = first


@inlined
def _debt_bound(work: Work, spot: Column) -> Column:
    """Q12: a runner in debt must leave the target's line and come back, unless a barrier can turn it."""
    if work.has_barriers:
        return (spot > CELL) & 1
    return (spot > CELL) & ((equal(spot & CELL, work.target) & 1) ^ 3)


@inlined
def _cells(batch: Batch, group: int, robot: int) -> Column:
    return field_column(pointer(batch.child_states), group, SPOT_BITS * robot) & CELL


@inlined
def _read_rook(work: Work, batch: Batch) -> None:
    states, bounds, rook = pointer(batch.child_states), pointer(batch.runner_bounds), pointer(work.rook)
    for child in range(batch.child_count):
        bounds[child] = rook[states[child] & CELL]


@inlined
def _read_pairs(work: Work, batch: Batch, tables: Ints, groups: int) -> None:
    helpers = work.robots - 1
    for group in range(groups):
        row = wide(_cells(batch, group, 0)) * work.stride
        for helper in range(helpers):
            store_column(pointer(batch.entries), helper, row + wide(_cells(batch, group, helper + 1)))
        _read_entries(batch, pair_table(work, tables), group, helpers)


@inlined
def _find_triangles(work: Work, batch: Batch, groups: int) -> bool:
    """Note where each child's table is. Returns whether all have been built."""
    states, starts, triple_at = pointer(batch.child_states), pointer(batch.triangles), pointer(work.triple_at)
    for child in range(groups * GROUP):
        runner = states[child] & CELL
        starts[child] = start = triple_at[runner]
        if not start:
            pointer(batch.missing)[batch.missing_count] = runner
            batch.missing_count += 1
    return batch.missing_count == 0


@inlined
def _read_triples(work: Work, batch: Batch, tables: Ints, groups: int) -> None:
    cells, robots = pointer(batch.cells), work.robots
    for group in range(groups):
        start, count = load_column(pointer(batch.triangles), group), 0
        for helper in range(1, robots):
            cell = _cells(batch, group, helper)
            store_column(cells, helper, cell)
            for other in range(1, helper):
                store_column(pointer(batch.entries), count, start + _entry(cell, load_column(cells, other)))
                count += 1
        _read_entries(batch, tables, group, count)


@inlined
def _entry(helper: Column, other: Column) -> Column:
    """Where a triangle has two helpers; see `triangle_row`."""
    column = lesser(helper, other)
    row = helper ^ other ^ column
    return wide(((row | (TILE - 1)) + 1) >> 1) * wide(row + (row & (TILE - 1))) + wide(column)


@inlined
def _read_entries(batch: Batch, table: Ints, group: int, count: int) -> None:
    """The usual counts are spelt out, so that each compiles to a loop with none inside it."""
    if count == 3:
        _read_least(batch, table, group, 3)
    elif count == 4:
        _read_least(batch, table, group, 4)
    elif count == 6:
        _read_least(batch, table, group, 6)
    else:
        _read_least(batch, table, group, count)


@inlined
def _read_least(batch: Batch, table: Ints, group: int, count: int) -> None:
    entries, bounds = pointer(batch.entries), shifted(pointer(batch.runner_bounds), group * GROUP)
    for child in range(GROUP):
        least = table[entries[child]]
        for entry in range(1, count):
            least = min(least, table[entries[entry * GROUP + child]])
        bounds[child] = least
