"""A* in resumable slices. It starts again with a stronger bound once that would have paid for its tables.

Threads share one search. Each takes a piece of the current job under the lock, and does it outside. The
next job begins only when every piece of the last is done.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.arrivals import list_arrivals
from robotable.ricochet.solver.kernels.bounds import (
    build_rook,
    build_some,
    build_triples,
    table_bytes,
)
from robotable.ricochet.solver.kernels.children import expand
from robotable.ricochet.solver.kernels.frontier import (
    CHUNK,
    clear_frontier,
    goal_link,
    pop_batch,
    push_children,
)
from robotable.ricochet.solver.kernels.geometry import is_corridor, read_board
from robotable.ricochet.solver.kernels.layout import (
    ALL_FOUND,
    BATCH,
    BLOCK,
    BUILDING,
    EAST,
    FULL,
    GROUP,
    LINK_SPOT,
    LINK_UNUSUAL,
    LIST_ARRIVALS,
    MAX_NODES,
    MAX_TOTAL,
    NEVER,
    NEXT_GOAL,
    NORTH,
    PAIRS,
    ROOK,
    SEARCHING,
    SOLVED,
    START,
    STATE,
    THREADS,
    TRIPLES,
    UNSOLVABLE,
    Batch,
    Ints,
    Work,
)
from robotable.ricochet.solver.kernels.lookups import bound_children
from robotable.ricochet.solver.kernels.machine import (
    TILE,
    as_bytes,
    exchange,
    fetch_add,
    load_latest,
    pointer,
)
from robotable.ricochet.solver.kernels.nodes import (
    clear_slots,
    enter_again,
    follow_links,
    grow_set,
    is_set_crowded,
    keep_new,
    node_at,
    resize_set,
    write_route,
)
from robotable.ricochet.solver.kernels.robots import drop_walled_off, pack_root, read_robots
from robotable.ricochet.solver.kernels.states import spot_of

_FIRST_SLOTS = 4096
_PADDING = 64  # Or else the rows for the cells of one column would compete for the same sets of the cache.
_PAUSE_READS = 1024
_SLOTS_AT_ONCE = 1 << 16
_BUILD, _NEXT_STAGE, _GROW, _CLEAR, _ENTER, _SEARCH = range(6)  # Jobs.


def advance(work: Work, batch: Batch, arena: Ints) -> None:
    """Do the `batch.task`, and search on for about as long as `batch.effort` nodes take.

    START reads a puzzle from `work.given`. After a goal, NEXT_GOAL searches for another that is as near.
    """
    if batch.task == START:
        batch.node_count = batch.child_count = batch.missing_count = 0
        _start(work, arena)
    elif batch.task == NEXT_GOAL:
        work.phase = SEARCHING
    elif batch.task == LIST_ARRIVALS:
        list_arrivals(work, arena)
    while batch.effort > 0 and work.phase <= SEARCHING:
        if batch.missing_count:
            _build_missing(work, batch, arena)
        elif batch.node_count:
            _file_children(work, batch, arena)
        else:
            _do_piece(work, batch, arena)
        batch.effort -= 1
    words_used = 2 * work.node_count[0] + work.slot_count + work.next_chunk - work.chunks_at
    batch.bytes_used = work.tables_used + 8 * words_used


@inlined
def _lock(work: Work) -> None:
    """It is held for microseconds. A fair lock would make a thread wait for one that has lost its core."""
    while exchange(pointer(work.lock), 0, 1):
        while load_latest(pointer(work.lock), 0):
            pass


@inlined
def _unlock(work: Work) -> None:
    exchange(pointer(work.lock), 0, 0)


@inlined
def _pause(batch: Batch) -> None:
    """Leave the lock to the other thread for a moment."""
    for _ in range(_PAUSE_READS):
        load_latest(pointer(batch.links), 0)
    batch.effort -= _PAUSE_READS >> 7


@inlined
def _round_up(number: int, unit: int) -> int:
    return (number + unit - 1) // unit * unit


@kernel
def _start(work: Work, arena: Ints) -> None:
    read_board(work)
    read_robots(work)
    build_rook(work)
    if not work.has_barriers:
        drop_walled_off(work)
    pack_root(work)
    work.stage, work.lower_bound, work.rounds, work.busy, work.has_route = ROOK, 0, 0, 0, False
    _divide_arena(work, work.words)
    work.slot_count = _FIRST_SLOTS
    _restart(work, arena)
    target = work.target
    if work.given.must_ricochet and (is_corridor(work, target, NORTH) or is_corridor(work, target, EAST)):
        work.phase = UNSOLVABLE


@inlined
def _divide_arena(work: Work, words: int) -> None:
    """Tables may take half. The rest is shared so that nodes, set and frontier fill at about one time."""
    work.stride = _round_up(work.cells, BLOCK) + _PADDING
    work.area = _round_up(work.cells, TILE) * work.stride
    work.last_stage = min(work.robots - 1, TRIPLES)
    while table_bytes(work, work.last_stage) > 4 * words:
        work.last_stage -= 1
    work.tables_used = table_bytes(work, min(work.last_stage, PAIRS))
    work.nodes_at = table_bytes(work, work.last_stage) // 8
    work.max_nodes = min((words - work.nodes_at) // 7, MAX_NODES)
    work.slots_at = _round_up(work.nodes_at + 2 * work.max_nodes, CHUNK)
    work.max_slots = _round_up(work.max_nodes * 4 // 3, CHUNK)
    work.chunks_at = work.slots_at + work.max_slots


@inlined
def _has_outgrown_stage(work: Work) -> bool:
    """Whether the nodes so far have cost a fair part of what the next stage's tables will."""
    patience = work.cells**2 // 512 if work.stage == ROOK else work.cells**3 // 768
    return work.node_count[0] > min(patience, work.max_nodes // 4)


@kernel
def _restart(work: Work, arena: Ints) -> None:
    """Begin with node 0: a copy of the root, from which a move that goes nowhere leads to the root."""
    node = node_at(work, arena, 0)
    node[0], node[1] = work.root, 0
    work.node_count[0], work.phase = 1, SEARCHING
    resize_set(work, work.slot_count)
    clear_frontier(work)


@inlined
def _next_job(work: Work) -> int:
    if work.phase == BUILDING:
        return _BUILD
    if work.stage < work.last_stage and (work.stage < work.first_stage or _has_outgrown_stage(work)):
        return _NEXT_STAGE
    if work.slots_cleared < work.slot_count:
        return _CLEAR
    if work.nodes_to_enter:
        return _ENTER
    return _GROW if is_set_crowded(work) else _SEARCH


@kernel
def _do_piece(work: Work, batch: Batch, arena: Ints) -> None:
    _lock(work)
    job, first, count = _next_job(work), 0, 0
    if work.phase > SEARCHING or (work.busy and job != work.job):
        pass
    elif job == _BUILD:
        if build_some(work, as_bytes(arena)):
            _restart(work, arena)
        _charge_building(work, batch)
    elif job == _NEXT_STAGE:
        work.stage, work.phase = work.stage + 1, BUILDING
    elif job == _GROW:
        grow_set(work)
    elif job == _CLEAR:
        first, count = work.slots_cleared, min(work.slot_count - work.slots_cleared, _SLOTS_AT_ONCE)
        work.slots_cleared += count
    elif job == _ENTER:
        count = min(work.nodes_to_enter, BATCH)
        work.nodes_to_enter -= count
        first = work.nodes_to_enter + 1
    else:
        count = _take_links(work, batch, arena)
    if count:
        work.busy, work.job = work.busy + 1, job
    is_waiting = work.busy > 0 and count == 0
    _unlock(work)
    if is_waiting:
        _pause(batch)
    if not count:
        return

    if job == _CLEAR:
        clear_slots(work, arena, first, count)
        batch.effort -= count >> 5
    elif job == _ENTER:
        enter_again(work, batch, arena, first, count)
        batch.effort -= count >> 3
    else:
        follow_links(work, batch, arena, count)
        batch.node_count = keep_new(work, batch, arena, count)
        batch.first_node = fetch_add(pointer(work.node_count), 0, batch.node_count)
        batch.effort -= count
    if not batch.node_count:  # Or else the piece is done once their children are filed.
        _lock(work)
        work.busy -= 1
        _unlock(work)


@inlined
def _take_links(work: Work, batch: Batch, arena: Ints) -> int:
    """Take links from the frontier and return their number, or else move the search on and return 0."""
    goal, count = goal_link(work, arena), 0
    if not work.total and not work.waiting and not work.busy and work.node_count[0] == 1:
        _file_root(work, batch, arena)
    elif goal >= 0:
        write_route(work, arena, goal)
        follow_links(work, batch, arena, pop_batch(work, batch, arena, 1))
        work.state, work.has_route, work.phase = batch.states[0] & STATE, True, SOLVED
    elif work.node_count[0] + THREADS * BATCH > work.max_nodes or work.total > MAX_TOTAL:
        work.phase = FULL
    else:
        # Small batches reach a near goal sooner; large ones cost less for each node.
        count = pop_batch(work, batch, arena, min(GROUP * (1 + (work.node_count[0] >> 9)), BATCH))
        if not count and not work.busy:  # Another thread's children may belong to this total.
            _end_total(work)
    return count


@inlined
def _end_total(work: Work) -> None:
    if work.has_route and work.total >= work.lower_bound:
        work.phase = ALL_FOUND
    elif work.waiting:
        _raise_total(work, work.total + 1)
    else:
        work.phase = UNSOLVABLE


@inlined
def _file_root(work: Work, batch: Batch, arena: Ints) -> None:
    batch.child_links[0] = spot_of(work.root, 0) << LINK_SPOT | 1 << LINK_UNUSUAL
    batch.child_states[0], batch.child_count = work.root, 1
    bound_children(work, batch, as_bytes(arena))
    bound = batch.child_bounds[0]
    if batch.missing_count:
        pass
    elif bound == NEVER:
        work.phase = UNSOLVABLE
    elif bound == 0 and work.has_route:
        work.phase = ALL_FOUND
    else:
        _raise_total(work, bound)
        push_children(work, batch, arena)
    batch.child_count = 0


@inlined
def _raise_total(work: Work, total: int) -> None:
    """Every state with a lower total has been expanded, so no route is shorter."""
    work.total, work.lower_bound = total, max(work.lower_bound, total)


@inlined
def _file_children(work: Work, batch: Batch, arena: Ints) -> None:
    if not batch.child_count:
        expand(work, batch, arena)
    bound_children(work, batch, as_bytes(arena))
    if batch.missing_count:
        return
    _lock(work)
    if not push_children(work, batch, arena) and work.phase == SEARCHING:
        work.phase = FULL
    work.busy, batch.node_count, batch.child_count = work.busy - 1, 0, 0
    _unlock(work)


@inlined
def _build_missing(work: Work, batch: Batch, arena: Ints) -> None:
    batch.missing_count -= 1
    runner = batch.missing[batch.missing_count]
    if not work.triple_at[runner]:
        _lock(work)
        if not work.triple_at[runner]:
            build_triples(work, as_bytes(arena), runner)
            _charge_building(work, batch)
        _unlock(work)


@inlined
def _charge_building(work: Work, batch: Batch) -> None:
    batch.effort -= work.building_cost
    work.building_cost = 0
