"""The course: its floor, walls, flags and docks (R1)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from robotable.core.errors import BadInput
from robotable.core.grid import Cell, Direction, Wall, Walls, ahead, inside
from robotable.rally.board.cards import REGISTERS

MAX_SIDE = 64
MAX_BEAMS = 3
BOARD_SIDE = 12
FLOORS = ("pits", "belts", "express", "gears", "repairs", "upgrades")

Area = tuple[int, int, int, int]
Facing = tuple[int, int, Direction]
Gear = tuple[int, int, Literal["left", "right"]]
Pusher = tuple[int, int, Direction, tuple[int, ...]]
Laser = tuple[int, int, Direction, int]


@dataclass(frozen=True)
class Course:
    """A race course. Raises `BadInput` if its parts do not fit together.

    Each element starts with its cell's x and y. A belt then gives its exit, a pusher the way it pushes
    and its registers, a laser the way it fires and its beams, and a dock the way its robot faces.
    `gaps` are the cells of the rectangle that no board covers, and `boards` gives the x, y, width and
    height of each board.

    Courses are equal if they have the same name, description and layout. Only flags and docks have an
    order, and a wall is the same from either side.
    """

    width: int
    height: int
    walls: tuple[Wall, ...] = ()
    pits: tuple[Cell, ...] = ()
    belts: tuple[Facing, ...] = ()
    express: tuple[Facing, ...] = ()
    gears: tuple[Gear, ...] = ()
    pushers: tuple[Pusher, ...] = ()
    lasers: tuple[Laser, ...] = ()
    repairs: tuple[Cell, ...] = ()
    upgrades: tuple[Cell, ...] = ()
    flags: tuple[Cell, ...] = ()
    docks: tuple[Facing, ...] = ()
    gaps: tuple[Cell, ...] = ()
    name: str = ""
    about: str = ""
    boards: tuple[Area, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if not (1 <= self.width <= MAX_SIDE and 1 <= self.height <= MAX_SIDE):
            raise BadInput(f"the course is {self.width}x{self.height}; sides run from 1 to {MAX_SIDE}")
        for part in ("walls", "belts", "express", "pushers", "lasers", "docks"):
            # A program may write a direction as a plain letter.
            elements = tuple((x, y, Direction(way), *rest) for x, y, way, *rest in getattr(self, part))
            object.__setattr__(self, part, elements)
        for part in (*FLOORS, "walls", "pushers", "lasers", "flags", "docks"):
            for cell in self._cells(part):
                if not self.contains(cell):
                    raise BadInput(f"{part}: {list(cell)} is off the course")
        _require_distinct(self._cells(*FLOORS), "has two kinds of floor")
        _require_distinct(self._cells("docks"), "has two docks")
        _require_distinct(self.flags, "has two flags")
        for part in ("flags", "docks"):
            for cell in filter(self.deadly, self._cells(part)):
                raise BadInput(f"{part}: {list(cell)} is a pit")
        for x, y, _, registers in self.pushers:
            if not registers or not all(1 <= register <= REGISTERS for register in registers):
                raise BadInput(f"the pusher at [{x}, {y}] needs registers from 1 to {REGISTERS}")
        for x, y, _, beams in self.lasers:
            if not 1 <= beams <= MAX_BEAMS:
                raise BadInput(f"the laser at [{x}, {y}] needs 1 to {MAX_BEAMS} beams")

    def __hash__(self) -> int:
        # Bots look distances up by course thousands of times a turn, and the whole floor is slow to hash.
        return hash((self.width, self.height, self.flags))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Course):
            return NotImplemented
        if self._ordered() != other._ordered():
            return False
        parts = (
            (getattr(self, part), getattr(other, part)) for part in (*FLOORS, "pushers", "lasers", "gaps")
        )
        return all(ours == theirs or Counter(ours) == Counter(theirs) for ours, theirs in parts) and (
            self.walls == other.walls or self._borders() == other._borders()
        )

    def __repr__(self) -> str:
        size = f"{self.width}x{self.height}"
        return f"<Course {self.name!r} {size}, flags: {len(self.flags)}, docks: {len(self.docks)}>"

    def __str__(self) -> str:
        from robotable.rally.board.drawing import draw_course

        return draw_course(self)

    def _repr_svg_(self) -> str:
        from robotable.rally.board.svg import course_svg

        return course_svg(self)

    def _ordered(self) -> tuple[object, ...]:
        return self.width, self.height, self.flags, self.docks, self.name, self.about

    def _borders(self) -> set[frozenset[Cell]]:
        return {frozenset({(x, y), ahead((x, y), side)}) for x, y, side in self.walls}

    def _cells(self, *parts: str) -> Iterator[Cell]:
        return ((element[0], element[1]) for part in parts for element in getattr(self, part))

    @cached_property
    def _walls(self) -> Walls:
        return Walls(self.walls)

    @cached_property
    def _gaps(self) -> frozenset[Cell]:
        return frozenset(self.gaps)

    @cached_property
    def _pits(self) -> frozenset[Cell]:
        return frozenset(self.pits)

    @cached_property
    def express_exits(self) -> dict[Cell, Direction]:
        return {(x, y): way for x, y, way in self.express}

    @cached_property
    def belt_exits(self) -> dict[Cell, Direction]:
        """The exits of belts of both kinds."""
        return {(x, y): way for x, y, way in self.belts} | self.express_exits

    @cached_property
    def gear_turns(self) -> dict[Cell, int]:
        return {(x, y): 1 if way == "right" else -1 for x, y, way in self.gears}

    @cached_property
    def sites(self) -> frozenset[Cell]:
        """The cells that take an archive marker and repair (R31, R34)."""
        return frozenset((*self.flags, *self.repairs, *self.upgrades))

    @cached_property
    def beams(self) -> Counter[Cell]:
        """How many beams of board lasers cross each cell, when no robot is in their way (R27)."""
        crossing: Counter[Cell] = Counter()
        for x, y, way, beams in self.lasers:
            crossing.update(dict.fromkeys(self.line((x, y), way), beams))
        return crossing

    def contains(self, cell: Cell) -> bool:
        return inside(cell, self.width, self.height) and cell not in self._gaps

    def deadly(self, cell: Cell) -> bool:
        """R18."""
        return cell in self._pits or not self.contains(cell)

    def during(self, register: int) -> "Course":
        """The course to move robots on in a register, counted from 0."""
        return self

    def falls_at(self, cell: Cell) -> bool:
        """Whether a robot on this cell falls now. See `during`."""
        return self.deadly(cell)

    def walled(self, cell: Cell, direction: Direction) -> bool:
        """R17."""
        return self._walls.blocks(cell, direction)

    def line(self, start: Cell, direction: Direction) -> Iterator[Cell]:
        """The cells from `start`, itself included, to the first wall or the end of the course."""
        cell = start
        while self.contains(cell):
            yield cell
            if self.walled(cell, direction):
                return
            cell = ahead(cell, direction)


def _require_distinct(cells: Iterable[Cell], fault: str) -> None:
    seen = set()
    for cell in cells:
        if cell in seen:
            raise BadInput(f"the cell {list(cell)} {fault}")
        seen.add(cell)
