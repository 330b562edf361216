"""A course as an SVG picture that needs no other file."""

from collections.abc import Iterable
from itertools import cycle, product
from xml.etree import ElementTree
from xml.etree.ElementTree import Element as Node

from robotable.core.grid import DIRECTIONS, Cell, Direction, Wall, ahead
from robotable.core.reading import printable
from robotable.core.svg import add, picture
from robotable.rally.board.drawing import DrawnRobot
from robotable.rally.board.elements import Field, Layer, in_layers
from robotable.rally.board.shapes import GOLD, INK, UNIT, Drawable, hazard

_MARGIN = 14
_PIXELS = 0.36  # For each unit, unless the page says otherwise.

_PLATES, _SEAM, _FAINT, _WALL = ("#d9deea", "#d0d6e4"), "#a6b0c6", "#6f7894", "#554cdb"
_PAINTS = ("#d4352c", "#2563d9", "#1c8748", "#8b46c7", "#b85c00", "#0e7f8c", "#c2307f", "#3d414d")
_SIDES = {"N": (0, 0, "h"), "E": (1, 0, "v"), "S": (0, 1, "h"), "W": (0, 0, "v")}


def course_svg(course: Drawable, robots: Iterable[DrawnRobot] = ()) -> str:
    """The course, and on it the robots, each with the first two letters of its label."""
    width, height = (side * UNIT + 2 * _MARGIN for side in (course.width, course.height))
    box = f"{-_MARGIN} {-_MARGIN} {width} {height}"
    svg = picture(viewBox=box, width=round(width * _PIXELS), height=round(height * _PIXELS))
    add(svg, "title").text = printable(course.name or "A RoboRally course")
    page = add(svg, "g", font_family="system-ui, sans-serif", font_weight=700, text_anchor="middle")
    page.set("stroke-linejoin", "round")
    cells = list(filter(course.contains, product(range(course.width), range(course.height))))
    for parity, shade in enumerate(_PLATES):
        plates = _squares(cell for cell in cells if sum(cell) % 2 == parity)
        add(page, "path", d=plates, fill=shade, stroke=_SEAM, stroke_width=3)
    _draw_elements(page, course, Layer.FLOOR)
    for number, (x, y, way) in enumerate(course.docks, 1):
        add(
            _on(page, (x, y), way),
            "path",
            d="M-36-24 0-41l36 17v61h-72z",
            fill="none",
            stroke=_SEAM,
            stroke_width=4,
        )
        _write(page, (x, y), str(number), 44, _FAINT)
    _draw_elements(page, course, Layer.OVERLAY, Layer.WALL)
    rim = [(*cell, side) for cell in cells for side in DIRECTIONS if not course.contains(ahead(cell, side))]
    hazard(page, _borders(rim))
    for paint, thickness in ((INK, 22), (_WALL, 12)):
        add(
            page,
            "path",
            d=_borders(course.walls),
            stroke=paint,
            stroke_width=thickness,
            stroke_linecap="round",
        )
    for number, cell in enumerate(course.flags, 1):
        add(
            _on(page, cell),
            "path",
            d="M-32 42v-84h76L30-10l14 32h-76",
            fill=GOLD,
            stroke=INK,
            stroke_width=6,
        )
        _write(page, cell, str(number), 52, INK, rise=10)
    for (cell, facing, label), paint in zip(robots, cycle(_PAINTS)):
        robot = _on(page, cell, facing)
        add(robot, "title").text = printable(label)
        add(robot, "rect", x=-42, y=-36, width=84, height=84, rx=24, fill="#fff")
        add(robot, "rect", x=-34, y=-28, width=68, height=68, rx=16, fill=paint, stroke=INK, stroke_width=5)
        add(robot, "path", d="M0-54 36-27l-9 10L0-35-27-17l-9-10z", fill=GOLD, stroke=INK, stroke_width=5)
        _write(page, cell, printable(label)[:2], 40, "#fff")
    return ElementTree.tostring(svg, encoding="unicode")


def _draw_elements(page: Node, course: Drawable, *layers: Layer) -> None:
    for element in in_layers(*layers):
        for cell, values in element.on(course):
            way = element.value(Field.WAY, values) or Direction.N
            element.draw(_on(page, cell, way), course, cell, *values)


def _squares(cells: Iterable[Cell]) -> str:
    return "".join(f"M{x * UNIT} {y * UNIT}h{UNIT}v{UNIT}h{-UNIT}z" for x, y in cells)


def _borders(walls: Iterable[Wall]) -> str:
    lines = ((x, y, *_SIDES[side]) for x, y, side in walls)
    return "".join(f"M{(x + dx) * UNIT} {(y + dy) * UNIT}{along}{UNIT}" for x, y, dx, dy, along in lines)


def _on(parent: Node, cell: Cell, way: Direction = Direction.N) -> Node:
    """A group whose origin is the cell's centre, and whose north is `way`."""
    x, y = (UNIT * axis + UNIT // 2 for axis in cell)
    return add(parent, "g", transform=f"translate({x} {y}) rotate({90 * DIRECTIONS.index(way)})")


def _write(page: Node, cell: Cell, text: str, size: int, fill: str, rise: int = 0) -> None:
    add(_on(page, cell), "text", y=size // 3 - rise, font_size=size, fill=fill).text = text
