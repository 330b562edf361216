"""Courses from Tiled maps, drawn with the sheet of 136 tiles that many RoboRally projects share."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from pathlib import PurePath
from typing import Any

from robotable.core.errors import diagnosis
from robotable.core.grid import Cell, Direction
from robotable.core.markdown import without_fences
from robotable.rally.board.course import BOARD_SIDE, Area, Course, Facing
from robotable.rally.board.elements import Layer, Values, in_layers
from robotable.rally.courses.tmx import Tile, TileMap, read_tmx

UNNAMED = "Tiled map"
_BAY_DEPTH = 4
N, E, S, W = Direction

_PLAIN = 5
_BEAMS = (39, 40, 47, 101, 102, 103)  # Only drawn: a laser's own tile says where it fires.
_FLAGS = (55, 63, 71, 79)
_DOCKS = (121, 122, 123, 124, 129, 130, 131, 132)
_WALLS = {31: [N], 23: [E], 29: [S], 30: [W], 16: [N, E], 8: [S, E], 32: [S, W], 24: [N, W]}
# For each part of `Course` and its values, the tiles that show it.
_PICTURES: dict[tuple[str, Values], Sequence[int]] = {
    ("pits", ()): (6, 91, 92, *range(105, 111), *range(113, 119)),
    ("repairs", ()): (15,),
    ("upgrades", ()): (7,),
    ("gears", ("left",)): (53,),
    ("gears", ("right",)): (54,),
    ("belts", (N,)): (42, 43, 49, 57, 65, 69),
    ("belts", (E,)): (35, 41, 52, 58, 61, 66),
    ("belts", (S,)): (33, 36, 50, 59, 62, 67),
    ("belts", (W,)): (34, 44, 51, 60, 68, 70),
    ("express", (N,)): (13, 26, 27, 73, 77, 84),
    ("express", (E,)): (14, 19, 25, 74, 78, 81),
    ("express", (S,)): (17, 20, 21, 75, 82, 86),
    ("express", (W,)): (18, 22, 28, 76, 83, 85),
    **{("lasers", (way, 1)): (tile,) for way, tile in zip(Direction, (37, 38, 45, 46), strict=True)},
    **{("lasers", (way, 2)): (tile,) for way, tile in zip(Direction, (87, 93, 94, 95), strict=True)},
    **{("pushers", (way, (2, 4))): (tile,) for way, tile in zip(Direction, (11, 4, 1, 2), strict=True)},
    **{("pushers", (way, (1, 3, 5))): (tile,) for way, tile in zip(Direction, (3, 12, 9, 10), strict=True)},
}
_ELEMENTS = {tile: element for element, tiles in _PICTURES.items() for tile in tiles}
_KNOWN = {_PLAIN, *_BEAMS, *_FLAGS, *_DOCKS, *_WALLS, *_ELEMENTS}
_FLOORS = {element.name for element in in_layers(Layer.FLOOR)}
_MIRRORED = {"left": "right", "right": "left"}


def is_tiled(text: str) -> bool:
    """No course file starts as XML does."""
    return bool(re.match(r"\s*<[?!a-zA-Z]", without_fences(text)))


def named_after(course: Course, file: str) -> Course:
    """A map seldom has a name of its own, and then takes that of its file."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]", " ", PurePath(file).stem).split()
    name = " ".join(word[0].upper() + word[1:] for word in words)
    return replace(course, name=name) if name and course.name == UNNAMED else course


def _shown(tile: Tile, value: object) -> object:
    """A value of a tile's element, once the tile is flipped."""
    if isinstance(value, Direction):
        return tile.turn(value)
    return _MIRRORED[value] if isinstance(value, str) and tile.mirrored else value


def _parts(tiles: Iterable[Tile]) -> dict[str, Any]:
    """The floors, walls, lasers and pushers. Of two floors on a cell the upper one counts, as Tiled shows."""
    parts: dict[str, list[Any]] = defaultdict(list)
    floors: dict[Cell, tuple[str, Values]] = {}
    for tile in tiles:
        parts["walls"] += [(*tile.cell, tile.turn(side)) for side in _WALLS.get(tile.number, ())]
        if tile.number not in _ELEMENTS:
            continue
        part, printed = _ELEMENTS[tile.number]
        values: Values = tuple(_shown(tile, value) for value in printed)
        if part in _FLOORS:
            floors[tile.cell] = part, values
        else:
            parts[part].append((*tile.cell, *values))
            parts["walls"].append((*tile.cell, values[0].turned(2)))
    for cell, (part, values) in floors.items():
        parts[part].append((*cell, *values))
    return {part: tuple(dict.fromkeys(elements)) for part, elements in parts.items()}


def _flags(tiles: Iterable[Tile]) -> tuple[Cell, ...]:
    cells: dict[int, Cell] = {}
    for tile in (tile for tile in tiles if tile.number in _FLAGS):
        number = _FLAGS.index(tile.number) + 1
        if cells.setdefault(number, tile.cell) != tile.cell:
            first, second = (f"{x},{y}" for x, y in (cells[number], tile.cell))
            raise diagnosis(
                "tiled_repeated_flag",
                "there are two flags numbered {number}, at {first} and {second}",
                number=number,
                first=first,
                second=second,
                line=tile.line,
            )
    return tuple(cells[number] for number in sorted(cells))


def _bounds(cells: Iterable[Cell]) -> Area:
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _inward(cell: Cell, bounds: Area, axis: int) -> tuple[int, Direction]:
    """On one axis, how far a cell is from the nearer edge, and the way that leads away from that edge."""
    before = cell[axis] - bounds[axis]
    after = bounds[axis + 2] - 1 - before
    return (before, (E, S)[axis]) if before < after else (after, (W, N)[axis])


def _docks(tiles: Iterable[Tile], bounds: Area) -> tuple[Facing, ...]:
    """The docks of a bay all face away from its edge. Scattered ones each face away from the nearest."""
    numbered = sorted((_DOCKS.index(tile.number), tile.cell) for tile in tiles if tile.number in _DOCKS)
    cells = list(dict.fromkeys(cell for _, cell in numbered))
    if not cells:
        return ()
    axes = sorted((1, 0), key=lambda axis: -bounds[axis + 2])  # A tie goes to the longer one.
    choices = [[_inward(cell, bounds, axis) for cell in cells] for axis in axes]
    bays = [choice for choice in choices if max(choice)[0] < _BAY_DEPTH]
    if bays:
        chosen = min(bays, key=lambda bay: (len({way for _, way in bay}), max(bay)[0]))
    else:
        chosen = [min(pair, key=lambda each: each[0]) for pair in zip(*choices, strict=True)]
    return tuple((*cell, way) for cell, (_, way) in zip(cells, chosen, strict=True))


def _boards(bounds: Area, docks: tuple[Facing, ...]) -> tuple[Area, ...]:
    """A map does not say where its boards meet. These are whole boards, beside a bay if there is one."""
    left, top, width, height = bounds
    ways = {way for _, _, way in docks}
    if width % BOARD_SIDE == _BAY_DEPTH and ways in ({E}, {W}):
        left, width = left + _BAY_DEPTH * (E in ways), width - _BAY_DEPTH
    elif height % BOARD_SIDE == _BAY_DEPTH and ways in ({N}, {S}):
        top, height = top + _BAY_DEPTH * (S in ways), height - _BAY_DEPTH
    if width % BOARD_SIDE or height % BOARD_SIDE:
        return ()
    corners = product(range(left, left + width, BOARD_SIDE), range(top, top + height, BOARD_SIDE))
    return tuple((x, y, BOARD_SIDE, BOARD_SIDE) for x, y in corners)


def _gaps(tiled: TileMap) -> tuple[Cell, ...]:
    """Cells with no tile are off the course, unless the map leaves its plain floor undrawn."""
    if all(tile.number != _PLAIN for tile in tiled.tiles):
        return ()
    drawn = {tile.cell for tile in tiled.tiles if tile.number not in _BEAMS}
    return tuple(cell for cell in product(range(tiled.width), range(tiled.height)) if cell not in drawn)


def read_tiled(text: str, *, draft: bool = False) -> Course:
    """The course on a map. A `draft` may still lack its flags and docks."""
    tiled = read_tmx(without_fences(text), "tiles", 136)
    for tile in (tile for tile in tiled.tiles if tile.number not in _KNOWN):
        x, y = tile.cell
        raise diagnosis(
            "tiled_unknown_tile",
            "unknown tile {number} at {x},{y}; erase or replace it in Tiled",
            number=tile.number,
            x=x,
            y=y,
            line=tile.line,
        )
    parts, gaps = _parts(tiled.tiles), _gaps(tiled)
    cells = set(product(range(tiled.width), range(tiled.height)))
    bounds = _bounds(cells - {*gaps, *parts.get("pits", ())} or cells)  # Some maps have a border of pits.
    flags, docks = _flags(tiled.tiles), _docks(tiled.tiles, bounds)
    name, about = (" ".join(tiled.properties.get(key, "").split()) for key in ("name", "about"))
    course = Course(
        tiled.width,
        tiled.height,
        **parts,
        flags=flags,
        docks=docks,
        gaps=gaps,
        name=name or UNNAMED,
        about=about,
        boards=_boards(bounds, docks),
    )
    if not draft:
        _require_finished(course)
    return course


def _require_finished(course: Course) -> None:
    if len(course.docks) < 2 and not course.flags:
        raise diagnosis(
            "tiled_only_board",
            "a course needs at least 2 docks and 1 flag; open the map in the course editor to add them",
        )
    if len(course.docks) < 2:
        raise diagnosis(
            "tiled_few_docks",
            "a course needs at least 2 docks; open the map in the course editor to add them",
        )
    if not course.flags:
        raise diagnosis(
            "tiled_no_flag", "a course needs at least 1 flag; open the map in the course editor to add one"
        )
