"""A Ricochet Robots board, and how one robot slides on it (Q4, Q11)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from robotable.core.errors import BadInput, Refusal
from robotable.core.grid import Cell, Direction, Wall, Walls, ahead, inside

Color = Literal["red", "green", "blue", "yellow", "black"]
COLORS: tuple[Color, ...] = get_args(Color)
Slant = Literal["/", "\\"]
Barrier = tuple[int, int, Slant, Color]

MIN_SIDE, MAX_SIDE = 2, 32


def deflected(direction: Direction, slant: Slant) -> Direction:
    """Q11: `/` turns a northbound robot east."""
    return direction.turned(1 if (direction in "NS") == (slant == "/") else -1)


@dataclass(frozen=True)
class Board:
    """A walled rectangle. Boards with the same walls are equal, from whichever side they were given.

    `walls` are `(x, y, side)`, `blocked` cells cannot be entered, and `barriers` are
    `(x, y, slant, color)`. Raises `BadInput` for anything off the board.
    """

    width: int
    height: int
    walls: tuple[Wall, ...] = ()
    blocked: tuple[Cell, ...] = ()
    barriers: tuple[Barrier, ...] = ()

    def __post_init__(self) -> None:
        if not (MIN_SIDE <= self.width <= MAX_SIDE and MIN_SIDE <= self.height <= MAX_SIDE):
            size = f"{self.width}x{self.height}"
            raise BadInput(f"the board is {size}; sides run from {MIN_SIDE} to {MAX_SIDE}")
        object.__setattr__(self, "walls", tuple(sorted(set(self._inner_walls()))))
        object.__setattr__(self, "blocked", tuple(sorted({(x, y) for x, y in self.blocked})))
        object.__setattr__(self, "barriers", tuple(sorted({(*barrier,) for barrier in self.barriers})))
        for cell in self.blocked:
            self._require_inside(cell, "the blocked cell")
        self._check_barriers()

    def _inner_walls(self) -> Iterable[Wall]:
        """Each wall as the east or south side of a cell. The rim is always walled, so it is left out."""
        for x, y, letter in self.walls:
            self._require_inside((x, y), "the wall")
            if letter not in tuple(Direction):
                raise BadInput(f"the wall at [{x}, {y}] has the side {letter!r}; use N, E, S or W")
            side = Direction(letter)
            beyond = ahead((x, y), side)
            if inside(beyond, self.width, self.height):
                yield (x, y, side) if side in "ES" else (*beyond, side.turned(2))

    def _check_barriers(self) -> None:
        taken = set(self.blocked)
        for x, y, slant, color in self.barriers:
            self._require_inside((x, y), "the barrier")
            if slant not in get_args(Slant) or color not in COLORS:
                raise BadInput(f"the barrier at [{x}, {y}] needs a slant, / or \\, and a robot's colour")
            if (x, y) in taken:
                raise BadInput(f"the barrier at [{x}, {y}] is on a blocked cell or on another barrier")
            taken.add((x, y))

    def _require_inside(self, cell: Cell, what: str) -> None:
        if not inside(cell, self.width, self.height):
            raise BadInput(f"{what} at {list(cell)} is off the {self.width}x{self.height} board")

    @cached_property
    def _walls(self) -> Walls:
        return Walls(self.walls)

    @cached_property
    def _barriers(self) -> dict[Cell, tuple[Slant, Color]]:
        return {(x, y): (slant, color) for x, y, slant, color in self.barriers}

    def _stops(self, cell: Cell, direction: Direction) -> bool:
        beyond = ahead(cell, direction)
        return (
            self._walls.blocks(cell, direction)
            or not inside(beyond, self.width, self.height)
            or beyond in self.blocked
        )

    def slide(
        self, color: Color, start: Cell, direction: Direction, others: Collection[Cell] = ()
    ) -> tuple[Cell, ...]:
        """The corners of a robot's slide: its start, each barrier that turns it, and where it rests.

        `others` are the cells of the other robots. Raises `Refusal` if the move is illegal.
        """
        cell, corners = start, [start]
        heading = first = Direction(direction)
        while not self._stops(cell, heading) and ahead(cell, heading) not in others:
            cell = ahead(cell, heading)
            barrier = self._barriers.get(cell)
            if barrier and barrier[1] != color:
                heading = deflected(heading, barrier[0])
                corners.append(cell)
            # Slides are reversible, so the only loop is the one back through the start.
            if cell == start and heading == first:
                raise Refusal("endless_move", f"The {color} robot would never stop.")
        if cell == start:
            raise Refusal("goes_nowhere", f"The {color} robot would end where it began.")
        if cell in self._barriers:
            raise Refusal("ends_on_barrier", f"The {color} robot may not stop on a barrier.")
        return (*corners, cell)
