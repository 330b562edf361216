"""The lines of a course file: boards drawn as grids of marks, and the commands that place things."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import DIRECTIONS, Cell, Direction, turn_cell
from robotable.core.markdown import without_fences
from robotable.core.reading import decode
from robotable.rally.board.elements import Element, Field, Layer, Values, in_layers, turned
from robotable.rally.courses.tiled import is_tiled

FORMAT = 1


@dataclass(frozen=True)
class _Spelling:
    """How a line gives one field of an element: a pattern with one group, and what the group means."""

    pattern: str
    read: Callable[[str], Any]
    example: str


_SPELLINGS = {
    Field.WAY: _Spelling(r" ([nesw])", lambda way: Direction(way.upper()), " E"),
    Field.BEAMS: _Spelling(r"(?: ([123]))?", lambda beams: int(beams or 1), " 2"),
    Field.REGISTERS: _Spelling(
        r"( [1-5](?:,? ?[1-5])*)",
        lambda registers: tuple(dict.fromkeys(map(int, re.findall(r"\d", registers)))),
        " 1 3 5",
    ),
}
_CHOICES: dict[Field, Values] = {Field.WAY: DIRECTIONS, Field.TURN: ("right", "left")}
# For each mark of a row, a part of `Course` and its values.
MARKS = {
    element.mark(*values): (element.name, values)
    for element in in_layers(Layer.FLOOR)
    for values in product(*(_CHOICES[kind] for kind in element.fields.values()))
}
_FIXTURES = {element.keyword: element for element in in_layers(Layer.OVERLAY, Layer.WALL)}
# A noun of two words may be typed with a space, an underscore or a hyphen between them.
_NOUN = re.compile("|".join("^" + e.noun.replace(" ", "[ _-]") for e in _FIXTURES.values()), re.IGNORECASE)
_CELL = r"(\d{1,3}) ?, ?(\d{1,3})"


def _fixture_line(element: Element) -> tuple[str, str]:
    spellings = [_SPELLINGS[kind] for kind in element.fields.values()]
    example = "".join(each.example for each in spellings)
    return _CELL + "".join(each.pattern for each in spellings), f"{element.keyword} 3,4{example}"


# For each keyword, the pattern of the rest of its line, and an example.
_LINES = {
    "wall": (rf"{_CELL} ([nesw](?: ?[nesw])*)", "wall 3,4 N E"),
    **{keyword: _fixture_line(element) for keyword, element in _FIXTURES.items()},
    "flag": (rf"(\d{{1,3}}) at {_CELL}", "flag 1 at 3,4"),
    "dock": (rf"(\d{{1,3}}) at {_CELL} ([nesw])", "dock 1 at 3,4 N"),
    "place": (rf"(\S+) at {_CELL}(?: turned (0|90|180|270))?", "place bay at 0,12 turned 90"),
    "board": (r"(\S+)", "board bay"),
    "size": (r"(\d{1,3}) ?[x\u00d7] ?(\d{1,3})", "size 12x16"),
}
PLACE_EXAMPLE = _LINES["place"][1]
_MARK = re.compile("|".join([*map(re.escape, MARKS), r"\.", r"d\d{1,2}"]))
_WORD = re.compile(r"[^\W\d_]{3}")
_QUOTED = re.compile(r'\s*quoted\s+(course|about)\s+("(?:[^"\\]|\\.)*")\s*(?:(?://|#)(.*))?', re.IGNORECASE)
_REMARK = re.compile(r"(?:^|\s)//(.*)")


def _unknown_mark(mark: str, *, after_pit: bool) -> BadInput:
    found, marks = repr(mark[:20]), " ".join(MARKS)
    if after_pit:
        return diagnosis(
            "course_mark_or_comment",
            "{found} is not a keyword, nor a cell: . {marks} or d1, d2... "
            "In a row # is a pit, so start a comment there with //",
            found=found,
            marks=marks,
        )
    return diagnosis(
        "course_mark",
        "{found} is not a keyword, nor a cell: . {marks} or d1, d2...",
        found=found,
        marks=marks,
    )


def _repeated_line(keyword: str) -> BadInput:
    return diagnosis("course_repeated_line", "there are two '{keyword}' lines", keyword=keyword)


def _mistyped_line(keyword: str) -> BadInput:
    example = _LINES[keyword][1]
    kinds = {*_FIXTURES[keyword].fields.values()} if keyword in _FIXTURES else set()
    if Field.BEAMS in kinds:
        return diagnosis(
            "course_line_beams", "expected a line like: {example}, with 1 to 3 beams", example=example
        )
    if Field.REGISTERS in kinds:
        return diagnosis(
            "course_line_registers",
            "expected a line like: {example}, with registers from 1 to 5",
            example=example,
        )
    return diagnosis("course_line", "expected a line like: {example}", example=example)


@dataclass
class Board:
    """Elements as (part, cell, rest), each once, with the docks' numbers at the end of theirs."""

    line: int
    width: int = 0
    height: int = 0
    elements: dict[tuple[str, Cell, tuple[Any, ...]], None] = field(default_factory=dict)

    def _add(self, part: str, cell: Cell, *rest: object) -> None:
        self.elements[part, cell, rest] = None

    def add_row(self, marks: list[str]) -> None:
        for x, mark in enumerate(marks):
            if dock := re.fullmatch(r"d(\d{1,2})", mark):
                self._add("docks", (x, self.height), Direction.N, int(dock[1]))
            elif mark in MARKS:
                self._add(MARKS[mark][0], (x, self.height), *MARKS[mark][1])
            elif mark != ".":
                raise _unknown_mark(mark, after_pit="#" in "".join(marks[: x + 1]))
        if self.height and len(marks) != self.width:
            raise diagnosis(
                "course_row_length",
                "this row has {count} cells, and the rows above it have {width}",
                count=len(marks),
                width=self.width,
            )
        self.width, self.height = len(marks), self.height + 1

    def _cell(self, x: str, y: str) -> Cell:
        if int(x) >= self.width or int(y) >= self.height:
            size = f"{self.width}x{self.height}"
            raise diagnosis("course_off_board", "{x},{y} is off this {size} board", x=x, y=y, size=size)
        return int(x), int(y)

    def add_walls(self, x: str, y: str, sides: str) -> None:
        for side in sides.upper().replace(" ", ""):
            self._add("walls", self._cell(x, y), Direction(side))

    def add_fixture(self, element: Element, x: str, y: str, *texts: str) -> None:
        cell, kinds = self._cell(x, y), element.fields.values()
        values = [_SPELLINGS[kind].read(text) for kind, text in zip(kinds, texts, strict=True)]
        self._add(element.name, cell, *values)
        if element.layer is Layer.WALL:
            self._add("walls", cell, values[0].turned(2))

    def placed(self, left: int, top: int, quarters: int) -> Iterator[tuple[str, tuple[Any, ...]]]:
        floor = [("floor", (x, y), ()) for x in range(self.width) for y in range(self.height)]
        for part, cell, rest in (*floor, *self.elements):
            x, y = turn_cell(cell, self.width, self.height, quarters)
            yield part, (left + x, top + y, *turned(rest, quarters))


class Line(NamedTuple):
    """What one line of a file holds. `board` is the last that was started."""

    keyword: str = ""
    values: tuple[str, ...] = ()
    board: str | None = None
    comment: str | None = None


@dataclass
class CourseFile:
    lines: list[Line] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    boards: dict[str, Board] = field(default_factory=dict)
    places: list[tuple[int, str, int, int, int]] = field(default_factory=list)
    flags: dict[int, tuple[int, Cell]] = field(default_factory=dict)
    docks: list[tuple[int, tuple[int, int, Direction, int]]] = field(default_factory=list)
    size: tuple[int, int, int] | None = None

    def read(self, number: int, whole: str) -> Line:
        remark = _REMARK.search(whole)
        line = " ".join(whole[: remark.start() if remark else None].split())
        if self._is_comment(line):
            return Line(comment=whole.lstrip()[1:])
        comment = remark[1] if remark else None
        if not line:
            return Line(comment=comment)
        values: tuple[str, ...] = ()
        word, _, rest = _NOUN.sub(lambda noun: re.sub("[ _-]", "", noun[0]), line).partition(" ")
        word = word.lower().removesuffix(":")
        if word in ("course", "about", "format"):
            self._read_text(word, rest)
        elif word == "quoted":
            word, text, comment = _unquoted(whole)
            self._read_text(word, text)
        elif word not in _LINES:
            self._board(word).add_row(line.lower().split())
            word, values = "row", (str(self._board(word).height - 1),)
        elif match := re.fullmatch(rf"{_LINES[word][0]}(?: #.*)?", rest.lower(), re.ASCII):
            self._read_command(number, word, values := match.groups())
            if " #" in rest:
                comment = re.split(r"\s#", whole, maxsplit=1)[1]
        else:
            raise _mistyped_line(word)
        return Line(word, values, next(reversed(self.boards), None), comment)

    def _is_comment(self, line: str) -> bool:
        """`#` is also a pit. A line that could be a mistyped row is read as one, so that it gets an error."""
        if not line.startswith("#"):
            return False
        first, *rest = line.lower().split()
        if first != "#" or not self.boards or _WORD.search(line):
            return True
        as_wide_as_a_row = 1 + len(rest) == (self._board(first).width or 1)
        return not as_wide_as_a_row and not any(map(_MARK.fullmatch, rest))

    def _read_text(self, word: str, text: str) -> None:
        if word in self.texts:
            raise _repeated_line(word)
        if word == "format" and text != str(FORMAT):
            raise diagnosis(
                "course_format",
                "this version reads course format {known}, not {found}",
                known=FORMAT,
                found=repr(text[:20]),
            )
        self.texts[word] = text

    def _read_command(self, number: int, word: str, values: tuple[str, ...]) -> None:
        if word == "board":
            if values[0] in self.boards:
                raise diagnosis(
                    "course_repeated_board", "there are two boards called {board}", board=repr(values[0])
                )
            self.boards[values[0]] = Board(number)
        elif word == "size":
            if self.size:
                raise _repeated_line(word)
            self.size = number, int(values[0]), int(values[1])
        elif word == "place":
            self.places.append((number, values[0], int(values[1]), int(values[2]), int(values[3] or 0) // 90))
        elif word == "dock":
            dock, x, y = map(int, values[:3])
            self.docks.append((number, (x, y, Direction(values[3].upper()), dock)))
        elif word == "flag":
            flag, x, y = map(int, values)
            if flag in self.flags:
                raise diagnosis("course_repeated_flag", "there are two flags numbered {number}", number=flag)
            if any(cell == (x, y) for _, cell in self.flags.values()):
                raise diagnosis("course_flags_on_one_cell", "there are two flags on {x},{y}", x=x, y=y)
            self.flags[flag] = number, (x, y)
        elif word == "wall":
            self._board(word).add_walls(*values)
        else:
            self._board(word).add_fixture(_FIXTURES[word], *values)

    def _board(self, word: str) -> Board:
        if not self.boards:
            raise diagnosis(
                "course_keyword",
                "expected course, about, place, flag, dock or board, and found {found}",
                found=repr(word[:20]),
            )
        return next(reversed(self.boards.values()))


def _unquoted(line: str) -> tuple[str, str, str | None]:
    if match := _QUOTED.fullmatch(line):
        with suppress(ValueError):
            # Encoding refuses half a surrogate pair, which JSON allows and nothing can store.
            return match[1].lower(), json.loads(match[2]).encode().decode(), match[3]
    raise diagnosis("course_quoted", 'expected a line like: quoted course "Either // Or", with a JSON string')


def parse_file(text: str) -> CourseFile:
    file = CourseFile()
    for number, line in enumerate(without_fences(text).split("\n"), 1):
        try:
            file.lines.append(file.read(number, line))
        except BadInput as error:
            raise error.at(line=number) from None
    for name, board in file.boards.items():
        if not board.height:
            raise diagnosis(
                "course_empty_board", "the board {board} has no rows", board=repr(name), line=board.line
            )
    return file


def parsed_lines(text: str) -> list[Line]:
    """A Tiled map has none."""
    return [] if is_tiled(text) else parse_file(text).lines


def marker_lines(text: str) -> dict[Cell, int]:
    """The line that puts a flag or a dock on each cell. A dock drawn on a board has none."""
    if is_tiled(text):
        return {}
    file = parse_file(decode(text))
    docks = {(x, y): line for line, (x, y, _, _) in file.docks}
    return docks | {cell: line for line, cell in file.flags.values()}
