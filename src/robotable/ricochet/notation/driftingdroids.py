"""Game IDs of the DriftingDroids solver: `sections+robots and colour+robots' cells+target`, in hex."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from robotable.core.errors import BadInput, Refusal, diagnosis
from robotable.core.grid import DIRECTIONS, Cell
from robotable.ricochet.notation.printed import Layout
from robotable.ricochet.pieces import Color, Move, Target, TargetColor
from robotable.ricochet.puzzle import Puzzle

# Looser than the format, so that a mistyped ID is told what is wrong with it.
GAME_ID = re.compile(r"[a-z0-9]{3,5} *\+ *[a-z0-9]{1,3} *\+[a-z0-9+ ]*", re.IGNORECASE | re.ASCII)
ROBOTS: tuple[Color, ...] = ("red", "green", "blue", "yellow", "black")
TURN_NOTE = (
    "DriftingDroids would not count this route: where the target is one slide away, it asks for a turn. "
    "--must-ricochet gives its answer."
)

_PARTS = re.compile(r"([0-9A-F]{4})\+([1-5])([0-3F])\+([0-9A-F]+)\+([0-9A-F]{2})")


def from_game_id(text: str) -> Puzzle:
    game_id = text.replace(" ", "").upper()
    parts = _PARTS.fullmatch(game_id)
    if not parts:
        raise diagnosis(
            "game_id_damaged", "the game ID is mistyped or cut off; one looks like 0123+41+00F00FFF+21"
        )
    faces, count, chip, places, place = parts.groups()
    if len(places) != 2 * int(count):
        raise diagnosis(
            "game_id_robots",
            "the game ID has {robots} robots, so its third part needs {digits} digits",
            robots=count,
            digits=2 * int(count),
        )
    layout = Layout(tuple(int(face, 16) for face in faces), fenced=True, barriers=False)
    board, destinations = layout.build()
    color: TargetColor = "any" if chip == "F" else ROBOTS[int(chip)]
    target = Target(_cell(place), color)
    if not any(Target(destination.at, destination.color) == target for destination in destinations):
        raise _not_printed(target)
    robots = dict(zip(ROBOTS, map(_cell, re.findall("..", places)), strict=False))
    return Puzzle(board, robots, target, id=game_id, origin="driftingdroids")


def asks_for_a_turn(puzzle: Puzzle, moves: Sequence[Move]) -> bool:
    """Whether DriftingDroids, which the puzzle came from, would not count this route.

    It asks for a turn where the target could be one slide away, robots in the way or not, and for the
    multi-coloured chip.
    """
    if puzzle.origin != "driftingdroids":
        return False
    end = puzzle.play(moves)
    with_the_rule = replace(end, puzzle=replace(puzzle, must_ricochet=True))
    if not end.solved or with_the_rule.solved:
        return False
    if puzzle.target.color == "any" or not end.slides:
        return True
    color = puzzle.target.color
    start = puzzle.robots[color]
    for direction, blocker in product(DIRECTIONS, puzzle.robots.values()):  # It never meets its own start.
        with suppress(Refusal):
            if puzzle.board.slide(color, start, direction, [blocker])[-1] == puzzle.target.at:
                return True
    return False


def _not_printed(target: Target) -> BadInput:
    cell = list(target.at)
    if target.color == "any":
        return diagnosis(
            "game_id_vortex",
            "the game ID's target, {cell}, is not a multi-coloured destination of its board",
            cell=cell,
        )
    return diagnosis(
        "game_id_target",
        "the game ID's target, {cell}, is not a {color} destination of its board",
        cell=cell,
        color=target.color,
    )


def _cell(digits: str) -> Cell:
    y, x = divmod(int(digits, 16), 16)
    return x, y
