"""From a puzzle's robots to its first state."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    ABSENT,
    ANY_COLOR,
    BARRIER,
    CELL,
    MAX_ROBOTS,
    NEVER,
    OWES_HORIZONTAL,
    OWES_VERTICAL,
    SPOT_BITS,
    Work,
)


@kernel
def read_robots(work: Work) -> None:
    """Those whose colour matters come first, the runner before all. The rest are sorted."""
    given, distinct = work.given, 0
    for cell in range(work.cells if work.has_barriers else 0):
        if work.barrier[cell]:
            distinct |= 1 << (work.barrier[cell] - BARRIER) // 2
    work.robots = 0
    if given.target_color != ANY_COLOR:
        _add(work, given.target_color, 0)
    for color in range(MAX_ROBOTS):
        if distinct >> color & 1 and color != given.target_color:
            _add(work, color, work.robots)
    work.first_sorted = work.robots
    for color in range(MAX_ROBOTS):
        if not distinct >> color & 1 and color != given.target_color:
            _add(work, color, work.first_sorted)
    work.runners = work.robots if given.target_color == ANY_COLOR else 1


@kernel
def _add(work: Work, color: int, first_place: int) -> None:
    """Sort the robot of a colour, if there is one, in among those from `first_place` on."""
    given, place = work.given, work.robots
    x, y = given.lists[2 * color], given.lists[2 * color + 1]
    if x == ABSENT:
        return
    spot = y * given.width + x
    if given.must_ricochet and given.target_color in (color, ANY_COLOR):
        # A runner off the target's row must travel vertically anyway, and likewise across (Q12).
        debts = (y == given.target_y) * OWES_VERTICAL | (x == given.target_x) * OWES_HORIZONTAL
        spot |= debts & ~((given.paid >> 2 * color) * OWES_VERTICAL)
    while place > first_place and work.spots[place - 1] > spot:
        work.spots[place], work.colors[place] = work.spots[place - 1], work.colors[place - 1]
        place -= 1
    work.spots[place], work.colors[place] = spot, color
    work.robots += 1


@inlined
def drop_walled_off(work: Work) -> None:
    """Robots that walls part from the target cannot matter, and would multiply the states. One must stay."""
    kept = 0
    for robot in range(work.robots):
        is_needed = robot == 0 if work.runners == 1 else robot == work.robots - 1 and not kept
        if is_needed or work.rook[work.spots[robot] & CELL] != NEVER:
            work.spots[kept], work.colors[kept] = work.spots[robot], work.colors[robot]
            kept += 1
    work.robots, work.runners = kept, min(work.runners, kept)


@inlined
def pack_root(work: Work) -> None:
    work.has_debts, work.root = False, 0
    for robot in range(work.robots):
        work.has_debts |= work.spots[robot] > CELL
        work.root |= work.spots[robot] << SPOT_BITS * robot
