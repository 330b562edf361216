"""Expanding a batch of nodes: a link and a state for each useful move."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    CELL,
    GROUP,
    LINK_SPOT,
    LINK_UNUSUAL,
    SPOT,
    STATE,
    Batch,
    Ints,
    Work,
)
from robotable.ricochet.solver.kernels.machine import lowest_bit, pointer, shifted, without_lowest_bit
from robotable.ricochet.solver.kernels.moves import ILLEGAL, debt_paid, find_moves, slide_cell_by_cell
from robotable.ricochet.solver.kernels.nodes import add_group
from robotable.ricochet.solver.kernels.states import link_robot, link_spot, moved, spot_of


@kernel
def expand(work: Work, batch: Batch, arena: Ints) -> None:
    """Store the nodes in hand, and make their children."""
    made = 0
    for first in range(0, batch.node_count, GROUP):
        count = min(batch.node_count - first, GROUP)
        find_moves(work, batch, first // GROUP)
        add_group(work, batch, arena, first, count)
        made = _list_moves(work, batch, first, count, made)
    batch.child_count = _finish_slides(work, batch, made) if work.has_barriers or work.has_debts else made
    links, states = pointer(batch.child_links), pointer(batch.child_states)
    for child in range(batch.child_count):
        states[child] = moved(states[child], link_robot(links[child]), link_spot(links[child]))


@inlined
def _list_moves(work: Work, batch: Batch, first: int, count: int, made: int) -> int:
    """Add each useful move of a group to the `made` children, with its parent's state for now."""
    links, states = pointer(batch.child_links), pointer(batch.child_states)
    parents, stems = shifted(pointer(batch.states), first), pointer(batch.stems)
    useful, present = pointer(batch.useful), (1 << count) - 1
    for move in range(0, 4 * work.robots, 2):  # Two at once, since each loop's end is mispredicted.
        moves = shifted(pointer(batch.moves), move * GROUP)
        waiting = useful[move] & present | (useful[move + 1] & present) << GROUP
        while waiting:
            index, waiting = lowest_bit(waiting), without_lowest_bit(waiting)
            node = index & (GROUP - 1)
            links[made], states[made] = stems[node] | moves[index], parents[node]
            made += 1
    return made


@inlined
def _finish_slides(work: Work, batch: Batch, count: int) -> int:
    """Follow the slides that meet a barrier, and settle debts. Returns how many moves are legal."""
    links, states, kept = pointer(batch.child_links), pointer(batch.child_states), 0
    for child in range(count):
        link, state = links[child], states[child] & STATE
        robot, heading = link_robot(link), link & 3
        spot = spot_of(state, robot) & ~CELL | link_spot(link)
        if spot & debt_paid(heading) or work.barrier[spot & CELL]:
            spot, link = slide_cell_by_cell(work, state, robot, heading), link | 1 << LINK_UNUSUAL
            if spot == ILLEGAL:
                continue
        links[kept], states[kept] = link & ~(SPOT << LINK_SPOT) | spot << LINK_SPOT, state
        kept += 1
    return kept
