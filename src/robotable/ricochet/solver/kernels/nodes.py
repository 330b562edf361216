"""The nodes already expanded: each one's state and link, and a hash set of the states.

The set uses open addressing. A slot holds `~state`, so that 0 is empty.
"""

from robotable.ricochet.solver.kernels.compiler import inlined, kernel
from robotable.ricochet.solver.kernels.layout import BATCH, CELL, CELL_BITS, LINK_NODE, Work
from robotable.ricochet.solver.kernels.machine import Ints, prefetch, scatter, shifted
from robotable.ricochet.solver.kernels.states import link_depth, link_robot, link_spot, spot_of

_PIECE = 1 << 14  # Slots cleared, or nodes entered, between looks at the slice.
_LARGE = 1 << 19  # From so many slots on, memory matters more than the cost of growing.


@inlined
def state_of(work: Work, arena: Ints, node: int) -> int:
    return arena[work.nodes_at + 2 * node]


@inlined
def add_node(work: Work, arena: Ints, node: int, state: int, link: int) -> None:
    arena[work.nodes_at + 2 * node], arena[work.nodes_at + 2 * node + 1] = state, link


@inlined
def expect_node(work: Work, arena: Ints, node: int) -> None:
    prefetch(arena, work.nodes_at + 2 * node)


@inlined
def expect_state(work: Work, arena: Ints, state: int) -> None:
    prefetch(arena, work.slots_at + scatter(state, work.slot_count))


@inlined
def enter(work: Work, arena: Ints, state: int) -> bool:
    """Put a state in the set. Returns whether it is new."""
    slots, slot = shifted(arena, work.slots_at), scatter(state, work.slot_count)
    while slots[slot]:
        if slots[slot] == ~state:
            return False
        slot = slot + 1 if slot + 1 < work.slot_count else 0
    slots[slot] = ~state
    return True


@inlined
def resize_set(work: Work, slot_count: int) -> None:
    work.slot_count = min(slot_count, work.max_slots)
    work.slots_cleared, work.nodes_entered = 0, 1  # Node 0 is only the root's parent.


@kernel
def prepare_set(work: Work, arena: Ints) -> bool:
    """Do a piece of the work of making room for another batch. Returns whether there is room."""
    if work.slots_cleared < work.slot_count:
        slots, count = (
            shifted(arena, work.slots_at + work.slots_cleared),
            work.slot_count - work.slots_cleared,
        )
        for slot in range(min(count, _PIECE)):
            slots[slot] = 0
        work.slots_cleared += _PIECE
        work.effort -= min(count, _PIECE) >> 5
    elif work.nodes_entered < work.node_count:
        end = min(work.node_count, work.nodes_entered + _PIECE)
        for node in range(work.nodes_entered, end):
            expect_state(work, arena, state_of(work, arena, min(node + 16, end - 1)))
            enter(work, arena, state_of(work, arena, node))
        work.effort -= end - work.nodes_entered >> 2
        work.nodes_entered = end
    elif 2 * work.node_count + BATCH > work.slot_count and work.slot_count < work.max_slots:
        resize_set(work, work.slot_count * (4 if work.slot_count < _LARGE else 2))
    else:
        return True
    return False


@kernel
def write_route(work: Work, arena: Ints, link: int) -> None:
    """Follow links back from the goal to the root."""
    while link_depth(link):
        node = link >> LINK_NODE
        start = spot_of(state_of(work, arena, node), link_robot(link)) & CELL
        work.route[link_depth(link) - 1] = (start << CELL_BITS | link_spot(link) & CELL) << 2 | link & 3
        link = arena[work.nodes_at + 2 * node + 1]
