"""The routes of the course editor. They keep nothing: the draft lives in the browser."""

import re
import secrets
from collections.abc import Callable
from dataclasses import fields
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, StrictInt, TypeAdapter
from pydantic_core import to_json

from robotable.core.errors import diagnosis, not_a_choice
from robotable.core.game import Cancelled
from robotable.core.reading import Message, checked, decode, one_json_value, printable
from robotable.core.replay_format import VERSION
from robotable.rally.board.course import BOARD_SIDE, MAX_SIDE, Course
from robotable.rally.courses import read_draft, shipped_boards
from robotable.rally.courses.comments import Comment, read_comments
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.courses.measures import Measure, stored_measure
from robotable.rally.courses.tiled import named_after
from robotable.rally.design.layouts import Wish
from robotable.rally.engine.actions import MAX_COURSE_FILE, TableOptions, VariantName
from robotable.server.games.rally.drafts import (
    RALLY,
    Check,
    Figures,
    MovingParts,
    check,
    moving_parts,
    race_bots,
)
from robotable.server.limits import KB
from robotable.server.requests import documented, read_bytes, read_json
from robotable.server.searches import Searches
from robotable.tables.controls import BOT_NAMES
from robotable.tables.replays import Replay

MAX_DRAFT = 256 * KB
# A draft within both is checked in moments, so it need not queue behind the searches.
_QUICK_CELLS, _QUICK_BYTES = 4 * BOARD_SIDE**2, 16 * 1024

_Found = TypeVar("_Found")


class DriveOrder(Message):
    course_file: str = Field(max_length=MAX_COURSE_FILE)
    players: StrictInt = 2
    variant: VariantName = "classic"
    level: str = "medium"
    seed: str | None = Field(default=None, max_length=100)


class DriveResult(BaseModel):
    figures: Figures
    replay: Replay


class OpenedFile(BaseModel):
    course: Course
    comments: tuple[Comment, ...]


class MadeCourse(BaseModel):
    course: Course
    course_file: str


_COURSES, _ORDERS, _WISHES = TypeAdapter(Course), TypeAdapter(DriveOrder), TypeAdapter(Wish)


def _opened(body: bytes, file: str) -> OpenedFile:
    text = decode(body)
    course = named_after(read_draft(text), file)
    return OpenedFile(course=course, comments=read_comments(text, course))


def _measured(course: Course, cancelled: Cancelled) -> Measure | None:
    from robotable.rally.design.measuring import measure  # It loads Numba, which only workers should.

    return None if inspect_course(course).faults else measure(course)


def _made(wish: Wish, cancelled: Cancelled) -> MadeCourse:
    from robotable.rally.design.making import make_course

    text = make_course(wish, cancelled)
    return MadeCourse(course=read_draft(text), course_file=text)


def _draft(body: bytes) -> Course:
    value = one_json_value(body)
    course = checked(_COURSES, value)
    for key in sorted(value.keys() - {field.name for field in fields(Course)}):
        raise diagnosis("course_part", "a course has no such part").within(printable(key[:40]))
    if any(not 0 <= side <= MAX_SIDE for board in course.boards for side in board[2:]):
        fault = diagnosis(
            "course_board_side", "a side is at most {most} cells, and not negative", most=MAX_SIDE
        )
        raise fault.within("boards")
    if sum(width * height for _, _, width, height in course.boards) > course.width * course.height:
        raise diagnosis("course_board_area", "they cover more than the course").within("boards")
    for key in ("name", "about"):
        # JSON can spell half of a surrogate pair, and a file with one would not open again.
        if re.search("[\ud800-\udfff]", getattr(course, key)):
            raise diagnosis("not_unicode", "this is not valid Unicode").within(key)
    return course


def _drive(options: TableOptions, players: int, level: str, seed: str, cancelled: Cancelled) -> bytes:
    """Encoded in the worker, since a race has megabytes of events."""
    figures, events = race_bots(options, players, level, seed, cancelled)
    replay = Replay(version=VERSION, game=RALLY.name, names=list(BOT_NAMES[:players]), events=events)
    return to_json(DriveResult(figures=figures, replay=replay))


def routes(searches: Searches) -> APIRouter:
    router = APIRouter(prefix="/api/rally")

    async def on_draft(request: Request, work: Callable[[Course], _Found]) -> _Found:
        body = await read_bytes(request, MAX_DRAFT)
        course = await searches.in_thread(_draft, body)
        if course.width * course.height <= _QUICK_CELLS and len(body) <= _QUICK_BYTES:
            return await searches.in_thread(work, course)
        found: _Found = await searches.run(request, work, course)
        return found

    @router.get("/boards")
    async def list_boards() -> tuple[Course, ...]:
        """The boards that any course may place, each as a draft."""
        return await searches.in_thread(shipped_boards)

    @router.post("/read", openapi_extra=documented(str, "text/plain"))
    async def read_course_file(request: Request) -> Course:
        """The course in a file or a Tiled map, which may still lack its flags and docks."""
        return await searches.in_thread(read_draft, await read_bytes(request, MAX_DRAFT))

    @router.post("/open", openapi_extra=documented(str, "text/plain"))
    async def open_course_file(
        request: Request, file: Annotated[str, Query(max_length=255)] = ""
    ) -> OpenedFile:
        """As `read`, with the file's comments. A Tiled map with no name is called after `file`."""
        return await searches.in_thread(_opened, await read_bytes(request, MAX_DRAFT), file)

    @router.post("/measure", openapi_extra=documented(Course))
    async def measure_draft(request: Request) -> Measure | None:
        """A draft's difficulty and length, from races between bots. Null if it has a fault."""
        course = await searches.in_thread(_draft, await read_bytes(request, MAX_DRAFT))
        stored = await searches.in_thread(stored_measure, course)
        found: Measure | None = stored or await searches.run(request, _measured, course)
        return found

    @router.post("/make", openapi_extra=documented(Wish))
    async def make_a_course(request: Request) -> MadeCourse:
        """A new course on the shipped boards, which bots have tried."""
        made: MadeCourse = await searches.run(request, _made, checked(_WISHES, await read_json(request)))
        return made

    @router.post("/check", openapi_extra=documented(Course))
    async def check_draft(request: Request) -> Check:
        """A draft's course file, faults, advice and difficulty."""
        return await on_draft(request, check)

    @router.post("/moving-parts", openapi_extra=documented(Course))
    async def find_moving_parts(request: Request) -> MovingParts:
        """What Moving Targets and Rotating Boards would move on a draft."""
        return await on_draft(request, moving_parts)

    @router.post("/test-drive", response_model=DriveResult, openapi_extra=documented(DriveOrder))
    async def test_drive(request: Request) -> Response:
        """One race between bots."""
        order = checked(_ORDERS, await read_json(request))
        if order.level not in RALLY.bots:
            raise not_a_choice("level", RALLY.bots)
        options = await searches.in_thread(
            RALLY.options, {"course_file": order.course_file, "variant": order.variant}
        )
        fewest, most = RALLY.table_size(options)
        if not fewest <= order.players <= most:
            fault = diagnosis(
                "drive_players", "this course and game seat from {fewest} to {most}", fewest=fewest, most=most
            )
            raise fault.within("players")
        seed = secrets.token_hex() if order.seed is None else order.seed
        drive = await searches.run(request, _drive, options, order.players, order.level, seed)
        return Response(drive, media_type="application/json")

    return router
