"""The links that wait to be followed, in buckets by their total (moves made plus bound) and their bound.

A bucket is a stack of chunks. A chunk's first word points at the top of the chunk below it.
"""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.columns import (
    Column,
    equal,
    excess,
    field_column,
    lesser,
    load_column,
    store_column,
)
from robotable.ricochet.solver.kernels.layout import (
    GRADES,
    GROUP,
    LINK_DEPTH,
    NEVER,
    SPOT,
    SPOT_BITS,
    TOTALS,
    TRIPLES,
    Batch,
    Ints,
    Work,
)
from robotable.ricochet.solver.kernels.machine import pointer, prefetch
from robotable.ricochet.solver.kernels.states import spot_of

CHUNK = 128  # Words. Chunks start at multiples of it.
_NO_BUCKET = 0xFFFF


@kernel
def clear_frontier(work: Work) -> None:
    tops = pointer(work.tops)
    for bucket in range(TOTALS * GRADES):
        tops[bucket] = 0
    work.total = work.waiting = work.free_chunk = 0
    work.next_chunk = work.chunks_at


@inlined
def _new_chunk(work: Work, arena: Ints) -> int:
    """The start of an unused chunk, or 0 if none is left."""
    chunk = work.free_chunk
    if chunk:
        work.free_chunk = arena[chunk]
    elif work.next_chunk + CHUNK <= work.words:
        chunk = work.next_chunk
        work.next_chunk += CHUNK
    return chunk


@inlined
def _helpers_moved(work: Work, batch: Batch, group: int, count: Column) -> Column:
    """Add to `count` how many robots after the first stand where none of them began."""
    for robot in range(1, work.robots):
        spot, is_home = field_column(pointer(batch.child_states), group, SPOT_BITS * robot) & SPOT, count & 0
        for other in range(1, work.robots):
            is_home = is_home | equal(spot, spot_of(work.root, other))
        count = count + is_home + 1
    return count


@inlined
def _find_buckets(work: Work, batch: Batch) -> None:
    lowest, weight = work.total, 1 + work.greed
    for group in range((batch.child_count + GROUP - 1) // GROUP):
        bound = load_column(pointer(batch.child_bounds), group)
        total = field_column(pointer(batch.child_links), group, LINK_DEPTH) + bound * weight
        # The totals that wait must not meet round the ring. Without greed they are in this range anyway.
        total = (lesser(excess(total, lowest), TOTALS - 1) + lowest) & (TOTALS - 1)
        grade = bound
        if work.stage != TRIPLES:  # Most short routes leave some helpers where they stand.
            grade = bound + (_helpers_moved(work, batch, group, bound & 0) * 2 & (bound > 1))
        bucket = (total * GRADES + lesser(grade, GRADES - 1)) | equal(bound, NEVER)
        store_column(pointer(batch.child_buckets), group, bucket)


@kernel
def push_children(work: Work, batch: Batch, arena: Ints) -> bool:
    """File the children in hand that might lead to the target. Returns False if memory ran out."""
    links, tops = pointer(batch.child_links), pointer(work.tops)
    buckets, count, pushed = pointer(batch.child_buckets), batch.child_count, 0
    _find_buckets(work, batch)
    following = buckets[0]
    for child in range(count):
        link, bucket, following = links[child], following, buckets[child + 1]
        if bucket == _NO_BUCKET:
            continue
        top = tops[bucket]
        if top % CHUNK == 0:
            chunk = _new_chunk(work, arena)
            if not chunk:
                return False
            arena[chunk], top = top, chunk + 1
        arena[top], tops[bucket] = link, top + 1
        prefetch(arena, top + 16)
        pushed += 1
    work.waiting += pushed
    return True


@inlined
def goal_link(work: Work, arena: Ints) -> int:
    """A link of the current total whose bound is 0, or -1."""
    top = work.tops[work.total % TOTALS * GRADES]
    return arena[top - 1] if top else -1


@kernel
def pop_batch(work: Work, batch: Batch, arena: Ints, size: int) -> int:
    """Take up to `size` links of the current total into `batch.links`, and return their number.

    The lowest bounds go first: they are the nearest to a goal, so the last total is seldom searched far.
    """
    links, tops, count = pointer(batch.links), pointer(work.tops), 0
    first = work.total % TOTALS * GRADES
    for bucket in range(first, first + GRADES):
        while tops[bucket]:
            top = tops[bucket]
            held = (top - 1) % CHUNK
            taken = min(held, size - count)
            for index in range(taken):
                links[count + index] = arena[top - taken + index]
            count += taken
            work.waiting -= taken
            tops[bucket] = top - taken
            if taken == held:
                chunk = top - held - 1
                tops[bucket], arena[chunk], work.free_chunk = arena[chunk], work.free_chunk, chunk
            if count == size:
                return count
    return count
