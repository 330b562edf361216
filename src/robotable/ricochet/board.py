"""A Ricochet Robots board, and how one robot slides on it (Q4, Q11)."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, get_args

from robotable.core.errors import BadInput, Refusal, diagnosis
from robotable.core.grid import DIRECTIONS, Cell, Direction, Wall, ahead, inside
from robotable.ricochet.pictures.scene import Scene
from robotable.ricochet.pictures.svg import scene_svg
from robotable.ricochet.pictures.text import plain_text
from robotable.ricochet.pieces import COLORS, Barrier, Color, Slant

MIN_SIDE, MAX_SIDE = 2, 32

_Piece = Color | Literal["wall", "blocked cell", "barrier", "target"]

_WAYS: dict[object, Direction] = {way: way for way in DIRECTIONS}


def checked_direction(letter: object) -> Direction:
    if not isinstance(letter, str) or letter not in _WAYS:
        raise diagnosis(
            "not_a_direction", "there is no direction {found}; use N, E, S or W", found=repr(letter)
        )
    return _WAYS[letter]


def _whole_pair(pair: Any) -> Cell | None:
    """As Python's own numbers: NumPy's small ones would overflow in the solver, and JSON has none of them."""
    try:
        x, y = pair
        whole = int(x), int(y)
    except (TypeError, ValueError, OverflowError):
        return None
    return whole if whole == (x, y) else None


def checked_cell(given: object, width: int, height: int, piece: _Piece) -> Cell:
    if (cell := _whole_pair(given)) is None:
        what = f"{piece} robot" if piece in COLORS else piece
        raise diagnosis(
            "not_a_whole_cell",
            "{found} is not a cell; give x and y as whole numbers",
            found=repr(given)[:40],
            english=f"the {what} is at {given!r:.40}; give x and y as whole numbers",
        )
    if not inside(cell, width, height):
        raise _off_board(piece, list(cell), f"{width}x{height}")
    return cell


def _off_board(piece: _Piece, cell: list[int], size: str) -> BadInput:
    match piece:
        case "wall":
            return diagnosis(
                "wall_off_board", "the wall at {cell} is off the {size} board", cell=cell, size=size
            )
        case "blocked cell":
            return diagnosis(
                "block_off_board", "the blocked cell at {cell} is off the {size} board", cell=cell, size=size
            )
        case "barrier":
            return diagnosis(
                "barrier_off_board", "the barrier at {cell} is off the {size} board", cell=cell, size=size
            )
        case "target":
            return diagnosis(
                "target_off_board", "the target at {cell} is off the {size} board", cell=cell, size=size
            )
    return diagnosis(
        "robot_off_board",
        "the {color} robot at {cell} is off the {size} board",
        color=piece,
        cell=cell,
        size=size,
    )


def _rows(given: Any, name: str, *parts: str) -> list[Any]:
    """Tuples of these parts, without repeats."""
    try:
        rows = list(map(tuple, given))
        if {*map(len, rows)} <= {len(parts)}:
            return list(dict.fromkeys(rows))
    except TypeError:
        pass
    raise diagnosis("wrong_list", "{key} must be a list of ({parts})", key=name, parts=", ".join(parts))


@lru_cache(maxsize=1024)  # Dealing builds thousands of boards from the same few printed walls.
def _inner_wall(wall: Wall, width: int, height: int) -> Wall | None:
    """The wall as the east or south side of a cell. None on the rim, which is always walled."""
    cell, letter = checked_cell(wall[:2], width, height, "wall"), wall[2]
    if letter not in DIRECTIONS:
        raise diagnosis(
            "wall_side",
            "the wall at {cell} has the side {found}; use N, E, S or W",
            cell=list(cell),
            found=repr(letter),
        )
    side = _WAYS[letter]
    if not inside(beyond := ahead(cell, side), width, height):
        return None
    return (*cell, side) if side in "ES" else (*beyond, side.turned(2))


def deflected(direction: Direction, slant: Slant) -> Direction:
    """The way that a robot leaves a barrier. `/` turns a northbound robot east (Q11)."""
    return direction.turned(1 if (direction in "NS") == (slant == "/") else -1)


@dataclass(frozen=True)
class Board:
    """A walled rectangle. Boards with the same walls are equal, from whichever side they were given.

    `walls` are `(x, y, side)`, `blocked` cells cannot be entered, and `barriers` are
    `(x, y, slant, color)`. Raises `BadInput` for anything off the board.
    """

    width: int
    """In cells."""
    height: int
    """In cells."""
    walls: tuple[Wall, ...] = ()
    """Each is x, y and a side of that cell. The rim is walled too."""
    blocked: tuple[Cell, ...] = ()
    """The cells that no robot can enter."""
    barriers: tuple[Barrier, ...] = ()
    """Each is x, y, its slant, and the colour that passes through it."""

    if TYPE_CHECKING:  # The parts may be given in any iterables, and are kept as tuples.

        def __init__(
            self,
            width: int,
            height: int,
            walls: Iterable[tuple[int, int, str]] = (),
            blocked: Iterable[Cell] = (),
            barriers: Iterable[Barrier] = (),
        ) -> None: ...

    def __post_init__(self) -> None:
        size = _whole_pair((self.width, self.height))
        if not size or min(size) < MIN_SIDE or max(size) > MAX_SIDE:
            given = f"{self.width!r}x{self.height!r}"
            raise diagnosis(
                "board_size",
                "the board is {size}; sides run from {least} to {most}",
                size=given,
                least=MIN_SIDE,
                most=MAX_SIDE,
            )
        width, height = size
        walls = {_inner_wall(wall, width, height) for wall in _rows(self.walls, "walls", "x", "y", "side")}
        cells = _rows(self.blocked, "blocked", "x", "y")
        blocked = {checked_cell(cell, width, height, "blocked cell") for cell in cells}
        barriers: dict[Cell, Barrier] = {}
        for *given_cell, slant, color in _rows(self.barriers, "barriers", "x", "y", "slant", "color"):
            cell = checked_cell(given_cell, width, height, "barrier")
            if slant not in get_args(Slant) or color not in COLORS:
                raise diagnosis(
                    "barrier_incomplete",
                    "the barrier at {cell} needs a slant, / or \\, and a robot's colour",
                    cell=list(cell),
                )
            if cell in blocked or cell in barriers:
                raise diagnosis(
                    "barrier_cell_taken",
                    "the barrier at {cell} is on a blocked cell or on another barrier",
                    cell=list(cell),
                )
            barriers[cell] = (*cell, slant, color)
        object.__setattr__(self, "width", width)
        object.__setattr__(self, "height", height)
        object.__setattr__(self, "walls", tuple(sorted(filter(None, walls))))
        object.__setattr__(self, "blocked", tuple(sorted(blocked)))
        object.__setattr__(self, "barriers", tuple(sorted(barriers.values())))

    def __repr__(self) -> str:
        return f"<Board {self.width}x{self.height}, walls: {len(self.walls)}, barriers: {len(self.barriers)}>"

    def __str__(self) -> str:
        return plain_text(board_scene(self)).rstrip()

    def _repr_svg_(self) -> str:
        return scene_svg(board_scene(self), f"A {self.width}x{self.height} board")

    def _legal_moves(self, robots: Mapping[Color, Cell]) -> list[tuple[Color, Direction]]:
        taken, dead_ends = {*robots.values()}, _dead_ends(self).items()
        moves = [
            (color, way)
            for color, cell in robots.items()
            for way, ends in dead_ends
            if cell not in ends and ahead(cell, way) not in taken
        ]
        if self.barriers:  # Only they can make a slide illegal once it has begun.
            return [(c, way) for c, way in moves if self._may_stop(c, robots[c], way, taken - {robots[c]})]
        return moves

    def _may_stop(self, color: Color, start: Cell, direction: Direction, others: Collection[Cell]) -> bool:
        try:
            self.slide(color, start, direction, others)
        except Refusal:
            return False
        return True

    def slide(
        self, color: Color, start: Cell, direction: Direction, others: Collection[Cell] = ()
    ) -> tuple[Cell, ...]:
        """The corners of a robot's slide: its start, each barrier that turns it, and where it rests.

        `others` are the cells of the other robots. Raises `Refusal` if the move is illegal.
        """
        corners, dead_ends = [start], _dead_ends(self)
        barriers = {(x, y): (slant, color) for x, y, slant, color in self.barriers}
        heading = first = checked_direction(direction)
        if not inside(start, self.width, self.height):
            raise Refusal(
                "goes_nowhere", f"The {color} robot is off the board.", case="off_board", color=color
            )
        cell = start = (start[0], start[1])
        while cell not in dead_ends[heading] and (beyond := ahead(cell, heading)) not in others:
            cell = beyond
            barrier = barriers.get(cell)
            if barrier and barrier[1] != color:
                heading = deflected(heading, barrier[0])
                corners.append(cell)
            # Slides are reversible, so the only loop is the one back through the start.
            if cell == start and heading == first:
                raise Refusal("endless_move", f"The {color} robot would never stop.", color=color)
        if cell == start:
            raise Refusal("goes_nowhere", f"The {color} robot would end where it began.", color=color)
        if cell in barriers:
            raise Refusal("ends_on_barrier", f"The {color} robot may not stop on a barrier.", color=color)
        return (*corners, cell)


def board_scene(board: Board) -> Scene:
    return Scene(board.width, board.height, board.walls, board.blocked, board.barriers)


@lru_cache(maxsize=256)  # It costs as much as five slides, and bots make thousands on one board.
def _dead_ends(board: Board) -> dict[Direction, set[Cell]]:
    """For each direction, the cells that the rim, a wall or a blocked cell keeps a robot from leaving."""
    columns, rows = range(board.width), range(board.height)
    north, south = {(x, 0) for x in columns}, {(x, board.height - 1) for x in columns}
    west, east = {(0, y) for y in rows}, {(board.width - 1, y) for y in rows}
    for x, y, side in board.walls:
        if side == "E":
            east.add((x, y))
            west.add((x + 1, y))
        else:
            south.add((x, y))
            north.add((x, y + 1))
    ends = dict(zip(DIRECTIONS, (north, east, south, west), strict=True))
    for side, cells in ends.items():
        cells.update(ahead(cell, side.turned(2)) for cell in board.blocked)
    return ends
