"""The length of a short puzzle's shortest route, by iterative deepening.

The solver is far quicker on long routes, but only setting it up costs more than a whole search here.
"""

import numpy as np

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
    WAY_BITS,
    WAYS,
    Dealer,
    Episode,
)
from robotable.envs.ricochet_kernels.slides import (
    MOST_LEGS,
    cell_of,
    deflected,
    placed,
    run_end,
    run_length,
    slide,
    stop_before,
    stops_from,
    stride,
    takes_target,
    travelled,
)
from robotable.ricochet.solver.kernels.machine import lowest_bit

_FAR = 99
_AT_ONCE = np.uint64(sum(1 << WAY_BITS * way for way in range(WAYS)))  # Stops after no cells.
_SPREAD = 0x2545F4914F6CDD1D  # An odd number that mixes a position's bits.


@kernel
def _measure_for(dealer: Dealer, episode: Episode, robot: int) -> None:
    """Slides are reversible, so the distances spread outwards from the target."""
    distances, queue, swept = dealer.distances, dealer.queue, dealer.swept
    for cell in range(CELLS):
        swept[cell] = 0
    distances[robot, episode.target], queue[0] = 0, episode.target
    done, queued = 0, 1
    while done < queued:
        source = queue[done]
        done += 1
        for first in range(WAYS):
            cell, way = source, first
            for _ in range(0 if swept[source] & 1 << first % 2 else MOST_LEGS):
                end, step = run_end(episode.stops[cell], cell, way), stride(way)
                if end == cell:
                    break
                while cell != end:
                    cell += step
                    swept[cell] |= 1 << way % 2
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
    for cell in range(CELLS):
        dealer.closer[cell] = 0
    for robot in range(ROBOTS):
        dealer.distances[robot, ABSENT] = _FAR
        for cell in range(CELLS):
            dealer.distances[robot, cell] = _FAR
        if episode.takers >> robot & 1:
            _measure_for(dealer, episode, robot)


@inlined
def _bound(dealer: Dealer, position: int) -> int:
    least = _FAR
    for robot in range(ROBOTS):
        least = min(least, dealer.distances[robot, cell_of(position, robot)])
    return least


@inlined
def _is_new(dealer: Dealer, position: int, left: int) -> bool:
    """False if this search has been here with as many moves left. It may forget, which only costs time."""
    slot, mark = position * _SPREAD >> 40 & SEEN - 1, 16 * dealer.searches + left
    if dealer.seen[slot, 0] == position and dealer.seen[slot, 1] >= mark:
        return False
    dealer.seen[slot, 0], dealer.seen[slot, 1] = position, mark
    return True


@inlined
def _affects(cell: int, start: int, end: int, step: int) -> bool:
    """Whether a robot on a cell would be in the way of a straight move, or be what stops it."""
    low, high = min(start, end + step), max(start, end + step)
    return (low <= cell) & (cell <= high) & ((cell - start) & abs(step) - 1 == 0)


@kernel
def _find_closer(dealer: Dealer, episode: Episode, taker: int, start: int) -> None:
    distances, closer = dealer.distances, 0
    for way in range(WAYS):
        for count in range(1, run_length(episode.stops[start], way) + 1):
            is_closer = distances[taker, start + count * stride(way)] < distances[taker, start]
            closer |= is_closer << WAY_BITS * way + count
    dealer.closer[start] = closer


@inlined
def _robot_of(dealer: Dealer, taker: int, rank: int) -> int:
    return taker + rank - (dealer.robots if taker + rank >= dealer.robots else 0)


@inlined
def _ways_in_time(dealer: Dealer, episode: Episode, position: int, robot: int, most: int) -> int:
    """A bit for each way in which a robot can move, and then be at a distance of `most` or less."""
    cell, ways = cell_of(position, robot), 0
    stops = stops_from(episode, position, cell)
    for way in range(WAYS):
        end = run_end(stops, cell, way) & CELLS - 1
        ways |= ((end != cell) & (dealer.distances[robot, end] <= most)) << way
    return ways


@inlined
def _last_helps(dealer: Dealer, episode: Episode, position: int, taker: int) -> int:
    """The helpers' moves that are worth trying if all the later moves must bring the taker closer.

    A move that could as well come after the taker's next is tried there. So a helper must stop that
    move, or get out of its way, or cross the cell where it ends.
    """
    runner, moves = cell_of(position, taker), 0
    if not dealer.closer[runner]:
        _find_closer(dealer, episode, taker, runner)
    stops = stops_from(episode, position, runner)
    flipped = int(np.int64(np.uint64(stops) - _AT_ONCE))  # Each way's bits, up to its first stop.
    passed, reached = ~stops & flipped, stops & ~flipped
    wanted, arrivals = dealer.closer[runner] & passed, dealer.closer[runner] & reached
    for rank in range(1, dealer.robots):
        cell = cell_of(position, _robot_of(dealer, taker, rank))
        across = (cell ^ runner) & SIDE - 1  # Takes each of the two to the other's column.
        crossings = (stop_before(cell ^ across, runner) | stop_before(runner ^ across, runner)) << 1
        involved = stop_before(cell, runner) & reached | crossings & arrivals
        stops = stops_from(episode, position, cell)
        for way in range(WAYS):
            end = run_end(stops, cell, way)
            helps = involved | stop_before(end, runner) & wanted
            moves |= ((end != cell) & (helps != 0)) << WAYS * rank + way
    return moves


@inlined
def _worth_trying(dealer: Dealer, episode: Episode, position: int, taker: int, left: int) -> int:
    """A bit, 4 * rank + way, for each move after which `left` more might do."""
    alone, bound = episode.takers != ANY_ROBOT, _bound(dealer, position)
    if alone and bound >= left:
        helps = _last_helps(dealer, episode, position, taker) if bound == left else 0
        return helps | _ways_in_time(dealer, episode, position, taker, left)
    moves, most = 0, left if bound > left else _FAR
    for rank in range(dealer.robots):
        moves |= _ways_in_time(dealer, episode, position, _robot_of(dealer, taker, rank), most) << WAYS * rank
    return moves


@kernel
def _has_straight_route(dealer: Dealer, episode: Episode, moves: int) -> bool:
    """Whether a board without barriers has a route of so many moves, given that it has no shorter one.

    Two moves that do not affect each other are tried in one order only: that of the robots' ranks.
    The taker's rank is 0.
    """
    stack, taker = dealer.stack, lowest_bit(episode.takers)
    stack[0].position, stack[0].left, stack[0].rank, stack[0].step = episode.start, moves, 0, 0
    height = 1
    while height:
        height -= 1
        visit = stack[height]
        position, left = visit.position, visit.left - 1  # `left` is after the next move.
        last_rank, last_start, last_end, last_step = visit.rank, visit.start, visit.end, visit.step
        untried = _worth_trying(dealer, episode, position, taker, left)
        if last_step and not episode.must_ricochet:  # One move would do for two along the same line.
            untried &= ~((0b1010 if abs(last_step) == 1 else 0b0101) << WAYS * last_rank)
        while untried:
            rank, way = lowest_bit(untried) >> 2, lowest_bit(untried) & 3
            untried &= untried - 1
            robot = _robot_of(dealer, taker, rank)
            cell = cell_of(position, robot)
            end, step = run_end(stops_from(episode, position, cell), cell, way), stride(way)
            after = placed(travelled(position, robot, way), robot, end)
            if takes_target(episode, after, robot):
                return True
            follows = _affects(last_start, cell, end, step) | _affects(last_end, cell, end, step)
            follows |= _affects(cell, last_start, last_end, last_step)
            follows |= _affects(end, last_start, last_end, last_step)
            if (left > 0) & (follows | (rank >= last_rank)):
                visit = stack[height]
                visit.position, visit.left, visit.rank = after, left, rank
                visit.start, visit.end, visit.step = cell, end, step
                height += 1
    return False


@kernel
def _has_route(dealer: Dealer, episode: Episode, moves: int) -> bool:
    """Whether any board has a route of so many moves."""
    stack, matters = dealer.stack, -1 if episode.must_ricochet else (1 << AXES) - 1
    dealer.searches += 1
    stack[0].position, stack[0].left = episode.start, moves
    height = 1
    while height:
        height -= 1
        position, left = stack[height].position, stack[height].left - 1
        only_takers = _bound(dealer, position) > left
        for robot in range(dealer.robots):
            for way in range(0 if only_takers and not episode.takers >> robot & 1 else WAYS):
                after = slide(episode, position, robot, way)
                if after != ILLEGAL and takes_target(episode, after, robot):
                    return True
                if (
                    after != ILLEGAL
                    and max(1, _bound(dealer, after)) <= left
                    and _is_new(dealer, after & matters, left)
                ):
                    stack[height].position, stack[height].left = after, left
                    height += 1
    return False


@kernel
def shortest(dealer: Dealer, episode: Episode, most: int) -> int:
    """The length of the shortest route from the start, or 0 if it has more moves than `most`."""
    for moves in range(max(1, _bound(dealer, episode.start)), most + 1):
        if (
            _has_route(dealer, episode, moves)
            if dealer.barriers
            else _has_straight_route(dealer, episode, moves)
        ):
            return moves
    return 0
