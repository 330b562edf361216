"""The moves into a state, found by sliding each robot backwards. They trace every shortest route."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.geometry import heading_after, is_walled
from robotable.ricochet.solver.kernels.layout import CELL, MAX_CELLS, SPOT, Ints, Work
from robotable.ricochet.solver.kernels.moves import slide_cell_by_cell
from robotable.ricochet.solver.kernels.nodes import was_expanded
from robotable.ricochet.solver.kernels.states import moved, moved_in_order, packed_move, spot_of


@kernel
def list_arrivals(work: Work, arena: Ints) -> None:
    """List the moves into `work.state` from the states that were expanded one short of `work.depth`."""
    work.arrival_count = 0
    for robot in range(work.robots):
        end, color = spot_of(work.state, robot) & CELL, work.colors[robot]
        for first_heading in range(4):
            cell, heading, length = end, first_heading, 0
            while not is_walled(work, cell, heading):
                cell, length = cell + work.step[heading], length + 1
                heading = heading_after(work, cell, heading, color)
                if cell == end and heading == first_heading:
                    break
                if not work.barrier[cell] and _is_free(work, cell):
                    _try_start(work, arena, robot, cell, heading ^ 2, length)
                elif not work.barrier[cell] and cell != end:
                    break


@inlined
def _is_free(work: Work, cell: int) -> bool:
    is_free = True
    for robot in range(work.robots):
        is_free &= spot_of(work.state, robot) & CELL != cell
    return is_free


@inlined
def _try_start(work: Work, arena: Ints, robot: int, start: int, heading: int, length: int) -> None:
    """The robot may have had any debts on `start`. Making the move shows whether it leads here."""
    end = spot_of(work.state, robot)
    for spot in range(start, SPOT + 1 if work.has_debts else start + 1, MAX_CELLS):
        if slide_cell_by_cell(work, moved(work.state, robot, spot), robot, heading) != end:
            continue
        before, _ = moved_in_order(work.state, robot, spot, work.first_sorted, work.robots)
        if was_expanded(work, arena, before, work.depth - 1):
            at = 3 * work.arrival_count
            work.arrivals[at], work.arrivals[at + 1] = before, packed_move(start, end & CELL, heading)
            work.arrivals[at + 2] = length
            work.arrival_count += 1
