"""The three lower bounds on the moves still needed. docs/reference/solver.md proves them.

Each is also consistent: one move lowers it by at most one. The search relies on that.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.geometry import trace_lanes
from robotable.ricochet.solver.kernels.layout import CELL, NEVER, PAIRS, ROOK, SPOT, TRIPLES, Lanes, Work
from robotable.ricochet.solver.kernels.machine import (
    BLOCK,
    Ints,
    block_of,
    load_block,
    minimum,
    pointer,
    shifted,
    store,
)
from robotable.ricochet.solver.kernels.states import cells_of, rotated
from robotable.ricochet.solver.kernels.tables import (
    allow_slides,
    allow_stop_at_fetched,
    allow_stop_at_standing,
    distances_to_target,
    fill,
    lower,
    lower_by_transpose,
)

# The tables at the start of the arena. After them comes one for each cell that a runner is seen on.
_FETCH = 0  # [cell][helper]: the helper's moves to the cell, if it can stop anywhere.
_PAIR = 1  # [runner][helper]: the pair bound; in the last stage, what two robots need without a third.
_PAIR_BY_HELPER = 2  # The same, transposed.
_FIXED_TABLES = 3


@inlined
def table_bytes(work: Work, stage: int) -> int:
    """The most that the tables of a stage can take."""
    count = 0 if stage == ROOK else _FIXED_TABLES if stage == PAIRS else _FIXED_TABLES + work.cells
    return count * work.area


@inlined
def _table(work: Work, tables: Ints, number: int) -> Ints:
    return shifted(tables, number * work.area)


@inlined
def _helper_lanes(work: Work) -> Lanes:
    return work.helper_lanes if work.has_barriers else work.runner_lanes


@inlined
def build_rook(work: Work) -> None:
    """The runner's moves if it could stop anywhere."""
    trace_lanes(work, work.runner_lanes, 0, work.given.runners)
    distances_to_target(work, pointer(work.rook), work.runner_lanes, True)


@kernel
def build_some(work: Work, tables: Ints) -> bool:
    """Do the next piece of a later stage's tables. Returns whether they are ready."""
    if work.stage == TRIPLES:
        return _improve_duets(work, tables)
    _build_pairs(work, tables)
    return True


@inlined
def _build_pairs(work: Work, tables: Ints) -> None:
    """The runner goes alone, or its last stop against a robot is against this helper."""
    fetch, pair, alone = _table(work, tables, _FETCH), _table(work, tables, _PAIR), pointer(work.alone)
    if work.has_barriers:
        trace_lanes(work, work.helper_lanes, 1 if work.given.runners == 1 else 0, work.given.robots)
    distances_to_target(work, alone, work.runner_lanes, False)
    fill(work, fetch)
    for cell in range(work.cells):
        fetch[cell * work.stride + cell] = 0
    allow_slides(work, fetch, _helper_lanes(work), True)
    fill(work, pair)
    allow_stop_at_fetched(work, pair, work.runner_lanes, fetch, alone)
    allow_slides(work, pair, work.runner_lanes, True)
    for cell in range(work.cells):
        for column in range(0, work.cells, BLOCK):
            lower(pair, cell * work.stride + column, block_of(alone[cell]))


@inlined
def _improve_duets(work: Work, tables: Ints) -> bool:
    """One round towards the cost of a duet: the helper stops only at walls and against the runner."""
    pair, by_helper = _table(work, tables, _PAIR), _table(work, tables, _PAIR_BY_HELPER)
    if work.rounds == 0:
        fill(work, pair)
        fill(work, by_helper)
        allow_stop_at_standing(work, pair, work.runner_lanes, pointer(work.alone), False)
        for cell in range(work.cells):
            work.triple_at[cell] = 0
    work.rounds += 1
    if not allow_slides(work, pair, work.runner_lanes, True) and work.rounds > 1:
        return True
    lower_by_transpose(work, by_helper, pair)
    allow_slides(work, by_helper, _helper_lanes(work), False)
    while allow_stop_at_standing(work, by_helper, _helper_lanes(work), by_helper, True):
        allow_slides(work, by_helper, _helper_lanes(work), False)
    lower_by_transpose(work, pair, by_helper)
    return False


@kernel
def _build_triples(work: Work, tables: Ints, runner: int) -> None:
    """The table over two helpers for one cell of the runner: alone, a duet, or a duet's helper is helped."""
    work.triple_at[runner] = work.tables_used
    triple = shifted(tables, work.tables_used)
    work.tables_used += work.area
    duet = shifted(_table(work, tables, _PAIR), runner * work.stride)
    for column in range(0, work.cells, BLOCK):
        without_third = minimum(load_block(duet, column), block_of(work.alone[runner]))
        for helper in range(work.cells):
            store(triple, helper * work.stride + column, without_third)
    allow_stop_at_fetched(work, triple, _helper_lanes(work), _table(work, tables, _FETCH), duet)
    allow_slides(work, triple, _helper_lanes(work), True)
    lower_by_transpose(work, triple, triple)


@inlined
def _pair_bound(work: Work, tables: Ints, state: int, robots: int) -> int:
    runner, a, b, c, d = cells_of(state)
    row = shifted(_table(work, tables, _PAIR), runner * work.stride)
    bound = row[a]
    if robots > 2:
        bound = min(bound, row[b])
    if robots > 3:
        bound = min(bound, row[c])
    if robots > 4:
        bound = min(bound, row[d])
    return bound


@inlined
def _triple_bound(work: Work, tables: Ints, state: int, robots: int) -> int:
    runner, a, b, c, d = cells_of(state)
    if not work.triple_at[runner]:
        return ~runner
    table, stride = shifted(tables, work.triple_at[runner]), work.stride
    bound = table[a * stride + b]
    if robots > 3:
        bound = min(bound, table[a * stride + c], table[b * stride + c])
    if robots > 4:
        bound = min(bound, table[a * stride + d], table[b * stride + d], table[c * stride + d])
    return bound


@inlined
def _runner_bound(work: Work, tables: Ints, state: int, robots: int, stage: int) -> int:
    """The bound if the first robot takes the target, or `~cell` if the table for its cell is missing."""
    if stage == TRIPLES:
        return _triple_bound(work, tables, state, robots)
    return _pair_bound(work, tables, state, robots) if stage == PAIRS else work.rook[state & CELL]


@inlined
def _debt_bound(work: Work, spot: int) -> int:
    """Q12: a runner in debt must leave the target's line and come back, unless a barrier can turn it."""
    if spot <= CELL:
        return 0
    return 1 if work.has_barriers else 2 if spot & CELL == work.given.target else 3


@inlined
def _least_bound(work: Work, tables: Ints, state: int, robots: int, stage: int) -> int:
    """Like `_runner_bound`, for whichever runner might take the target, and with its debts."""
    least = NEVER
    for _ in range(work.given.runners):
        bound = _runner_bound(work, tables, state, robots, stage)
        if bound < 0:
            return bound
        least = min(least, max(bound, _debt_bound(work, state & SPOT)))
        state = rotated(state, robots)
    return least


@kernel
def bound_children(work: Work, tables: Ints) -> bool:
    """Bound the children in hand. Returns False if it stopped to build a table, and must be called again."""
    robots, stage, is_plain = work.given.robots, work.stage, work.given.runners == 1 and not work.has_debts
    states, bounds = pointer(work.child_states), pointer(work.child_bounds)
    for child in range(work.children_bounded, work.child_count):
        if is_plain:
            bound = _runner_bound(work, tables, states[child], robots, stage)
        else:
            bound = _least_bound(work, tables, states[child], robots, stage)
        if bound < 0:
            work.children_bounded = child
            _build_triples(work, tables, ~bound)
            return False
        bounds[child] = bound
    return True
