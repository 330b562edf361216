"""A bounded breadth-first search through the referee itself: slow, and plainly right."""

from collections.abc import Iterator
from contextlib import suppress

from robotable.core.errors import Refusal
from robotable.core.grid import DIRECTIONS
from robotable.ricochet.puzzle import Position, Puzzle, axes_travelled
from robotable.ricochet.solver.solution import Solution


def plain_search(puzzle: Puzzle, max_states: int = 200_000) -> Solution:
    """A shortest route, or `gave_up` once `max_states` positions have been seen."""
    frontier, depth = [puzzle.play([])], 0
    if frontier[0].solved:
        return Solution("optimal")
    seen = {_key(frontier[0])}
    while frontier:
        depth += 1
        following = []
        for position in (after for before in frontier for after in _successors(before)):
            if position.solved:
                return Solution("optimal", tuple((s.robot, s.direction) for s in position.slides), depth)
            if (key := _key(position)) not in seen:
                if len(seen) >= max_states:
                    return Solution("gave_up", lower_bound=depth)
                seen.add(key)
                following.append(position)
        frontier = following
    return Solution("unsolvable")


def _successors(position: Position) -> Iterator[Position]:
    for color in position.robots:
        for direction in DIRECTIONS:
            with suppress(Refusal):
                yield position.move(color, direction)


def _key(position: Position) -> tuple[object, ...]:
    puzzle = position.puzzle
    runners = [c for c in position.robots if puzzle.must_ricochet and puzzle.target.color in (c, "any")]
    return (*position.robots.values(), *(axes_travelled(position.slides, color) for color in runners))
