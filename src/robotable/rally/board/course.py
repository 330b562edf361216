"""The course: its floor, walls, flags and docks (R1)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from robotable.core.errors import diagnosis
from robotable.core.grid import Cell, Direction, Wall, Walls, ahead, inside
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.drawing import draw_course
from robotable.rally.board.elements import ELEMENTS, Field, Layer, Values, in_layers
from robotable.rally.board.svg import course_svg

MAX_SIDE = 64
MAX_BEAMS = 3
BOARD_SIDE = 12
# The parts of a course that turn with their board. Flags stay where they are.
PRINTED_PARTS = (*(element.name for element in ELEMENTS), "walls", "docks")

Area = tuple[int, int, int, int]
Facing = tuple[int, int, Direction]
Gear = tuple[int, int, Literal["left", "right"]]
Pusher = tuple[int, int, Direction, tuple[int, ...]]
Timed = tuple[int, int, tuple[int, ...]]
Laser = tuple[int, int, Direction, int]


@dataclass(frozen=True)
class Course:
    """A race course. Raises `BadInput` if its parts do not fit together.

    Each element starts with its cell's x and y. `elements.py` has the table of them.

    Courses are equal if they have the same name, description and layout. Only flags and docks have an
    order, and a wall is the same from either side.
    """

    width: int
    """In cells."""
    height: int
    """In cells."""
    walls: tuple[Wall, ...] = ()
    """Each is x, y and a side of that cell."""
    pits: tuple[Cell, ...] = ()
    """Each is x and y."""
    belts: tuple[Facing, ...] = ()
    """Each is x, y and the way out."""
    express: tuple[Facing, ...] = ()
    """Express belts. Each is x, y and the way out."""
    gears: tuple[Gear, ...] = ()
    """Each is x, y and the way that it turns a robot."""
    pushers: tuple[Pusher, ...] = ()
    """Each is x, y, the way that it pushes, and its registers."""
    lasers: tuple[Laser, ...] = ()
    """Each is x, y, the way that it fires, and its number of beams."""
    repairs: tuple[Cell, ...] = ()
    """Repair sites. Each is x and y."""
    upgrades: tuple[Cell, ...] = ()
    """Repair sites that also give an option card. Each is x and y."""
    flags: tuple[Cell, ...] = ()
    """In the order of the race. Each is x and y."""
    docks: tuple[Facing, ...] = ()
    """In the order of their numbers. Each is x, y and the way that its robot faces."""
    gaps: tuple[Cell, ...] = ()
    """The cells of the rectangle that no board covers."""
    name: str = ""
    """The name that players see."""
    about: str = ""
    """A line of description."""
    boards: tuple[Area, ...] = field(default=(), compare=False)
    """The x, y, width and height of each board."""
    crushers: tuple[Timed, ...] = ()
    """Each is x, y and the registers in which it crushes."""
    trap_doors: tuple[Timed, ...] = ()
    """Each is x, y and the registers for the whole of which it is a pit."""

    def __post_init__(self) -> None:
        if not (1 <= self.width <= MAX_SIDE and 1 <= self.height <= MAX_SIDE):
            raise diagnosis(
                "course_size",
                "the course is {size}; sides run from 1 to {most}",
                size=f"{self.width}x{self.height}",
                most=MAX_SIDE,
            )
        for part in ("walls", "docks", *(e.name for e in ELEMENTS if Field.WAY in e.fields.values())):
            # A program may write a direction as a plain letter.
            elements = tuple((x, y, Direction(way), *rest) for x, y, way, *rest in getattr(self, part))
            object.__setattr__(self, part, elements)
        for part in (*PRINTED_PARTS, "flags"):
            for cell in self._cells(part):
                if not self.contains(cell):
                    raise diagnosis("off_the_course", "{cell} is off the course", cell=list(cell)).within(
                        part
                    )
        floors = (element.name for element in in_layers(Layer.FLOOR))
        if twice := _repeated(self._cells(*floors)):
            raise diagnosis("two_floors", "the cell {cell} has two kinds of floor", cell=list(twice))
        if twice := _repeated(self._cells("docks")):
            raise diagnosis("two_docks", "the cell {cell} has two docks", cell=list(twice))
        if twice := _repeated(self.flags):
            raise diagnosis("two_flags", "the cell {cell} has two flags", cell=list(twice))
        for part in ("flags", "docks"):
            for cell in filter(self.deadly, self._cells(part)):
                raise diagnosis("on_a_pit", "{cell} is a pit", cell=list(cell)).within(part)
        for element in in_layers(Layer.OVERLAY, Layer.WALL):
            for cell, values in element.on(self):
                for kind, value in zip(element.fields.values(), values, strict=True):
                    _require_in_range(element.noun, cell, kind, value)

    def __hash__(self) -> int:
        # Caches look courses up very often. The whole floor is slow to hash, but a frozenset keeps its hash.
        return hash((self.width, self.height, self.flags, self._pits, self._belt_cells))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Course):
            return NotImplemented
        if self._ordered() != other._ordered():
            return False
        unordered = (*(element.name for element in ELEMENTS), "gaps")
        parts = ((getattr(self, part), getattr(other, part)) for part in unordered)
        return all(ours == theirs or Counter(ours) == Counter(theirs) for ours, theirs in parts) and (
            self.walls == other.walls or self._borders() == other._borders()
        )

    def __repr__(self) -> str:
        size = f"{self.width}x{self.height}"
        return f"<Course {self.name!r} {size}, flags: {len(self.flags)}, docks: {len(self.docks)}>"

    def __str__(self) -> str:
        return draw_course(self)

    def _repr_svg_(self) -> str:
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
    def _belt_cells(self) -> frozenset[Cell]:
        return frozenset(self.belt_exits)

    @cached_property
    def _by_cell(self) -> dict[Cell, dict[str, list[Values]]]:
        found: dict[Cell, dict[str, list[Values]]] = defaultdict(dict)
        for element in ELEMENTS:
            for cell, values in element.on(self):
                found[cell].setdefault(element.name, []).append(values)
        return dict(found)

    @cached_property
    def timed(self) -> bool:
        """Whether the floor acts differently in different registers."""
        return any(getattr(self, e.name) for e in ELEMENTS if Field.REGISTERS in e.fields.values())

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

    def with_flags(self, flags: tuple[Cell, ...]) -> "Course":
        """A cheap copy. It is not checked: in play a flag may have fallen, or share a cell with another."""
        course = copy(self)
        vars(course).update(flags=flags)
        for stale in ("sites", "_by_register"):
            vars(course).pop(stale, None)
        return course

    def elements_at(self, cell: Cell) -> Mapping[str, list[Values]]:
        """The values of each element on a cell, by the element's name."""
        return self._by_cell.get(cell, {})

    def contains(self, cell: Cell) -> bool:
        return inside(cell, self.width, self.height) and cell not in self._gaps

    def deadly(self, cell: Cell) -> bool:
        """Whether a cell is a pit or off the course (R18)."""
        return cell in self._pits or not self.contains(cell)

    @cached_property
    def _by_register(self) -> dict[int, "Course"]:
        """Copies for the time before register 1, for each register, and for the clean-up."""
        copies = {register: copy(self) for register in range(-1, REGISTERS + 1)}
        for register, course in copies.items():
            cells = frozenset((x, y) for x, y, registers in self.trap_doors if register + 1 in registers)
            vars(course).update(open_cells=cells, _by_register=copies)
        return copies

    @cached_property
    def open_cells(self) -> frozenset[Cell]:
        """The cells that are pits for now. There are none, except on a course that `during` has given."""
        return frozenset()

    def during(self, register: int) -> "Course":
        """The course to move robots on in a register, counted from 0. It is equal, but has `open_cells`."""
        return self._by_register[register] if self.trap_doors else self

    def falls_at(self, cell: Cell) -> bool:
        """Whether a robot on this cell falls now. See `during`."""
        return cell in self.open_cells or self.deadly(cell)

    def walled(self, cell: Cell, direction: Direction) -> bool:
        """Whether a wall stands on this side of a cell (R17)."""
        return self._walls.blocks(cell, direction)

    def line(self, start: Cell, direction: Direction) -> Iterator[Cell]:
        """The cells from `start`, itself included, to the first wall or the end of the course."""
        cell = start
        while self.contains(cell):
            yield cell
            if self.walled(cell, direction):
                return
            cell = ahead(cell, direction)


def _require_in_range(noun: str, cell: Cell, kind: Field, value: Any) -> None:
    if kind is Field.REGISTERS and not (value and all(1 <= register <= REGISTERS for register in value)):
        raise diagnosis(
            "element_registers",
            "the {element} at {cell} needs registers from 1 to {most}",
            element=noun,
            cell=list(cell),
            most=REGISTERS,
        )
    if kind is Field.BEAMS and not 1 <= value <= MAX_BEAMS:
        raise diagnosis(
            "element_beams",
            "the {element} at {cell} needs 1 to {most} beams",
            element=noun,
            cell=list(cell),
            most=MAX_BEAMS,
        )


def _repeated(cells: Iterable[Cell]) -> Cell | None:
    seen = set()
    for cell in cells:
        if cell in seen:
            return cell
        seen.add(cell)
    return None
