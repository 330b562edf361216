"""The board code: a whole puzzle in a few URL-safe characters, such as `rr1-...`.

People keep codes, so version 1 is frozen, and with it the tables below and the printed faces.
docs/reference/puzzle-files.md gives the layout of its bits.
"""

import re
from binascii import crc_hqx
from collections.abc import Iterable, Sequence
from typing import TypeVar

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import Cell, Direction, Wall
from robotable.ricochet.board import Board
from robotable.ricochet.notation.printed import Layout, find_layout
from robotable.ricochet.pieces import Color, Slant, Target, TargetColor
from robotable.ricochet.puzzle import Puzzle, require_puzzle

T = TypeVar("T")

CODE = re.compile(r"(?<![a-z0-9])rr([0-9]+|[il])-([a-z0-9]*)", re.IGNORECASE | re.ASCII)

_PREFIX = "rr1-"
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's base 32, which has no look-alikes.
_LOOK_ALIKES = str.maketrans("ilo", "110")
_CHECK_DIGITS = 4

_FLAG = (False, True)
_FACES = range(16)
_SIDES = range(1, 33)
_COLORS: tuple[Color, ...] = ("red", "green", "blue", "yellow", "black")
_TARGET_COLORS: tuple[TargetColor, ...] = (*_COLORS, "any")
_SLANTS: tuple[Slant, ...] = ("/", "\\")


def to_code(puzzle: Puzzle) -> str:
    """The puzzle's board code: its board, robots, target and rules, but not its `id`.

    It has 24 characters at most on a printed board, and needs no escaping in a URL.
    """
    require_puzzle(puzzle, "to_code")
    bits = _Writer()
    _write_board(bits, puzzle.board)
    cells = _cells(puzzle.board.width, puzzle.board.height)
    for color in _COLORS:
        bits.choice(_FLAG, color in puzzle.robots)
        if color in puzzle.robots:
            bits.choice(cells, puzzle.robots[color])
    bits.choice(cells, puzzle.target.at)
    bits.choice(_TARGET_COLORS, puzzle.target.color)
    bits.choice(_FLAG, puzzle.must_ricochet)
    body = _digits(bits.text)
    return _PREFIX + body + _check(body)


def from_code(version: str, digits: str) -> Puzzle:
    """The puzzle in a code, given as the two groups of `CODE`."""
    if version.lower().translate(_LOOK_ALIKES) != "1":
        raise diagnosis(
            "code_version",
            "the board code is of version {version}: mistyped, or from a newer Robotable",
            version=version[:9],
        )
    digits = digits.lower().translate(_LOOK_ALIKES)
    body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
    if not set(body) <= set(_DIGITS) or check != _check(body):
        raise _damaged()
    bits = _Reader("".join(f"{_DIGITS.index(digit):05b}" for digit in body))
    board = _read_board(bits)
    cells = _cells(board.width, board.height)
    robots = {color: bits.choice(cells) for color in _COLORS if bits.choice(_FLAG)}
    target = Target(bits.choice(cells), bits.choice(_TARGET_COLORS))
    must_ricochet = bits.choice(_FLAG)
    bits.finish()
    return Puzzle(board, robots, target, must_ricochet)


def _write_board(bits: "_Writer", board: Board) -> None:
    layout = find_layout(board)
    bits.choice(_FLAG, layout is not None)
    if layout:
        for face in layout.faces:
            bits.choice(_FACES, face)
        bits.choice(_FLAG, layout.fenced)
        bits.choice(_FLAG, layout.barriers)
        return
    bits.choice(_SIDES, board.width)
    bits.choice(_SIDES, board.height)
    cells = _cells(board.width, board.height)
    bits.subset(_edges(cells), board.walls)
    bits.subset(cells, board.blocked)
    barriers = {(x, y): (slant, color) for x, y, slant, color in board.barriers}
    bits.subset(cells, barriers)
    for slant, color in (barriers[cell] for cell in cells if cell in barriers):
        bits.choice(_SLANTS, slant)
        bits.choice(_COLORS, color)


def _read_board(bits: "_Reader") -> Board:
    if bits.choice(_FLAG):
        faces = tuple(bits.choice(_FACES) for _ in range(4))
        return Layout(faces, fenced=bits.choice(_FLAG), barriers=bits.choice(_FLAG)).build()[0]
    width, height = bits.choice(_SIDES), bits.choice(_SIDES)
    cells = _cells(width, height)
    walls, blocked = bits.subset(_edges(cells)), bits.subset(cells)
    barriers = tuple((*cell, bits.choice(_SLANTS), bits.choice(_COLORS)) for cell in bits.subset(cells))
    return Board(width, height, walls, blocked, barriers)


def _cells(width: int, height: int) -> list[Cell]:
    return [(x, y) for y in range(height) for x in range(width)]


def _edges(cells: list[Cell]) -> list[Wall]:
    return [(*cell, side) for cell in cells for side in (Direction.E, Direction.S)]


def _digits(bits: str) -> str:
    return "".join(_DIGITS[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5))


def _check(body: str) -> str:
    """A CRC-16, which catches every wrong character and every swap of two neighbours."""
    return _digits(f"{crc_hqx((_PREFIX + body).encode(), 0xFFFF):020b}")


def _damaged() -> BadInput:
    return diagnosis("code_damaged", "the board code is mistyped or cut off")


def _width(options: Sequence[object]) -> int:
    return (len(options) - 1).bit_length()


class _Writer:
    def __init__(self) -> None:
        self.text = ""

    def choice(self, options: Sequence[T], chosen: T) -> None:
        self.text += f"{options.index(chosen):0{_width(options)}b}"

    def subset(self, options: Sequence[T], chosen: Iterable[T]) -> None:
        """How many there are, then the distance from each to the next: walls are sparse."""
        members = set(chosen)
        self._gamma(len(members) + 1)
        last = -1
        for index, option in enumerate(options):
            if option in members:
                self._gamma(index - last)
                last = index

    def _gamma(self, number: int) -> None:
        self.text += "0" * (number.bit_length() - 1) + f"{number:b}"


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def choice(self, options: Sequence[T]) -> T:
        return self._pick(options, self._number(_width(options)))

    def subset(self, options: Sequence[T]) -> tuple[T, ...]:
        members, index = [], -1
        for _ in range(self._gamma() - 1):
            index += self._gamma()
            members.append(self._pick(options, index))
        return tuple(members)

    def finish(self) -> None:
        padding = self._text[self._at :]
        if len(padding) >= 5 or "1" in padding:
            raise _damaged()

    def _pick(self, options: Sequence[T], index: int) -> T:
        if index >= len(options):
            raise _damaged()
        return options[index]

    def _gamma(self) -> int:
        zeros = 0
        while not self._number(1):
            zeros += 1
        return 1 << zeros | self._number(zeros)

    def _number(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._text):
            raise _damaged()
        return int(self._text[start : self._at] or "0", 2)
