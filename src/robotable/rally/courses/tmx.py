"""Tiled's .tmx format: which tile of one sheet lies on which cell. It knows nothing of what tiles mean."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PureWindowsPath
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import Cell, Direction, ahead
from robotable.core.time_budget import check_budget
from robotable.rally.board.course import MAX_SIDE

MAX_CELLS = 64 * MAX_SIDE**2  # In all layers together, once they are unpacked.
_MOST_COPIES = 8  # Of one sheet. A map lists it again for each folder from which it was loaded.
_ID_BITS = 28  # The bits above these say how the tile is flipped.
_DIAGONAL, _VERTICAL, _HORIZONTAL = 2, 4, 8
_STEPS = {way: ahead((0, 0), way) for way in Direction}
_WAYS = {step: way for way, step in _STEPS.items()}
_LINE = " line"  # An attribute that we give each element. No XML name has a space.


@dataclass(frozen=True)
class Tile:
    """`number` counts from 1 in its sheet, and `line` is where its layer starts in the file."""

    cell: Cell
    number: int
    flips: int
    line: int

    @property
    def mirrored(self) -> bool:
        return (self.flips & (_DIAGONAL | _VERTICAL | _HORIZONTAL)).bit_count() % 2 == 1

    def turn(self, way: Direction) -> Direction:
        """Where a side of the sheet's picture ends up. Tiled swaps the axes first."""
        x, y = _STEPS[way][::-1] if self.flips & _DIAGONAL else _STEPS[way]
        return _WAYS[-x if self.flips & _HORIZONTAL else x, -y if self.flips & _VERTICAL else y]


@dataclass(frozen=True)
class TileMap:
    """`tiles` runs from the bottom layer to the top."""

    width: int
    height: int
    tiles: tuple[Tile, ...]
    properties: dict[str, str]


def _line(element: Element) -> int:
    return int(element.attrib[_LINE])


def _parse(text: str) -> Element:
    xml = text.lstrip()  # XML allows nothing before its declaration, and a pasted file often has blank lines.
    skipped = text.count("\n", 0, len(text) - len(xml))
    parser, builder = expat.ParserCreate("utf-8"), TreeBuilder()

    def start(tag: str, attributes: dict[str, str]) -> None:
        builder.start(tag, {**attributes, _LINE: str(parser.CurrentLineNumber + skipped)})

    def doctype(_name: str, _system: str | None, _public: str | None, has_declarations: bool) -> None:
        if has_declarations:
            line = parser.CurrentLineNumber + skipped
            raise diagnosis("tiled_entities", "a map may not declare XML entities or attributes", line=line)

    parser.StartElementHandler, parser.EndElementHandler = start, builder.end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
    parser.buffer_text = True
    try:
        parser.Parse(xml.encode(errors="replace"), True)
    except expat.ExpatError as error:
        column = error.offset + 1
        raise diagnosis(
            "tiled_xml",
            "not valid XML at column {column}",
            column=column,
            line=error.lineno + skipped,
            english=f"not valid XML at column {column}: {expat.ErrorString(error.code)}",
        ) from None
    return builder.close()


def _number(element: Element, name: str, default: int | None = None) -> int:
    text = element.get(name, str(default)).strip()
    if not re.fullmatch(r"-?[0-9]{1,10}", text):
        raise diagnosis(
            "tiled_number",
            "the {element} needs a whole number as its {name}",
            element=element.tag,
            name=name,
            line=_line(element),
        )
    return int(text)


def _size(element: Element, default: tuple[int, int] | tuple[None, None] = (None, None)) -> tuple[int, int]:
    width, height = _number(element, "width", default[0]), _number(element, "height", default[1])
    _require_size(width, height, _line(element))
    return width, height


def _require_size(width: int, height: int, line: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise diagnosis(
            "tiled_size",
            "the map is {size}; sides run from 1 to {most}",
            size=f"{width}x{height}",
            most=MAX_SIDE,
            line=line,
        )


def _sheet_ids(root: Element, name: str, count: int) -> list[range]:
    """The ids of the sheet with this name and count, or else of the first that is large enough.

    The last sheet has every id that is left, so that none goes unnoticed.
    """
    sheets = sorted(root.findall("tileset"), key=lambda sheet: _number(sheet, "firstgid", 1))
    firsts = [_number(sheet, "firstgid", 1) for sheet in sheets]
    if not sheets:
        return [range(1, 2**_ID_BITS)]
    named, counted, possible = list[range](), list[range](), list[range]()
    for sheet, (first, end) in zip(sheets, pairwise([*firsts, 2**_ID_BITS]), strict=True):
        size = _number(sheet, "tilecount", 0) or end - first
        called = PureWindowsPath(sheet.get("source") or sheet.get("name", "")).stem.lower()
        if size >= count:
            possible.append(range(first, end))
            named += possible[-1:] * (called == name)
            counted += possible[-1:] * (size == count)
    if not possible:
        raise diagnosis(
            "tiled_sheet",
            "the map is not drawn with the RoboRally sheet of {count} tiles",
            count=count,
            line=_line(sheets[0]),
        )
    return named[:_MOST_COPIES] or counted[:1] or possible[:1]


def _damaged(line: int) -> BadInput:
    return diagnosis("tiled_damaged", "the tiles of this layer are damaged", line=line)


def _unpacked(text: str, compression: str, count: int, line: int) -> tuple[int, ...]:
    packed = base64.b64decode("".join(text.split()), validate=True)
    if compression:
        stream = zlib.decompressobj(zlib.MAX_WBITS | 32)  # With either header: zlib's or gzip's.
        packed = stream.decompress(packed, 4 * count + 4)  # One tile too many is enough to refuse it.
        if not stream.eof and len(packed) <= 4 * count:
            raise _damaged(line)
    return struct.unpack(f"<{len(packed) // 4}I", packed)


def _ids(data: Element, part: Element, count: int) -> tuple[int, ...]:
    """Those of a layer's `data`, or of one chunk of it."""
    encoding, compression, line = data.get("encoding", ""), data.get("compression", ""), _line(part)
    if encoding not in ("", "csv", "base64") or compression not in ("", "zlib", "gzip"):
        raise diagnosis(
            "tiled_encoding",
            "a layer stored as {found} cannot be read; in Tiled, set the map's Tile Layer Format to CSV",
            found=repr(f"{encoding} {compression}".strip()[:30]),
            line=line,
        )
    try:
        if encoding == "base64":
            ids = _unpacked(part.text or "", compression, count, line)
        elif encoding == "csv":
            ids = tuple(map(int, (part.text or "").replace(",", " ").split()))
        else:
            ids = tuple(int(tile.get("gid", 0)) for tile in part.findall("tile"))
    except (ValueError, zlib.error, struct.error):
        raise _damaged(line) from None
    if len(ids) > count:
        raise diagnosis("tiled_long", "this layer has more than its {count} tiles", count=count, line=line)
    if len(ids) < count:
        raise diagnosis(
            "tiled_short",
            "this layer has {found} of its {count} tiles",
            found=len(ids),
            count=count,
            line=line,
        )
    if not all(0 <= each < 2**32 for each in ids):
        raise _damaged(line)
    return ids


def _placed(root: Element, size: tuple[int, int] | None) -> Iterator[tuple[Cell, int, int]]:
    """Each id that is not 0, between its cell and its line. An infinite map has no size."""
    room = MAX_CELLS
    for layer in root.iter("layer"):
        if (data := layer.find("data")) is None:
            raise _damaged(_line(layer))
        for part in [data] if size else data.findall("chunk"):
            check_budget()
            width, height = _size(layer, size) if size else _size(part)
            left, top = _number(part, "x", 0), _number(part, "y", 0)
            if (room := room - width * height) < 0:
                raise diagnosis(
                    "tiled_cells",
                    "a map's layers have at most {most} cells in all",
                    most=MAX_CELLS,
                    line=_line(layer),
                )
            for index, found in enumerate(_ids(data, part, width * height)):
                if found:
                    yield (left + index % width, top + index // width), found, _line(layer)


def read_tmx(text: str, sheet: str, count: int) -> TileMap:
    """The tiles of the sheet that is usually called `sheet`, and has `count`. Other sheets are left out."""
    root = _parse(text)
    if root.tag != "map":
        raise diagnosis(
            "tiled_no_map",
            "this XML holds a {found}, and not a Tiled map; choose the .tmx file",
            found=repr(root.tag[:20]),
            line=_line(root),
        )
    if (shape := root.get("orientation", "orthogonal")) != "orthogonal":
        raise diagnosis(
            "tiled_shape", "the map is {found}, and not orthogonal", found=repr(shape[:20]), line=_line(root)
        )
    size = None if root.get("infinite") == "1" else _size(root)
    sheets = _sheet_ids(root, sheet, count)

    def numbers(found: int) -> list[int]:
        plain = found % 2**_ID_BITS
        return [plain - ids.start + 1 for ids in sheets if plain in ids]

    for thing in root.iter("object"):
        for number in numbers(_number(thing, "gid", 0)):
            raise diagnosis(
                "tiled_object",
                "tile {number} is placed as an object; paint it on a tile layer",
                number=number,
                line=_line(thing),
            )
    placed = [
        (cell, number, found >> _ID_BITS, line)
        for cell, found, line in _placed(root, size)
        for number in numbers(found)
    ]
    if not placed:
        raise diagnosis("tiled_empty", "the map has no tiles", line=_line(root))
    xs, ys = zip(*(cell for cell, *_ in placed), strict=True)
    left, top = (0, 0) if size else (min(xs), min(ys))
    width, height = size or (max(xs) - left + 1, max(ys) - top + 1)
    _require_size(width, height, _line(root))
    tiles = tuple(Tile((x - left, y - top), *rest) for (x, y), *rest in placed)
    properties = {
        each.get("name", "").lower(): each.get("value") or each.text or ""
        for each in root.findall("properties/property")
    }
    return TileMap(width, height, tiles, properties)
