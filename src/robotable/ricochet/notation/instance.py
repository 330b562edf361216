"""What other programs' files share: a puzzle given fact by fact, with walls and no blocked cells."""

from dataclasses import dataclass, field, replace

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import DIRECTIONS, Cell, Direction, Wall, Walls, ahead, inside
from robotable.ricochet.board import Board
from robotable.ricochet.pieces import Color, Target, TargetColor
from robotable.ricochet.puzzle import Puzzle

COMPASS = dict(zip(("north", "east", "south", "west"), DIRECTIONS, strict=True))


@dataclass
class Instance:
    """A puzzle put together fact by fact, so that an error is about one fact, in the file's own numbers."""

    width: int
    height: int
    first: int = 1
    """The number that the file gives to the first row and column."""
    walls: list[Wall] = field(default_factory=list)
    robots: dict[Color, Cell] = field(default_factory=dict)
    target: Target | None = None
    _target_line: int | None = None

    def cell(self, x: int, y: int) -> Cell:
        if not inside((x - self.first, y - self.first), self.width, self.height):
            raise diagnosis(
                "fact_off_board",
                "the cell ({x}, {y}) is off the {width}x{height} board",
                x=x,
                y=y,
                width=self.width,
                height=self.height,
            )
        return x - self.first, y - self.first

    def place(self, color: Color, cell: Cell) -> None:
        if self.robots.get(color, cell) != cell:
            raise diagnosis("robot_placed_twice", "the {color} robot is placed twice", color=color)
        for other, held in self.robots.items():
            if held == cell and other != color:
                raise diagnosis(
                    "fact_robots_share_cell",
                    "the {first} and {second} robots are both on ({x}, {y})",
                    first=other,
                    second=color,
                    x=cell[0] + self.first,
                    y=cell[1] + self.first,
                )
        self.robots[color] = cell

    def aim(self, color: TargetColor, cell: Cell, line: int | None = None) -> None:
        if self.target not in (None, Target(cell, color)):
            raise several_targets()
        self.target, self._target_line = Target(cell, color), line

    def puzzle(self, name: str | None = None) -> Puzzle:
        if self.target is None:
            raise diagnosis("no_target", "there is no target")
        board = Board(self.width, self.height, tuple(self.walls))
        # These formats have no blocked cells: they wall them in, as they do a printed board's centre.
        board = replace(board, blocked=tuple(sealed_cells(board, [*self.robots.values(), self.target.at])))
        try:
            return Puzzle(board, self.robots, self.target, id=name)
        except BadInput as error:
            raise error.at(line=self._target_line) from None


def sealed_cells(board: Board, starts: list[Cell]) -> set[Cell]:
    """The cells that are blocked, or walled off from all of `starts`."""
    walls, blocked = Walls(board.walls), set(board.blocked)
    sealed = {(x, y) for x in range(board.width) for y in range(board.height)} - set(starts)
    waiting = list(starts)
    while waiting:
        cell = waiting.pop()
        beside = {ahead(cell, side) for side in DIRECTIONS if not walls.blocks(cell, side)} - blocked
        waiting += beside & sealed
        sealed -= beside
    return sealed


def several_targets() -> BadInput:
    return diagnosis(
        "several_targets", "a puzzle cannot have several targets; remove the second target and any others"
    )


def sized(width: int, height: int, line: int | None = None, *, first: int = 1) -> Instance:
    """An empty instance, if a board may have this size."""
    try:
        Board(width, height)
    except BadInput as error:
        raise error.at(line=line) from None
    return Instance(width, height, first)


def compass(word: str) -> Direction:
    if word not in COMPASS:
        raise diagnosis(
            "not_a_compass_point",
            "{found} is not a direction; use {choices}",
            found=repr(word[:40]),
            choices=", ".join(COMPASS),
        )
    return COMPASS[word]
