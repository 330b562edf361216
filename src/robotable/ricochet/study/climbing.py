"""Long puzzles, by hill climbing: move one robot, and keep the change unless the puzzle got shorter.

Four robots are used, since a fifth mostly adds short cuts. What is tried depends only on the dice and on
the lengths of shortest routes, so a seed climbs the same way on every machine.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from robotable.core.randomness import Dice
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.study.deals import Dealer, Floor, printed_floor

_ROBOTS = 4
_DEALS = 150  # A climb starts from the longest of so many.

Measure = Callable[[Puzzle, int], int | None]
"""The length of a puzzle's shortest route; or None if that is less than the number, or it is of no use."""


class Find(NamedTuple):
    puzzle: Puzzle
    length: int


def _patience(length: int) -> int:
    """How many changes without a gain end a climb. The higher it is, the more it deserves."""
    return 60 * max(length - 12, 1) * max(length - 19, 1)


def climb(dealer: Dealer, dice: Dice, measure: Measure) -> Iterator[Find | None]:
    """One climb. For each position tried it yields the position if that is its longest so far, or None."""
    best: tuple[Floor, Puzzle] | None = None
    length = idle = 0
    for _ in range(_DEALS):
        floor, puzzle = dealer.deal(dice, _ROBOTS)
        if found := measure(puzzle, length + 1):
            best, length = (floor, puzzle), found
        yield Find(puzzle, found) if found else None
    while best and idle < _patience(length):
        floor, puzzle = _changed(*best, dealer, dice)
        found = measure(puzzle, length) if puzzle != best[1] else None
        if found:  # An equal one is taken too, to cross level ground.
            best = floor, puzzle
        if found and found > length:
            length, idle = found, 0
            yield Find(puzzle, length)
        else:
            idle += 1
            yield None


def _changed(floor: Floor, puzzle: Puzzle, dealer: Dealer, dice: Dice) -> tuple[Floor, Puzzle]:
    kind = dice.below(10)
    if kind == 0 and floor.faces:
        return _with_other_faces(floor, puzzle, dealer, dice)
    color = dice.choice(tuple(puzzle.robots))
    x, y = puzzle.robots[color]
    free = [cell for cell in floor.free if cell not in puzzle.robots.values()]
    # A cell in line is often one move further from the goal.
    in_line = [cell for cell in free if cell[0] == x or cell[1] == y] if kind < 5 else []
    return floor, replace(puzzle, robots={**puzzle.robots, color: dice.choice(in_line or free)})


def _with_other_faces(floor: Floor, puzzle: Puzzle, dealer: Dealer, dice: Dice) -> tuple[Floor, Puzzle]:
    """One section turned to another face, and perhaps swapped; or no change, if the pieces would not fit."""
    faces, one, other = list(floor.faces), dice.below(4), dice.below(4)
    faces[one] = faces[one][0] + dice.choice("ABCD" if dealer.barriers else "ABC")
    faces[one], faces[other] = faces[other], faces[one]
    changed = printed_floor(tuple(faces))
    fits = puzzle.target in changed.targets and set(puzzle.robots.values()) <= set(changed.free)
    if fits and dealer.barriers == bool(changed.board.barriers):
        return changed, replace(puzzle, board=changed.board)
    return floor, puzzle
