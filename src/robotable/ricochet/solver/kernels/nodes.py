"""The nodes already expanded: each one's dated state and link, and a hash set of the states.

The set uses open addressing. A slot holds the complement of a dated state, so that 0 is empty.

Two threads use the set without a lock. If they fill one slot at once, a state is lost from it and may be
expanded a second time, which costs only time. A state is never taken for seen unless it was.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    AHEAD,
    BATCH,
    CELL,
    LINK_DEPTH,
    LINK_NODE,
    MAX_DEPTH,
    NOTE_PLACE,
    NOTE_START,
    STATE,
    THREADS,
    Batch,
    Ints,
    Work,
)
from robotable.ricochet.solver.kernels.machine import (
    LINE,
    bits_equal_or_empty,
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
    moved_in_order,
    spot_of,
    stem_of,
    with_field,
    without_field,
)

_WORD = 64
_LARGE = 1 << 20  # From so many slots on, memory matters more than the cost of growing.


@inlined
def node_at(work: Work, arena: Ints, node: int) -> Ints:
    """Two words: the state, and the link into it. There the node's detours take the place of the depth."""
    return shifted(arena, work.nodes_at + 2 * node)


@inlined
def add_group(work: Work, batch: Batch, arena: Ints, first: int, count: int) -> None:
    """Store a group of the batch, and note what the links out of each node will share."""
    node = batch.first_node + first
    links, states = shifted(pointer(batch.links), first), shifted(pointer(batch.states), first)
    stored, stems, detours = node_at(work, arena, node), pointer(batch.stems), pointer(batch.detours)
    for index in range(count):
        link = links[index]
        stored[2 * index] = states[index]
        stored[2 * index + 1] = (link & ~(MAX_DEPTH << LINK_DEPTH)) | detours[index] << LINK_DEPTH
        stems[index] = stem_of(node + index, link)


@kernel
def follow_links(work: Work, batch: Batch, arena: Ints, count: int) -> None:
    """Find the dated state that each link in hand leads to, and its note."""
    links, states, notes = pointer(batch.links), pointer(batch.states), pointer(batch.notes)
    first_sorted, robots, nodes = work.first_sorted, work.robots, node_at(work, arena, 0)
    for index in range(min(count, AHEAD)):
        prefetch(nodes, 2 * (links[index] >> LINK_NODE))
    for index in range(count):
        prefetch(nodes, 2 * (links[min(index + AHEAD, count - 1)] >> LINK_NODE))
        parent = shifted(nodes, 2 * (links[index] >> LINK_NODE))
        states[index], notes[index] = parent[0], parent[1]
    for index in range(count):  # Apart from the reads, so that it compiles to vector operations.
        link, before = links[index], states[index] & STATE
        robot = link_robot(link)
        state, place = moved_in_order(before, robot, link_spot(link), first_sorted, robots)
        detours = with_field(without_field(link_depth(notes[index]) << 4, 4, robot), 4, place, 0) >> 4
        states[index] = dated(state, link_depth(link))
        notes[index] = detours | (spot_of(before, robot) & CELL) << NOTE_START | place << NOTE_PLACE


@inlined
def _home(state: int, slot_count: int) -> int:
    return scatter(state & STATE, slot_count) & -LINE


@inlined
def _slot_for(slots: Ints, slot_count: int, line: int, state: int) -> int:
    """The slot that holds a state with any date, or else the first empty one from its home line on."""
    while True:
        found = bits_equal_or_empty(slots, line, ~state, STATE)
        if found:
            return line + lowest_bit(found)
        line = line + LINE if line + LINE < slot_count else 0


@inlined
def was_expanded(work: Work, arena: Ints, state: int, depth: int) -> bool:
    """Whether a state is in the set with this depth, or one that differs by a multiple of 16."""
    slots, slot_count = shifted(arena, work.slots_at), work.slot_count
    return slots[_slot_for(slots, slot_count, _home(state, slot_count), state)] == ~dated(state, depth)


@kernel
def keep_new(work: Work, batch: Batch, arena: Ints, count: int) -> int:
    """Enter the states in hand in the set. Keep only those that are new, and return their number."""
    slots, slot_count, new = shifted(arena, work.slots_at), work.slot_count, 0
    links, states, notes, homes = (
        pointer(batch.links),
        pointer(batch.states),
        pointer(batch.notes),
        pointer(batch.homes),
    )
    for index in range(count):
        homes[index] = _home(states[index], slot_count)
    for index in range(min(count, AHEAD)):
        prefetch(slots, homes[index])
    for first in range(0, count, _WORD):
        unseen = 0
        for index in range(first, min(first + _WORD, count)):
            prefetch(slots, homes[min(index + AHEAD, count - 1)])
            homes[index] = slot = _slot_for(slots, slot_count, homes[index], states[index])
            unseen |= _differs(slots[slot], states[index]) << (index - first)
        while unseen:
            index = first + lowest_bit(unseen)
            unseen &= unseen - 1
            slot, link, state, note = homes[index], links[index], states[index], notes[index]
            if slots[slot]:  # It has been filled since.
                slot = _slot_for(slots, slot_count, slot & -LINE, state)
                if not _differs(slots[slot], state):
                    continue
            slots[slot], links[new], states[new], notes[new] = ~state, link, state, note
            new += 1
    return new


@inlined
def _differs(held: int, state: int) -> int:
    return 1 if (held ^ ~state) & STATE else 0


@inlined
def resize_set(work: Work, slot_count: int) -> None:
    """Its slots must then be cleared, and the nodes entered again. Node 0 is only the root's parent."""
    work.slot_count = min(slot_count, work.max_slots)
    work.slots_cleared, work.nodes_to_enter = 0, work.node_count[0] - 1


@inlined
def is_set_crowded(work: Work) -> bool:
    is_crowded = 3 * (work.node_count[0] + THREADS * BATCH) > 2 * work.slot_count
    return is_crowded and work.slot_count < work.max_slots


@inlined
def grow_set(work: Work) -> None:
    resize_set(work, work.slot_count * (4 if work.slot_count < _LARGE else 2))


@kernel
def clear_slots(work: Work, arena: Ints, first: int, count: int) -> None:
    slots = shifted(arena, work.slots_at + first)
    for slot in range(count):
        slots[slot] = 0


@inlined
def enter_again(work: Work, batch: Batch, arena: Ints, first: int, count: int) -> None:
    """Like `keep_new` for stored nodes, which need no test of whether they are new."""
    slots, slot_count = shifted(arena, work.slots_at), work.slot_count
    homes, nodes = pointer(batch.homes), node_at(work, arena, first)
    for index in range(count):
        homes[index] = _home(nodes[2 * index], slot_count)
    for index in range(count):
        prefetch(slots, homes[min(index + AHEAD, count - 1)])
        slots[_slot_for(slots, slot_count, homes[index], nodes[2 * index])] = ~nodes[2 * index]


@kernel
def write_route(work: Work, arena: Ints, link: int) -> None:
    """Follow links back from the goal to the root, and then the robots' colours forwards."""
    work.route_length, links, color_on = link_depth(link), pointer(work.route_links), pointer(work.marks)
    for move in range(work.route_length - 1, -1, -1):
        links[move], link = link, node_at(work, arena, link >> LINK_NODE)[1]
    for robot in range(work.robots):
        color_on[work.spots[robot] & CELL] = work.colors[robot]
    for move in range(work.route_length):
        link = links[move]
        color = color_on[spot_of(node_at(work, arena, link >> LINK_NODE)[0], link_robot(link)) & CELL]
        color_on[link_spot(link) & CELL], work.route[move] = color, 4 * color + (link & 3)
