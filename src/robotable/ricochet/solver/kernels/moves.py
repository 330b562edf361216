"""The moves out of a node, found all at once: byte or bit `4 * robot + heading` belongs to each."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.geometry import heading_after, is_walled
from robotable.ricochet.solver.kernels.layout import (
    CELL,
    LINK_SPOT,
    LINK_UNUSUAL,
    MOVES,
    OWES_HORIZONTAL,
    OWES_VERTICAL,
    Work,
)
from robotable.ricochet.solver.kernels.machine import (
    COLUMN,
    Ints,
    Vector,
    bit_column,
    bits_at_most,
    join_quads,
    lowest_bit,
    maximum,
    minimum,
    pointer,
    repeat_quad,
    saturating_add,
    shifted,
    store,
    where_equal,
    wrapping_subtract,
)
from robotable.ricochet.solver.kernels.states import (
    cells_of,
    link_robot,
    link_spot,
    moved,
    spot_of,
    with_field,
    without_field,
)

_ONES = 0x01010101
_ANY_HEADING, _NORTHWARD = 0b1111, 0x11111
_ILLEGAL = -1


@inlined
def _move_bits(robot: int, headings: int) -> int:
    return headings << (4 * robot)


@inlined
def _moves_of_first(robots: int) -> int:
    return (1 << (4 * robots)) - 1


@inlined
def _quads(table: Ints, state: int) -> Vector:
    a, b, c, d, e = cells_of(state)
    return join_quads(table[a], table[b], table[c], table[d], table[e])


@inlined
def _steps_to(work: Work, cell: int, ahead: Vector, line: Vector) -> Vector:
    """How far each move could go before it hit a robot on `cell`; over 200 if that is not in its way."""
    gap = wrapping_subtract(repeat_quad(work.along[cell]), ahead)
    return where_equal(gap, repeat_quad(work.line[cell]), line)


@inlined
def _between(values: Vector, table: Ints, a: int, b: int) -> int:
    one, other = repeat_quad(table[a]), repeat_quad(table[b])
    return bits_at_most(minimum(one, other), values) & bits_at_most(values, maximum(one, other))


@inlined
def _entangled(
    work: Work, start: int, end: int, heading: int, along: Vector, line: Vector, distance: Vector
) -> int:
    """The moves that might go differently, or change the last one, had they been made before it."""
    ahead = saturating_add(along, repeat_quad(_ONES))
    to_end = _steps_to(work, end, ahead, line)
    meets_it = bits_at_most(minimum(_steps_to(work, start, ahead, line), to_end), distance)
    on_its_trail = _between(saturating_add(along, distance), work.along, start, end)
    on_its_trail &= _between(line, work.line, start, end)
    # The robot that stopped it is the one that could not take a step towards it.
    stopped_it = (bits_at_most(to_end, repeat_quad(0)) >> (heading ^ 2)) & _NORTHWARD
    return meets_it | on_its_trail | (stopped_it * _ANY_HEADING)


@inlined
def _bending(work: Work, state: int) -> int:
    """The moves that head for a barrier. They count as entangled with every other."""
    moves = 0
    for robot in range(work.given.robots if work.has_barriers else 0):
        moves |= _move_bits(robot, work.bends[spot_of(state, robot) & CELL])
    return moves


@inlined
def find_moves(work: Work, index: int, state: int, link: int, start: int, place: int, detours: int) -> int:
    """Note which moves are worth making from a node of the batch, and how far each goes.

    The robot that `link` moved came from the cell `start`, and is now at `place` in `state`.
    Takes the parent's detours, and returns this node's.
    """
    robots, cells = work.given.robots, cells_of(state)
    along, line, distance = _quads(work.along, state), _quads(work.line, state), _quads(work.reach, state)
    ahead = saturating_add(along, repeat_quad(_ONES))
    for robot in range(len(cells)):
        if robot < robots:
            distance = minimum(distance, _steps_to(work, cells[robot], ahead, line))
    store(pointer(work.distances), index * MOVES, distance)
    useful = bits_at_most(repeat_quad(_ONES), distance) & _moves_of_first(robots)
    if link >> LINK_UNUSUAL & 1:
        work.useful[index] = useful
        return 0

    mover, heading = link_robot(link), link & 3
    entangled = _entangled(work, start, link_spot(link) & CELL, heading, along, line, distance)
    independent = ~(entangled | _bending(work, state) | _move_bits(place, _ANY_HEADING))
    # Sliding straight back ends where one move the other way would have, until something changes that slide.
    inherited = with_field(without_field(detours, 4, mover), 4, place, 0) & independent
    detours = inherited | _move_bits(place, 1 << (heading ^ 2))
    # Independent moves are tried in one order only: that which their robots had before either.
    out_of_order = _moves_of_first(mover + (place < mover)) & independent
    work.useful[index] = useful & ~detours & ~out_of_order
    return detours


@inlined
def _debt_paid(heading: int) -> int:
    return OWES_HORIZONTAL if heading & 1 else OWES_VERTICAL


@kernel
def slide_cell_by_cell(work: Work, state: int, robot: int, heading: int) -> int:
    """Q11, Q12: the spot at which a slide ends that meets a barrier or pays a debt, or `_ILLEGAL`."""
    spot, color = spot_of(state, robot), work.given.colors[robot]
    start = cell = spot & CELL
    first_heading, debts = heading, spot & ~CELL
    while not is_walled(work, cell, heading):
        ahead, taken = cell + work.step[heading], False
        for other in range(work.given.robots):
            taken |= other != robot and spot_of(state, other) & CELL == ahead
        if taken:
            break
        debts &= ~_debt_paid(heading)
        cell, heading = ahead, heading_after(work, ahead, heading, color)
        if cell == start and heading == first_heading:
            return _ILLEGAL
    return _ILLEGAL if cell == start or work.barrier[cell] else cell | debts


@inlined
def _make_move(work: Work, move: int, first: int, nodes: int, made: int, is_plain: bool) -> int:
    """Make one move from some nodes of the batch: a bit for each, from `first` on. Counts on from `made`."""
    parents, stems, distances = pointer(work.states), pointer(work.links), pointer(work.distances)
    links, states = pointer(work.child_links), pointer(work.child_states)
    robot, heading = move >> 2, move & 3
    step = work.step[heading]
    while nodes:
        index = first + lowest_bit(nodes)
        nodes &= nodes - 1
        state, link = parents[index], stems[index] | move
        spot = spot_of(state, robot) + distances[index * MOVES + move] * step
        if not is_plain and (spot & _debt_paid(heading) or work.barrier[spot & CELL]):
            spot, link = slide_cell_by_cell(work, state, robot, heading), link | 1 << LINK_UNUSUAL
            if spot == _ILLEGAL:
                continue
        links[made], states[made] = link | spot << LINK_SPOT, moved(state, robot, spot)
        made += 1
    return made


@kernel
def make_children(work: Work, count: int) -> None:
    """Make the useful moves of the batch. Going move by move leaves few branches to guess."""
    made = 0
    for first in range(0, count, COLUMN):
        present = -1 if count - first >= COLUMN else (1 << (count - first)) - 1
        for move in range(4 * work.given.robots):
            nodes = bit_column(shifted(pointer(work.useful), first), move) & present
            if work.has_barriers or work.has_debts:
                made = _make_move(work, move, first, nodes, made, False)
            else:
                made = _make_move(work, move, first, nodes, made, True)
    work.child_count, work.children_bounded = made, 0
