"""Seeded puzzles on the printed boards, of a chosen length.

The daily puzzle must be the same in every release, so the draws here are frozen. They depend on the length
of the shortest route, and never on which route the solver finds or on how long it takes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from numbers import Integral

from robotable.core.errors import BadInput, Refusal, diagnosis
from robotable.core.game import Cancelled
from robotable.core.randomness import Dice, checked_seed
from robotable.ricochet.pieces import COLORS, Target
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.sections import assemble, deal_faces, free_cells
from robotable.ricochet.solver import Solution, solve

MOST_MOVES = 25
TRIES = 20_000


@dataclass(frozen=True)
class Recipe:
    """The kind of puzzle that is wanted. Raises `BadInput` for lengths that make no range."""

    min_moves: int
    max_moves: int
    barriers: bool = False
    must_ricochet: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.min_moves <= self.max_moves <= MOST_MOVES:
            raise diagnosis(
                "no_range_of_lengths",
                "that is no range of lengths; go upwards, within 1 to {most}",
                most=MOST_MOVES,
                english=f"{self} is no range of lengths; go upwards, within 1 to {MOST_MOVES}",
            )
        if self.must_ricochet and not self.barriers and self.max_moves == 1:
            raise diagnosis(
                "ricochet_in_one", "a robot that must ricochet needs 2 moves, unless there are barriers"
            )

    def __str__(self) -> str:
        return f"{self.min_moves} to {self.max_moves} moves"


DAILY = Recipe(6, 10)


def daily_seed(day: date) -> str:
    return f"daily/{day.isoformat()}"


Length = int | tuple[int, int]


def recipe_for(length: Length, barriers: bool, must_ricochet: bool) -> Recipe:
    ends = length if isinstance(length, tuple | list) else (length, length)
    if len(ends) != 2 or any(isinstance(end, bool) or not isinstance(end, Integral) for end in ends):
        raise BadInput(f"length is {length!r}; give a number of moves, or the fewest and the most as a pair")
    return Recipe(int(ends[0]), int(ends[1]), barriers, must_ricochet)


def deal(
    seed: int | str | None = None,
    *,
    length: Length | None = None,
    barriers: bool = False,
    must_ricochet: bool = False,
) -> Puzzle:
    """A puzzle on a printed board, with five robots. The same seed and arguments deal the same one.

    `length` is the number of moves in its shortest route, or the fewest and the most. That takes the
    solver, and raises `Refusal` if no such puzzle turns up. Without it the puzzle may have no route.
    """
    if length is None:
        return _deal(Recipe(1, MOST_MOVES, barriers, must_ricochet), Dice(checked_seed(seed), "puzzle", 1, 0))
    return generate(recipe_for(length, barriers, must_ricochet), checked_seed(seed))[0]


def generate(
    recipe: Recipe,
    seed: str,
    number: int = 1,
    *,
    tries: int = TRIES,
    memory_limit: int | None = None,
    cancelled: Cancelled = lambda: False,
    tried: Callable[[int], None] = lambda count: None,
) -> tuple[Puzzle, int]:
    """That seed's puzzle of this `number`, and the length of its shortest route.

    Raises `Refusal` if none turns up in `tries` deals, or if the search is cut short.
    """
    for attempt in range(tries):
        puzzle = _deal(recipe, Dice(seed, "puzzle", number, attempt))
        solution = _solve_within(puzzle, recipe.max_moves, memory_limit, cancelled)
        if solution.status == "optimal" and recipe.min_moves <= len(solution.moves) <= recipe.max_moves:
            return puzzle, len(solution.moves)
        # To pass over a deal that might have fitted would give this machine other puzzles than the next.
        if cancelled() or (solution.status == "gave_up" and solution.lower_bound <= recipe.max_moves):
            raise Refusal("none_found", f"Time or memory ran out before a puzzle of {recipe} turned up.")
        tried(attempt + 1)
    raise Refusal("none_found", f"No puzzle of {recipe} turned up in {tries:,} tries.")


def _deal(recipe: Recipe, dice: Dice) -> Puzzle:
    board, destinations = assemble(deal_faces(dice, barriers=recipe.barriers))
    free = free_cells(board, destinations)
    robots = {color: free.pop(dice.below(len(free))) for color in COLORS}
    chip = dice.choice(sorted(destinations, key=lambda destination: destination.at))
    return Puzzle(board, robots, Target(chip.at, chip.color), recipe.must_ricochet)


def _solve_within(puzzle: Puzzle, moves: int, memory_limit: int | None, cancelled: Cancelled) -> Solution:
    """Gives up as soon as the puzzle is proven to need more than `moves`."""
    bounds = [0]
    return solve(
        puzzle,
        memory_limit=memory_limit,
        cancelled=lambda: bounds[-1] > moves or cancelled(),
        progress=bounds.append,
    )
