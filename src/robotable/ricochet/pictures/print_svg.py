"""A puzzle as an SVG picture for paper. Letters and shapes tell everything, so it can be printed in grey."""

from math import cos, pi, sin
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from robotable.core.grid import Cell
from robotable.core.svg import add, picture
from robotable.ricochet.pictures.glyphs import LETTERS
from robotable.ricochet.pictures.scene import Scene
from robotable.ricochet.pieces import Color

_CELL = 40
_WALL = 6
_TINTS: dict[Color, str] = {
    "red": "#ffc9c4",
    "green": "#c2ecc9",
    "blue": "#c9dcff",
    "yellow": "#fff0a0",
    "black": "#d4d4d4",
}


def print_svg(scene: Scene) -> str:
    """It has no words and no route. The target is a star, and its robot has a heavy ring."""
    width, height = scene.width * _CELL, scene.height * _CELL
    box = f"{-_WALL} {-_WALL} {width + 2 * _WALL} {height + 2 * _WALL}"
    svg = picture(
        viewBox=box, font_family="Helvetica, Arial, sans-serif", font_weight=700, text_anchor="middle"
    )
    add(svg, "rect", width=width, height=height, fill="#fff")
    lines = [f"M{x * _CELL} 0v{height}" for x in range(1, scene.width)]
    lines += [f"M0 {y * _CELL}h{width}" for y in range(1, scene.height)]
    add(svg, "path", d="".join(lines), stroke="#aaa")
    if scene.blocked:
        blocks = "".join(f"M{x * _CELL} {y * _CELL}h{_CELL}v{_CELL}h-{_CELL}z" for x, y in scene.blocked)
        add(svg, "path", d=blocks, fill="#777")
    walls = "".join(
        f"M{(x + 1) * _CELL} {(y + 1) * _CELL}{'v' if side == 'E' else 'h'}-{_CELL}"
        for x, y, side in scene.walls
    )
    outline = f"M0 0H{width}V{height}H0z{walls}"
    add(svg, "path", d=outline, fill="none", stroke="#000", stroke_width=_WALL, stroke_linecap="square")
    for x, y, slant, color in scene.barriers:
        cell, rise = _on(svg, (x, y)), 16 if slant == "/" else -16
        add(cell, "path", d=f"M-16 {rise}L16 {-rise}", stroke="#000", stroke_width=5)
        add(cell, "text", x=-10, y=6.5 - rise * 0.62, font_size=18).text = LETTERS[color]
    for color, at in scene.robots.items():
        cell, moves = _on(svg, at), scene.target is not None and scene.target.color == color
        add(cell, "circle", r=15.5, fill=_TINTS[color], stroke="#000", stroke_width=4.5 if moves else 1.5)
        add(cell, "text", y=7.5, font_size=21).text = LETTERS[color]
    if scene.target:
        at = scene.target.at
        shared = at in scene.robots.values() or any(barrier[:2] == at for barrier in scene.barriers)
        _draw_star(_on(svg, at), in_corner=shared)
    return ElementTree.tostring(svg, encoding="unicode")


def _on(svg: Element, cell: Cell) -> Element:
    """A group whose origin is the middle of the cell."""
    return add(svg, "g", transform=f"translate({(cell[0] + 0.5) * _CELL:g} {(cell[1] + 0.5) * _CELL:g})")


def _draw_star(cell: Element, *, in_corner: bool) -> None:
    rays = [(8 if step % 2 else 18.5, step * pi / 5) for step in range(10)]
    points = " ".join(f"{length * sin(angle):.1f},{1.5 - length * cos(angle):.1f}" for length, angle in rays)
    place = {"transform": "translate(13 -13) scale(.7)"} if in_corner else {}
    add(cell, "polygon", points=points, stroke="#fff", stroke_width=3, paint_order="stroke", **place)
