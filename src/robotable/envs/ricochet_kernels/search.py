"""The length of a short puzzle's shortest route, by iterative deepening.

The solver is far quicker on long routes, but only setting it up costs more than a whole search here.
"""

from robotable.core.kernels import inlined, kernel
from robotable.envs.ricochet_kernels.layout import (
    ABSENT,
    ANY_ROBOT,
    AXES,
    BARRIER,
    CELLS,
    ILLEGAL,
    ROBOTS,
    SEEN,
    SIDE,
    WAYS,
    Dealer,
    Episode,
)
from robotable.envs.ricochet_kernels.slides import MOST_LEGS, cell_of, deflected, slide, stride, takes_target

_FAR = 99
_SPREAD = 0x2545F4914F6CDD1D  # An odd number that mixes a position's bits.


@kernel
def _measure_for(dealer: Dealer, episode: Episode, robot: int) -> None:
    """Slides are reversible, so the distances spread outwards from the target."""
    distances, queue = dealer.distances, dealer.queue
    distances[robot, episode.target], queue[0] = 0, episode.target
    done, queued = 0, 1
    while done < queued:
        source = queue[done]
        done += 1
        for first in range(WAYS):
            cell, way = source, first
            for _ in range(MOST_LEGS):
                end, step = episode.stops[cell, way], stride(way)
                if end == cell:
                    break
                while cell != end:
                    cell += step
                    if distances[robot, cell] == _FAR and not episode.cells[cell] & BARRIER:
                        distances[robot, cell], queue[queued] = distances[robot, source] + 1, cell
                        queued += 1
                if not episode.cells[cell] & BARRIER:
                    break
                if episode.colors[cell] != robot:
                    way = deflected(episode, cell, way)


@kernel
def measure(dealer: Dealer, episode: Episode) -> None:
    """Fill in the dealer's distances for this board and target."""
    distances = dealer.distances
    for robot in range(ROBOTS):
        distances[robot, ABSENT] = _FAR
        for cell in range(CELLS):
            distances[robot, cell] = _FAR
        if episode.takers >> robot & 1:
            _measure_for(dealer, episode, robot)
        if episode.takers == 1 << robot:
            for cell in range(CELLS):
                least = _FAR
                for way in range(WAYS):
                    if episode.stops[cell, way] != cell:
                        least = min(least, distances[robot, cell + stride(way)])
                dealer.beside[cell] = least


@inlined
def _bound(dealer: Dealer, position: int) -> int:
    least = _FAR
    for robot in range(ROBOTS):
        least = min(least, dealer.distances[robot, cell_of(position, robot)])
    return least


@inlined
def _in_line(one: int, other: int) -> bool:
    return (one ^ other) & SIDE - 1 == 0 or (one ^ other) < SIDE


@inlined
def _is_new(dealer: Dealer, position: int, left: int) -> bool:
    """False if this search has been here with as many moves left. It may forget, which only costs time."""
    slot, mark = position * _SPREAD >> 40 & SEEN - 1, 16 * dealer.searches + left
    if dealer.seen[slot, 0] == position and dealer.seen[slot, 1] >= mark:
        return False
    dealer.seen[slot, 0], dealer.seen[slot, 1] = position, mark
    return True


@kernel
def _has_route(dealer: Dealer, episode: Episode, moves: int) -> bool:
    """Whether there is a route of so many moves, given that there is no shorter one."""
    stack, distances, alone = dealer.stack, dealer.distances, episode.takers != ANY_ROBOT
    taker, counts = 0, (1 << AXES) - 1  # `counts` has the bits of a position that matter.
    for robot in range(ROBOTS):
        if episode.takers >> robot & 1:
            taker = robot
            counts |= 3 * episode.must_ricochet << AXES + 2 * robot
    dealer.searches += 1
    stack[0, 0], stack[0, 1] = episode.start, moves
    height = 1
    while height:
        height -= 1
        position, left = stack[height, 0], stack[height, 1] - 1  # `left` is after the next move.
        bound, runner = _bound(dealer, position), cell_of(position, taker)
        for robot in range(ROBOTS):
            cell = cell_of(position, robot)
            if cell == ABSENT or (bound > left and distances[robot, cell] > left + 1):
                continue
            # A helper's last move must clear the taker's shortest way, or give it something to stop at.
            must_block = alone and robot != taker and bound == left and not dealer.barriers
            must_block = must_block and not _in_line(cell, runner) and distances[taker, cell] >= bound
            for way in range(WAYS):
                after = slide(episode, position, robot, way)
                if after == ILLEGAL:
                    continue
                end = cell_of(after, robot)
                if must_block and dealer.beside[end] + (1 if _in_line(end, runner) else 2) > bound:
                    continue
                if takes_target(episode, after, robot):
                    return True
                nearest = (
                    distances[robot, end] if alone and robot == taker else min(bound, distances[robot, end])
                )
                if left and nearest <= left and (nearest == left or _is_new(dealer, after & counts, left)):
                    stack[height, 0], stack[height, 1] = after & counts, left
                    height += 1
    return False


@kernel
def shortest(dealer: Dealer, episode: Episode, most: int) -> int:
    """The length of the shortest route from the start, or 0 if it has more moves than `most`."""
    for moves in range(max(1, _bound(dealer, episode.start)), most + 1):
        if _has_route(dealer, episode, moves):
            return moves
    return 0
