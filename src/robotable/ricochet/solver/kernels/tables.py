"""Operations on square tables of distances.

`table[a][b]` is at `a * stride + b`. Each operation lets the robot of the *row* make some kind of move
first, and lowers the entries that this improves, a block of columns at a time.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.layout import (
    BLOCK,
    FAR,
    NEVER,
    NORTH,
    SOUTH,
    WALL,
    Ints,
    Lanes,
    Runs,
    Work,
)
from robotable.ricochet.solver.kernels.machine import (
    LINE,
    TILE,
    Vector,
    aligned,
    any_above,
    block_of,
    least_of_tiles,
    load_block,
    maximum,
    minimum,
    pointer,
    prefetch,
    saturating_add,
    shifted,
    store,
)

_ENDS = 1 << NORTH | 1 << SOUTH  # The walls that end a vertical run; a bit higher, a horizontal one.


@inlined
def _one_more(distance: int) -> int:
    return distance + (distance < FAR)


@inlined
def _one_more_each(block: Vector) -> Vector:
    return minimum(saturating_add(block, block_of(1)), maximum(block, block_of(FAR)))


@inlined
def lower(table: Ints, index: int, block: Vector) -> None:
    store(table, index, minimum(load_block(table, index), block))


@inlined
def _charge(work: Work) -> None:
    """Count one pass over a table against a thread's slice."""
    work.building_cost += work.cells * work.stride >> 10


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
    row[work.target] = 0
    lane = quiet = 0
    while quiet < lanes.count:
        quiet = 1 if _slide_row(row, lanes, lane, stop_anywhere) else quiet + 1
        lane = lane + 1 if lane + 1 < lanes.count else 0


@kernel
def distances_by_run(work: Work, row: Ints, stop_anywhere: bool) -> None:
    """As `distances_to_target`, on a board without barriers. It searches the runs, breadth first."""
    runs, queue, seen = work.runs, pointer(work.runs.queue), pointer(work.by_run)
    starts, cells, crossing = pointer(runs.start), pointer(runs.cell), pointer(runs.crossing)
    for cell in range(work.cells):
        row[cell], seen[2 * cell], seen[2 * cell + 1] = NEVER, NEVER, NEVER
    row[work.target], done, count, walls = 0, 0, 0, pointer(work.walls)
    for axis in range(2):
        if stop_anywhere or walls[work.target] & _ENDS << axis:
            queue[count] = runs.through[2 * work.target + axis]
            seen[queue[count]], count = 1, count + 1
    while done < count:
        run = queue[done]
        moves, done, axis = seen[run], done + 1, starts[run] < work.cells
        for entry in range(starts[run], starts[run + 1]):
            cell, other = cells[entry], crossing[entry]
            row[cell] = min(row[cell], moves)
            is_new = (seen[other] == NEVER) & (stop_anywhere | (walls[cell] & _ENDS << axis != 0))
            seen[other], queue[count] = _one_more(moves) if is_new else seen[other], other
            count += is_new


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
    work.building_cost += visits >> 3
    return fell


@inlined
def _slide_block(table: Ints, stride: int, lanes: Lanes, lane: int, stop_anywhere: bool) -> bool:
    cells, (first, last) = pointer(lanes.cell), _lane(lanes, lane)
    if _can_skip(lanes, first, last, stop_anywhere):
        return False
    best = _one_more_each(_least(table, stride, cells, first if stop_anywhere else last, last + 1))
    most = block_of(0)
    for entry in range(first, last + 1):
        most = maximum(most, load_block(table, cells[entry] * stride))
    if not any_above(most, best):
        return False
    for entry in range(first, last + 1):
        lower(table, cells[entry] * stride, best)
    return True


@kernel
def allow_rook_moves(work: Work, table: Ints, lanes: Lanes) -> None:
    """As `allow_slides` that stop anywhere. It is faster without barriers, where it can work run by run."""
    if work.has_barriers:
        allow_slides(work, table, lanes, True)
        return
    runs, stride, by_run = work.runs, work.stride, aligned(pointer(work.by_run))
    starts, cells, through = pointer(runs.start), pointer(runs.cell), pointer(runs.through)
    for column in range(0, work.cells, BLOCK):
        for run in range(runs.count):
            least = _least(shifted(table, column), stride, cells, starts[run], starts[run + 1])
            store(by_run, run * BLOCK, _one_more_each(least))
        _relax_runs(runs, by_run)
        for cell in range(work.cells):
            vertical, horizontal = through[2 * cell] * BLOCK, through[2 * cell + 1] * BLOCK
            lower(
                table,
                cell * stride + column,
                minimum(load_block(by_run, vertical), load_block(by_run, horizontal)),
            )
    _charge(work)


@inlined
def _least(table: Ints, stride: int, rows: Ints, first: int, end: int) -> Vector:
    """The minimum of the blocks in the rows that are listed from `first` up to `end`."""
    least = block_of(NEVER)
    while first < end:
        least = minimum(least, load_block(table, rows[first] * stride))
        first += 1
    return least


@inlined
def _relax_runs(runs: Runs, by_run: Ints) -> None:
    """A route that begins along a run costs at most one more than one along any run that crosses it."""
    starts, crossing, count = pointer(runs.start), pointer(runs.crossing), runs.count
    run = quiet = 0
    while quiet < count:
        best = _one_more_each(_least(by_run, BLOCK, crossing, starts[run], starts[run + 1]))
        quiet = 1 if any_above(load_block(by_run, run * BLOCK), best) else quiet + 1
        lower(by_run, run * BLOCK, best)
        run = run + 1 if run + 1 < count else 0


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
            last -= aheads[last] == WALL
            while last > first and then[cells[last]] == NEVER:
                last -= 1
            for entry in range(last, first, -1):
                fetched = load_block(rook, aheads[entry] * stride + column)
                best = minimum(best, saturating_add(fetched, block_of(_one_more(then[cells[entry]]))))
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
def allow_blocking(work: Work, table: Ints, lanes: Lanes, before: Ints, then: Ints) -> None:
    """Allow the row's robot, where it stands, to stop a third one on some cell `x`.

    That one needs `before[cell]` moves to where its slide begins. The moves after it are `then[x][column]`.
    """
    cells, aheads, stride = pointer(lanes.cell), pointer(lanes.ahead), work.stride
    for lane in range(lanes.count):
        first, last = _lane(lanes, lane)
        least = NEVER
        for stop in range(first + 1, last + (aheads[last] != WALL)):
            least = min(least, before[cells[stop - 1]])
            for column in range(0, work.cells if least != NEVER else 0, BLOCK):
                after = load_block(then, cells[stop] * stride + column)
                best = saturating_add(after, block_of(_one_more(least)))
                lower(table, aheads[stop] * stride + column, best)
    _charge(work)


@kernel
def lower_by_transpose(work: Work, table: Ints, source: Ints) -> None:
    """`table[a][b] = min(table[a][b], source[b][a])`."""
    stride = work.stride
    for a in range(0, work.cells, TILE):
        for b in range(0, work.cells, TILE):
            tile = shifted(table, a * stride + b)
            least_of_tiles(tile, stride, tile, shifted(source, b * stride + a), stride)
    _charge(work)


@inlined
def triangle_row(row: int) -> int:
    """Where a row of a *triangle* starts. Each row ends with the tile that is on the diagonal."""
    return ((row | (TILE - 1)) + 1) * (row + (row & (TILE - 1))) >> 1


@kernel
def fold(work: Work, triangle: Ints, table: Ints) -> None:
    """`triangle[a][b] = min(table[a][b], table[b][a])`, for `a >= b`."""
    stride = work.stride
    for a in range(0, work.cells, TILE):
        for ahead in range(triangle_row(a + TILE), triangle_row(a + 2 * TILE), 8 * LINE):
            prefetch(triangle, ahead)
        for b in range(0, a + TILE, TILE):
            tile, mirrored = shifted(table, a * stride + b), shifted(table, b * stride + a)
            least_of_tiles(shifted(triangle, triangle_row(a) + b), a + TILE, tile, mirrored, stride)
    _charge(work)
