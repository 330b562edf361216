"""Levels of Roboyard: statements such as `board:10,10;`, `h3,2;`, `rr1,5;` and `tb8,7;`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import Direction, ahead, inside
from robotable.ricochet.notation.instance import Instance, sized
from robotable.ricochet.notation.unknown_keys import is_note
from robotable.ricochet.pieces import Color, TargetColor
from robotable.ricochet.puzzle import Puzzle

_OPENING = r"(board\s*:|(m?[hv]|[rt][a-z]|(robot|target)_[a-z]+) *[0-9]+ *, *[0-9]+ *;)"
ROBOYARD = re.compile(_OPENING, re.IGNORECASE)
ROBOYARD_LINE = re.compile(rf"^[^\S\n]*{_OPENING}", re.IGNORECASE | re.MULTILINE)

_PLACED = re.compile(r"([a-z_]+):?(-?[0-9]{1,6}),(-?[0-9]{1,6})")
_NOTE = re.compile(r"([a-z][a-z_ ]*):(.*)")
_COLORS: dict[str, Color] = {
    "red": "red",
    "green": "green",
    "blue": "blue",
    "yellow": "yellow",
    "silver": "black",
}
_TARGET_COLORS: dict[str, TargetColor] = {**_COLORS, "multi": "any"}
# Older versions of Roboyard wrote the longer name of each.
_WALLS = {"h": Direction.N, "mh": Direction.N, "v": Direction.W, "mv": Direction.W}
_ROBOTS = {kind: color for name, color in _COLORS.items() for kind in (f"r{name[0]}", f"robot_{name}")}
_TARGETS = {
    kind: color for name, color in _TARGET_COLORS.items() for kind in (f"t{name[0]}", f"target_{name}")
}
_KINDS = {"board", *_WALLS, *_ROBOTS, *_TARGETS}


class _Statement(NamedTuple):
    line: int
    kind: str
    x: int
    y: int


def read_roboyard(text: str) -> Iterator[Puzzle]:
    """Levels may be joined, if each starts with its size."""
    level: list[_Statement] = []
    for statement in _statements(text):
        if statement.kind == "board" and level and level[0].kind == "board":
            yield _read_level(level)
            level = []
        level.append(statement)
    if level:
        yield _read_level(level)


def _statements(text: str) -> Iterator[_Statement]:
    lines = text.lower().split("\n")
    for number, line in enumerate(lines, 1):
        parts = line.partition("#")[0].split(";")
        for index, part in enumerate(map(str.strip, parts), 1):
            placed = _PLACED.fullmatch(re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(part.split())))
            if placed and placed[1] in _KINDS:
                if (number, index) == (len(lines), len(parts)):  # Its last number may have lost a digit.
                    raise diagnosis(
                        "level_cut_off", "the level may be cut off: its last statement has no ;", line=number
                    )
                yield _Statement(number, placed[1], int(placed[2]), int(placed[3]))
            elif part and not _is_note(part):
                raise diagnosis(
                    "level_statement",
                    "{found} is unknown; a Roboyard level has board:W,H; walls like h3,2; and v3,2; "
                    "robots like rr1,5; and a target like tr8,7;",
                    found=repr(part[:40]),
                    line=number,
                )


def _is_note(part: str) -> bool:
    note = _NOTE.fullmatch(part)
    return note is not None and note[1].strip() not in _KINDS and is_note(note[1].strip(), note[2].strip())


def _read_level(level: list[_Statement]) -> Puzzle:
    sizes = [statement for statement in level if statement.kind == "board"]
    if len(sizes) != 1:
        raise diagnosis(
            "level_size",
            "a Roboyard level must start with its size, such as board:16,16;",
            line=level[0].line,
        )
    instance = sized(sizes[0].x, sizes[0].y, sizes[0].line, first=0)
    for statement in level:
        try:
            _add(instance, statement)
        except BadInput as error:
            raise error.at(line=statement.line) from None
    try:
        return instance.puzzle()
    except BadInput as error:
        raise error.at(line=level[0].line) from None


def _add(instance: Instance, statement: _Statement) -> None:
    line, kind, x, y = statement
    if kind in _ROBOTS:
        instance.place(_ROBOTS[kind], instance.cell(x, y))
    elif kind in _TARGETS:
        instance.aim(_TARGETS[kind], instance.cell(x, y), line)
    elif kind in _WALLS:
        side, size = _WALLS[kind], (instance.width, instance.height)
        on_far_rim = not inside((x, y), *size) and inside(ahead((x, y), side), *size)
        if not on_far_rim:
            instance.walls.append((*instance.cell(x, y), side))
