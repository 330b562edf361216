"""What the PDDL and ASP competition files share: facts about a grid whose cells count from 1."""

from dataclasses import dataclass, field

from robotable.core.errors import BadInput
from robotable.core.grid import DIRECTIONS, Cell, Direction, Wall, Walls, ahead, inside
from robotable.ricochet.board import Board
from robotable.ricochet.pieces import Color, Target
from robotable.ricochet.puzzle import Puzzle

COMPASS = dict(zip(("north", "east", "south", "west"), DIRECTIONS, strict=True))


@dataclass
class Instance:
    """A puzzle put together fact by fact, so that an error is about one fact, in the file's own numbers."""

    width: int
    height: int
    walls: list[Wall] = field(default_factory=list)
    robots: dict[Color, Cell] = field(default_factory=dict)
    target: Target | None = None
    _target_line: int | None = None

    def cell(self, x: int, y: int) -> Cell:
        if not inside((x - 1, y - 1), self.width, self.height):
            raise BadInput(f"the cell ({x}, {y}) is off the {self.width}x{self.height} board")
        return x - 1, y - 1

    def place(self, color: Color, cell: Cell) -> None:
        if self.robots.get(color, cell) != cell:
            raise BadInput(f"the {color} robot is placed twice")
        for other, held in self.robots.items():
            if held == cell and other != color:
                raise BadInput(f"the {other} and {color} robots are both on ({cell[0] + 1}, {cell[1] + 1})")
        self.robots[color] = cell

    def aim(self, color: Color, cell: Cell, line: int) -> None:
        if self.target not in (None, Target(cell, color)):
            raise BadInput("this is a second target; a puzzle has one")
        self.target, self._target_line = Target(cell, color), line

    def puzzle(self, name: str | None = None) -> Puzzle:
        if self.target is None:
            raise BadInput("there is no target")
        sealed = self._sealed([*self.robots.values(), self.target.at])
        board = Board(self.width, self.height, tuple(self.walls), sealed)
        try:
            return Puzzle(board, self.robots, self.target, id=name)
        except BadInput as error:
            raise error.at(line=self._target_line) from None

    def _sealed(self, starts: list[Cell]) -> tuple[Cell, ...]:
        """These formats have no blocked cells: they wall them in, as they do a printed board's centre."""
        walls = Walls(self.walls)
        sealed = {(x, y) for x in range(self.width) for y in range(self.height)} - set(starts)
        while starts:
            cell = starts.pop()
            beside = {ahead(cell, side) for side in DIRECTIONS if not walls.blocks(cell, side)}
            starts += beside & sealed
            sealed -= beside
        return tuple(sealed)


def sized(width: int, height: int, line: int) -> Instance:
    """An empty instance, if a board may have this size."""
    try:
        Board(width, height)
    except BadInput as error:
        raise error.at(line=line) from None
    return Instance(width, height)


def compass(word: str) -> Direction:
    if word not in COMPASS:
        raise BadInput(f"{word[:40]!r} is not a direction; use {', '.join(COMPASS)}")
    return COMPASS[word]
