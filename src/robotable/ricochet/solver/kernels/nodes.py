"""The nodes already expanded: each one's state and link, and a hash set of the states.

The set uses open addressing. A slot holds `~state`, so that 0 is empty.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    BATCH,
    CELL,
    CELL_BITS,
    LINK_DEPTH,
    LINK_NODE,
    MAX_DEPTH,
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
from robotable.ricochet.solver.kernels.states import link_depth, link_robot, link_spot, spot_of

_PIECE = 1 << 14  # Slots cleared between looks at the slice.
_LARGE = 1 << 18  # From so many slots on, memory matters more than the cost of growing.


@inlined
def state_of(work: Work, arena: Ints, node: int) -> int:
    return arena[work.nodes_at + 2 * node]


@inlined
def detours_of(work: Work, arena: Ints, node: int) -> int:
    """A bit for each move from a node that is known to end where fewer moves would."""
    return link_depth(arena[work.nodes_at + 2 * node + 1]) << 4


@inlined
def add_node(work: Work, arena: Ints, node: int, state: int, link: int, detours: int) -> None:
    """The detours take the place of the link's depth. The first robot's do not fit, and matter least."""
    link = (link & ~(MAX_DEPTH << LINK_DEPTH)) | ((detours >> 4) << LINK_DEPTH)
    arena[work.nodes_at + 2 * node], arena[work.nodes_at + 2 * node + 1] = state, link


@inlined
def expect_node(work: Work, arena: Ints, node: int) -> None:
    prefetch(arena, work.nodes_at + 2 * node)


@inlined
def _home(state: int, slot_count: int) -> int:
    return scatter(state, slot_count) & -LINE


@inlined
def _enter(slots: Ints, slot_count: int, line: int, state: int) -> bool:
    """Put a state in the set, in the first line from its home on that has room. Returns whether it is new."""
    while True:
        found = bits_equal(slots, line, ~state) | bits_equal(slots, line, 0)
        if found:
            slot = line + lowest_bit(found)
            is_new = not slots[slot]
            slots[slot] = ~state
            return is_new
        line = line + LINE if line + LINE < slot_count else 0


@kernel
def keep_new(work: Work, arena: Ints, count: int) -> int:
    """Enter the states in hand in the set. List the new ones in `work.kept`, and return their number."""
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
            work.states[index] = state_of(work, arena, work.nodes_entered + index)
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
        work.route[move] = (start << CELL_BITS | (link_spot(link) & CELL)) << 2 | (link & 3)
        link = arena[work.nodes_at + 2 * node + 1]
