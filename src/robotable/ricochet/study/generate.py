"""Seeded puzzles of a chosen length: dealt at random, or climbed to if no deal is long enough.

The daily puzzle must be the same in every release, so the draws here are frozen. They depend on the length
of the shortest route, and never on which route the solver finds or on how long it takes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from itertools import chain, count, islice
from numbers import Integral

from robotable.core.errors import BadInput, Refusal, diagnosis
from robotable.core.game import Cancelled
from robotable.core.randomness import Dice, checked_seed
from robotable.ricochet.board import Board
from robotable.ricochet.notation.recognition import read_puzzles
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import Solution, has_route_shorter_than, solve
from robotable.ricochet.study.climbing import climb
from robotable.ricochet.study.deals import Dealer, Floor, given_floor

MOST_MOVES = 25
TRIES = 20_000
_DEALS_ON_A_GIVEN_BOARD = 2_000
_LONG = 8  # From so many moves on, most deals are too short, and a quick look for any route pays.


@dataclass(frozen=True)
class Recipe:
    """The kind of puzzle that is wanted. Raises `BadInput` for lengths that make no range."""

    min_moves: int
    max_moves: int
    barriers: bool = False
    must_ricochet: bool = False
    floor: Floor | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.min_moves <= self.max_moves <= MOST_MOVES:
            raise diagnosis(
                "no_range_of_lengths",
                "that is no range of lengths; go upwards, within 1 to {most}",
                most=MOST_MOVES,
                english=f"{self} is no range of lengths; go upwards, within 1 to {MOST_MOVES}",
            )
        has_barriers = self.floor.board.barriers if self.floor else self.barriers
        if self.must_ricochet and not has_barriers and self.max_moves == 1:
            raise diagnosis(
                "ricochet_in_one", "a robot that must ricochet needs 2 moves, unless there are barriers"
            )

    def __str__(self) -> str:
        return f"{self.min_moves} to {self.max_moves} moves"


DAILY = Recipe(6, 10)


def daily_seed(day: date) -> str:
    return f"daily/{day.isoformat()}"


Length = int | tuple[int, int]


def recipe_for(length: Length, barriers: bool, must_ricochet: bool, floor: Floor | None = None) -> Recipe:
    ends = length if isinstance(length, tuple | list) else (length, length)
    if len(ends) != 2 or any(isinstance(end, bool) or not isinstance(end, Integral) for end in ends):
        raise BadInput(f"length is {length!r}; give a number of moves, or the fewest and the most as a pair")
    return Recipe(int(ends[0]), int(ends[1]), barriers, must_ricochet, floor)


def deal(
    seed: int | str | None = None,
    *,
    length: Length | None = None,
    barriers: bool = False,
    must_ricochet: bool = False,
    board: Board | Puzzle | str | None = None,
) -> Puzzle:
    """A puzzle with five robots, on a printed board. The same seed and arguments deal the same one.

    `length` is the number of moves in its shortest route, or the fewest and the most. That takes the
    solver, and raises `Refusal` if no such puzzle turns up. One too long to be dealt has four robots.
    Without `length` the puzzle may have no route.

    `board` is a board to use instead, or a puzzle or board code that has it.
    """
    floor = None if board is None else _floor_of(board, barriers)
    if length is None:
        return Dealer(barriers, must_ricochet, floor).deal(Dice(checked_seed(seed), "puzzle", 1, 0))[1]
    return generate(recipe_for(length, barriers, must_ricochet, floor), checked_seed(seed))[0]


def _floor_of(board: object, barriers: bool) -> Floor:
    given = read_puzzles(board)[0] if isinstance(board, str) else board
    if barriers or not isinstance(given, Board | Puzzle):
        raise BadInput("board takes a Board, a Puzzle or a board code, and does not go with barriers")
    return given_floor(given)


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

    Raises `Refusal` if none turns up in `tries` deals and as many steps of climbing, or if the search is
    cut short.
    """

    def measure(puzzle: Puzzle, fewest: int) -> int | None:
        if fewest >= _LONG and not cancelled() and has_route_shorter_than(puzzle, fewest, memory_limit):
            return None
        solution = _solve_within(puzzle, recipe.max_moves, memory_limit, cancelled)
        if solution.status == "optimal" and fewest <= len(solution.moves) <= recipe.max_moves:
            return len(solution.moves)
        # To pass over a deal that might have fitted would give this machine other puzzles than the next.
        if cancelled() or (solution.status == "gave_up" and solution.lower_bound <= recipe.max_moves):
            raise Refusal("none_found", f"Time or memory ran out before a puzzle of {recipe} turned up.")
        return None

    dealer = Dealer(recipe.barriers, recipe.must_ricochet, recipe.floor)
    deals = min(tries, _DEALS_ON_A_GIVEN_BOARD) if recipe.floor else tries
    for attempt in range(deals):
        _, puzzle = dealer.deal(Dice(seed, "puzzle", number, attempt))
        if length := measure(puzzle, recipe.min_moves):
            return puzzle, length
        tried(attempt + 1)
    steps = chain.from_iterable(climb(dealer, Dice(seed, "climb", number, n), measure) for n in count())
    for attempt, found in enumerate(islice(steps, tries), deals):
        if found and found.length >= recipe.min_moves:
            return found
        tried(attempt + 1)
    raise Refusal("none_found", f"No puzzle of {recipe} turned up in {tries:,} tries.")


def _solve_within(puzzle: Puzzle, moves: int, memory_limit: int | None, cancelled: Cancelled) -> Solution:
    """Gives up as soon as the puzzle is proven to need more than `moves`."""
    bounds = [0]
    return solve(
        puzzle,
        memory_limit=memory_limit,
        cancelled=lambda: bounds[-1] > moves or cancelled(),
        progress=bounds.append,
    )
