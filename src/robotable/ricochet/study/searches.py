"""The searches that people ask for away from a table, each within the limits of a table's own."""

import time
from collections.abc import Callable

from robotable.core.errors import Refusal
from robotable.core.game import Cancelled
from robotable.ricochet import solver
from robotable.ricochet.game.optimum import MEMORY_LIMIT, TIME_LIMIT
from robotable.ricochet.puzzle import Position, Puzzle
from robotable.ricochet.solver import Solution
from robotable.ricochet.study.generate import Recipe, generate


def finish(position: Position, cancelled: Cancelled, progress: Callable[[int], None]) -> Solution:
    """The shortest way on from a position."""
    solver.warm_up()
    progress(0)
    return solver.solve(
        position,
        time_limit=TIME_LIMIT,
        memory_limit=MEMORY_LIMIT,
        cancelled=cancelled,
        progress=progress,
    )


def find_puzzle(recipe: Recipe, seed: str, cancelled: Cancelled) -> Puzzle | Refusal:
    """A refusal is returned, since what a worker raises counts as a fault."""
    solver.warm_up()
    deadline = time.monotonic() + TIME_LIMIT
    try:
        puzzle, _ = generate(
            recipe,
            seed,
            memory_limit=MEMORY_LIMIT,
            cancelled=lambda: time.monotonic() > deadline or cancelled(),
        )
    except Refusal as refusal:
        return refusal
    return puzzle
