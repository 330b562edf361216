"""The routes of the RoboRally puzzles. A puzzle's id says how to make it, so nothing is stored."""

from collections import OrderedDict

from fastapi import APIRouter, Request
from pydantic import BaseModel

from robotable.core.game import Cancelled
from robotable.rally.board.cards import OptionId
from robotable.rally.lessons.lesson import LEARNER, NAMES
from robotable.rally.puzzles.generate import find_problem
from robotable.rally.puzzles.goals import Goal, Problem
from robotable.rally.puzzles.hints import Hint, hints_for
from robotable.rally.puzzles.ids import Recipe, recipe_of
from robotable.rally.puzzles.themes import THEMES, Grade
from robotable.server.games.rally.attempts import Attempt, LessonUpdate, attempt_update, read_actions
from robotable.server.requests import documented
from robotable.server.searches import Searches
from robotable.tables.errors import NotFound

KEPT = 1000  # Puzzles in memory. One that has been dropped is made again.


class PuzzleTheme(BaseModel):
    id: str
    grades: tuple[Grade, ...]
    option: OptionId | None


class PuzzleSummary(BaseModel):
    id: str
    theme: str
    grade: Grade
    goal: Goal
    option: OptionId | None
    rival_cards: tuple[int, ...]
    programs: int
    working: int
    hints: tuple[Hint, ...]


def _make(recipe: Recipe, cancelled: Cancelled) -> tuple[Problem, PuzzleSummary] | None:
    theme = THEMES[recipe.theme]
    if not (found := find_problem(theme, recipe.grade, recipe.seed, cancelled)):
        return None
    problem, proof = found
    rival = problem.rival.registers if problem.rival else ()
    return problem, PuzzleSummary(
        id=recipe.seed,
        theme=recipe.theme,
        grade=recipe.grade,
        goal=problem.goal,
        option=theme.option,
        rival_cards=tuple(filter(None, (card or problem.declares for card in rival))),
        programs=proof.programs,
        working=len(proof.solutions),
        hints=hints_for(problem, theme.needs, proof.solutions[0]),
    )


def routes(searches: Searches) -> APIRouter:
    router = APIRouter(prefix="/api/rally/puzzles")
    kept: OrderedDict[str, tuple[Problem, PuzzleSummary]] = OrderedDict()

    async def made(puzzle_id: str, request: Request) -> tuple[Problem, PuzzleSummary]:
        if puzzle_id not in kept:
            if not (recipe := recipe_of(puzzle_id)):
                raise NotFound("no_such_puzzle", "No puzzle has that id.")
            kept[puzzle_id] = await searches.run(request, _make, recipe)
        kept.move_to_end(puzzle_id)
        if len(kept) > KEPT:
            kept.popitem(last=False)
        return kept[puzzle_id]

    @router.get("")
    async def list_puzzle_themes() -> list[PuzzleTheme]:
        """What puzzles can be about."""
        return [PuzzleTheme(id=key, grades=each.grades, option=each.option) for key, each in THEMES.items()]

    @router.get("/{puzzle_id}")
    async def read_rally_puzzle(puzzle_id: str, request: Request) -> PuzzleSummary:
        """A puzzle's goal, grade and hints. The id is `THEME-GRADE-SEED`, or the date of a daily puzzle."""
        return (await made(puzzle_id, request))[1]

    @router.post("/{puzzle_id}", openapi_extra=documented(Attempt))
    async def attempt_rally_puzzle(puzzle_id: str, request: Request) -> LessonUpdate:
        """How a puzzle stands after the player's actions so far."""
        actions = await read_actions(request)
        problem, _ = await made(puzzle_id, request)
        step = await searches.in_thread(problem.exercise().attempt, actions)
        return attempt_update(step, LEARNER, NAMES, problem.verdict(step))

    return router
