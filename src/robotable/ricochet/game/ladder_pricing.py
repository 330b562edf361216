"""Finding a chip of every length that a position offers (Q16)."""

from collections.abc import Callable, Iterator
from functools import partial

from robotable.core.game import Cancelled
from robotable.core.randomness import Dice
from robotable.core.time_budget import check_budget
from robotable.ricochet import solver
from robotable.ricochet.game.chips import place_robots
from robotable.ricochet.game.ladder_state import FIRST_LEVEL, LOWEST_LEVEL, PricedChip, Pricing
from robotable.ricochet.game.match import Match, Robots
from robotable.ricochet.pieces import Color, Move
from robotable.ricochet.puzzle import Position, Puzzle, axes_travelled

# The solver pauses every few milliseconds. Its pauses are counted, and not seconds, so that a seed deals
# the same chips on any machine.
PAUSES_EACH = 12
PAUSES_IN_ALL = 120
ALWAYS_PRICED = 10  # Chips of up to so many moves are priced for whoever may join.
PLACEMENTS = 10  # Tried before a board is found to offer no chip.

Pair = tuple[int, Color]  # A chip, and the robot that must reach its destination.


def _pairs(match: Match, robots: Robots) -> list[Pair]:
    """Every pair that may be dealt, in random order, but those of the printed colour first."""
    destinations, shown = match.setup.destinations, match.climbing.shown if robots == match.robots else ()
    pairs = (
        (chip, robot)
        for chip, destination in enumerate(destinations)
        for robot, cell in sorted(robots.items())
        if cell != destination.at and (chip, robot) not in shown
    )
    dice = Dice(match.setup.seed, "ladder", match.round)
    # One robot stands for the vortex's colour, or it would be dealt five times as often as any other.
    wild = dice.choice(sorted(robots))
    printed = [wild if destination.color == "any" else destination.color for destination in destinations]
    return sorted(dice.shuffled(pairs), key=lambda pair: printed[pair[0]] != pair[1])


def _first_pricing(match: Match, chips_of: Callable[[Robots], dict[int, PricedChip]]) -> Pricing | None:
    """The robots are placed afresh if they stand where no chip is to be had (Q3)."""
    robots = match.robots
    for attempt in range(PLACEMENTS):
        if chips := chips_of(robots):
            return Pricing(robots, dict(sorted(chips.items())))
        robots = place_robots(match.setup, Dice(match.setup.seed, "robots", match.round, attempt))
    return None


class _Budget:
    """Stops a search that has had its share of the round's time, or has passed every level."""

    def __init__(self, longest: int, cancelled: Cancelled) -> None:
        self._longest, self._cancelled = longest, cancelled
        self._pauses = self._limit = self._bound = 0

    def solve(self, puzzle: Puzzle, memory_limit: int) -> tuple[Move, ...]:
        self._limit, self._bound = min(self._pauses + PAUSES_EACH, PAUSES_IN_ALL), 0
        found = solver.solve(puzzle, memory_limit=memory_limit, cancelled=self._spent, progress=self._note)
        return found.moves

    def _note(self, bound: int) -> None:
        self._bound = bound

    def _spent(self) -> bool:
        self._pauses += 1
        return self._pauses > self._limit or self._bound > self._longest or self._cancelled()


def price(match: Match, memory_limit: int, cancelled: Cancelled) -> Pricing | None:
    """Solve every pair. The work does not grow with the number of players."""
    solver.warm_up()
    longest = max(ALWAYS_PRICED, *(climber.level + 1 for climber in match.climbing.climbers.values()))
    budget = _Budget(longest, cancelled)

    def chips_of(robots: Robots) -> dict[int, PricedChip]:
        chips: dict[int, PricedChip] = {}
        for chip, robot in _pairs(match, robots):
            if route := budget.solve(match.setup.puzzle(robots, chip, robot), memory_limit):
                chips.setdefault(len(route), PricedChip(chip, robot, route))
            if all(length in chips for length in range(LOWEST_LEVEL, longest + 1)):
                break
        return chips

    return _first_pricing(match, chips_of)


def price_without_solver(match: Match) -> Pricing | None:
    """Short chips only, for when the solver is late or has failed. Their routes are still the shortest."""
    return _first_pricing(match, partial(_short_chips, match))


def _short_chips(match: Match, robots: Robots) -> dict[int, PricedChip]:
    setup = match.setup
    unreached = {(robot, setup.destinations[chip].at): chip for chip, robot in _pairs(match, robots)}
    chips: dict[int, PricedChip] = {}
    for position in _nearest_first(setup.puzzle(robots, 0, next(iter(robots)))):
        robot, length = position.slides[-1].robot, len(position.slides)
        turned = not setup.options.must_ricochet or len(axes_travelled(position.slides, robot)) == 2
        if turned and (chip := unreached.pop((robot, position.robots[robot]), None)) is not None:
            route = tuple((slide.robot, slide.direction) for slide in position.slides)
            chips.setdefault(length, PricedChip(chip, robot, route))
            if length == FIRST_LEVEL:
                break
    return chips


def _nearest_first(puzzle: Puzzle) -> Iterator[Position]:
    """Every position within `FIRST_LEVEL` moves, breadth first."""
    frontier, seen = [puzzle.play()], set[object]()
    for _ in range(FIRST_LEVEL):
        reached = []
        for position in frontier:
            check_budget()
            for move in position.legal_moves():
                after = position.move(*move)
                yield after
                axes = puzzle.must_ricochet and tuple(axes_travelled(after.slides, r) for r in after.robots)
                if (key := (*after.robots.values(), axes)) not in seen:
                    seen.add(key)
                    reached.append(after)
        frontier = reached
