"""Tiled maps as courses."""

import base64
import gzip
import struct
import zlib
from dataclasses import replace

import pytest

from robotable import BadInput
from robotable.rally import Course, read_course
from robotable.rally.courses import read_draft
from robotable.rally.courses.tiled import named_after
from robotable.rally.courses.writing import write_course
from robotable.rally.variants.rotating_boards import turntables
from tests.kit.rally import GAME
from tests.kit.tiled import SMALL_LAYERS, SMALL_MAP, csv_layer, tiled_map

SMALL = Course(
    2,
    3,
    name="Tiled map",
    pits=((1, 0),),
    belts=((0, 1, "N"),),
    walls=((1, 1, "N"),),
    flags=((0, 0),),
    docks=((0, 2, "N"), (1, 2, "N")),
)
FLOOR, MARKERS = SMALL_LAYERS
ACROSS, DOWN, DIAGONAL = 2**31, 2**30, 2**29


def packed(ids, compression=""):
    data = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": bytes}[compression](
        struct.pack(f"<{len(ids)}I", *ids)
    )
    text = base64.encodebytes(data).decode()
    return f'<layer><data encoding="base64" compression="{compression}">\n  {text}</data></layer>'


def chunk(x, y, ids):
    inside = f'<chunk x="{x}" y="{y}" width="2" height="3">{",".join(map(str, ids))}</chunk>'
    return f'<layer width="99" height="99"><data encoding="csv">{inside}</data></layer>'


SAME = {
    "csv": SMALL_MAP,
    **{name or "base64": tiled_map(2, 3, packed(FLOOR, name), MARKERS) for name in ("", "zlib", "gzip")},
    "xml": tiled_map(
        2, 3, FLOOR, "<layer><data>" + "".join(f'<tile gid="{n}"/>' for n in MARKERS) + "</data></layer>"
    ),
    "group": tiled_map(2, 3, FLOOR, f"<group>{csv_layer(*MARKERS)}</group>"),
    "floor on top": tiled_map(2, 3, MARKERS, FLOOR, [5] * 6),
    "no plain floor": tiled_map(2, 3, (0, 6, 49, 0, 0, 0), MARKERS),
    "infinite": tiled_map(99, 99, chunk(-16, 16, FLOOR), chunk(-16, 16, MARKERS), more='infinite="1"'),
    "robots after": tiled_map(
        2, 3, *SMALL_LAYERS, [140] * 6, sheets='<tileset firstgid="1"/><tileset firstgid="137"/>'
    ),
    "robots before": tiled_map(
        2,
        3,
        *([n and n + 4 for n in layer] for layer in SMALL_LAYERS),
        [2] * 6,
        sheets='<tileset firstgid="1" source="robot.tsx"/><tileset firstgid="5" source="a\\b.tsx"/>',
    ),
    "old doctype": SMALL_MAP.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'),
    "pasted": f"\n```xml\n{SMALL_MAP}```\n".replace("\n", " \r\n"),
    "utf-16": SMALL_MAP.encode("utf-16"),
}


@pytest.mark.parametrize("name", SAME)
def test_every_way_to_store_a_map_gives_the_same_course(name):
    assert read_course(SAME[name]) == SMALL


def test_a_table_takes_a_map_and_a_course_file_gives_it_back():
    assert GAME.course(GAME.options({"course_file": SMALL_MAP})) == SMALL
    assert read_course(write_course(read_course(SMALL_MAP))) == SMALL


@pytest.mark.parametrize(
    ("tile", "parts"),
    [
        (38, {"lasers": ((0, 0, "E", 1),), "walls": ((0, 0, "W"),)}),
        (94, {"lasers": ((0, 0, "S", 2),), "walls": ((0, 0, "N"),)}),
        (11, {"pushers": ((0, 0, "N", (2, 4)),), "walls": ((0, 0, "S"),)}),
        (10, {"pushers": ((0, 0, "W", (1, 3, 5)),), "walls": ((0, 0, "E"),)}),
        (39, {}),
        (52 + ACROSS, {"belts": ((0, 0, "W"),)}),
        (13 + DIAGONAL + ACROSS, {"express": ((0, 0, "E"),)}),  # A quarter turn clockwise.
        (16 + DOWN, {"walls": ((0, 0, "S"), (0, 0, "E"))}),
        (53 + DOWN, {"gears": ((0, 0, "right"),)}),
        (53 + DOWN + ACROSS, {"gears": ((0, 0, "left"),)}),
    ],
)
def test_a_tile_is_read_as_it_is_shown(tile, parts):
    assert read_draft(tiled_map(1, 1, [5], [tile])) == Course(1, 1, name="Tiled map", **parts)


def with_docks(width, height, *cells, floor=None):
    numbers = dict(zip(cells, (121, 122, 123, 124), strict=False))
    docks = [numbers.get((x, y), 0) for y in range(height) for x in range(width)]
    return read_draft(tiled_map(width, height, floor or [5] * len(docks), docks))


@pytest.mark.parametrize(
    ("size", "cells", "ways"),
    [
        ((12, 16), [(5, 15), (0, 12), (11, 12)], "NNN"),
        ((12, 16), [(0, 2), (11, 2)], "SS"),
        ((16, 12), [(0, 5), (3, 0), (3, 11)], "EEE"),
        ((16, 12), [(15, 5), (12, 0)], "WW"),
        ((12, 20), [(5, 0), (0, 3), (0, 16), (5, 19)], "SSNN"),
        ((12, 12), [(5, 0), (11, 5), (5, 11), (0, 5)], "SWNE"),
    ],
)
def test_docks_face_into_the_course(size, cells, ways):
    assert with_docks(*size, *cells).docks == tuple((*at, way) for at, way in zip(cells, ways, strict=True))


@pytest.mark.parametrize(("border", "part"), [(0, "gaps"), (106, "pits")])
def test_a_border_is_no_part_of_the_boards(border, part):
    floor = [5 if 0 < x < 17 and 0 < y < 13 else border for y in range(14) for x in range(18)]
    course = with_docks(18, 14, (1, 6), (4, 1), floor=floor)
    assert len(getattr(course, part)) == 18 * 14 - 16 * 12
    assert turntables(course) == turntables(read_draft(write_course(course))) == [(5, 1, 12, 12)]


def test_a_map_is_called_after_its_file_unless_it_has_a_name():
    assert named_after(SMALL, "maps/myOld_yard-2.tmx").name == "My Old Yard 2"
    own = tiled_map(2, 3, '<properties><property name="Name" value="Yard"/></properties>', *SMALL_LAYERS)
    assert named_after(read_course(own), "a.tmx") == replace(SMALL, name="Yard")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tiled_map(2, 3, FLOOR, (0, 0, 0, 89, 0, 0)), "line 5: unknown tile 89 at 1,1"),
        (tiled_map(2, 3, FLOOR, (0, 0, 137, 0, 0, 0)), "unknown tile 137 at 0,1"),
        (tiled_map(2, 3, FLOOR), "at least 2 docks and 1 flag; open the map in the course editor"),
        (tiled_map(2, 3, FLOOR, (55, 0, 0, 0, 121, 0)), "at least 2 docks;"),
        (tiled_map(2, 3, FLOOR, (0, 0, 0, 0, 121, 122)), "at least 1 flag;"),
        (tiled_map(2, 3, FLOOR, (55, 0, 0, 55, 121, 122)), "two flags numbered 1, at 0,0 and 1,1"),
        (tiled_map(2, 3, FLOOR[1:]), "line 4: this layer has 5 of its 6 tiles"),
        (tiled_map(2, 3, packed([0] * 500_000, "zlib")), "more than its 6 tiles"),
        (tiled_map(64, 64, *[packed([0] * 4096, "zlib")] * 65), "at most 262144 cells"),
        (tiled_map(2, 3, packed(FLOOR, "zstd")), "set the map's Tile Layer Format to CSV"),
        (tiled_map(2, 3, (5, 5, 5, 5, 5, "x")), "damaged"),
        (tiled_map(2, 3, FLOOR, '<objectgroup><object gid="55"/></objectgroup>'), "tile 55 is placed as an"),
        (tiled_map(2, 3, FLOOR, sheets='<tileset firstgid="1" tilecount="24"/>'), "sheet of 136 tiles"),
        (tiled_map(100_000, 3), "the map is 100000x3"),
        (tiled_map("two", 3), "a whole number as its width"),
        (SMALL_MAP.replace("orthogonal", "hexagonal"), "'hexagonal'"),
        (SMALL_MAP.replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'), "line 2: .* XML entities"),
        ("\n\n" + SMALL_MAP.replace("</map>", "</mop>"), "line 8: not valid XML"),
        ('<tileset name="tiles"/>', "choose the .tmx file"),
    ],
    ids=lambda value: "" if "<" in value else value,
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_course(text)
