"""RoboRally puzzles at the prompt."""

import datetime
import re
from collections.abc import Iterable, Mapping
from typing import Any, cast

from pydantic_core import to_jsonable_python

from robotable.core.errors import BadInput, require_known
from robotable.core.plain import checked_action
from robotable.core.randomness import Dice, checked_seed
from robotable.rally.board.cards import KINDS
from robotable.rally.board.course import Course
from robotable.rally.board.drawing import DrawnRobot, draw_course
from robotable.rally.board.svg import course_svg
from robotable.rally.engine.actions import Action, Choose, Commit, Declare, Pairing, Trump
from robotable.rally.game import Rally
from robotable.rally.lessons.lesson import NAMES
from robotable.rally.lessons.verdict import Verdict
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.puzzles.generate import find_problem
from robotable.rally.puzzles.goals import GOALS, Problem
from robotable.rally.puzzles.hints import hints_for
from robotable.rally.puzzles.ids import SEED, Recipe, recipe_of
from robotable.rally.puzzles.proof import Proof, Solution
from robotable.rally.puzzles.themes import GRADES, THEMES
from robotable.rally.views import dicts
from robotable.rally.views.values import Card


class Puzzle:
    """A position, a hand and a goal, made by `puzzle` or `daily_puzzle`."""

    def __init__(self, recipe: Recipe, problem: Problem, proof: Proof) -> None:
        self._problem, self._proof = problem, proof
        self.theme, self.grade, self.id = recipe
        self.course: Course = problem.course
        self.goal = problem.goal
        self.hand, self.flop = tuple(map(Card, problem.hand)), tuple(map(Card, problem.flop))
        self.programs, self.working = proof.programs, len(proof.solutions)
        self.hints = hints_for(problem, THEMES[recipe.theme].needs, proof.solutions[0])

    def solutions(self) -> list[list[dicts.Action]]:
        """For each program that works, the actions that play it. The hints are about the first."""
        played = [_actions(self._problem, solution) for solution in self._proof.solutions]
        return cast(list[list[dicts.Action]], to_jsonable_python(played, exclude_none=True))

    def check(self, actions: Iterable[Mapping[str, Any]]) -> Verdict | None:
        """The referee's verdict on a program and its answers, or None if a question is still open."""
        attempt = self._problem.exercise().attempt(checked_action(Rally({}), action) for action in actions)
        return self._problem.verdict(attempt)

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}: {self.working} of {self.programs} programs work>"

    def __str__(self) -> str:
        problem = self._problem
        rival = problem.rival.registers if problem.rival else ()
        cards = {"Hand": self.hand, "Flop": self.flop, NAMES[1]: [c or problem.declares for c in rival]}
        lines = [f"{GOALS[self.goal]}.", draw_course(self.course, self._drawn())]
        lines += [f"Damage: {problem.learner.damage}"] if problem.learner.damage else []
        lines += [f"Option card: {CARDS[held.card].name}" for held in problem.learner.options]
        for name, held in cards.items():
            lines += [f"{name}: " + ", ".join(f"{KINDS[c]} ({c:d})" for c in held if c)] if held else []
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        return course_svg(self.course, self._drawn())

    def _drawn(self) -> list[DrawnRobot]:
        return [(robot.at, robot.facing, NAMES[seat]) for seat, robot in self._problem.robots.items()]


def _actions(problem: Problem, solution: Solution) -> list[Action]:
    """The referee asks only where the answer matters, so it is played to find the questions."""
    exercise = problem.exercise()
    actions: list[Action] = [
        Commit(
            registers=tuple("open" if play.flop else play.card for play in solution),
            pairs=tuple(Pairing(card=play.pair) if play.pair else None for play in solution),
            power_down=problem.powers_down,
        )
    ]
    race = exercise.start().state
    while (race := exercise.answer(race, actions[-1], playback=False).state).question:
        play = solution[race.register]
        answers: dict[str, Action] = {
            "declaring": Declare(card=play.card),
            "trumping": Trump(trump=play.trump),
            "choosing": Choose(choice=int(bool(play.option))),
        }
        actions.append(answers[race.question.phase])
    return actions


def _made(puzzle_id: str) -> Puzzle:
    recipe = recipe_of(puzzle_id)
    assert recipe
    found = find_problem(THEMES[recipe.theme], recipe.grade, recipe.seed)
    assert found
    return Puzzle(recipe, *found)


def puzzle(seed: int | str | None = None, *, theme: str | None = None, grade: str = "medium") -> Puzzle:
    """The same arguments give the same puzzle. Without a `theme`, the seed picks one."""
    seed = checked_seed(seed)
    require_known("grade", grade, GRADES)
    if theme is None:
        theme = Dice(seed, "theme").choice([name for name, each in THEMES.items() if grade in each.grades])
    require_known("theme", theme, THEMES)
    require_known(f"grade of {theme}", grade, THEMES[theme].grades)
    if not re.fullmatch(SEED, seed):  # The id must fit in a link.
        seed = str(Dice(seed).below(10**12))
    return _made(f"{theme}-{grade}-{seed}")


def daily_puzzle(date: datetime.date | str | None = None) -> Puzzle:
    """The puzzle of a day, by default of today. It is the same on every machine, and in every release."""
    try:
        day = datetime.date.fromisoformat(date) if isinstance(date, str) else date or datetime.date.today()
        puzzle_id = datetime.date.isoformat(day)
    except (TypeError, ValueError):
        raise BadInput(f"the date is {date!r}; give a day of the calendar, such as 2027-01-31") from None
    return _made(puzzle_id)
