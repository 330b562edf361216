"""How each board element looks in an SVG picture.

Each function draws into a group that is centred on the element's cell, 100 units wide, and turned so
that the element points north.
"""

from collections.abc import Iterator, Mapping
from typing import Protocol
from xml.etree.ElementTree import Element as Node

from robotable.core.grid import Cell, Direction, ahead
from robotable.core.svg import add

UNIT = 100
INK, GOLD = "#171b29", "#f5b81f"

_VOID, _STEEL, _LASER = "#06070c", "#c3cbdd", "#f02d3f"
_OUTLINE = {"stroke": INK, "stroke_width": 4}
_ARROW = {"fill": "none", "stroke": "#fff", "stroke_linecap": "round"}
_RIM = "M-44-44h88v88h-88z"
_WRENCH = "M-27 19-3-5a19 19 0 0 1 22-25L8-19l2 9 9 2 11-11A19 19 0 0 1 5 3l-24 24z"
_HAMMER = "M-33-14-14-33l9 9-6 6 39 39-7 7-39-39-6 6z"


class Drawable(Protocol):
    """What a drawing asks of a `Course`. A course draws itself, so the drawings cannot import it."""

    @property
    def name(self) -> str: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def walls(self) -> tuple[tuple[int, int, Direction], ...]: ...
    @property
    def docks(self) -> tuple[tuple[int, int, Direction], ...]: ...
    @property
    def flags(self) -> tuple[Cell, ...]: ...
    @property
    def gaps(self) -> tuple[Cell, ...]: ...
    @property
    def beams(self) -> Mapping[Cell, int]: ...
    @property
    def belt_exits(self) -> Mapping[Cell, Direction]: ...
    def contains(self, cell: Cell) -> bool: ...
    def walled(self, cell: Cell, direction: Direction) -> bool: ...
    def line(self, start: Cell, direction: Direction) -> Iterator[Cell]: ...


def hazard(group: Node, edges: str) -> None:
    """Warning stripes along a path over which a robot falls."""
    add(group, "path", d=edges, fill="none", stroke=GOLD, stroke_width=12)
    add(group, "path", d=edges, fill="none", stroke=INK, stroke_width=12, stroke_dasharray="11 14")


def pit(group: Node, course: Drawable, cell: Cell) -> None:
    add(group, "path", d=_RIM, fill=_VOID)
    for depth in (20, 34):
        add(group, "path", d=f"M-44-44h88v{depth}h{depth - 98}V44H-44z", fill="#7f8cb8", fill_opacity=0.2)
    hazard(group, _RIM)


def _belt(group: Node, course: Drawable, cell: Cell, way: Direction, rubber: str, arrow: str) -> None:
    """Draw a track from each side on which another belt feeds this one."""
    tracks = {1: "M-50 0A50 50 0 0 0 0-50", -1: "M50 0A50 50 0 0 1 0-50", 0: "M0 50V-50"}
    fed = [q for q in tracks if course.belt_exits.get(ahead(cell, way.turned(q + 2))) == way.turned(q)]
    track = "".join(tracks[quarters] for quarters in fed or [0])
    add(group, "path", d=track, fill="none", stroke=INK, stroke_width=86)
    add(group, "path", d=track, fill="none", stroke=rubber, stroke_width=77)
    add(group, "path", d=arrow, stroke_width=10, **_ARROW)


def belt(group: Node, course: Drawable, cell: Cell, way: Direction) -> None:
    _belt(group, course, cell, way, "#626c8a", "M-18 9 0-9 18 9")


def express_belt(group: Node, course: Drawable, cell: Cell, way: Direction) -> None:
    _belt(group, course, cell, way, "#2474dd", "M-17-2 0-19 17-2M-17 20 0 3 17 20")


def gear(group: Node, course: Drawable, cell: Cell, turn: str) -> None:
    paint, mirror = ("#16917f", 1) if turn == "right" else ("#b0529f", -1)
    # Teeth are the dashes of a circle: nine of 30 for their outline, and nine of 28 for their face.
    add(group, "circle", r=42.97, fill="none", stroke=INK, stroke_width=14, stroke_dasharray="19.5 10.5")
    add(group, "circle", r=37, fill=paint, **_OUTLINE)
    add(
        group, "circle", r=40.11, fill="none", stroke=paint, stroke_width=13, stroke_dasharray="0 3.1 12 12.9"
    )
    arrow = "M4 20A20 20 0 1 1 19-5M7-9l13 9 8-14"
    add(group, "path", d=arrow, transform=f"scale({mirror} 1)", stroke_width=8, **_ARROW)


def _site(group: Node, *tools: tuple[str, str]) -> None:
    add(group, "rect", x=-41, y=-41, width=82, height=82, rx=18, fill="#23a565", **_OUTLINE)
    for outline, paint in tools:
        add(group, "path", d=outline, fill=paint, stroke="#0d5733", stroke_width=7, paint_order="stroke")


def repair_site(group: Node, course: Drawable, cell: Cell) -> None:
    _site(group, (_WRENCH, "#fff"))


def upgrade_site(group: Node, course: Drawable, cell: Cell) -> None:
    _site(group, (_HAMMER, GOLD), (_WRENCH, "#fff"))


def _write_registers(group: Node, registers: tuple[int, ...], y: int, fill: str) -> None:
    add(group, "text", y=y, font_size=28, fill=fill).text = "".join(map(str, registers))


def pusher(group: Node, course: Drawable, cell: Cell, way: Direction, registers: tuple[int, ...]) -> None:
    add(group, "path", d="M-44 46V10h32L0-8l12 18h32v36z", fill="#ff9f40", **_OUTLINE)
    upright = add(group, "g", transform=f"translate(0 24) rotate({180 if way == 'S' else 0})")
    _write_registers(upright, registers, 10, INK)


def laser(group: Node, course: Drawable, cell: Cell, way: Direction, beams: int) -> None:
    length = UNIT * sum(1 for _ in course.line(cell, way))
    offsets = [20 * beam - 10 * (beams - 1) for beam in range(beams)]
    add(group, "path", d="".join(f"M{x} 50v{-length}" for x in offsets), stroke=_LASER, stroke_width=6)
    add(group, "path", d="".join(f"M{x} 46v-26" for x in offsets), stroke=INK, stroke_width=16)
    add(
        group,
        "rect",
        x=offsets[0] - 18,
        y=32,
        width=20 * beams + 16,
        height=16,
        rx=6,
        fill=_STEEL,
        **_OUTLINE,
    )


def crusher(group: Node, course: Drawable, cell: Cell, registers: tuple[int, ...]) -> None:
    jaws = "M-48-48h96v32" + "l-12 10-12-10" * 4 + "zM-48 48h96v-8" + "l-12-10-12 10" * 4 + "z"
    add(group, "path", d=jaws, fill="#b81d31", **_OUTLINE)
    _write_registers(group, registers, -21, "#fff")


def trap_door(group: Node, course: Drawable, cell: Cell, registers: tuple[int, ...]) -> None:
    add(group, "path", d=_RIM, fill=INK, fill_opacity=0.25)
    hazard(group, _RIM)
    add(group, "path", d="M-38-46h76v32H2v52h-4v-52h-36z", fill=INK)
    _write_registers(group, registers, -20, "#fff")
