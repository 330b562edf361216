"""Random deals, on the printed boards or on a given one. The draws are frozen: seeds keep their puzzles."""

from dataclasses import dataclass
from functools import lru_cache

from robotable.core.errors import BadInput
from robotable.core.grid import Cell
from robotable.core.randomness import Dice
from robotable.ricochet.board import Board
from robotable.ricochet.game.prepared import own_board
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.instance import sealed_cells
from robotable.ricochet.pieces import COLORS, Target
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.sections import Destination, assemble, deal_faces, free_cells


@dataclass(frozen=True, eq=False)
class Floor:
    """A board, with the cells where robots may be placed and the targets that may be dealt."""

    board: Board
    free: tuple[Cell, ...]
    targets: tuple[Target, ...]
    faces: tuple[str, ...] = ()
    """The printed sections, if they were dealt."""


@dataclass(frozen=True)
class Dealer:
    """Deals on `floor`, or else on printed boards."""

    barriers: bool = False
    must_ricochet: bool = False
    floor: Floor | None = None

    def deal(self, dice: Dice, robots: int = len(COLORS)) -> tuple[Floor, Puzzle]:
        floor = self.floor or printed_floor(deal_faces(dice, barriers=self.barriers))
        free = list(floor.free)
        placed = {color: free.pop(dice.below(len(free))) for color in COLORS[:robots]}
        return floor, Puzzle(floor.board, placed, dice.choice(floor.targets), self.must_ricochet)


@lru_cache(maxsize=2048)  # There are 1,944 without barriers.
def printed_floor(faces: tuple[str, ...]) -> Floor:
    board, destinations = assemble(faces)
    return Floor(board, _shared(free_cells(board, destinations)), _targets(destinations), faces)


def given_floor(given: Board | Puzzle) -> Floor:
    """Its targets are those that a table would use: the printed ones, or corners and a puzzle's own."""
    puzzle = given if isinstance(given, Puzzle) else _in_largest_room(given)
    playable, destinations = own_board(to_code(puzzle), Dice("targets"))
    free = free_cells(playable, destinations)
    if not destinations or len(free) <= len(COLORS):
        raise _too_small()
    return Floor(puzzle.board, tuple(free), _targets(destinations))


def _in_largest_room(board: Board) -> Puzzle:
    waiting, rooms = free_cells(board, ()), []
    while waiting:
        elsewhere = set(sealed_cells(board, waiting[:1]))
        rooms.append((len(elsewhere), waiting[0]))
        waiting = [cell for cell in waiting if cell in elsewhere]
    if not rooms:
        raise _too_small()
    _, corner = min(rooms)
    return Puzzle(board, {"red": corner}, Target(corner, "red"))


def _too_small() -> BadInput:
    return BadInput("the board has too few free cells to deal robots and a target on")


def _targets(destinations: tuple[Destination, ...]) -> tuple[Target, ...]:
    return tuple(Target(each.at, each.color) for each in sorted(destinations, key=lambda each: each.at))


_cells: dict[Cell, Cell] = {}


def _shared(cells: list[Cell]) -> tuple[Cell, ...]:
    """Cached floors would otherwise each keep their own copy of every cell."""
    return tuple(map(_cells.setdefault, cells, cells))
