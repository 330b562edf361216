"""Ricochet Robots away from a table: the printed sections, puzzles and the solver."""

import datetime
import secrets
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt, TypeAdapter
from pydantic_core import to_json

from robotable.core.errors import BadInput, Refusal
from robotable.core.reading import Message, checked
from robotable.ricochet.board import Board
from robotable.ricochet.game.actions import MAX_BID
from robotable.ricochet.game.views import PuzzleView
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.printed import FACES, find_layout
from robotable.ricochet.notation.recognition import read_one
from robotable.ricochet.notation.records import from_record
from robotable.ricochet.pieces import Move, Slide
from robotable.ricochet.puzzle import Origin, Puzzle
from robotable.ricochet.sections import Destination, lay
from robotable.ricochet.solver import is_compiled
from robotable.ricochet.solver.solution import Status
from robotable.ricochet.study.generate import DAILY, Recipe, daily_seed
from robotable.ricochet.study.searches import find_puzzle, finish
from robotable.server.games.ricochet.live_puzzles import LivePuzzles
from robotable.server.requests import documented, read_json
from robotable.server.searches import Running, Searches


class PuzzleText(Message):
    text: str


class Order(Message):
    min_moves: StrictInt
    max_moves: StrictInt
    barriers: StrictBool = False
    must_ricochet: StrictBool = False
    seed: str | None = Field(default=None, max_length=200)


class Question(Message):
    puzzle: dict[str, Any]
    moves: tuple[Move, ...] = Field(default=(), max_length=MAX_BID)


class Corner(BaseModel):
    board: Board
    destinations: tuple[Destination, ...]


class Section(BaseModel):
    face: str
    corners: list[Corner]


class Sheet(BaseModel):
    """A puzzle, with what it takes to draw it and to link to it."""

    code: str
    puzzle: PuzzleView
    faces: list[str] | None
    destinations: tuple[Destination, ...]
    origin: Origin | None


class Finding(BaseModel):
    status: Literal["waiting", "searching"] | Status
    lower_bound: int = 0
    slides: tuple[Slide, ...] = ()


class SolverState(BaseModel):
    compiled: bool


_TEXTS, _ORDERS, _QUESTIONS = TypeAdapter(PuzzleText), TypeAdapter(Order), TypeAdapter(Question)


def _section(face: str) -> Section:
    laid = (lay(face, quarters) for quarters in range(4))
    return Section(face=face, corners=[Corner(board=board, destinations=marks) for board, marks in laid])


@cache
def _sections() -> bytes:
    return to_json([_section(face) for face in sorted(FACES)])


def sheet_of(puzzle: Puzzle) -> Sheet:
    board, layout = puzzle.board, find_layout(puzzle.board)
    floor = board.width, board.height, board.walls, board.blocked, board.barriers
    return Sheet(
        code=to_code(puzzle),
        puzzle=PuzzleView(*floor, dict(puzzle.robots), puzzle.target, puzzle.must_ricochet),
        faces=[FACES[face] for face in layout.faces] if layout else None,
        destinations=layout.build()[1] if layout else (),
        origin=puzzle.origin,
    )


def _read(text: str) -> Sheet:
    return sheet_of(read_one(text))


def _day(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise BadInput("date: expected a day of the calendar, such as 2027-01-31", case="date") from None


def routes(searches: Searches, live_puzzles: LivePuzzles) -> APIRouter:
    router = APIRouter(prefix="/api/ricochet")

    async def found(request: Request, recipe: Recipe, seed: str) -> Sheet:
        puzzle = await searches.run(request, find_puzzle, recipe, seed)
        if isinstance(puzzle, Refusal):
            raise puzzle
        live_puzzles.allow(puzzle)
        return sheet_of(puzzle)

    @router.get("/sections", response_model=list[Section])
    async def list_sections() -> Response:
        """The printed faces, each as it lies in every corner."""
        return Response(_sections(), media_type="application/json")

    @router.post("/read", openapi_extra=documented(PuzzleText))
    async def read_puzzle(request: Request) -> Sheet:
        """The one puzzle in a text of any format."""
        return await searches.in_thread(_read, checked(_TEXTS, await read_json(request)).text)

    @router.post("/generate", openapi_extra=documented(Order))
    async def generate_puzzle(request: Request) -> Sheet:
        """A puzzle whose shortest route has a length in this range."""
        order = checked(_ORDERS, await read_json(request))
        recipe = Recipe(order.min_moves, order.max_moves, order.barriers, order.must_ricochet)
        return await found(request, recipe, secrets.token_hex() if order.seed is None else order.seed)

    @router.get("/daily/{date}")
    async def daily_puzzle(date: str, request: Request) -> Sheet:
        """The puzzle of a day, which is the same on every server."""
        return await found(request, DAILY, daily_seed(_day(date)))

    @router.get("/solver")
    def solver_state() -> SolverState:
        """Whether the solver has been compiled. Until it has, whatever needs it waits."""
        return SolverState(compiled=is_compiled())

    @router.post("/solve", response_model=Finding, openapi_extra=documented(Question))
    async def solve_puzzle(request: Request) -> Response:
        """The shortest way on after `moves`, as JSON Lines: progress, and then the answer."""
        question = checked(_QUESTIONS, await read_json(request))
        puzzle = from_record(question.puzzle)
        position = await searches.in_thread(puzzle.play, question.moves)
        with searches.place():
            await live_puzzles.require_not_in_play(position)

        async def search(tell: Callable[[BaseModel], None]) -> None:
            tell(Finding(status="waiting"))
            solution = await searches.in_worker(
                finish, position, progress=lambda bound: tell(Finding(status="searching", lower_bound=bound))
            )
            end = await searches.in_thread(puzzle.play, question.moves + solution.moves)
            slides = end.slides[len(question.moves) :]
            tell(Finding(status=solution.status, lower_bound=solution.lower_bound, slides=slides))

        return Running(searches, search)

    return router
