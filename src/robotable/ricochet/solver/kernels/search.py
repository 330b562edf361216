"""A* in resumable slices. It starts again with a stronger bound once that would have paid for its tables."""

from typing import Any

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.arrivals import list_arrivals
from robotable.ricochet.solver.kernels.bounds import bound_children, build_rook, build_some, table_bytes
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
    BUILDING,
    CELL,
    EAST,
    FULL,
    LINK_NODE,
    LINK_SPOT,
    LINK_UNUSUAL,
    LIST_ARRIVALS,
    MAX_DEPTH,
    MAX_NODES,
    NEVER,
    NEXT_GOAL,
    NORTH,
    PAIRS,
    ROOK,
    SEARCHING,
    SOLVED,
    SPOT_BITS,
    START,
    STATE,
    TRIPLES,
    UNSOLVABLE,
    Work,
)
from robotable.ricochet.solver.kernels.machine import BLOCK, TILE, Ints, as_bytes, pointer
from robotable.ricochet.solver.kernels.moves import find_moves, make_children
from robotable.ricochet.solver.kernels.nodes import (
    add_node,
    detours_of,
    expect_node,
    keep_new,
    prepare_set,
    resize_set,
    state_of,
    write_route,
)
from robotable.ricochet.solver.kernels.states import (
    dated,
    link_depth,
    link_robot,
    link_spot,
    moved_in_order,
    spot_of,
    stem_of,
)

_FIRST_SLOTS = 4096


def advance(works: Any, words: Any, task: int, effort: int, first_stage: int) -> tuple[int, int, int]:
    """Work for about as long as `effort` nodes take. Returns the phase, the lower bound and the bytes used.

    `words` is the arena. A new search reads its puzzle from `works[0].given`, and skips the stages before
    `first_stage` if it has the robots and the memory to. After a goal, NEXT_GOAL searches on for the others
    that are as near.
    """
    work, arena = works[0], pointer(words)
    if task == START:
        _start(work, arena, len(words))
    elif task == NEXT_GOAL:
        work.phase = SEARCHING
    elif task == LIST_ARRIVALS:
        list_arrivals(work, arena)
    work.effort = effort
    while work.effort > 0 and work.phase <= SEARCHING:
        if work.phase == BUILDING:
            if build_some(work, as_bytes(arena)):
                _restart(work, arena)
        elif work.stage < work.last_stage and (work.stage < first_stage or _has_outgrown_stage(work)):
            work.stage, work.phase = work.stage + 1, BUILDING
        elif work.child_count:
            _file_children(work, arena)
        elif prepare_set(work, arena):
            _search_batch(work, arena)
        work.effort -= 1
    words_used = 2 * work.node_count + work.slot_count + work.next_chunk - work.chunks_at
    return work.phase, work.lower_bound, work.tables_used + 8 * words_used


@inlined
def _round_up(number: int, unit: int) -> int:
    return (number + unit - 1) // unit * unit


@kernel
def _start(work: Work, arena: Ints, words: int) -> None:
    read_board(work)
    build_rook(work)
    if not work.has_barriers:
        _drop_walled_off(work)
    work.has_debts = False
    for robot in range(work.given.robots):
        work.has_debts |= work.given.spots[robot] > CELL
    work.stage, work.lower_bound, work.rounds, work.has_route = ROOK, 0, 0, False
    _divide_arena(work, words)
    resize_set(work, _FIRST_SLOTS)
    _restart(work, arena)
    target = work.given.target
    if work.given.must_ricochet and (is_corridor(work, target, NORTH) or is_corridor(work, target, EAST)):
        work.phase = UNSOLVABLE


@inlined
def _drop_walled_off(work: Work) -> None:
    """Robots that walls part from the target cannot matter, and would multiply the states. One must stay."""
    given, kept = work.given, 0
    for robot in range(given.robots):
        is_needed = robot == 0 if given.runners == 1 else robot == given.robots - 1 and not kept
        if is_needed or work.rook[given.spots[robot] & CELL] != NEVER:
            given.spots[kept] = given.spots[robot]
            kept += 1
    given.robots, given.runners = kept, min(given.runners, kept)


@inlined
def _divide_arena(work: Work, words: int) -> None:
    """Tables may take half. The rest is shared so that nodes, set and frontier fill at about one time."""
    work.stride = _round_up(work.cells, BLOCK)
    work.area = _round_up(work.cells, TILE) * work.stride
    work.last_stage = min(work.given.robots - 1, TRIPLES)
    while table_bytes(work, work.last_stage) > 4 * words:
        work.last_stage -= 1
    work.tables_used = table_bytes(work, min(work.last_stage, PAIRS))
    work.nodes_at = table_bytes(work, work.last_stage) // 8
    work.max_nodes = min((words - work.nodes_at) // 7, MAX_NODES)
    work.slots_at = _round_up(work.nodes_at + 2 * work.max_nodes, CHUNK)
    work.max_slots = _round_up(work.max_nodes * 4 // 3, CHUNK)
    work.next_chunk = work.chunks_at = work.slots_at + work.max_slots
    work.chunks_end = words


@inlined
def _has_outgrown_stage(work: Work) -> bool:
    """Whether the nodes so far have cost a fair part of what the next stage's tables will."""
    patience = work.cells**2 // 256 if work.stage == ROOK else work.cells**3 // 1024
    return work.node_count > min(patience, work.max_nodes // 4)


@kernel
def _restart(work: Work, arena: Ints) -> None:
    """Begin with one child in hand: the root, reached from a copy of itself by a move that goes nowhere."""
    root = 0
    for robot in range(work.given.robots):
        root |= work.given.spots[robot] << SPOT_BITS * robot
    add_node(work, arena, 0, root, 0, 0)
    work.child_states[0], work.child_links[0] = root, spot_of(root, 0) << LINK_SPOT | 1 << LINK_UNUSUAL
    work.node_count = work.child_count = 1
    work.children_bounded = 0
    work.phase = SEARCHING
    resize_set(work, work.slot_count)
    clear_frontier(work)


@inlined
def _file_children(work: Work, arena: Ints) -> None:
    if not bound_children(work, as_bytes(arena)):
        return
    if work.node_count == 1:
        _raise_total(work, work.child_bounds[0])  # The root's.
    if not push_children(work, arena):
        work.phase = FULL


@inlined
def _raise_total(work: Work, total: int) -> None:
    """Every state with a lower total has been expanded, so no route is shorter."""
    work.total, work.lower_bound = total, max(work.lower_bound, total)


@inlined
def _search_batch(work: Work, arena: Ints) -> None:
    goal = goal_link(work, arena)
    if goal >= 0:
        write_route(work, arena, goal)
        _follow_links(work, arena, pop_batch(work, arena, 1))
        work.state, work.has_route, work.phase = work.states[0] & STATE, True, SOLVED
    elif not work.waiting:
        work.phase = ALL_FOUND if work.has_route else UNSOLVABLE
    elif work.node_count + BATCH > work.max_nodes or work.total == MAX_DEPTH:
        work.phase = FULL
    else:
        # Small batches reach a near goal sooner; large ones cost less for each node.
        count = pop_batch(work, arena, min(24 + (work.node_count >> 3), BATCH))
        _follow_links(work, arena, count)
        _expand(work, arena, count)
        work.effort -= count
        if not count and work.has_route and work.total == work.lower_bound:
            work.phase = ALL_FOUND
        elif not count:
            _raise_total(work, work.total + 1)


@kernel
def _follow_links(work: Work, arena: Ints, count: int) -> None:
    """Find the state that each link in hand leads to."""
    links, states = pointer(work.links), pointer(work.states)
    starts, places = pointer(work.starts), pointer(work.places)
    first_sorted, robots = work.given.first_sorted, work.given.robots
    for index in range(count):
        expect_node(work, arena, links[index] >> LINK_NODE)
    for index in range(count):
        link = links[index]
        parent, robot = state_of(work, arena, link >> LINK_NODE), link_robot(link)
        state, places[index] = moved_in_order(parent, robot, link_spot(link), first_sorted, robots)
        states[index] = dated(state, link_depth(link))
        starts[index] = spot_of(parent, robot) & CELL


@kernel
def _expand(work: Work, arena: Ints, count: int) -> None:
    """Make nodes of the states in hand that are new, and children of their useful moves."""
    links, states, new = pointer(work.links), pointer(work.states), keep_new(work, arena, count)
    for index in range(new):
        old, node = work.kept[index], work.node_count + index
        state, link = states[old] & STATE, links[old]
        detours = detours_of(work, arena, link >> LINK_NODE)
        detours = find_moves(work, index, state, link, work.starts[old], work.places[old], detours)
        add_node(work, arena, node, state, link, detours)
        links[index], states[index] = stem_of(node, link), state
    work.node_count = work.nodes_entered = work.node_count + new
    make_children(work, new)
