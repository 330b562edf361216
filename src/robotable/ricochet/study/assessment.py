"""A puzzle's themes, and an estimate of how hard people find it, from its shortest routes."""

from dataclasses import dataclass
from math import log2

from robotable.core.errors import Refusal
from robotable.ricochet.puzzle import Puzzle, require_puzzle
from robotable.ricochet.solver import Routes, shortest_routes
from robotable.ricochet.study.themes import THEMES, Step, Theme, steps_of, themes_of

WAYS_COMPARED = 200

# Rating points. A language model chose these weights; they were not fitted to anyone's play.
BASE = 400
PER_MOVE = 100
_PER_HELPER = 90
_PER_STOP_ON_A_MOVED_ROBOT = 60
_PER_STOP_ON_AN_UNMOVED_ROBOT = 30
_FOR_GOING_AWAY = 60
_OFF_PER_DOUBLING_OF_WAYS = 40
MOST_OFF = 120


@dataclass(frozen=True)
class Assessment:
    """What a puzzle asks of a person."""

    length: int
    """The moves in a shortest route."""
    themes: tuple[Theme, ...]
    """`one_robot` if some shortest way moves only one, and each other theme that every shortest way has."""
    difficulty: int
    """A model's estimate, on the scale of the puzzle rating."""


def assess(puzzle: Puzzle, *, time_limit: float | None = None, memory_limit: int | None = None) -> Assessment:
    """A puzzle's length, themes and estimated difficulty. The limits are those of `solve`.

    Raises `Refusal` if it has no route, or if a limit is reached.
    """
    require_puzzle(puzzle, "assess")
    found = shortest_routes(
        puzzle, max_routes=WAYS_COMPARED, time_limit=time_limit, memory_limit=memory_limit
    )
    if assessment := assessment_of(puzzle, found):
        return assessment
    if found.status == "unsolvable":
        raise Refusal("none_found", "No route reaches the target, so the puzzle has no difficulty.")
    raise Refusal("none_found", "Time or memory ran out before every shortest route was found.")


def assessment_of(puzzle: Puzzle, found: Routes) -> Assessment | None:
    """None if there is no route, or if a limit has left out ways that could change the answer."""
    ways = found.ways[:WAYS_COMPARED]
    if not ways or (len(ways) < WAYS_COMPARED and not lists_every_way(found)):
        return None
    routes = [steps_of(puzzle, way.moves) for way in ways]
    each = [themes_of(steps) for steps in routes]
    themes = tuple(
        theme for theme in THEMES if (any if theme == "one_robot" else all)(theme in own for own in each)
    )
    relief = min(MOST_OFF, _OFF_PER_DOUBLING_OF_WAYS * log2(len(ways)))
    return Assessment(len(found.moves), themes, 10 * round((min(map(_points, routes)) - relief) / 10))


def lists_every_way(found: Routes) -> bool:
    return sum(way.orders for way in found.ways) == found.route_count


def _points(steps: list[Step]) -> int:
    helpers = len({step.robot for step in steps}) - 1 if steps else 0
    stops = sum(
        _PER_STOP_ON_A_MOVED_ROBOT if step.blocker_moves else _PER_STOP_ON_AN_UNMOVED_ROBOT
        for step in steps
        if step.blocker
    )
    away = _FOR_GOING_AWAY * any(step.away for step in steps)
    return BASE + PER_MOVE * len(steps) + _PER_HELPER * helpers + stops + away
