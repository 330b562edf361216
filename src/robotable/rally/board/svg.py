"""A course as an SVG picture that needs no other file."""

from collections.abc import Iterable
from itertools import cycle, product
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from robotable.core.grid import DIRECTIONS, Cell, Direction, Wall, ahead
from robotable.core.reading import printable
from robotable.core.svg import add, picture
from robotable.rally.board.course import Course
from robotable.rally.board.drawing import DrawnRobot

_UNIT = 100
_MARGIN = 14
_PIXELS = 0.36  # For each unit, unless the page says otherwise.

_FLOOR, _GRID, _INK, _FAINT, _WALL = "#e9e6df", "#d3cfc4", "#1d2030", "#7d8191", "#3b4056"
_WARNING, _LASER, _FLAG = "#f0863a", "#ef3340", "#ffd23f"
_PAINTS = ("#d4352c", "#2563d9", "#1c8748", "#8b46c7", "#b85c00", "#0e7f8c", "#c2307f", "#3d414d")
_SIDES = {"N": (0, 0, "h"), "E": (1, 0, "v"), "S": (0, 1, "h"), "W": (0, 0, "v")}


def course_svg(course: Course, robots: Iterable[DrawnRobot] = ()) -> str:
    """The course, and on it the robots, each with the first two letters of its label."""
    width, height = (side * _UNIT + 2 * _MARGIN for side in (course.width, course.height))
    box = f"{-_MARGIN} {-_MARGIN} {width} {height}"
    svg = picture(viewBox=box, width=round(width * _PIXELS), height=round(height * _PIXELS))
    add(svg, "title").text = printable(course.name or "A RoboRally course")
    page = add(svg, "g", font_family="system-ui, sans-serif", font_weight=700, text_anchor="middle")
    cells = list(filter(course.contains, product(range(course.width), range(course.height))))
    add(page, "path", d=_squares(cells, 0), fill=_FLOOR, stroke=_GRID, stroke_width=3)
    _draw_floor(page, course)
    _draw_fixtures(page, course)
    rim = [(*cell, side) for cell in cells for side in DIRECTIONS if not course.contains(ahead(cell, side))]
    brinks = _borders(rim) + _squares(course.pits, 8)
    add(page, "path", d=brinks, fill=_INK, stroke=_WARNING, stroke_width=8, stroke_dasharray="14 11")
    add(page, "path", d=_borders(course.walls), stroke=_WALL, stroke_width=15, stroke_linecap="round")
    for number, cell in enumerate(course.flags, 1):
        add(
            _on(page, cell),
            "path",
            d="M-32 42v-84h76L30-10l14 32h-76",
            fill=_FLAG,
            stroke=_INK,
            stroke_width=6,
        )
        _write(page, cell, str(number), 52, _INK, rise=10)
    for (cell, facing, label), paint in zip(robots, cycle(_PAINTS)):
        robot = _on(page, cell, facing)
        add(robot, "title").text = printable(label)
        add(robot, "path", d="M0-48 36-16v56h-72v-56z", fill=paint, stroke="#fff", stroke_width=5)
        _write(page, cell, printable(label)[:2], 40, "#fff")
    return ElementTree.tostring(svg, encoding="unicode")


def _draw_floor(page: Element, course: Course) -> None:
    for belts, rubber, arrow in (
        (course.belts, "#8b91a3", "M-18 9 0-9 18 9"),
        (course.express, "#4f86d6", "M-17-2 0-19 17-2M-17 20 0 3 17 20"),
    ):
        tracks = add(page, "g", fill="none", stroke=rubber, stroke_width=74)
        for x, y, way in belts:
            belt = _on(tracks, (x, y), way)
            add(belt, "path", d=_track(course, (x, y), way))
            add(belt, "path", d=arrow, stroke="#fff", stroke_width=9)
    for x, y, turn in course.gears:
        gear = _on(page, (x, y))
        paint, mirror = ("#2d9b8c", 1) if turn == "right" else ("#a06ac8", -1)
        add(gear, "circle", r=38, fill=paint, stroke=paint, stroke_width=16, stroke_dasharray="16 13.8")
        arrow = "M4 20A20 20 0 1 1 19-5M7-9l13 9 8-14"
        add(gear, "path", d=arrow, transform=f"scale({mirror} 1)", fill="none", stroke="#fff", stroke_width=7)
    for cells, sign in (
        (course.repairs, "M-24 0h48M0-24v48"),
        (course.upgrades, "M-26 0h52M-13-22l26 44m0-44-26 44"),
    ):
        for cell in cells:
            site = _on(page, cell)
            add(site, "rect", x=-42, y=-42, width=84, height=84, rx=18, fill="#bfe3c0")
            add(site, "path", d=sign, stroke="#1c6b38", stroke_width=12)
    for number, (x, y, way) in enumerate(course.docks, 1):
        add(_on(page, (x, y), way), "path", d="M-36-30v66h72v-66", fill="none", stroke=_FAINT, stroke_width=6)
        _write(page, (x, y), str(number), 44, _FAINT)


def _track(course: Course, cell: Cell, way: Direction) -> str:
    """Drawn heading north, from each side on which another belt feeds it."""
    tracks = {1: "M-50 0A50 50 0 0 0 0-50", -1: "M50 0A50 50 0 0 1 0-50", 0: "M0 50V-50"}
    fed = [q for q in tracks if course.belt_exits.get(ahead(cell, way.turned(q + 2))) == way.turned(q)]
    return "".join(tracks[quarters] for quarters in fed or [0])


def _draw_fixtures(page: Element, course: Course) -> None:
    for x, y, way, registers in course.pushers:
        pusher = _on(page, (x, y), way)
        add(pusher, "path", d="M-44 46V10h32L0-8l12 18h32v36z", fill="#ffb347", stroke=_INK, stroke_width=3)
        upright = add(pusher, "g", transform=f"translate(0 28) rotate({180 if way == 'S' else 0})")
        add(upright, "text", y=10, font_size=28, fill=_INK).text = "".join(map(str, registers))
    for x, y, way, beams in course.lasers:
        length = _UNIT * sum(1 for _ in course.line((x, y), way))
        offsets = [20 * beam - 10 * (beams - 1) for beam in range(beams)]
        laser = _on(page, (x, y), way)
        add(laser, "path", d="".join(f"M{o} 50v{-length}" for o in offsets), stroke=_LASER, stroke_width=6)
        add(laser, "path", d="".join(f"M{o} 46v-18" for o in offsets), stroke=_INK, stroke_width=14)


def _squares(cells: Iterable[Cell], inset: int) -> str:
    side = _UNIT - 2 * inset
    return "".join(f"M{x * _UNIT + inset} {y * _UNIT + inset}h{side}v{side}h{-side}z" for x, y in cells)


def _borders(walls: Iterable[Wall]) -> str:
    lines = ((x, y, *_SIDES[side]) for x, y, side in walls)
    return "".join(f"M{(x + dx) * _UNIT} {(y + dy) * _UNIT}{along}{_UNIT}" for x, y, dx, dy, along in lines)


def _on(parent: Element, cell: Cell, way: Direction = Direction.N) -> Element:
    """A group whose origin is the cell's centre, and whose north is `way`."""
    x, y = (_UNIT * axis + _UNIT // 2 for axis in cell)
    return add(parent, "g", transform=f"translate({x} {y}) rotate({90 * DIRECTIONS.index(way)})")


def _write(page: Element, cell: Cell, text: str, size: int, fill: str, rise: int = 0) -> None:
    add(_on(page, cell), "text", y=size // 3 - rise, font_size=size, fill=fill).text = text
