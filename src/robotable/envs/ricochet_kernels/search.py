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
    WAYS,
    Dealer,
    Episode,
)
from robotable.envs.ricochet_kernels.slides import (
    MOST_LEGS,
    cell_of,
    deflected,
    placed,
    runs_from,
    slide,
    stride,
    takes_target,
    travelled,
)

_FAR = 99
_ON_THE_WAY, _STOPS_IT, _QUEUED = 1, 2, 4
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
                end, step = episode.stops[cell, way], stride(way)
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
        dealer.has_roles[cell] = 0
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


@kernel
def _find_roles(dealer: Dealer, episode: Episode, taker: int, start: int) -> None:
    """Mark the cells on the taker's shortest ways from here, and those where a helper would stop it."""
    distances, roles, queue = dealer.distances[taker], dealer.roles[start], dealer.queue
    for cell in range(CELLS):
        roles[cell] = 0
    queue[0], dealer.has_roles[start] = start, 1
    done, queued = 0, 1
    while done < queued:
        source = queue[done]
        done += 1
        for way in range(WAYS):
            cell, step, passing = episode.stops[source, way], stride(way), False
            while cell != source:  # Backwards, since a cell is on the way if a later one is a place to turn.
                if distances[cell] < distances[source]:
                    if cell != episode.stops[source, way]:
                        roles[cell + step] |= _STOPS_IT
                    if not roles[cell] & _QUEUED:
                        queue[queued] = cell
                        queued += 1
                    roles[cell] |= _QUEUED
                    passing = True
                roles[cell] |= _ON_THE_WAY * passing
                cell -= step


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
def _has_straight_route(dealer: Dealer, episode: Episode, moves: int) -> bool:
    """Whether a board without barriers has a route of so many moves, given that it has no shorter one.

    Two moves that do not affect each other are tried in one order only: that of the robots' ranks.
    """
    stack, distances, alone, taker = dealer.stack, dealer.distances, episode.takers != ANY_ROBOT, 0
    while not episode.takers >> taker & 1:
        taker += 1
    stack[0].position, stack[0].left, stack[0].rank, stack[0].step = episode.start, moves, 0, 0
    height = 1
    while height:
        height -= 1
        visit = stack[height]
        position, left = visit.position, visit.left - 1  # `left` is after the next move.
        last_rank, last_start, last_end, last_step = visit.rank, visit.start, visit.end, visit.step
        runner = cell_of(position, taker)
        bound = distances[taker, runner] if alone else _bound(dealer, position)
        if alone and bound == left and not dealer.has_roles[runner]:
            _find_roles(dealer, episode, taker, runner)
        for rank in range(1 if alone and bound > left else dealer.robots):
            robot = taker + rank - (dealer.robots if taker + rank >= dealer.robots else 0)
            cell = cell_of(position, robot)
            # A helper's last move must clear one of the taker's shortest ways, or stop the taker on one.
            must_stop = alone and rank > 0 and bound == left and not dealer.roles[runner, cell] & _ON_THE_WAY
            ends, others = runs_from(episode, position, cell), _FAR if alone and not rank else bound
            for way in range(WAYS):
                end, step = ends[way], stride(way)
                nearest = min(others, distances[robot, end])
                idle = (end == cell) | (must_stop & (dealer.roles[runner, end] & _STOPS_IT == 0))
                # One move would do for two along the same line.
                again = (rank == last_rank) & (abs(step) == abs(last_step)) & (not episode.must_ricochet)
                if idle | again | (nearest > left):
                    continue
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
