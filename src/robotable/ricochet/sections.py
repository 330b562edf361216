"""The printed board sections, and the boards that four of them make (Q1)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import filterfalse, product, starmap
from typing import Literal, cast

from robotable.core.grid import Cell, Direction, Wall, turn_cell
from robotable.core.randomness import Dice
from robotable.ricochet.board import Board
from robotable.ricochet.pieces import Barrier, Color, Slant, TargetColor

SIDE = 16
CENTRE = ((7, 7), (7, 8), (8, 7), (8, 8))

Symbol = Literal["circle", "triangle", "square", "hexagon", "vortex"]


@dataclass(frozen=True)
class Destination:
    """A printed destination, and equally the chip that shows it."""

    at: Cell
    """Its cell."""
    color: TargetColor
    """The robot that must reach it, or `any`."""
    symbol: Symbol
    """The shape that is printed on it."""


@cache
def _faces() -> dict[str, list[list[str]]]:
    faces: dict[str, list[list[str]]] = {}
    for line in files(__package__).joinpath("sections.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            rows = faces[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            rows.append(line.split())
    return faces


@cache
def lay(face: str, quarters: int) -> tuple[Board, tuple[Destination, ...]]:
    """The board with only this face on it, so many corners clockwise from the north-west."""
    return _laid([(quarters, face)])


def assemble(faces: Sequence[str]) -> tuple[Board, tuple[Destination, ...]]:
    """The board with these faces, such as `"1A"`, placed clockwise from the north-west."""
    return _laid(enumerate(faces))


def _laid(corners: Iterable[tuple[int, str]]) -> tuple[Board, tuple[Destination, ...]]:
    walls, barriers, destinations = (sum(part, ()) for part in zip(*starmap(_printed, corners), strict=True))
    return Board(SIDE, SIDE, walls, CENTRE, barriers), destinations


@cache
def _printed(
    quarters: int, face: str
) -> tuple[tuple[Wall, ...], tuple[Barrier, ...], tuple[Destination, ...]]:
    walls: list[Wall] = []
    barriers: list[Barrier] = []
    destinations = []
    for place, mark, *rest in _faces()[face]:
        cell = turn_cell((ord(place[0]) - ord("a"), int(place[1]) - 1), SIDE, SIDE, quarters)
        if mark in ("/", "\\"):
            slant: Slant = "/" if (mark == "/") == (quarters % 2 == 0) else "\\"
            barriers.append((*cell, slant, cast(Color, rest[0])))
            continue
        walls += [(*cell, Direction(side).turned(quarters)) for side in mark]
        if rest:
            destinations.append(Destination(cell, cast(TargetColor, rest[0]), cast(Symbol, rest[1])))
    return tuple(walls), tuple(barriers), tuple(destinations)


def free_cells(board: Board, destinations: Iterable[Destination]) -> list[Cell]:
    """The cells where a robot may be placed (Q2). Seeded deals depend on the order."""
    taken = {*board.blocked, *(barrier[:2] for barrier in board.barriers), *(d.at for d in destinations)}
    return list(filterfalse(taken.__contains__, product(range(board.width), range(board.height))))


def deal_faces(dice: Dice, *, barriers: bool) -> tuple[str, ...]:
    """One face from each group. A table that asks for barriers gets at least one `D` face."""
    while True:
        faces = tuple(group + dice.choice("ABCD" if barriers else "ABC") for group in dice.shuffled("1234"))
        if not barriers or any(face.endswith("D") for face in faces):
            return faces
