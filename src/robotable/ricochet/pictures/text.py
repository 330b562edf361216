"""A scene as a text drawing. `notation.drawing_reader` reads it back."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead
from robotable.core.reading import printable
from robotable.ricochet.pictures.glyphs import CELL, LETTERS, PLAIN, TARGET, Glyphs
from robotable.ricochet.pictures.scene import Scene, heading_of
from robotable.ricochet.pieces import TargetColor

Role = Literal["plain", "faint", "wall", "robot", "target", "mark"]
Stroke = tuple[str, Role, TargetColor | None]
"""Some characters, what they show, and whose colour they have."""

_Spot = tuple[int, int]
"""A place on a grid twice as fine as the board: odd numbers are cells, and even ones lie between."""


def plain_text(scene: Scene) -> str:
    """The drawing in ASCII."""
    return "".join("".join(text for text, _, _ in line) + "\n" for line in lines(scene, PLAIN))


def lines(scene: Scene, glyphs: Glyphs) -> Iterator[list[Stroke]]:
    """Each line of the drawing."""
    if scene.id is not None:
        yield [("id: ", "faint", None), (printable(str(scene.id)), "plain", None)]
    yield from _Sheet(scene, glyphs).lines()
    if scene.target:
        yield [("target: ", "faint", None), (scene.target.color, "mark", scene.target.color)]
        yield [("must ricochet: ", "faint", None), ("yes" if scene.must_ricochet else "no", "plain", None)]


def _spot(cell: Cell) -> _Spot:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


class _Sheet:
    def __init__(self, scene: Scene, glyphs: Glyphs) -> None:
        self._scene, self._glyphs = scene, glyphs
        right, bottom = 2 * scene.width, 2 * scene.height
        self._walls = {ahead(_spot((x, y)), side) for x, y, side in scene.walls}
        self._walls |= {(column, row) for column in (0, right) for row in range(1, bottom, 2)}
        self._walls |= {(column, row) for row in (0, bottom) for column in range(1, right, 2)}
        self._blocked = set(map(_spot, scene.blocked))
        self._pieces: dict[_Spot, Stroke] = {
            _spot((x, y)): (slant + LETTERS[color].lower(), "mark", color)
            for x, y, slant, color in scene.barriers
        }
        for color, cell in scene.robots.items():
            self._pieces[_spot(cell)] = (LETTERS[color], "robot", color)
        self._passes: defaultdict[_Spot, list[tuple[Direction, TargetColor]]] = defaultdict(list)
        self._stops: dict[_Spot, Stroke] = {}
        for number, slide in enumerate(scene.slides, 1):
            self._stops[_spot(slide.path[-1])] = (str(number), "mark", slide.robot)
            for spot, end in pairwise(map(_spot, slide.path)):
                heading = heading_of(spot, end)
                while (spot := ahead(spot, heading)) != end:
                    self._passes[spot].append((heading, slide.robot))

    def lines(self) -> Iterator[list[Stroke]]:
        width, height = self._scene.width, self._scene.height
        yield [("  " + "".join(f"{x:>{CELL + 1}}" for x in range(width)), "faint", None)]
        for row in range(2 * height + 1):
            label: Stroke = (f"{row // 2 if row % 2 else '':>2} ", "faint", None)
            yield [label, *(stroke for column in range(2 * width + 1) for stroke in self._at(column, row))]

    def _at(self, column: int, row: int) -> list[Stroke]:
        spot, width = (column, row), CELL if column % 2 else 1
        if spot in self._walls:
            return [(self._glyphs.upright if row % 2 else self._glyphs.across * CELL, "wall", None)]
        if spot in self._blocked:
            return [(self._glyphs.block * CELL, "faint", None)]
        if column % 2 and row % 2:
            return self._cell(spot) or [self._route(spot, width)]
        ends = sum(1 << bit for bit, side in enumerate(DIRECTIONS) if ahead(spot, side) in self._walls)
        if ends:
            return [(self._glyphs.posts[ends], "wall", None)]
        if self._amid_blocks(column, row):
            return [(self._glyphs.block * width, "faint", None)]
        return [self._route(spot, width) if column % 2 or row % 2 else (self._glyphs.posts[0], "faint", None)]

    def _amid_blocks(self, column: int, row: int) -> bool:
        return all((x | 1, y | 1) in self._blocked for x in (column - 1, column) for y in (row - 1, row))

    def _cell(self, spot: _Spot) -> list[Stroke]:
        strokes = [self._pieces[spot]] if spot in self._pieces else []
        if (target := self._scene.target) and spot == _spot(target.at):
            strokes.append((TARGET, "target", target.color))
        if spot in self._stops and _length([*strokes, self._stops[spot]]) <= CELL:
            strokes.append(self._stops[spot])
        if not strokes:
            return []
        _, role, color = strokes[0]
        room = CELL - _length(strokes)
        left, right = "()" if role == "target" and room == 2 else (" " * min(room, 1), " " * (room - 1))
        return [(left, role, color), *strokes, (right, role, color)]

    def _route(self, spot: _Spot, width: int) -> Stroke:
        if spot not in self._passes:
            return " " * width, "plain", None
        heading, color = self._passes[spot][-1]
        headings = {passed for passed, _ in self._passes[spot]}
        across = heading in "EW"
        if spot[0] % 2 and spot[1] % 2 and self._glyphs.trails:
            upright, flat, cross = tuple(self._glyphs.trails)
            if not headings & {Direction.E, Direction.W}:
                return upright.center(width), "mark", color
            return (
                (cross if headings & {Direction.N, Direction.S} else flat).center(width, flat),
                "mark",
                color,
            )
        arrow = 4 + across if heading.turned(2) in headings else DIRECTIONS.index(heading)
        return self._glyphs.arrows[arrow].center(width), "mark", color


def _length(strokes: list[Stroke]) -> int:
    return sum(len(text) for text, _, _ in strokes)
