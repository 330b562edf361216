"""The end of a search in words, for the terminal and the picture alike."""

from robotable.ricochet.puzzle import counted_moves
from robotable.ricochet.solver import Solution


def outcome(solution: Solution) -> str:
    if solution.status == "unsolvable":
        return "Unsolvable: no route reaches the target"
    if solution.status == "gave_up":
        return f"Gave up: any route has at least {counted_moves(solution.lower_bound)}"
    return f"Shortest route: {counted_moves(len(solution.moves))}"
