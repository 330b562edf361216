"""The three lower bounds on the moves still needed. docs/reference/solver.md proves them.

Each is also consistent: one move lowers it by at most one. The search relies on that.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.geometry import lanes_from_runs, list_runs, trace_lanes
from robotable.ricochet.solver.kernels.layout import (
    BLOCK,
    NEVER,
    PAIRS,
    TRIPLES,
    Ints,
    Lanes,
    Work,
)
from robotable.ricochet.solver.kernels.machine import (
    TILE,
    block_of,
    load_block,
    minimum,
    pointer,
    publish,
    shifted,
    store,
)
from robotable.ricochet.solver.kernels.tables import (
    allow_blocking,
    allow_rook_moves,
    allow_slides,
    allow_stop_at_fetched,
    allow_stop_at_standing,
    distances_by_run,
    distances_to_target,
    fill,
    fold,
    lower,
    lower_by_transpose,
    triangle_row,
)

# The tables at the start of the arena. After them comes a triangle for each cell that a runner is seen on.
_FETCH = 0  # [cell][helper]: the helper's moves to the cell, if it can stop anywhere.
_PAIR = 1  # [runner][helper]: the pair bound; in the last stage, the cost of a duet.
_MEETING = 2  # [runner][helper]: the cost of a duet in which all stop at walls until the two first meet.
_SOLO = 3  # [runner][cell]: the runner's moves to the cell, if it stops only at walls.
_SCRATCH = 4


@inlined
def table_bytes(work: Work, stage: int) -> int:
    """The most that the tables of a stage can take."""
    if stage == TRIPLES:
        return (_SCRATCH + 1) * work.area + work.cells * _triangle_bytes(work)
    return (_PAIR + 1) * work.area if stage == PAIRS else 0


@inlined
def _triangle_bytes(work: Work) -> int:
    return triangle_row((work.cells + TILE - 1) & -TILE)


@inlined
def _table(work: Work, tables: Ints, number: int) -> Ints:
    return shifted(tables, number * work.area)


@inlined
def pair_table(work: Work, tables: Ints) -> Ints:
    return _table(work, tables, _PAIR)


@inlined
def _helper_lanes(work: Work) -> Lanes:
    return work.helper_lanes if work.has_barriers else work.runner_lanes


@inlined
def build_rook(work: Work) -> None:
    """The runner's moves if it could stop anywhere."""
    if work.has_barriers:
        trace_lanes(work, work.runner_lanes, 0, work.runners)
        distances_to_target(work, pointer(work.rook), work.runner_lanes, True)
    else:
        list_runs(work)
        distances_by_run(work, pointer(work.rook), True)


@kernel
def build_some(work: Work, tables: Ints) -> bool:
    """Do the next piece of a later stage's tables. Returns whether they are ready."""
    if work.stage == TRIPLES:
        if not _improve_duets(work, tables):
            return False
        _build_meetings(work, tables)
    else:
        _build_pairs(work, tables)
    return True


@inlined
def _fill_diagonal(work: Work, table: Ints) -> None:
    """The distances of a robot that may not move."""
    fill(work, table)
    for cell in range(work.cells):
        table[cell * work.stride + cell] = 0


@inlined
def _build_pairs(work: Work, tables: Ints) -> None:
    """The runner goes alone, or its last stop against a robot is against this helper."""
    fetch, pair, alone = _table(work, tables, _FETCH), _table(work, tables, _PAIR), pointer(work.alone)
    if work.has_barriers:
        trace_lanes(work, work.helper_lanes, 1 if work.runners == 1 else 0, work.robots)
        distances_to_target(work, alone, work.runner_lanes, False)
    else:
        lanes_from_runs(work, work.runner_lanes)
        distances_by_run(work, alone, False)
    _fill_diagonal(work, fetch)
    allow_rook_moves(work, fetch, _helper_lanes(work))
    fill(work, pair)
    allow_stop_at_fetched(work, pair, work.runner_lanes, fetch, alone)
    allow_rook_moves(work, pair, work.runner_lanes)
    for cell in range(work.cells):
        for column in range(0, work.cells if alone[cell] != NEVER else 0, BLOCK):
            lower(pair, cell * work.stride + column, block_of(alone[cell]))


@inlined
def _improve_duets(work: Work, tables: Ints) -> bool:
    """One round towards the cost of a duet: the helper stops only at walls and against the runner."""
    pair, by_helper = _table(work, tables, _PAIR), _table(work, tables, _SCRATCH)
    if work.rounds == 0:
        fill(work, pair)
        fill(work, by_helper)
        allow_stop_at_standing(work, pair, work.runner_lanes, pointer(work.alone), False)
        for cell in range(work.cells):
            work.triple_at[cell] = 0
        work.tables_used = (_SCRATCH + 1) * work.area
    work.rounds += 1
    if not allow_slides(work, pair, work.runner_lanes, True) and work.rounds > 1:
        return True
    lower_by_transpose(work, by_helper, pair)
    allow_slides(work, by_helper, _helper_lanes(work), False)
    while allow_stop_at_standing(work, by_helper, _helper_lanes(work), by_helper, True):
        allow_slides(work, by_helper, _helper_lanes(work), False)
    lower_by_transpose(work, pair, by_helper)
    return False


@inlined
def _build_meetings(work: Work, tables: Ints) -> None:
    """From the finished duets, which are also in the scratch table, transposed."""
    duet, meeting = _table(work, tables, _PAIR), _table(work, tables, _MEETING)
    solo, scratch = _table(work, tables, _SOLO), _table(work, tables, _SCRATCH)
    by_helper = solo  # It is free until the end.
    fill(work, meeting)
    allow_stop_at_standing(work, meeting, work.runner_lanes, pointer(work.alone), False)
    allow_stop_at_standing(work, meeting, work.runner_lanes, duet, True)
    fill(work, by_helper)
    allow_stop_at_standing(work, by_helper, _helper_lanes(work), scratch, True)
    lower_by_transpose(work, by_helper, meeting)
    allow_slides(work, by_helper, _helper_lanes(work), False)
    lower_by_transpose(work, meeting, by_helper)
    allow_slides(work, meeting, work.runner_lanes, False)
    _fill_diagonal(work, solo)
    allow_slides(work, solo, work.runner_lanes, False)


@kernel
def build_triples(work: Work, tables: Ints, runner: int) -> None:
    """The triangle over two helpers for one cell of the runner.

    The runner goes alone or meets one helper, or the other helper stops the runner, or that helper.
    """
    triple, fetch = _table(work, tables, _SCRATCH), _table(work, tables, _FETCH)
    duets, row = _table(work, tables, _PAIR), runner * work.stride
    meeting, solo = shifted(_table(work, tables, _MEETING), row), shifted(_table(work, tables, _SOLO), row)
    for column in range(0, work.cells, BLOCK):
        without_third = minimum(load_block(meeting, column), block_of(work.alone[runner]))
        for helper in range(work.cells):
            store(triple, helper * work.stride + column, without_third)
    allow_blocking(work, triple, work.runner_lanes, solo, duets)
    allow_stop_at_fetched(work, triple, _helper_lanes(work), fetch, shifted(duets, row))
    allow_rook_moves(work, triple, _helper_lanes(work))
    fold(work, shifted(tables, work.tables_used), triple)
    publish()  # Another thread reads the table as soon as it knows where it is.
    work.triple_at[runner] = work.tables_used
    work.tables_used += _triangle_bytes(work)
