"""A scene as an SVG picture that needs no other file, with its route numbered."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead
from robotable.core.reading import printable
from robotable.core.svg import add, picture
from robotable.ricochet.pictures.glyphs import LETTERS
from robotable.ricochet.pictures.scene import Scene, heading_of
from robotable.ricochet.pieces import Color, Slide, Target, TargetColor

_Point = tuple[float, float]
_Leg = tuple[Cell, Direction]

_CELL = 44
_MARGIN = 40
_HEADER = 96
_MIN_WIDTH = 9 * _CELL  # Room for the heading over a small board.
_ROBOT = 15
_LANES = (0, 8, -8, 15, -15)
_STEP_WIDTH, _STEP_HEIGHT = 116, 32

_PAPER, _FLOOR, _GRID, _INK, _FAINT = "#ffffff", "#f6f2e9", "#e0d9c8", "#2b2f3a", "#6a6f7c"
_PAINT: dict[TargetColor, str] = {
    "red": "#d4352c",
    "green": "#1c8748",
    "blue": "#2563d9",
    "yellow": "#e9ab00",
    "black": "#3d414d",
    "any": "#8b46c7",
}


def scene_svg(scene: Scene, heading: str) -> str:
    """A robot's letter goes wherever its colour does."""
    slides, robots, target = scene.slides, scene.robots, scene.target
    inner = max(scene.width * _CELL, _MIN_WIDTH)
    columns = inner // _STEP_WIDTH
    foot = _HEADER + scene.height * _CELL + 24
    width, height = inner + 2 * _MARGIN, foot + -(-len(slides) // columns) * _STEP_HEIGHT + 16

    font = "system-ui, Helvetica, Arial, sans-serif"
    svg = picture(viewBox=f"0 0 {width} {height}", width=width, height=height, font_family=font)
    add(svg, "title").text = f"{heading}. {_task(scene, target)}" if target else heading
    add(svg, "desc").text = ", ".join(f"{slide.robot} {slide.direction}" for slide in slides)
    add(svg, "rect", width=width, height=height, fill=_PAPER)
    add(svg, "text", x=_MARGIN, y=36, font_size=19, font_weight=700, fill=_INK).text = heading
    if target:
        add(svg, "text", x=_MARGIN, y=58, font_size=13, fill=_FAINT).text = _task(
            scene, target, room=inner // 7
        )

    left = (width - scene.width * _CELL) // 2
    table = add(svg, "g", transform=f"translate({left} {_HEADER})", stroke_linecap="round")
    _draw_floor(table, scene)
    if target:
        _draw_target(table, target)
    _draw_walls(table, scene)
    badges = _draw_route(table, slides, starts=set(robots.values()))
    for color, cell in robots.items():
        _draw_disc(table, _centre(cell), _ROBOT, color, LETTERS[color])
    for number, (slide, point) in enumerate(zip(slides, badges, strict=True), 1):
        _draw_disc(table, point, 10, slide.robot, str(number))
        row, column = divmod(number - 1, columns)
        _draw_step(svg, (_MARGIN + column * _STEP_WIDTH + 11, foot + row * _STEP_HEIGHT + 11), number, slide)
    ElementTree.indent(svg)
    return ElementTree.tostring(svg, encoding="unicode") + "\n"


def _task(scene: Scene, target: Target, room: int = 200) -> str:
    task = f"{target.color.capitalize()} robot to {list(target.at)}"
    task += ", must ricochet" if scene.must_ricochet else ""
    if scene.id is None:
        return task
    name, room = printable(str(scene.id)), room - len(task) - 3
    return f"{task} · {name if len(name) <= room else name[: room - 1] + '…'}"


def _draw_floor(table: Element, scene: Scene) -> None:
    width, height = scene.width * _CELL, scene.height * _CELL
    add(table, "rect", width=width, height=height, fill=_FLOOR)
    lines = [f"M{x * _CELL} 0v{height}" for x in range(1, scene.width)]
    lines += [f"M0 {y * _CELL}h{width}" for y in range(1, scene.height)]
    add(table, "path", d="".join(lines), stroke=_GRID)
    for x in range(scene.width):
        _label(table, ((x + 0.5) * _CELL, -14), str(x), 11, _FAINT)
    for y in range(scene.height):
        _label(table, (-17, (y + 0.5) * _CELL), str(y), 11, _FAINT)
    if scene.blocked:
        blocks = "".join(f"M{x * _CELL} {y * _CELL}h{_CELL}v{_CELL}h-{_CELL}z" for x, y in scene.blocked)
        add(table, "path", d=blocks, fill=_FAINT)
    for x, y, slant, color in scene.barriers:
        (cx, cy), rise = _centre((x, y)), 15 if slant == "/" else -15
        add(table, "path", d=f"M{cx - 15} {cy + rise}l30 {-2 * rise}", stroke=_PAINT[color], stroke_width=6)
        _label(table, (cx - 13, cy - rise * 0.85), LETTERS[color], 11, _INK)


def _draw_target(table: Element, target: Target) -> None:
    (x, y), color = _centre(target.at), target.color
    paint, half = _PAINT[color], _CELL / 2
    add(table, "rect", x=x - half, y=y - half, width=_CELL, height=_CELL, fill=paint, fill_opacity=0.25)
    for radius in (18, 11):
        add(table, "circle", cx=x, cy=y, r=radius, fill=_PAPER, stroke=paint, stroke_width=3)
    _label(table, (x, y), "?" if color == "any" else LETTERS[color], 12, _INK)


def _draw_walls(table: Element, scene: Scene) -> None:
    walls = [
        f"M{(x + 1) * _CELL} {(y + 1) * _CELL}{'v' if side == 'E' else 'h'}-{_CELL}"
        for x, y, side in scene.walls
    ]
    rim = f"M0 0H{scene.width * _CELL}V{scene.height * _CELL}H0z"
    add(
        table,
        "path",
        d=rim + "".join(walls),
        fill="none",
        stroke=_INK,
        stroke_width=5,
        stroke_linejoin="round",
    )


def _draw_route(table: Element, slides: Sequence[Slide], starts: set[Cell]) -> list[_Point]:
    """Draw each move in a lane of its own where moves overlap, and give a free place for its number."""
    used: Counter[tuple[_Point, int]] = Counter()
    badges: list[_Point] = []
    for slide in slides:
        legs = list(_legs(slide))
        gates = [_shifted(_centre(cell), heading, _CELL / 2) for cell, heading in legs]
        lane = min(_LANES, key=lambda lane: sum(used[gate, lane] for gate in gates))
        used.update((gate, lane) for gate in gates)
        points = [(x + lane, y + lane) for x, y in map(_centre, slide.path)]
        points[0] = _beside(slide.path[0], legs[0][1], lane)
        heading = legs[-1][1]
        clearance = _ROBOT if slide.path[-1] in starts else 12 if slide is slides[-1] else 3
        tip = _shifted(_beside(slide.path[-1], heading, lane), heading, -clearance)
        _draw_arrow(table, [*points[:-1], tip], heading, slide.robot)
        taken = [*badges, *map(_centre, starts)]
        badges.append(max(_places(legs, lane), key=lambda at: min(21, *(dist(at, other) for other in taken))))
    return badges


def _places(legs: list[_Leg], lane: int) -> list[_Point]:
    """Where a move's number may go, best first: on its line, clear of the arrow's head, or else beside it."""
    gates = [(_shifted(_beside(cell, way, lane), way, _CELL / 2), way) for cell, way in legs]
    middle = max(len(gates) - 2, 0) // 2
    on_line = [gate for gate, _ in gates[middle:-1] + gates[:middle]]
    return on_line + [_shifted(gate, way.turned(turn), 15) for gate, way in gates for turn in (1, -1)]


def _legs(slide: Slide) -> Iterator[_Leg]:
    """Each cell that the slide leaves, and in which direction."""
    for cell, end in pairwise(slide.path):
        heading = heading_of(cell, end)
        while cell != end:
            yield cell, heading
            cell = ahead(cell, heading)


def _draw_arrow(parent: Element, points: list[_Point], heading: Direction, color: Color) -> None:
    tip, paint = points[-1], _PAINT[color]
    neck = _shifted(tip, heading, -10)
    line = _points([*points[:-1], neck])
    add(parent, "polyline", points=line, fill="none", stroke=paint, stroke_width=3.5, stroke_linejoin="round")
    head = [tip, _shifted(neck, heading.turned(1), 6.5), _shifted(neck, heading.turned(-1), 6.5)]
    add(parent, "polygon", points=_points(head), fill=paint)


def _draw_disc(parent: Element, at: _Point, radius: int, color: Color, text: str) -> None:
    add(parent, "circle", cx=at[0], cy=at[1], r=radius, fill=_PAINT[color], stroke=_PAPER, stroke_width=1.5)
    _label(parent, at, text, radius + 1, _INK if color == "yellow" else _PAPER, font_weight=700)


def _draw_step(svg: Element, at: _Point, number: int, slide: Slide) -> None:
    _draw_disc(svg, at, 11, slide.robot, str(number))
    text = add(svg, "text", x=at[0] + 17, y=at[1] + 5, font_size=14, fill=_INK)
    text.text = f"{slide.robot} {'↑→↓←'[DIRECTIONS.index(slide.direction)]}"


def _label(parent: Element, at: _Point, text: str, size: int, fill: str, **style: object) -> None:
    y = at[1] + size * 0.36  # Not every viewer knows dominant-baseline.
    add(parent, "text", x=at[0], y=y, font_size=size, fill=fill, text_anchor="middle", **style).text = text


def _centre(cell: Cell) -> _Point:
    return (cell[0] + 0.5) * _CELL, (cell[1] + 0.5) * _CELL


def _beside(cell: Cell, heading: Direction, lane: int) -> _Point:
    return _shifted(_centre(cell), Direction.E if heading in "NS" else Direction.S, lane)


def _shifted(point: _Point, heading: Direction, distance: float) -> _Point:
    dx, dy = ahead((0, 0), heading)
    return point[0] + dx * distance, point[1] + dy * distance


def _points(points: list[_Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
