"""The moves out of a node, found all at once: byte or bit `4 * robot + heading` belongs to each."""

from robotable.ricochet.solver.kernels.compiler import inlined, kernel
from robotable.ricochet.solver.kernels.geometry import heading_after, is_walled
from robotable.ricochet.solver.kernels.layout import (
    CELL,
    LINK_DEPTH,
    LINK_NODE,
    LINK_SPOT,
    LINK_UNUSUAL,
    OWES_VERTICAL,
    Work,
)
from robotable.ricochet.solver.kernels.machine import (
    Ints,
    Vector,
    bits_at_most,
    join_quads,
    lowest_bit,
    maximum,
    minimum,
    pointer,
    repeat_quad,
    saturating_add,
    store,
    where_equal,
    wrapping_subtract,
)
from robotable.ricochet.solver.kernels.states import (
    cells_of,
    link_depth,
    link_robot,
    link_spot,
    moved,
    spot_of,
)

_ONES = 0x01010101
_ROBOT_MOVES, _NORTHWARD, _AXIS = 0b1111, 0x11111, 0b0101
_ILLEGAL = -1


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
    stopped_it = bits_at_most(to_end, repeat_quad(0)) >> (heading ^ 2) & _NORTHWARD
    return meets_it | on_its_trail | stopped_it * _ROBOT_MOVES


@inlined
def _bending(work: Work, state: int) -> int:
    a, b, c, d, e = cells_of(state)
    return (
        work.bends[a] << 0
        | work.bends[b] << 4
        | work.bends[c] << 8
        | work.bends[d] << 12
        | work.bends[e] << 16
    )


@inlined
def _useful_moves(work: Work, state: int, link: int, start: int, place: int) -> int:
    """A bit for each move worth making after `link`; their lengths are left in `work.distances`.

    The robot that `link` moved came from the cell `start`, and is now at `place` in `state`.
    """
    robots, cells = work.given.robots, cells_of(state)
    along, line, distance = _quads(work.along, state), _quads(work.line, state), _quads(work.reach, state)
    ahead = saturating_add(along, repeat_quad(_ONES))
    for robot in range(len(cells)):
        if robot < robots:
            distance = minimum(distance, _steps_to(work, cells[robot], ahead, line))
    store(pointer(work.distances), 0, distance)
    useful = bits_at_most(repeat_quad(_ONES), distance) & (1 << 4 * robots) - 1
    if link >> LINK_UNUSUAL & 1:
        return useful

    # Moves that do not affect each other are tried in one order only: that of their robots.
    mover, heading = link_robot(link), link & 3
    earlier = (1 << 4 * (mover + (place < mover))) - 1 & ~(_ROBOT_MOVES << 4 * place)
    earlier &= ~_entangled(work, start, link_spot(link) & CELL, heading, along, line, distance)
    if work.has_barriers:
        earlier &= ~_bending(work, state)
    # Sliding straight back ends where one move the other way would have.
    return useful & ~earlier & ~(_AXIS << (heading & 1) << 4 * place)


@kernel
def _slide_past_barriers(work: Work, state: int, robot: int, heading: int) -> int:
    """Q11: the spot at which a slide ends, found cell by cell, or `_ILLEGAL`."""
    spot, color = spot_of(state, robot), work.given.colors[robot]
    start = cell = spot & CELL
    first_heading, debts = heading, spot & ~CELL
    while not is_walled(work, cell, heading):
        ahead, taken = cell + work.step[heading], False
        for other in range(work.given.robots):
            taken |= other != robot and spot_of(state, other) & CELL == ahead
        if taken:
            break
        debts &= ~(OWES_VERTICAL << (heading & 1))
        cell, heading = ahead, heading_after(work, ahead, heading, color)
        if cell == start and heading == first_heading:
            return _ILLEGAL
    return _ILLEGAL if cell == start or work.barrier[cell] else cell | debts


@inlined
def add_children(work: Work, node: int, state: int, link: int, start: int, place: int) -> None:
    """Add a node's useful moves, and the states after them, to the children in hand."""
    links, states, count = pointer(work.child_links), pointer(work.child_states), work.child_count
    stem = node << LINK_NODE | link_depth(link) + 1 << LINK_DEPTH
    special = work.has_barriers | work.has_debts
    moves = _useful_moves(work, state, link, start, place)
    while moves:
        move = lowest_bit(moves)
        moves &= moves - 1
        robot, heading = move >> 2, move & 3
        spot = spot_of(state, robot) + work.distances[move] * work.step[heading]
        if special:
            debt = spot & OWES_VERTICAL << (heading & 1)
            if debt or work.barrier[spot & CELL]:
                spot = _slide_past_barriers(work, state, robot, heading)
                move |= 1 << LINK_UNUSUAL
                if spot == _ILLEGAL:
                    continue
        links[count], states[count] = stem | spot << LINK_SPOT | move, moved(state, robot, spot)
        count += 1
    work.child_count = count
