"""Game IDs of the DriftingDroids solver: `sections+robots and colour+robots' cells+target`, in hex."""

import re

from robotable.core.errors import BadInput
from robotable.core.grid import Cell
from robotable.ricochet.notation.printed import Layout
from robotable.ricochet.pieces import Color, Target, TargetColor
from robotable.ricochet.puzzle import Puzzle

# Looser than the format, so that a mistyped ID is told what is wrong with it.
GAME_ID = re.compile(r"[a-z0-9]{3,5} *\+ *[a-z0-9]{1,3} *\+[a-z0-9+ ]*", re.IGNORECASE | re.ASCII)
CUSTOM_GAME = "!driftingdroids_game!"

_PARTS = re.compile(r"([0-9A-F]{4})\+([1-5])([0-3F])\+([0-9A-F]+)\+([0-9A-F]{2})")
_ROBOTS: tuple[Color, ...] = ("red", "green", "blue", "yellow", "black")


def from_game_id(text: str) -> Puzzle:
    game_id = text.replace(" ", "").upper()
    parts = _PARTS.fullmatch(game_id)
    if not parts:
        raise BadInput("the game ID is mistyped or cut off; one looks like 0123+41+00F00FFF+21")
    faces, count, chip, places, place = parts.groups()
    if len(places) != 2 * int(count):
        raise BadInput(f"the game ID has {count} robots, so its third part needs {2 * int(count)} digits")
    layout = Layout(tuple(int(face, 16) for face in faces), fenced=True, barriers=False)
    board, destinations = layout.build()
    color: TargetColor = "any" if chip == "F" else _ROBOTS[int(chip)]
    target = Target(_cell(place), color)
    if not any(Target(destination.at, destination.color) == target for destination in destinations):
        name = "multi-coloured" if color == "any" else color
        raise BadInput(f"the game ID's target, {list(target.at)}, is not a {name} destination of its board")
    robots = dict(zip(_ROBOTS, map(_cell, re.findall("..", places)), strict=False))
    return Puzzle(board, robots, target, id=game_id)


def _cell(digits: str) -> Cell:
    y, x = divmod(int(digits, 16), 16)
    return x, y
