"""Studying puzzles: their different ways and themes, puzzles to train on, and the hardest ones."""

import asyncio
import secrets
import time
from collections import OrderedDict
from functools import cache
from typing import Annotated, Any
from weakref import WeakValueDictionary

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictInt, TypeAdapter

from robotable.core.errors import Refusal
from robotable.core.game import Cancelled
from robotable.core.reading import Message, checked
from robotable.ricochet import solver
from robotable.ricochet.game.optimum import MEMORY_LIMIT, TIME_LIMIT
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.records import from_record
from robotable.ricochet.pieces import Move
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.study.assessment import WAYS_COMPARED, Assessment, assessment_of, lists_every_way
from robotable.ricochet.study.hardest import collection
from robotable.ricochet.study.themes import Theme
from robotable.ricochet.study.training import EASIEST, HARDEST, deal_near
from robotable.server.games.ricochet.live_puzzles import LivePuzzles
from robotable.server.games.ricochet.puzzles import Sheet, sheet_of
from robotable.server.requests import documented, read_json
from robotable.server.searches import Searches

WAYS_SENT = 20
MOST_EXERCISES = 40
_KEPT_ANSWERS = 256


class WaysQuestion(Message):
    puzzle: dict[str, Any]


class TrainingOrder(Message):
    difficulties: tuple[Annotated[StrictInt, Field(ge=EASIEST, le=HARDEST)], ...] = Field(
        min_length=1, max_length=MOST_EXERCISES
    )
    theme: Theme | None = None


class Ways(BaseModel):
    """The best of a puzzle's different shortest routes. `more` says that there are, or may be, others."""

    ways: list[tuple[Move, ...]]
    more: bool
    assessment: Assessment | None


class Exercise(Sheet):
    """A puzzle with its answers, so that a page can judge it and give hints without the server."""

    answers: Ways


class HardPuzzle(Sheet):
    """One of the hardest puzzles, and the length of its shortest route."""

    moves: int


_QUESTIONS, _ORDERS = TypeAdapter(WaysQuestion), TypeAdapter(TrainingOrder)


def _ways(found: solver.Routes, assessment: Assessment | None) -> Ways:
    more = len(found.ways) > WAYS_SENT or not lists_every_way(found)
    return Ways(ways=[way.moves for way in found.ways[:WAYS_SENT]], more=more, assessment=assessment)


def _find_ways(puzzle: Puzzle, cancelled: Cancelled) -> Ways:
    solver.warm_up()
    found = solver.shortest_routes(
        puzzle,
        max_routes=WAYS_COMPARED,
        time_limit=TIME_LIMIT,
        memory_limit=MEMORY_LIMIT,
        cancelled=cancelled,
    )
    return _ways(found, assessment_of(puzzle, found))


def _deal(order: TrainingOrder, cancelled: Cancelled) -> list[Exercise] | Refusal:
    """A refusal is returned, since what a worker raises counts as a fault."""
    solver.warm_up()
    deadline = time.monotonic() + TIME_LIMIT
    try:
        dealt = deal_near(
            order.difficulties,
            secrets.token_hex(),  # Never the client's, which could choose the position at a table.
            order.theme,
            memory_limit=MEMORY_LIMIT,
            cancelled=lambda: time.monotonic() > deadline or cancelled(),
        )
    except Refusal as refusal:
        return refusal
    return [
        Exercise(**dict(sheet_of(puzzle)), answers=_ways(found, assessment))
        for puzzle, found, assessment in dealt
    ]


@cache
def _hardest() -> list[HardPuzzle]:
    return [HardPuzzle(**dict(sheet_of(puzzle)), moves=length) for puzzle, length in collection()]


def routes(searches: Searches, live_puzzles: LivePuzzles) -> APIRouter:
    router = APIRouter(prefix="/api/ricochet")
    # Every screen at a table asks about the same round, so one searches while the others wait for its answer.
    answers: OrderedDict[str, Ways] = OrderedDict()
    searching: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @router.post("/ways", openapi_extra=documented(WaysQuestion))
    async def find_ways(request: Request) -> Ways:
        """The different shortest routes of a puzzle, with its themes and estimated difficulty."""
        puzzle = from_record(checked(_QUESTIONS, await read_json(request)).puzzle)
        code = await searches.in_thread(to_code, puzzle)
        with searches.place():
            await live_puzzles.require_not_in_play(puzzle.play())
            async with searching.setdefault(code, asyncio.Lock()):
                ways = answers.get(code) or await searches.run(request, _find_ways, puzzle)
                if ways.assessment:
                    answers[code] = ways
        if len(answers) > _KEPT_ANSWERS:
            answers.popitem(last=False)
        return ways

    @router.post("/training", openapi_extra=documented(TrainingOrder))
    async def deal_exercises(request: Request) -> list[Exercise]:
        """A puzzle near each of these difficulties, easiest first, with its answers."""
        dealt: list[Exercise] | Refusal = await searches.run(
            request, _deal, checked(_ORDERS, await read_json(request))
        )
        if isinstance(dealt, Refusal):
            raise dealt
        return dealt

    @router.get("/hardest")
    async def list_hardest() -> list[HardPuzzle]:
        """The hardest puzzles that have been found on printed boards, hardest first."""
        return await searches.in_thread(_hardest)

    return router
