"""The nodes already expanded: each one's state and link, and a hash set of the states.

The set uses open addressing. A slot holds the complement of a dated state, so that 0 is empty.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    BATCH,
    CELL,
    LINK_DEPTH,
    LINK_NODE,
    MAX_DEPTH,
    STATE,
    Work,
)
from robotable.ricochet.solver.kernels.machine import (
    LINE,
    Ints,
    bits_equal,
    lowest_bit,
    pointer,
    prefetch,
    scatter,
    shifted,
)
from robotable.ricochet.solver.kernels.states import (
    dated,
    link_depth,
    link_robot,
    link_spot,
    packed_move,
    spot_of,
)

_PIECE = 1 << 14  # Slots cleared between looks at the slice.
_LARGE = 1 << 18  # From so many slots on, memory matters more than the cost of growing.


@inlined
def state_of(work: Work, arena: Ints, node: int) -> int:
    return arena[work.nodes_at + 2 * node] & STATE


@inlined
def detours_of(work: Work, arena: Ints, node: int) -> int:
    """A bit for each move from a node that is known to end where fewer moves would."""
    return link_depth(arena[work.nodes_at + 2 * node + 1]) << 4


@inlined
def add_node(work: Work, arena: Ints, node: int, state: int, link: int, detours: int) -> None:
    """The detours take the place of the link's depth. The first robot's do not fit, and matter least."""
    state = dated(state, link_depth(link))
    link = (link & ~(MAX_DEPTH << LINK_DEPTH)) | ((detours >> 4) << LINK_DEPTH)
    arena[work.nodes_at + 2 * node], arena[work.nodes_at + 2 * node + 1] = state, link


@inlined
def expect_node(work: Work, arena: Ints, node: int) -> None:
    prefetch(arena, work.nodes_at + 2 * node)


@inlined
def _home(state: int, slot_count: int) -> int:
    return scatter(state & STATE, slot_count) & -LINE


@inlined
def _slot_for(slots: Ints, slot_count: int, line: int, state: int) -> int:
    """The slot that holds a state, or else the first empty one from its home line on."""
    while True:
        found = bits_equal(slots, line, ~state & STATE, STATE) | bits_equal(slots, line, 0, STATE)
        if found:
            return line + lowest_bit(found)
        line = line + LINE if line + LINE < slot_count else 0


@inlined
def _enter(slots: Ints, slot_count: int, line: int, state: int) -> bool:
    """Put a dated state in the set, unless it is there with any date. Returns whether it is new."""
    slot = _slot_for(slots, slot_count, line, state)
    held = slots[slot]
    slots[slot] = held if held else ~state
    return not held


@inlined
def was_expanded(work: Work, arena: Ints, state: int, depth: int) -> bool:
    """Whether a state is in the set with this depth, or one that differs by a multiple of 16."""
    slots = shifted(arena, work.slots_at)
    return slots[_slot_for(slots, work.slot_count, _home(state, work.slot_count), state)] == ~dated(
        state, depth
    )


@kernel
def keep_new(work: Work, arena: Ints, count: int) -> int:
    """Enter the dated states in hand in the set. List the new ones in `work.kept`, and count them."""
    slots, slot_count, new = shifted(arena, work.slots_at), work.slot_count, 0
    states, homes, kept = pointer(work.states), pointer(work.homes), pointer(work.kept)
    for index in range(count):
        homes[index] = _home(states[index], slot_count)
        prefetch(slots, homes[index])
    for index in range(count):
        kept[new] = index
        new += _enter(slots, slot_count, homes[index], states[index])
    return new


@inlined
def resize_set(work: Work, slot_count: int) -> None:
    work.slot_count = min(slot_count, work.max_slots)
    work.slots_cleared, work.nodes_entered = 0, 1  # Node 0 is only the root's parent.


@kernel
def prepare_set(work: Work, arena: Ints) -> bool:
    """Do a piece of the work of making room for another batch. Returns whether there is room."""
    if work.slots_cleared < work.slot_count:
        count = min(work.slot_count - work.slots_cleared, _PIECE)
        slots = shifted(arena, work.slots_at + work.slots_cleared)
        for slot in range(count):
            slots[slot] = 0
        work.slots_cleared += count
        work.effort -= count >> 5
    elif work.nodes_entered < work.node_count:
        count = min(work.node_count - work.nodes_entered, BATCH)
        for index in range(count):
            work.states[index] = arena[work.nodes_at + 2 * (work.nodes_entered + index)]
        work.nodes_entered += keep_new(work, arena, count)
        work.effort -= count >> 3
    elif 3 * (work.node_count + BATCH) > 2 * work.slot_count and work.slot_count < work.max_slots:
        resize_set(work, work.slot_count * (4 if work.slot_count < _LARGE else 2))
    else:
        return True
    return False


@kernel
def write_route(work: Work, arena: Ints, link: int) -> None:
    """Follow links back from the goal to the root."""
    for move in range(link_depth(link) - 1, -1, -1):
        node = link >> LINK_NODE
        start = spot_of(state_of(work, arena, node), link_robot(link)) & CELL
        work.route[move] = packed_move(start, link_spot(link) & CELL, link & 3)
        link = arena[work.nodes_at + 2 * node + 1]
