"""Course files: boards drawn as grids of marks, then placed, turned and joined."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import Any

from robotable.core.errors import BadInput
from robotable.core.grid import DIRECTIONS, Cell, Direction, turn_cell
from robotable.core.markdown import without_fences
from robotable.core.reading import decode
from robotable.rally.board.course import MAX_SIDE, Course
from robotable.rally.board.elements import Element, Field, Layer, Values, in_layers, turned

FORMAT = 1
MAX_FLAGS = 20
MAX_FIXTURES = MAX_SIDE**2  # In each layer above the floor. A board may be placed thousands of times.


@dataclass(frozen=True)
class _Spelling:
    """How a line gives one field of an element: a pattern with one group, and what the group means."""

    pattern: str
    read: Callable[[str], Any]
    example: str
    advice: str = ""


_SPELLINGS = {
    Field.WAY: _Spelling(r" ([nesw])", lambda way: Direction(way.upper()), " E"),
    Field.BEAMS: _Spelling(r"(?: ([123]))?", lambda beams: int(beams or 1), " 2", ", with 1 to 3 beams"),
    Field.REGISTERS: _Spelling(
        r"( [1-5](?:,? ?[1-5])*)",
        lambda registers: tuple(dict.fromkeys(map(int, re.findall(r"\d", registers)))),
        " 1 3 5",
        ", with registers from 1 to 5",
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
    example = "".join([*(each.example for each in spellings), *(each.advice for each in spellings)])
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
_MARK = re.compile("|".join([*map(re.escape, MARKS), r"\.", r"d\d{1,2}"]))
_WORD = re.compile(r"[^\W\d_]{3}")
_QUOTED = re.compile(r'\s*quoted\s+(course|about)\s+("(?:[^"\\]|\\.)*")\s*(?://.*|#.*)?', re.IGNORECASE)


@dataclass
class _Board:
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
                cause = f"{mark[:20]!r} is not a keyword, nor a cell: . {' '.join(MARKS)} or d1, d2..."
                advice = " In a row # is a pit, so start a comment there with //"
                raise BadInput(cause + advice if "#" in "".join(marks[: x + 1]) else cause)
        if self.height and len(marks) != self.width:
            raise BadInput(f"this row has {len(marks)} cells, and the rows above it have {self.width}")
        self.width, self.height = len(marks), self.height + 1

    def _cell(self, x: str, y: str) -> Cell:
        if int(x) >= self.width or int(y) >= self.height:
            raise BadInput(f"{x},{y} is off this {self.width}x{self.height} board")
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


@dataclass
class _File:
    texts: dict[str, str] = field(default_factory=dict)
    boards: dict[str, _Board] = field(default_factory=dict)
    places: list[tuple[int, str, int, int, int]] = field(default_factory=list)
    flags: dict[int, tuple[int, Cell]] = field(default_factory=dict)
    docks: list[tuple[int, tuple[int, int, Direction, int]]] = field(default_factory=list)
    size: tuple[int, int, int] | None = None

    def read(self, number: int, whole: str) -> None:
        line = " ".join(re.sub(r"(^|\s)//.*", "", whole).split())
        if not line or self._is_comment(line):
            return
        word, _, rest = _NOUN.sub(lambda noun: re.sub("[ _-]", "", noun[0]), line).partition(" ")
        word = word.lower().removesuffix(":")
        if word in ("course", "about", "format"):
            self._read_text(word, rest)
        elif word == "quoted":
            self._read_text(*_unquoted(whole))
        elif word not in _LINES:
            self._board(word).add_row(line.lower().split())
        elif match := re.fullmatch(rf"{_LINES[word][0]}(?: #.*)?", rest.lower(), re.ASCII):
            self._read_command(number, word, match.groups())
        else:
            raise BadInput(f"expected a line like: {_LINES[word][1]}")

    def _is_comment(self, line: str) -> bool:
        """`#` is also a pit. A line that could be a mistyped row is read as one, so that it gets an error."""
        first, *rest = line.lower().split()
        if not first.startswith("#"):
            return False
        if first != "#" or not self.boards or _WORD.search(line):
            return True
        as_wide_as_a_row = 1 + len(rest) == (self._board(first).width or 1)
        return not as_wide_as_a_row and not any(map(_MARK.fullmatch, rest))

    def _read_text(self, word: str, text: str) -> None:
        if word in self.texts:
            raise BadInput(f"there are two {word!r} lines")
        if word == "format" and text != str(FORMAT):
            raise BadInput(f"this version reads course format {FORMAT}, not {text[:20]!r}")
        self.texts[word] = text

    def _read_command(self, number: int, word: str, values: tuple[str, ...]) -> None:
        if word == "board":
            if values[0] in self.boards:
                raise BadInput(f"there are two boards called {values[0]!r}")
            self.boards[values[0]] = _Board(number)
        elif word == "size":
            if self.size:
                raise BadInput("there are two 'size' lines")
            self.size = number, int(values[0]), int(values[1])
        elif word == "place":
            self.places.append((number, values[0], int(values[1]), int(values[2]), int(values[3] or 0) // 90))
        elif word == "dock":
            dock, x, y = map(int, values[:3])
            self.docks.append((number, (x, y, Direction(values[3].upper()), dock)))
        elif word == "flag":
            flag, x, y = map(int, values)
            if flag in self.flags:
                raise BadInput(f"there are two flags numbered {flag}")
            if any(cell == (x, y) for _, cell in self.flags.values()):
                raise BadInput(f"there are two flags on {x},{y}")
            self.flags[flag] = number, (x, y)
        elif word == "wall":
            self._board(word).add_walls(*values)
        else:
            self._board(word).add_fixture(_FIXTURES[word], *values)

    def _board(self, word: str) -> _Board:
        if not self.boards:
            raise BadInput(f"expected course, about, place, flag, dock or board, and found {word[:20]!r}")
        return next(reversed(self.boards.values()))


def _unquoted(line: str) -> tuple[str, str]:
    if match := _QUOTED.fullmatch(line):
        with suppress(ValueError):
            # Encoding refuses half a surrogate pair, which JSON allows and nothing can store.
            return match[1].lower(), json.loads(match[2]).encode().decode()
    raise BadInput('expected a line like: quoted course "Either // Or", with a JSON string')


def _parse(text: str) -> _File:
    file = _File()
    for number, line in enumerate(without_fences(text).split("\n"), 1):
        try:
            file.read(number, line)
        except BadInput as error:
            raise error.at(line=number) from None
    for name, board in file.boards.items():
        if not board.height:
            raise BadInput(f"the board {name!r} has no rows", line=board.line)
    return file


def marker_lines(text: str) -> dict[Cell, int]:
    """The line that puts a flag or a dock on each cell. A dock drawn on a board has none."""
    file = _parse(decode(text))
    docks = {(x, y): line for line, (x, y, _, _) in file.docks}
    return docks | {cell: line for line, cell in file.flags.values()}


def _join(file: _File, boards: dict[str, _Board]) -> dict[str, list[Any]]:
    parts: dict[str, list[Any]] = defaultdict(list)
    covered: set[Cell] = set()
    for line, name, left, top, quarters in file.places:
        if name not in boards:
            raise BadInput(f"there is no board called {name!r}; there are {', '.join(boards)}", line=line)
        sides = boards[name].width, boards[name].height
        parts["boards"].append((left, top, *(sides[::-1] if quarters % 2 else sides)))
        for part, element in boards[name].placed(left, top, quarters):
            if part == "floor":
                if element in covered:
                    raise BadInput(
                        f"the board {name!r} overlaps another at {element[0]},{element[1]}", line=line
                    )
                if max(element) >= MAX_SIDE:
                    raise BadInput(f"a course is at most {MAX_SIDE} cells a side", line=line)
                covered.add(element)
            parts[part].append(element)
        for layer in map(in_layers, (Layer.OVERLAY, Layer.WALL)):
            if sum(len(parts[kind.name]) for kind in layer) > MAX_FIXTURES:
                nouns = " and ".join(sorted(f"{kind.noun}s" for kind in layer))
                raise BadInput(f"a course has at most {MAX_FIXTURES} {nouns}", line=line)
    return parts


def _require_numbered(what: str, numbers: list[int], fewest: int) -> None:
    if len(numbers) < fewest:
        raise BadInput(f"a course needs at least {fewest} {what}")
    if sorted(numbers) != list(range(1, len(numbers) + 1)):
        raise BadInput(
            f"number the {what} from 1, each once; they are {', '.join(map(str, sorted(numbers)))}"
        )


def _require_footing(what: str, cell: Cell, floor: set[Cell], pits: list[Cell], line: int) -> None:
    if cell not in floor or cell in pits:
        raise BadInput(f"{what} is on a pit or off the course, at {cell[0]},{cell[1]}", line=line)


def _size(file: _File, floor: set[Cell]) -> tuple[int, int]:
    """As the file gives it, or else just large enough for its boards."""
    across, down = (1 + max(axis) for axis in zip(*floor, strict=True))
    line, width, height = file.size or (None, across, down)
    if max(width, height) > MAX_SIDE:
        raise BadInput(f"a course is at most {MAX_SIDE} cells a side", line=line)
    if width < across or height < down:
        raise BadInput(f"the size is {width}x{height}, and the boards need {across}x{down}", line=line)
    return width, height


@lru_cache(maxsize=1)
def _shipped(text: str) -> dict[str, _Board]:
    return _parse(text).boards


def board_names(shipped_boards: str) -> list[str]:
    return list(_shipped(shipped_boards))


def parse_course(text: str | bytes, shipped_boards: str, *, draft: bool = False) -> Course:
    """A course from its file. It may place its own boards and those of `shipped_boards`.

    A `draft` may still lack its flags and docks.
    """
    file = _parse(decode(text))
    if not file.texts.get("course"):
        raise BadInput("the course has no name; start with a line like: course First Shift")
    if not file.places:
        raise BadInput(f"no board is placed; add a line like: {_LINES['place'][1]}")
    parts = _join(file, _shipped(shipped_boards) | file.boards)
    floor, docks = set(parts.pop("floor")), parts.pop("docks", [])
    for line, (x, y, way, number) in file.docks:
        _require_footing(f"dock {number}", (x, y), floor, parts["pits"], line)
        if any(dock[:2] == (x, y) for dock in docks):
            raise BadInput(f"there are two docks on {x},{y}", line=line)
        docks.append((x, y, way, number))
    docks.sort(key=lambda dock: dock[-1])
    _require_numbered("docks", [dock[-1] for dock in docks], 0 if draft else 2)
    _require_numbered("flag" if not file.flags else "flags", list(file.flags), 0 if draft else 1)
    for number, (line, cell) in file.flags.items():
        if number > MAX_FLAGS:
            raise BadInput(f"flag {number} is past the limit of {MAX_FLAGS}", line=line)
        _require_footing(f"flag {number}", cell, floor, parts["pits"], line)
    width, height = _size(file, floor)
    return Course(
        width,
        height,
        **{part: tuple(dict.fromkeys(elements)) for part, elements in parts.items()},
        flags=tuple(file.flags[number][1] for number in sorted(file.flags)),
        docks=tuple(dock[:-1] for dock in docks),
        gaps=tuple((x, y) for x, y in product(range(width), range(height)) if (x, y) not in floor),
        name=file.texts["course"],
        about=file.texts.get("about", ""),
    )
