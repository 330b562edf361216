"""Files of puzzles: reading a whole set, and writing a puzzle for another program."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, TypeAdapter

from robotable.core.reading import Message, checked, printable
from robotable.ricochet.notation.recognition import read_set
from robotable.ricochet.notation.records import from_record
from robotable.ricochet.notation.writers import WRITERS, Format
from robotable.ricochet.pictures.print_svg import print_svg
from robotable.ricochet.puzzle import Puzzle, puzzle_scene
from robotable.server.games.ricochet.puzzles import Sheet, sheet_of
from robotable.server.requests import documented, read_bytes, read_json
from robotable.server.searches import Searches

MAX_SET_BYTES = 256 * 1024


class Listed(Sheet):
    """A puzzle of a set, with its `id` as text, and its picture for paper as SVG."""

    id: str | None
    picture: str


class Export(Message):
    puzzle: dict[str, Any]
    format: Format


class Written(BaseModel):
    text: str


_EXPORTS = TypeAdapter(Export)


def _listed(puzzle: Puzzle) -> Listed:
    name = None if puzzle.id is None else printable(str(puzzle.id))
    return Listed(**dict(sheet_of(puzzle)), id=name, picture=print_svg(puzzle_scene(puzzle)))


def _read(file: bytes) -> list[Listed]:
    return [_listed(puzzle) for puzzle in read_set(file)]


def _write(export: Export) -> Written:
    return Written(text=WRITERS[export.format](from_record(export.puzzle)))


def routes(searches: Searches) -> APIRouter:
    router = APIRouter(prefix="/api/ricochet")

    @router.post("/read-set", openapi_extra=documented(str, "text/plain"))
    async def read_puzzle_set(request: Request) -> list[Listed]:
        """Every puzzle in a file of any format."""
        return await searches.in_thread(_read, await read_bytes(request, MAX_SET_BYTES))

    @router.post("/write", openapi_extra=documented(Export))
    async def write_puzzle(request: Request) -> Written:
        """A puzzle in another format."""
        return await searches.in_thread(_write, checked(_EXPORTS, await read_json(request)))

    return router
