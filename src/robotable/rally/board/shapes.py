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
INK = "#1d2030"
BRINK = {"stroke": "#f0863a", "stroke_width": 8, "stroke_dasharray": "14 11"}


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


def pit(group: Node, course: Drawable, cell: Cell) -> None:
    add(group, "rect", x=-42, y=-42, width=84, height=84, fill=INK, **BRINK)


def _belt(group: Node, course: Drawable, cell: Cell, way: Direction, rubber: str, arrow: str) -> None:
    """Draw a track from each side on which another belt feeds this one."""
    tracks = {1: "M-50 0A50 50 0 0 0 0-50", -1: "M50 0A50 50 0 0 1 0-50", 0: "M0 50V-50"}
    fed = [q for q in tracks if course.belt_exits.get(ahead(cell, way.turned(q + 2))) == way.turned(q)]
    track = "".join(tracks[quarters] for quarters in fed or [0])
    add(group, "path", d=track, fill="none", stroke=rubber, stroke_width=74)
    add(group, "path", d=arrow, fill="none", stroke="#fff", stroke_width=9)


def belt(group: Node, course: Drawable, cell: Cell, way: Direction) -> None:
    _belt(group, course, cell, way, "#8b91a3", "M-18 9 0-9 18 9")


def express_belt(group: Node, course: Drawable, cell: Cell, way: Direction) -> None:
    _belt(group, course, cell, way, "#4f86d6", "M-17-2 0-19 17-2M-17 20 0 3 17 20")


def gear(group: Node, course: Drawable, cell: Cell, turn: str) -> None:
    paint, mirror = ("#2d9b8c", 1) if turn == "right" else ("#a06ac8", -1)
    add(group, "circle", r=38, fill=paint, stroke=paint, stroke_width=16, stroke_dasharray="16 13.8")
    arrow = "M4 20A20 20 0 1 1 19-5M7-9l13 9 8-14"
    add(group, "path", d=arrow, transform=f"scale({mirror} 1)", fill="none", stroke="#fff", stroke_width=7)


def _site(group: Node, sign: str) -> None:
    add(group, "rect", x=-42, y=-42, width=84, height=84, rx=18, fill="#bfe3c0")
    add(group, "path", d=sign, stroke="#1c6b38", stroke_width=12)


def repair_site(group: Node, course: Drawable, cell: Cell) -> None:
    _site(group, "M-24 0h48M0-24v48")


def upgrade_site(group: Node, course: Drawable, cell: Cell) -> None:
    _site(group, "M-26 0h52M-13-22l26 44m0-44-26 44")


def _write_registers(group: Node, registers: tuple[int, ...], y: int, fill: str) -> None:
    add(group, "text", y=y, font_size=28, fill=fill).text = "".join(map(str, registers))


def pusher(group: Node, course: Drawable, cell: Cell, way: Direction, registers: tuple[int, ...]) -> None:
    add(group, "path", d="M-44 46V10h32L0-8l12 18h32v36z", fill="#ffb347", stroke=INK, stroke_width=3)
    upright = add(group, "g", transform=f"translate(0 28) rotate({180 if way == 'S' else 0})")
    _write_registers(upright, registers, 10, INK)


def laser(group: Node, course: Drawable, cell: Cell, way: Direction, beams: int) -> None:
    length = UNIT * sum(1 for _ in course.line(cell, way))
    offsets = [20 * beam - 10 * (beams - 1) for beam in range(beams)]
    add(group, "path", d="".join(f"M{x} 50v{-length}" for x in offsets), stroke="#ef3340", stroke_width=6)
    add(group, "path", d="".join(f"M{x} 46v-18" for x in offsets), stroke=INK, stroke_width=14)


def crusher(group: Node, course: Drawable, cell: Cell, registers: tuple[int, ...]) -> None:
    jaws = "M-48-48h96v32" + "l-12 10-12-10" * 4 + "zM-48 48h96v-8" + "l-12-10-12 10" * 4 + "z"
    add(group, "path", d=jaws, fill="#a3162a", stroke=INK, stroke_width=3)
    _write_registers(group, registers, -21, "#fff")


def trap_door(group: Node, course: Drawable, cell: Cell, registers: tuple[int, ...]) -> None:
    add(group, "path", d="M-42-42h84v84h-84z", fill=INK, fill_opacity=0.25, **BRINK)
    add(group, "path", d="M-38-46h76v32H2v52h-4v-52h-36z", fill=INK)
    _write_registers(group, registers, -20, "#fff")
