"""The boards of the printed game, named by the numbers of their four faces."""

from dataclasses import dataclass, replace
from itertools import product

from robotable.core.grid import DIRECTIONS, Walls, ahead
from robotable.ricochet.board import Board
from robotable.ricochet.sections import CENTRE, Destination, assemble, lay

# Board codes and DriftingDroids game IDs both number the faces in this order.
FACES = tuple(group + face for face in "ABCD" for group in "1234")

_FENCE = tuple((*cell, side) for cell in CENTRE for side in DIRECTIONS if ahead(cell, side) not in CENTRE)


@dataclass(frozen=True)
class Layout:
    """Four faces, clockwise from the north-west.

    Some programs also wall the blocked centre (`fenced`), and some leave the `barriers` off the faces.
    """

    faces: tuple[int, ...]
    fenced: bool
    barriers: bool

    def build(self) -> tuple[Board, tuple[Destination, ...]]:
        board, destinations = assemble([FACES[face] for face in self.faces])
        walls = board.walls + (_FENCE if self.fenced else ())
        return replace(board, walls=walls, barriers=board.barriers if self.barriers else ()), destinations


def find_layout(board: Board) -> Layout | None:
    """The layout that builds exactly this board, if there is one."""
    walls = Walls(board.walls)
    faces = []
    for quarters in range(4):
        for number, face in enumerate(FACES):
            if all(walls.blocks((x, y), side) for x, y, side in lay(face, quarters)[0].walls):
                faces.append(number)
                break
        else:
            return None
    layouts = (Layout(tuple(faces), *flags) for flags in product((False, True), repeat=2))
    return next((layout for layout in layouts if layout.build()[0] == board), None)
