"""Dealing puzzles by estimated difficulty, and by theme."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from robotable.core.errors import Refusal
from robotable.core.game import Cancelled
from robotable.core.randomness import Dice
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import Routes, has_route_shorter_than, shortest_routes
from robotable.ricochet.study.assessment import (
    BASE,
    MOST_OFF,
    PER_MOVE,
    WAYS_COMPARED,
    Assessment,
    assessment_of,
)
from robotable.ricochet.study.deals import Dealer
from robotable.ricochet.study.themes import Theme

EASIEST, HARDEST = 500, 2500
_FEWEST_MOVES = 2
_MOST_POINTS_A_MOVE = 190  # Few puzzles earn more, so shorter deals are not worth assessing.
_TOLERANCE = 50
_TOLERANCE_PER_MISS = 0.5  # Some requests, such as for an easy chain, have no close answer.


class Studied(NamedTuple):
    puzzle: Puzzle
    routes: Routes
    assessment: Assessment


def deal_near(
    difficulties: Sequence[int],
    seed: str,
    theme: Theme | None = None,
    *,
    memory_limit: int | None = None,
    cancelled: Cancelled = lambda: False,
) -> list[Studied]:
    """A puzzle on a printed board for each difficulty, easiest first. Raises `Refusal` if it is cancelled."""
    wanted, dealt, misses = list(difficulties), list[Studied](), 0
    for attempt in count():
        if not wanted:
            break
        if cancelled():
            raise Refusal("none_found", "Time ran out before a puzzle of that difficulty turned up.")
        tolerance = _TOLERANCE + misses * _TOLERANCE_PER_MISS
        _, puzzle = Dealer().deal(Dice(seed, "training", attempt))
        studied = _study(puzzle, min(wanted) - tolerance, max(wanted) + tolerance, memory_limit, cancelled)
        misses += 1
        if studied and theme in (None, *studied.assessment.themes):
            gap, nearest = min((abs(each - studied.assessment.difficulty), each) for each in wanted)
            if gap <= tolerance:
                wanted.remove(nearest)
                dealt.append(studied)
                misses //= 2
    return sorted(dealt, key=lambda each: each.assessment.difficulty)


def _study(
    puzzle: Puzzle, easiest: float, hardest: float, memory_limit: int | None, cancelled: Cancelled
) -> Studied | None:
    """None as soon as its length shows that it is too easy or too hard."""
    fewest = max(_FEWEST_MOVES, int(easiest - BASE) // _MOST_POINTS_A_MOVE)
    most = (hardest + MOST_OFF - BASE) / PER_MOVE
    if fewest > _FEWEST_MOVES and has_route_shorter_than(puzzle, fewest, memory_limit):
        return None
    bounds = [0]
    routes = shortest_routes(
        puzzle,
        max_routes=WAYS_COMPARED,
        memory_limit=memory_limit,
        cancelled=lambda: bounds[-1] > most or cancelled(),
        progress=bounds.append,
    )
    assessment = assessment_of(puzzle, routes) if fewest <= len(routes.moves) <= most else None
    return Studied(puzzle, routes, assessment) if assessment else None
