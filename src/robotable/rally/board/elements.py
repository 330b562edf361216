"""The table of board elements.

Equality, turning a board, course files, turn files, the drawings, the checker and observations all read
this table. A new element also needs a field on `Course`, a rule in `floor.py` if it acts, and a row in the
browser's table, `web/rally/elements.js`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from robotable.core.grid import Cell, Direction
from robotable.rally.board import shapes

ARROWS = dict(zip(Direction, "^>v<", strict=True))

# What follows an element's cell: one value for each of its fields.
Values = tuple[Any, ...]


class Field(Enum):
    """A kind of value that an element may have."""

    WAY = auto()  # A `Direction`. It alone changes when a board turns.
    TURN = auto()  # "left" or "right".
    BEAMS = auto()  # From 1 to 3.
    REGISTERS = auto()  # A tuple of the registers in which it acts, counted from 1.


class Layer(Enum):
    """Where in its cell an element is, from the bottom up."""

    FLOOR = auto()  # A cell has at most one. A course file gives it as a mark in a row.
    OVERLAY = auto()  # It shares its cell with any floor. A course file gives it a line.
    WALL = auto()  # As an overlay, but it hangs on the wall behind it. Its first field is its way.


@dataclass(frozen=True, eq=False)
class Element:
    """One kind of thing on a board."""

    name: str
    """Its field on `Course`, its key in a turn file, and the type of the beat that shows it acting."""
    noun: str
    """Its name in messages. Without spaces, this starts its line in a course file."""
    layer: Layer
    draw: Callable[..., None]
    """Its function in `shapes`."""
    mark: Callable[..., str]
    """Gives its mark in a text map, from its values."""
    legend: str = ""
    """What the key under a text map says of its mark."""
    fields: Mapping[str, Field] = field(default_factory=dict)
    """What follows its x and y, with the name that messages give each."""
    acts: int = 0
    """Its place in the register phase (R14): before the cards if negative, and after them if positive."""
    danger: int = 0
    """What it adds to the score of a flag beside it: 1 for a nuisance, 2 if it can destroy a robot."""
    upset: str = ""
    """How the checker says that it keeps robots from ending a register on a flag."""

    @property
    def keyword(self) -> str:
        return self.noun.replace(" ", "")

    def on(self, course: shapes.Drawable) -> Iterator[tuple[Cell, Values]]:
        """The cell and the values of each one on a course."""
        return (((entry[0], entry[1]), entry[2:]) for entry in getattr(course, self.name))

    def value(self, kind: Field, values: Values) -> Any:
        """Its value of this kind, or None if it has no such field."""
        return dict(zip(self.fields.values(), values, strict=True)).get(kind)


ELEMENTS = (
    Element("pits", "pit", Layer.FLOOR, shapes.pit, mark=lambda: "#", legend="# pit", danger=2),
    Element(
        "belts",
        "belt",
        Layer.FLOOR,
        shapes.belt,
        mark=lambda way: ARROWS[way],
        legend="> belt",
        fields={"exit": Field.WAY},
        acts=2,
        upset="belts carry a robot off it",
    ),
    Element(
        "express",
        "express belt",
        Layer.FLOOR,
        shapes.express_belt,
        mark=lambda way: ARROWS[way] * 2,
        legend=">> express",
        fields={"exit": Field.WAY},
        acts=1,
        upset="belts carry a robot off it",
    ),
    Element(
        "gears",
        "gear",
        Layer.FLOOR,
        shapes.gear,
        mark=lambda turn: turn[0],
        legend="r l gears",
        fields={"left or right": Field.TURN},
        acts=4,
    ),
    Element("repairs", "repair site", Layer.FLOOR, shapes.repair_site, mark=lambda: "+", legend="+ * sites"),
    Element("upgrades", "upgrade site", Layer.FLOOR, shapes.upgrade_site, mark=lambda: "*"),
    Element(
        "pushers",
        "pusher",
        Layer.WALL,
        shapes.pusher,
        mark=lambda way, registers: "p" + ARROWS[way],
        legend="p> pusher",
        fields={"way": Field.WAY, "[registers]": Field.REGISTERS},
        acts=3,
        danger=1,
        upset="a pusher shoves a robot off it",
    ),
    Element(
        "lasers",
        "laser",
        Layer.WALL,
        shapes.laser,
        mark=lambda way, beams: "!=" if way in "EW" else '!"',
        legend="!= laser, ~ beam",
        fields={"way": Field.WAY, "beams": Field.BEAMS},
    ),
    Element(
        "crushers",
        "crusher",
        Layer.OVERLAY,
        shapes.crusher,
        mark=lambda registers: "X",
        legend="X crusher",
        fields={"[registers]": Field.REGISTERS},
        acts=5,
        danger=2,
        upset="a crusher destroys a robot on it",
    ),
    Element(
        "trap_doors",
        "trap door",
        Layer.OVERLAY,
        shapes.trap_door,
        mark=lambda registers: "T",
        legend="T trap door",
        fields={"[registers]": Field.REGISTERS},
        acts=-1,
        danger=2,
        upset="a trap door drops a robot on it",
    ),
)


def in_layers(*layers: Layer) -> list[Element]:
    """The elements of these layers, one layer after another."""
    return [element for layer in layers for element in ELEMENTS if element.layer is layer]


def turned(values: Iterable[Any], quarters: int) -> Values:
    """The values of an element, a wall or a dock once its board has turned clockwise."""
    return tuple(value.turned(quarters) if isinstance(value, Direction) else value for value in values)
