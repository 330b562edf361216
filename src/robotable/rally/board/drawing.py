"""A course as plain text."""

from collections.abc import Iterable, Iterator

from robotable.core.grid import Cell, Direction
from robotable.core.reading import printable
from robotable.rally.board.elements import ARROWS, Layer, in_layers
from robotable.rally.board.shapes import Drawable

# A robot to draw: its cell, its facing and its label.
DrawnRobot = tuple[Cell, Direction, str]

_WIDTH = 3


def draw_course(course: Drawable, robots: Iterable[DrawnRobot] = ()) -> str:
    """The course's name, its map, and the key. A robot shows the first two letters of its label."""
    title = [printable(course.name)] if course.name else []
    return "\n".join([*title, *draw_map(course, robots), map_key(course)])


def draw_map(course: Drawable, robots: Iterable[DrawnRobot] = ()) -> Iterator[str]:
    """The lines of the map alone, with its columns and rows numbered."""
    marks = _marks(course) | {cell: _initials(label) + ARROWS[facing] for cell, facing, label in robots}
    columns = range(course.width)
    yield ("    " + "".join(f"{x:^4}" for x in columns)).rstrip()
    for y in range(course.height + 1):
        yield "   +" + "".join("---+" if course.walled((x, y), Direction.N) else "   +" for x in columns)
        if y < course.height:
            sides = ["|" if course.walled((x, y), Direction.W) else " " for x in range(course.width + 1)]
            cells = "".join(f"{sides[x]}{marks.get((x, y), ''):^{_WIDTH}}" for x in columns)
            yield f"{y:>2} {cells}{sides[-1]}".rstrip()


def map_key(course: Drawable) -> str:
    """What the marks mean. Overlays are rare, so the key has only those that are on the course."""
    floors, hung = ([element.legend for element in in_layers(layer)] for layer in (Layer.FLOOR, Layer.WALL))
    overlays = [element.legend for element in in_layers(Layer.OVERLAY) if any(element.on(course))]
    return ", ".join(filter(None, [*floors, "F flag", "d dock", *hung, *overlays, "A> robot"]))


def floor_marks(course: Drawable) -> dict[Cell, str]:
    """The mark of each cell that is not plain floor."""
    return {cell: e.mark(*values) for e in in_layers(Layer.FLOOR) for cell, values in e.on(course)}


def _initials(label: str) -> str:
    # Wide and combining characters would shift the rest of the row.
    return "".join(char if char.isprintable() and char < "\u0300" else "?" for char in label[: _WIDTH - 1])


def _marks(course: Drawable) -> dict[Cell, str]:
    floor = floor_marks(course)
    marks = dict.fromkeys(course.beams, "~") | dict.fromkeys(course.gaps, "#" * _WIDTH) | floor
    fixtures = reversed(in_layers(Layer.OVERLAY, Layer.WALL))  # Where they share a cell, the last shows.
    for cell, mark in (
        *((cell, element.mark(*values)) for element in fixtures for cell, values in element.on(course)),
        *(((x, y), f"d{number}") for number, (x, y, _) in enumerate(course.docks, 1)),
    ):
        marks[cell] = (mark + floor.get(cell, ""))[:_WIDTH]
    return marks | {
        cell: f"F{number}{marks.get(cell, '')}"[:_WIDTH] for number, cell in enumerate(course.flags, 1)
    }
