"""Finding a puzzle from a seed: lay out a position, and put its goal where only a few programs lead."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from robotable.core.game import Cancelled
from robotable.core.grid import Cell
from robotable.core.randomness import Dice
from robotable.rally.board.cards import REGISTERS
from robotable.rally.puzzles.goals import Problem
from robotable.rally.puzzles.layouts import random_layout
from robotable.rally.puzzles.proof import Proof, Search
from robotable.rally.puzzles.themes import Feature, Grade, Theme, grade_of

FEWEST_PER_SOLUTION = 15  # Or cards placed at random would soon do it.
_LAST = REGISTERS - 1


def search_without(problem: Problem, feature: Feature) -> Search:
    if feature == "floor":
        problem = replace(problem, course=replace(problem.course, belts=(), express=(), gears=()))
    elif feature == "pushers":
        problem = replace(problem, course=replace(problem.course, pushers=()))
    elif feature == "rival":
        problem = replace(problem, rival=None)
    elif feature == "option":
        problem = replace(problem, learner=replace(problem.learner, options=()))
    return Search(problem, may_trump=feature != "trump")


def _fits(grade: Grade, programs: int, solutions: int) -> bool:
    return 0 < solutions * FEWEST_PER_SOLUTION <= programs and grade_of(programs, solutions) == grade


def _earliest(problem: Problem, grade: Grade) -> int:
    """The first register in which any program may come to the goal's cell, so that there is no short cut."""
    if problem.powers_down:
        return REGISTERS
    return _LAST - 1 if grade == "easy" or problem.goal == "repair" else _LAST


def _with_goals(problem: Problem, plain: list[Cell], theme: Theme, grade: Grade) -> Iterator[Problem]:
    """The problem with its flag or site on each cell that looks right. The counts are only estimates."""
    search, first = Search(problem), dict[Cell, int]()
    arrivals: dict[Cell, Counter[int]] = defaultdict(Counter)
    for register, robot, programs in search.arrivals():
        first.setdefault(robot.at, register)
        hit = robot.damage > (0 if robot.down else problem.learner.damage)
        if problem.goal == "flag" or (not hit and register >= _LAST):
            arrivals[robot.at][register] += programs
    earliest = _earliest(problem, grade)
    cells = [
        cell
        for cell in plain
        if cell in arrivals and first[cell] >= earliest
        if _fits(grade, search.programs, max(arrivals[cell].values()))
    ]
    if not cells:
        return
    anyway = {robot.at for _, robot, _ in search_without(problem, theme.needs).arrivals()}
    # A second site, which can be passed over and where the turn cannot end, is the trap of a repair puzzle.
    decoys = [cell for cell in plain if cell in first and cell not in arrivals][:1]
    for cell in (cell for cell in cells if cell not in anyway):
        if problem.goal == "repair":
            yield replace(problem, course=replace(problem.course, repairs=tuple(sorted((cell, *decoys)))))
        else:
            yield replace(problem, course=replace(problem.course, flags=(cell,)))


def find_problem(
    theme: Theme, grade: Grade, seed: str, cancelled: Cancelled = lambda: False
) -> tuple[Problem, Proof] | None:
    """The same on every machine. None only if it was cancelled."""
    for number in count():
        if cancelled():
            break
        layout = random_layout(theme, grade, Dice(seed, "puzzle", number))
        for problem in _with_goals(*layout, theme, grade) if layout else ():
            proof = Search(problem).proof()
            if _fits(grade, proof.programs, len(proof.solutions)):
                return problem, proof
    return None
