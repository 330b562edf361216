"""Reading and changing packed states and links."""

from robotable.core.kernels import inlined
from robotable.ricochet.solver.kernels.layout import (
    CELL,
    CELL_BITS,
    LINK_DEPTH,
    LINK_NODE,
    LINK_ROBOT,
    LINK_SPOT,
    MAX_DEPTH,
    MAX_ROBOTS,
    SPOT,
    SPOT_BITS,
    STATE,
    STATE_BITS,
)

Cells = tuple[int, int, int, int, int]


@inlined
def spot_of(state: int, robot: int) -> int:
    return state >> SPOT_BITS * robot & SPOT


@inlined
def cells_of(state: int) -> Cells:
    """The cells of five robots; 0 for those that the puzzle lacks."""
    return (
        state & CELL,
        state >> SPOT_BITS & CELL,
        state >> 2 * SPOT_BITS & CELL,
        state >> 3 * SPOT_BITS & CELL,
        state >> 4 * SPOT_BITS & CELL,
    )


@inlined
def moved(state: int, robot: int, spot: int) -> int:
    return state & ~(SPOT << SPOT_BITS * robot) | spot << SPOT_BITS * robot


@inlined
def rotated(state: int, robots: int) -> int:
    """The same position with the first robot last."""
    return (state & STATE) >> SPOT_BITS | (state & SPOT) << SPOT_BITS * (robots - 1)


@inlined
def without_field(fields: int, width: int, index: int) -> int:
    """Close the gap that one of several packed fields leaves."""
    below = (1 << width * index) - 1
    return fields & below | fields >> width & ~below


@inlined
def with_field(fields: int, width: int, index: int, value: int) -> int:
    """Open a gap between packed fields, and put `value` in it."""
    below = (1 << width * index) - 1
    return fields & below | value << width * index | (fields & ~below) << width


@inlined
def moved_in_order(state: int, robot: int, spot: int, first_sorted: int, robots: int) -> tuple[int, int]:
    """The state after a move, sorted again, and the place that the robot has in it."""
    others = without_field(state, SPOT_BITS, robot)
    sorted_fields = (1 << SPOT_BITS * (robots - 1)) - (1 << SPOT_BITS * first_sorted)
    place = first_sorted
    for other in range(MAX_ROBOTS - 1):
        place += spot_of(others | ~sorted_fields, other) < spot
    place = place if robot >= first_sorted else robot
    return with_field(others, SPOT_BITS, place, spot), place


@inlined
def dated(state: int, depth: int) -> int:
    return state | depth << STATE_BITS


@inlined
def packed_move(start: int, end: int, heading: int) -> int:
    """A move as Python is told of it."""
    return (start << CELL_BITS | end) << 2 | heading


@inlined
def link_robot(link: int) -> int:
    return link >> LINK_ROBOT & 7


@inlined
def link_spot(link: int) -> int:
    return link >> LINK_SPOT & SPOT


@inlined
def link_depth(link: int) -> int:
    return link >> LINK_DEPTH & MAX_DEPTH


@inlined
def stem_of(node: int, link: int) -> int:
    """What all links out of a node share, given the link into it."""
    return (node << LINK_NODE) | ((link_depth(link) + 1) << LINK_DEPTH)
