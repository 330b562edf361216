"""Telling from its content which format a text is in."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from robotable.core.errors import BadInput, diagnosis
from robotable.core.markdown import without_fences
from robotable.core.reading import decode
from robotable.ricochet.notation.asp import ASP, ASP_LINE, read_asp
from robotable.ricochet.notation.drawing_entries import DRAWING
from robotable.ricochet.notation.drawing_reader import read_drawings
from robotable.ricochet.notation.dump import DUMP
from robotable.ricochet.notation.lines import holds_puzzle, read_lines
from robotable.ricochet.notation.pddl import PDDL, read_pddl
from robotable.ricochet.notation.records import read_records
from robotable.ricochet.notation.roboyard import ROBOYARD, ROBOYARD_LINE, read_roboyard
from robotable.ricochet.puzzle import Puzzle

MAX_SET = 100

_JSON = re.compile(r"\{|\[\s*([\[{\]\"0-9]|\Z)")  # A Markdown link also starts with a bracket.
_CONTENT = re.compile(r"^[^\S\n]*([^\s#].*)", re.MULTILINE)
_COLOURING = re.compile(r"\x1b\[[0-9;]*m")  # In a drawing that was saved from a terminal.
_OPENINGS = ((_JSON, read_records), (PDDL, read_pddl), (ASP, read_asp), (ROBOYARD, read_roboyard))


def read_puzzles(text: str | bytes, *, source: str | None = None) -> list[Puzzle]:
    """Every puzzle in a file's content: JSON, board codes, drawings, DriftingDroids, Roboyard, PDDL or ASP.

    Raises `BadInput` at the first fault, or if there is no puzzle. Its message has the line, the
    cause, and `source` as the name of the file.
    """
    try:
        return _first_puzzles(text, None)
    except BadInput as error:
        raise error.at(source) from None


def read_set(text: str | bytes) -> list[Puzzle]:
    """As `read_puzzles`, for a server: more than `MAX_SET` are refused without reading them all."""
    puzzles = _first_puzzles(text, MAX_SET + 1)
    if len(puzzles) > MAX_SET:
        raise diagnosis("set_too_long", "there are more than {most} puzzles in it", most=MAX_SET)
    return puzzles


def read_one(text: str | bytes) -> Puzzle:
    puzzles = read_set(text)
    if len(puzzles) > 1:
        raise diagnosis("several_puzzles", "there are {count} puzzles in it; give one", count=len(puzzles))
    return puzzles[0]


def _first_puzzles(text: str | bytes, most: int | None) -> list[Puzzle]:
    content = without_fences(_COLOURING.sub("", decode(text)).replace("\ufeff", ""))
    if puzzles := list(islice(_reader(content)(content), most)):
        return puzzles
    raise diagnosis("no_puzzle", "there is no puzzle in it")


def _reader(text: str) -> Callable[[str], Iterator[Puzzle]]:
    first = _CONTENT.search(text)
    if not first:
        return read_asp if ASP_LINE.search(text) else read_lines
    for opening, reader in _OPENINGS:
        if opening.match(text, first.start(1)):
            return reader
    if DRAWING.search(text):
        return read_drawings
    if holds_puzzle(first[1]) or DUMP.match(text, first.start(1)):
        return read_lines
    if ASP_LINE.search(text):
        return read_asp
    if ROBOYARD_LINE.search(text):
        return read_roboyard
    raise diagnosis(
        "unknown_puzzle_format",
        "expected a puzzle as JSON, a board code, a drawing that starts +---+, "
        "a DriftingDroids game ID or dump, a Roboyard level, PDDL or ASP",
        line=text.count("\n", 0, first.start(1)) + 1,
    )
