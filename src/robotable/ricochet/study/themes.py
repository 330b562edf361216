"""The ideas in a route: who stops whom, and whether the finishing robot first goes away.

The *finisher* is the robot that ends on the target, and every other robot is a *helper*.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from robotable.core.grid import Cell
from robotable.ricochet.board import Board
from robotable.ricochet.pieces import Color, Move, Slide
from robotable.ricochet.puzzle import Puzzle

Theme = Literal["one_robot", "blocker", "blocker_moves_twice", "chain", "away_and_back", "black_robot"]
THEMES: tuple[Theme, ...] = get_args(Theme)


@dataclass(frozen=True)
class Step:
    """A move of a route, with what stopped it."""

    robot: Color
    blocker: Color | None
    """The robot that stopped it where no wall would have."""
    blocker_moves: int
    """How many moves the blocker had made by then."""
    away: bool
    """Whether it left the finisher farther from the target than it was at the start of the puzzle."""


def steps_of(puzzle: Puzzle, route: tuple[Move, ...]) -> list[Step]:
    """The steps of a route that takes the target with its last move."""
    steps, robots, target = list[Step](), dict(puzzle.robots), puzzle.target.at
    for slide in puzzle.play(route).slides:
        robot, end = slide.robot, slide.path[-1]
        blocker = _blocker(puzzle.board, robots, slide)
        away = robot == route[-1][0] and _distance(end, target) > _distance(puzzle.robots[robot], target)
        steps.append(Step(robot, blocker, sum(step.robot == blocker for step in steps), away))
        robots[robot] = end
    return steps


def themes_of(steps: list[Step]) -> set[Theme]:
    """The themes of one route."""
    if not steps:
        return set()
    finisher = steps[-1].robot
    stopped = [step for step in steps if step.robot == finisher and step.blocker]
    has: dict[Theme, bool] = {
        "one_robot": all(step.robot == finisher for step in steps),
        "blocker": bool(stopped),
        "blocker_moves_twice": any(step.blocker_moves >= 2 for step in stopped),
        "chain": _has_chain(steps, finisher),
        "away_and_back": any(step.away for step in steps),
        "black_robot": any("black" in (step.robot, step.blocker) for step in steps),
    }
    return {theme for theme in THEMES if has[theme]}


def _has_chain(steps: list[Step], finisher: Color) -> bool:
    """Whether a helper that has moved stops a second helper, which later stops the finisher."""
    placed = set[Color]()
    for step in steps:
        if step.robot == finisher:
            if step.blocker in placed:
                return True
        elif step.blocker_moves and step.blocker != finisher:
            placed.add(step.robot)
    return False


def _blocker(board: Board, robots: dict[Color, Cell], slide: Slide) -> Color | None:
    (from_x, from_y), (x, y) = slide.path[-2:]
    beyond = x + _sign(x - from_x), y + _sign(y - from_y)
    neighbour = next((color for color, cell in robots.items() if cell == beyond), None)
    if neighbour is None or neighbour == slide.robot:
        return None
    walled = (*min((x, y), beyond), "E" if y == from_y else "S") in board.walls
    return None if walled else neighbour


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
