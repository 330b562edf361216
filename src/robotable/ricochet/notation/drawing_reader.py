"""Reading text drawings, as people type them and as `drawing` writes them. A route on one is passed over."""

import re
from collections.abc import Iterator

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import Cell, Direction, Wall
from robotable.ricochet.board import Board
from robotable.ricochet.notation.drawing_entries import FLAGS, RULE, Entry, Line, split_entries
from robotable.ricochet.pictures.glyphs import BOXED, CELL, LETTERS, PLAIN, TARGET
from robotable.ricochet.pieces import COLORS, Barrier, Color, Target, TargetColor
from robotable.ricochet.puzzle import Puzzle

_PITCH = CELL + 1
_ACROSS = PLAIN.across + BOXED.across
_UPRIGHT = PLAIN.upright + BOXED.upright
_BLOCK = PLAIN.block + BOXED.block
_POSTS = PLAIN.posts + BOXED.posts + _ACROSS + _UPRIGHT + _BLOCK + " "
_ARROWS = PLAIN.arrows + BOXED.arrows
_PADDING = "(). "
_ROUTE = _ARROWS + BOXED.trails + "0123456789"
_COLORS = {letter.lower(): color for color, letter in LETTERS.items()}
_PIECE = re.compile(rf"([/\\]?)([{''.join(_COLORS)}]?)")

_TARGETS: dict[str, TargetColor] = {**{color: color for color in COLORS}, "any": "any"}


def read_drawings(text: str) -> Iterator[Puzzle]:
    for entry in split_entries(text):
        try:
            yield _read_entry(entry)
        except BadInput as error:
            raise error.at(line=entry.line) from None


def _read_entry(entry: Entry) -> Puzzle:
    if not entry.rows:
        raise diagnosis("drawing_no_board", "no board follows; an 'id:' line goes above its board")
    grid = _Grid(entry.rows)
    board = Board(grid.width, grid.height, tuple(grid.walls), tuple(grid.blocked), tuple(grid.barriers))
    if grid.target is None:
        raise diagnosis(
            "drawing_no_target", "the board has no target; mark its cell with {mark}", mark=TARGET
        )
    if "target" not in entry.fields:
        raise diagnosis(
            "drawing_no_target_color",
            "the target has no colour; add a line like 'target: red' under the board",
        )
    line, color = entry.fields["target"]
    if color.lower() not in _TARGETS:
        raise diagnosis(
            "drawing_target_color",
            "the target's colour must be one of {choices}",
            choices=", ".join(_TARGETS),
            line=line,
        )
    flag_line, flag = entry.fields.get(RULE, (line, "no"))
    if flag.lower() not in FLAGS:
        raise diagnosis("drawing_rule_value", "'must ricochet' is yes or no", line=flag_line)
    name = entry.fields["id"][1] if "id" in entry.fields else None
    try:
        return Puzzle(
            board, grid.robots, Target(grid.target, _TARGETS[color.lower()]), FLAGS[flag.lower()], name
        )
    except BadInput as error:
        raise error.at(line=line) from None


class _Grid:
    def __init__(self, rows: list[Line]) -> None:
        self.width, self.height = len(rows[0][1]) // _PITCH, len(rows) // 2
        self.walls: list[Wall] = []
        self.blocked: set[Cell] = set()
        self.barriers: list[Barrier] = []
        self.robots: dict[Color, Cell] = {}
        self.target: Cell | None = None
        self._fillings: list[tuple[int, set[Cell]]] = []
        # A route always has an arrow between two cells. Without one, a digit was meant as something else.
        routed = any(
            set(row[:: _PITCH if index % 2 else 1]) & set(_ARROWS) for index, (_, row) in enumerate(rows)
        )
        self._not_pieces = str.maketrans("", "", _PADDING + _ROUTE if routed else _PADDING)
        for index, (line, row) in enumerate(rows):
            try:
                self._read_row(index, line, row, last=index == len(rows) - 1)
            except BadInput as error:
                raise error.at(line=line) from None
        for line, cells in self._fillings:
            if not cells <= self.blocked:
                raise diagnosis(
                    "drawing_block_as_wall",
                    "# lies between cells that are not both blocked; walls are | and ---",
                    line=line,
                )

    def _read_row(self, index: int, line: int, row: str, *, last: bool) -> None:
        length = self.width * _PITCH + 1
        if index == 0 and (len(row) != length or not _is_rim(row)):
            raise diagnosis(
                "drawing_top_rim",
                "the top rim should go +---+---+, with {characters} characters to a cell",
                characters=CELL,
            )
        if "\t" in row:
            raise diagnosis("drawing_tab", "there is a tab in the board; use spaces")
        if len(row) != length:
            raise diagnosis(
                "drawing_line_length",
                "this line of the board has {found} characters, and the top rim has {expected}",
                found=len(row),
                expected=length,
            )
        if last and (index % 2 or not _is_rim(row)):
            raise diagnosis(
                "drawing_bottom_rim",
                "the board should end here with a rim like +---+---+, under a row of cells",
            )
        gaps = row[::_PITCH]
        spans = [row[start : start + CELL] for start in range(1, length, _PITCH)]
        if index % 2:
            self._read_cells(index // 2, line, gaps, spans)
        elif index and not last:
            self._read_edges(index // 2 - 1, line, gaps, spans)

    def _read_cells(self, y: int, line: int, gaps: str, spans: list[str]) -> None:
        if gaps[0] not in _UPRIGHT or gaps[-1] not in _UPRIGHT:
            raise diagnosis(
                "drawing_cells_expected",
                "expected a row of cells with | at both ends; rows of cells and of walls take turns",
            )
        for x, gap in enumerate(gaps[1:-1]):
            if gap in _UPRIGHT:
                self.walls.append((x, y, Direction.E))
            elif gap in _BLOCK:
                self._fillings.append((line, {(x, y), (x + 1, y)}))
            elif gap not in _ARROWS + " ":
                raise diagnosis(
                    "drawing_between_cells",
                    "{found} lies between the cells [{x}, {y}] and [{next}, {y}]; only | goes there",
                    found=repr(gap),
                    x=x,
                    y=y,
                    next=x + 1,
                )
        for x, span in enumerate(spans):
            self._read_cell(x, y, span)

    def _read_edges(self, y: int, line: int, gaps: str, spans: list[str]) -> None:
        if gaps[0] == PLAIN.upright:  # Or a row of empty cells would pass for one without walls.
            raise diagnosis(
                "drawing_walls_expected",
                "expected a line that starts with +; rows of cells and of walls take turns",
            )
        for x, span in enumerate(spans):
            marks = set(span) - {" "}
            if marks and marks <= set(_ACROSS):
                self.walls.append((x, y, Direction.S))
            elif marks and marks <= set(_BLOCK):
                self._fillings.append((line, {(x, y), (x, y + 1)}))
            elif not marks <= set(_ARROWS):
                raise diagnosis(
                    "drawing_under_cell",
                    "{found} lies under the cell [{x}, {y}]; only --- goes there",
                    found=repr(span),
                    x=x,
                    y=y,
                )
        if stray := next((gap for gap in gaps if gap not in _POSTS), None):
            raise diagnosis(
                "drawing_at_corner",
                "{found} lies at a corner of cells; only + or . goes there",
                found=repr(stray),
            )

    def _read_cell(self, x: int, y: int, span: str) -> None:
        marks = span.translate(self._not_pieces)
        if marks and set(marks) <= set(_BLOCK):
            self.blocked.add((x, y))
            return
        if TARGET in marks:
            if self.target:
                raise diagnosis(
                    "drawing_several_targets",
                    "there is a second target at [{x}, {y}]; a puzzle cannot have several targets",
                    x=x,
                    y=y,
                )
            self.target = x, y
        piece = _PIECE.fullmatch(marks.replace(TARGET, "", 1))
        if not piece or (piece[1] and not piece[2]):
            robots = " ".join(LETTERS.values())
            raise diagnosis(
                "drawing_in_cell",
                "the cell [{x}, {y}] has {found}; use a robot ({robots}), *, ###, or a barrier like /g",
                x=x,
                y=y,
                found=repr(span),
                robots=robots,
            )
        slant, color = piece[1], _COLORS.get(piece[2])
        if color and slant:
            self.barriers.append((x, y, "/" if slant == "/" else "\\", color))
        elif color in self.robots:
            raise diagnosis(
                "drawing_second_robot",
                "there is a second {color} robot at [{x}, {y}]; black is K, and the target is *",
                color=color,
                x=x,
                y=y,
            )
        elif color:
            self.robots[color] = x, y


def _is_rim(row: str) -> bool:
    return all(mark in (_ACROSS if at % _PITCH else _POSTS) for at, mark in enumerate(row))
