"""DriftingDroids' dumps, `!DriftingDroids_game!CRC!BASE64!`, which can hold any board.

docs/reference/puzzle-files.md gives the layout of their bytes.
"""

import re
import struct
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from io import BytesIO
from typing import Any

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import DIRECTIONS, Cell, Walls, ahead, inside
from robotable.ricochet.board import Board
from robotable.ricochet.notation.driftingdroids import ROBOTS
from robotable.ricochet.notation.instance import Instance, sized
from robotable.ricochet.notation.printed import find_layout
from robotable.ricochet.pieces import Target
from robotable.ricochet.puzzle import Puzzle, require_puzzle
from robotable.ricochet.sections import Destination, Symbol

_HEADER = "!DriftingDroids_game!"
DUMP = re.compile(r"\s*".join(_HEADER) + r"(?:([^!]*)!([^!]*)!)?", re.IGNORECASE)
MAX_INFLATED = 64 * 1024  # Bytes. DriftingDroids' largest board, with a goal on every cell, takes 41 KB.

_FILLER = re.compile(r"[\s>]")  # A reply by mail starts each line with >.
_GOAL = "iBB"  # Its cell, robot and shape.
_ANY_ROBOT = 255
_NO_GOAL = -1
_SHAPES: tuple[Symbol, ...] = ("circle", "triangle", "square", "hexagon", "vortex")
_MIN_SIDE = 3
_MUST_RICOCHET = (
    b"\x01"  # Our own last byte. DriftingDroids does not read that far, and asks for a turn anyway.
)


def unwrapped(text: str) -> str:
    """The text with each dump on the line where it starts. The lines after it keep their numbers."""
    return DUMP.sub(lambda dump: _FILLER.sub("", dump[0]) + "\n" * dump[0].count("\n"), text)


def from_dump(dump: re.Match[str]) -> Puzzle:
    """The puzzle in a match of `DUMP` that has been `unwrapped`."""
    checksum, payload = dump.groups()
    if payload is None or checksum.upper() != _checksum(payload):
        raise diagnosis(
            "dump_mistyped", "the DriftingDroids dump is mistyped or cut off; copy it again, from ! to !"
        )
    data = BytesIO(_inflated(payload))
    [version] = _take(data, "B")
    if version:
        raise diagnosis(
            "dump_version",
            "the DriftingDroids dump is of version {version}; only version 0 is known",
            version=version,
        )
    width, height, count = _take(data, "iiB")
    instance = sized(width, height, first=0)
    if not 1 <= count <= len(ROBOTS):
        raise diagnosis(
            "dump_robots",
            "the DriftingDroids dump has {count} robots; a puzzle has 1 to {most}",
            count=count,
            most=len(ROBOTS),
        )
    for color, number in zip(ROBOTS, _take(data, f"{count}i"), strict=False):
        instance.place(color, instance.cell(number % width, number // width))
    _take(data, "4B")  # The sections, which the walls repeat.
    _read_walls(data, instance)
    _read_target(data, instance)
    _take(data, "B")  # Whether the board is home-made.
    puzzle = instance.puzzle()
    board = _without_walls_amid_blocks(puzzle.board)
    return replace(puzzle, board=board, must_ricochet=data.read() == _MUST_RICOCHET, origin="driftingdroids")


def _checksum(payload: str) -> str:
    return f"{zlib.crc32(payload.encode(errors='replace')):08X}"


def _damaged() -> BadInput:
    return diagnosis("dump_damaged", "the data in the DriftingDroids dump is damaged")


def _inflated(payload: str) -> bytes:
    inflater = zlib.decompressobj()
    try:
        packed = b64decode(payload, validate=True)
        data = inflater.decompress(packed[4:], MAX_INFLATED + 1)
    except (ValueError, zlib.error):
        raise _damaged() from None
    length = int.from_bytes(packed[:4])
    if max(length, len(data)) > MAX_INFLATED:
        raise diagnosis(
            "dump_too_large",
            "the DriftingDroids dump is too large: it inflates to more than the limit of {most} KB",
            most=MAX_INFLATED // 1024,
        )
    if len(data) != length or not inflater.eof:
        raise _damaged()
    return data


def _take(data: BytesIO, fields: str) -> tuple[Any, ...]:
    try:
        return struct.unpack(f">{fields}", data.read(struct.calcsize(f">{fields}")))
    except struct.error:
        raise _damaged() from None


def _read_walls(data: BytesIO, instance: Instance) -> None:
    width, height = instance.width, instance.height
    sides = {
        ((number % width, number // width), side)
        for side in DIRECTIONS
        for number, walled in enumerate(_take(data, f"{width * height}B"))
        if walled
    }
    for cell, side in sorted(sides):
        beyond = ahead(cell, side)
        if inside(beyond, width, height) and (beyond, side.turned(2)) not in sides:
            raise diagnosis(
                "dump_one_way_wall",
                "the wall between {cell} and {beyond} stops robots from one side only",
                cell=list(cell),
                beyond=list(beyond),
            )
        instance.walls.append((*cell, side))


def _read_target(data: BytesIO, instance: Instance) -> None:
    [goals] = _take(data, "I")
    for _ in range(goals):
        _take(data, _GOAL)
    number, robot, _ = _take(data, _GOAL)
    if number == _NO_GOAL and goals > 1:
        raise diagnosis(
            "dump_several_targets",
            "the dump has several targets, and none is active; choose one in DriftingDroids",
        )
    if number == _NO_GOAL:
        raise diagnosis("dump_no_target", "the dump has no active target; choose one in DriftingDroids")
    if len(ROBOTS) <= robot < _ANY_ROBOT:
        raise _damaged()
    cell = instance.cell(number % instance.width, number // instance.width)
    instance.aim("any" if robot == _ANY_ROBOT else ROBOTS[robot], cell)


def _without_walls_amid_blocks(board: Board) -> Board:
    """DriftingDroids walls in each cell of the centre. With only the outer walls, it is a printed board."""
    blocked = set(board.blocked)
    walls = [(x, y, side) for x, y, side in board.walls if not {(x, y), ahead((x, y), side)} <= blocked]
    return replace(board, walls=tuple(walls))


def to_dump(puzzle: Puzzle) -> str:
    """The puzzle as a dump that DriftingDroids opens. Blocked cells are walled in, and the `id` is left out.

    Raises `BadInput` for what DriftingDroids does not have: barriers, a side of 2, or robots other than the
    first few of red, green, blue, yellow and black.
    """
    require_puzzle(puzzle, "to_dump")
    _require_dumpable(puzzle)
    board = puzzle.board
    cells = [(x, y) for y in range(board.height) for x in range(board.width)]
    layout = find_layout(board)
    printed = layout.build()[1] if layout else ()
    chip = next((each for each in printed if Target(each.at, each.color) == puzzle.target), None)
    active = chip or Destination(
        puzzle.target.at, puzzle.target.color, "vortex" if puzzle.target.color == "any" else "circle"
    )
    goals = [each for each in printed if each.at != active.at] + [active]
    robots = [cells.index(puzzle.robots[color]) for color in ROBOTS[: len(puzzle.robots)]]
    data = b"".join(
        [
            struct.pack(f">BiiB{len(robots)}i", 0, board.width, board.height, len(robots), *robots),
            bytes(layout.faces if layout else 4),
            _wall_planes(board, cells),
            struct.pack(">I", len(goals)),
            *(_goal(goal, cells) for goal in (*goals, active)),
            bytes([chip is None]),
            _MUST_RICOCHET if puzzle.must_ricochet else b"",
        ]
    )
    payload = b64encode(len(data).to_bytes(4) + zlib.compress(data, 9)).decode()
    return f"{_HEADER}{_checksum(payload)}!{payload}!"


def _require_dumpable(puzzle: Puzzle) -> None:
    if puzzle.board.barriers:
        raise diagnosis("dump_barriers", "a dump cannot hold barriers, since DriftingDroids has none")
    if min(puzzle.board.width, puzzle.board.height) < _MIN_SIDE:
        raise diagnosis(
            "dump_too_narrow", "a dump needs a board of at least {least} cells a side", least=_MIN_SIDE
        )
    for color in ROBOTS[: len(puzzle.robots)]:
        if color not in puzzle.robots:
            raise diagnosis(
                "dump_robot_missing",
                "a dump needs the {color} robot: DriftingDroids takes its robots in the order "
                "red, green, blue, yellow, black",
                color=color,
            )


def _wall_planes(board: Board, cells: list[Cell]) -> bytes:
    walls, floor = Walls(board.walls), set(cells) - set(board.blocked)
    return bytes(
        walls.blocks(cell, side) or not {cell, ahead(cell, side)} <= floor
        for side in DIRECTIONS
        for cell in cells
    )


def _goal(goal: Destination, cells: list[Cell]) -> bytes:
    robot = _ANY_ROBOT if goal.color == "any" else ROBOTS.index(goal.color)
    return struct.pack(f">{_GOAL}", cells.index(goal.at), robot, _SHAPES.index(goal.symbol))
