"""Looking for a chip whose optimum lies in the range that a table has asked for."""

import time
from dataclasses import replace
from itertools import islice

from robotable.core.game import Cancelled
from robotable.ricochet import solver
from robotable.ricochet.game import chips
from robotable.ricochet.game.match import Deal, Match

MOST_TRIES = 300
SEARCH_SECONDS = 5
SECONDS_EACH = 1
UNWON_UNTIL_REST = 3


def wanted(match: Match) -> range | None:
    """The range for the next chip. It rests while nobody can solve such chips, so that the game ends."""
    return match.setup.options.optima if match.unwon < UNWON_UNTIL_REST else None


def choose(match: Match, optima: range, memory_limit: int, cancelled: Cancelled) -> Deal | None:
    """The first deal in range, or else the nearest of those tried. None if the solver proved nothing."""
    solver.warm_up()
    deadline = time.monotonic() + SEARCH_SECONDS
    misses: dict[int, Deal] = {}
    for deal in islice(chips.deals(match), MOST_TRIES):
        puzzle = match.setup.puzzle(deal.robots, deal.chip)
        solution = solver.solve(
            puzzle, time_limit=SECONDS_EACH, memory_limit=memory_limit, cancelled=cancelled
        )
        if solution.status == "optimal":
            length = len(solution.moves)
            if length in optima:
                return replace(deal, in_range=True)
            misses.setdefault(max(optima[0] - length, length - optima[-1]), deal)
        if cancelled() or time.monotonic() >= deadline:
            break
    return misses[min(misses)] if misses else None
