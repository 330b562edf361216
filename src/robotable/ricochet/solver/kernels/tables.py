"""Operations on square tables of distances.

`table[a][b]` is at `a * stride + b`. Each operation lets the robot of the *row* make some kind of move
first, and lowers the entries that this improves, a block of columns at a time.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import NEVER, WALL, Lanes, Work
from robotable.ricochet.solver.kernels.machine import (
    BLOCK,
    TILE,
    Ints,
    Vector,
    any_above,
    block_of,
    load_block,
    lower_tile_by_transpose,
    maximum,
    minimum,
    pointer,
    saturating_add,
    shifted,
    store,
)


@inlined
def _one_more(distance: int) -> int:
    return distance + (distance < NEVER - 1)


@inlined
def _plus(block: Vector, distance: int) -> Vector:
    """A sum that is NEVER only if one of its terms is."""
    total = saturating_add(block, block_of(distance))
    return minimum(total, maximum(block, block_of(max(distance, NEVER - 1))))


@inlined
def lower(table: Ints, index: int, block: Vector) -> None:
    store(table, index, minimum(load_block(table, index), block))


@inlined
def _charge(work: Work) -> None:
    """Count one pass over a table against the slice."""
    work.effort -= work.cells * work.stride >> 10


@inlined
def _lane(lanes: Lanes, lane: int) -> tuple[int, int]:
    """The first and last entries of a lane."""
    start = pointer(lanes.start)
    return start[lane], start[lane + 1] - 1


@kernel
def fill(work: Work, table: Ints) -> None:
    for index in range(0, work.area, BLOCK):
        store(table, index, block_of(NEVER))
    _charge(work)


@kernel
def distances_to_target(work: Work, row: Ints, lanes: Lanes, stop_anywhere: bool) -> None:
    """Fill one row with the moves that a runner needs if it stops only at walls, or anywhere."""
    for cell in range(work.cells):
        row[cell] = NEVER
    row[work.given.target] = 0
    lane = quiet = 0
    while quiet < lanes.count:
        quiet = 1 if _slide_row(row, lanes, lane, stop_anywhere) else quiet + 1
        lane = lane + 1 if lane + 1 < lanes.count else 0


@inlined
def _can_skip(lanes: Lanes, first: int, last: int, stop_anywhere: bool) -> bool:
    """To a robot that stops anywhere, a lane is the same as its reverse. Any other needs a wall."""
    cells = pointer(lanes.cell)
    return cells[first] > cells[last] if stop_anywhere else pointer(lanes.ahead)[last] != WALL


@inlined
def _slide_row(row: Ints, lanes: Lanes, lane: int, stop_anywhere: bool) -> bool:
    cells, (first, last) = pointer(lanes.cell), _lane(lanes, lane)
    if _can_skip(lanes, first, last, stop_anywhere):
        return False
    least, fell = row[cells[last]], False
    for entry in range(first if stop_anywhere else last, last):
        least = min(least, row[cells[entry]])
    if least != NEVER:
        best = _one_more(least)
        for entry in range(first, last + 1):
            fell |= best < row[cells[entry]]
            row[cells[entry]] = min(best, row[cells[entry]])
    return fell


@kernel
def allow_slides(work: Work, table: Ints, lanes: Lanes, stop_anywhere: bool) -> bool:
    """Allow any number of slides that stop at walls, or anywhere. Returns whether anything fell."""
    fell, visits = False, 0
    for column in range(0, work.cells, BLOCK):
        lane = quiet = 0
        while quiet < lanes.count:
            quiet += 1
            if _slide_block(shifted(table, column), work.stride, lanes, lane, stop_anywhere):
                fell, quiet = True, 1
            lane = lane + 1 if lane + 1 < lanes.count else 0
            visits += 1
    work.effort -= visits >> 3
    return fell


@inlined
def _slide_block(table: Ints, stride: int, lanes: Lanes, lane: int, stop_anywhere: bool) -> bool:
    cells, (first, last) = pointer(lanes.cell), _lane(lanes, lane)
    if _can_skip(lanes, first, last, stop_anywhere):
        return False
    at_wall = least = most = load_block(table, cells[last] * stride)
    for entry in range(first, last):
        block = load_block(table, cells[entry] * stride)
        least, most = minimum(least, block), maximum(most, block)
    best = _plus(least if stop_anywhere else at_wall, 1)
    if not any_above(most, best):
        return False
    for entry in range(first, last + 1):
        lower(table, cells[entry] * stride, best)
    return True


@kernel
def allow_stop_at_fetched(work: Work, table: Ints, lanes: Lanes, rook: Ints, then: Ints) -> None:
    """Allow a slide to some cell `x` against the column's robot, and `then[x]` more moves.

    The column's robot is fetched to the cell beyond `x` at the cost in `rook`.
    """
    cells, aheads, stride = pointer(lanes.cell), pointer(lanes.ahead), work.stride
    for column in range(0, work.cells, BLOCK):
        for lane in range(lanes.count):
            first, last = _lane(lanes, lane)
            best = block_of(NEVER)
            for entry in range(last - (aheads[last] == WALL), first, -1):
                fetched = load_block(rook, aheads[entry] * stride + column)
                best = minimum(best, _plus(fetched, _one_more(then[cells[entry]])))
                lower(table, cells[entry - 1] * stride + column, best)
    _charge(work)


@kernel
def allow_stop_at_standing(work: Work, table: Ints, lanes: Lanes, then: Ints, by_blocker: bool) -> bool:
    """Allow a slide to some cell `x` against the column's robot where it stands, on `b`.

    The moves after that are `then[x][b]` if `by_blocker`, or else `then[x]`. Returns whether anything fell.
    """
    cells, aheads, stride, fell = pointer(lanes.cell), pointer(lanes.ahead), work.stride, False
    for lane in range(lanes.count):
        first, last = _lane(lanes, lane)
        for stop in range(first + 1, last + (aheads[last] != WALL)):
            blocker = aheads[stop]
            best = _one_more(then[cells[stop] * stride + blocker] if by_blocker else then[cells[stop]])
            if best == NEVER:
                continue
            for entry in range(first, stop):
                index = cells[entry] * stride + blocker
                fell |= best < table[index]
                table[index] = min(best, table[index])
    _charge(work)
    return fell


@kernel
def lower_by_transpose(work: Work, table: Ints, source: Ints) -> None:
    """`table[a][b] = min(table[a][b], source[b][a])`. The two may be one table."""
    stride = work.stride
    for a in range(0, work.cells, TILE):
        for b in range(0, work.cells, TILE):
            lower_tile_by_transpose(shifted(table, a * stride + b), shifted(source, b * stride + a), stride)
    _charge(work)
