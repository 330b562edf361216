"""Which robots can get in each other's way in one register, in whatever order their cards run."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from robotable.core.grid import Cell, between
from robotable.core.time_budget import check_budget
from robotable.rally.board.course import Course
from robotable.rally.board.movement import Motion, drive
from robotable.rally.board.robot import Robots, followers

# The orders to try grow exponentially with the cards in one group.
MOST_MOVERS = 6


def _cells_covered(course: Course, robots: Robots, cards: Mapping[int, Sequence[Motion]]) -> set[Cell]:
    """Every cell that these robots can cover, with no others about."""
    cells = {robot.at for robot in robots.values()}
    seen, todo = set(), [(robots, frozenset(robots.keys() & cards.keys()))]
    while todo:
        check_budget()
        before, waiting = todo.pop()
        for mover, motion in ((seat, motion) for seat in waiting for motion in cards[seat]):
            after = drive(course, before, mover, motion)
            for seat in (seat for seat in after if after[seat] is not before[seat]):
                cells.update(between(before[seat].at, after[seat].at))
            if (key := (*(robot.at for robot in after.values()), waiting - {mover})) not in seen:
                seen.add(key)
                todo.append((after, waiting - {mover}))
    return cells


def collision_groups(
    course: Course, robots: Robots, cards: Mapping[int, Sequence[Motion]]
) -> list[frozenset[int]]:
    """The robots in groups that cannot affect one another. All are one if a group has too many movers.

    `cards` has every motion that each mover's card may become.
    """
    standing = {seat: robot for seat, robot in robots.items() if robot.on_course}
    covered = {
        frozenset([seat]): _cells_covered(course, {seat: robot}, cards) for seat, robot in standing.items()
    }
    ties = [(seat, follower) for seat in standing for follower in followers(robots, seat)]

    def linked(a: frozenset[int], b: frozenset[int]) -> bool:
        return bool(covered[a] & covered[b]) or any(a.intersection(t) and b.intersection(t) for t in ties)

    while pair := next((pair for pair in combinations(covered, 2) if linked(*pair)), None):
        merged = pair[0] | pair[1]
        if len(merged & cards.keys()) > MOST_MOVERS:
            return [frozenset(standing)]
        del covered[pair[0]], covered[pair[1]]
        covered[merged] = _cells_covered(course, {seat: robots[seat] for seat in merged}, cards)
    return list(covered)
