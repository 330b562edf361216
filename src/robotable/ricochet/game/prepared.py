"""A table that plays on its host's own board, or plays a set of puzzles from a file (Q17)."""

from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import get_args

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import DIRECTIONS, Cell, Walls, ahead
from robotable.core.randomness import Dice
from robotable.ricochet.board import Board
from robotable.ricochet.game.actions import CHIPS, TableOptions
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.instance import sealed_cells
from robotable.ricochet.notation.printed import find_layout
from robotable.ricochet.notation.recognition import read_one, read_set
from robotable.ricochet.pieces import COLORS, TargetColor
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.sections import Destination, Symbol, free_cells

FEWEST_CELLS = 9
CELLS_FOR_A_CHIP = 5  # So that a small board keeps room for the robots.

_FACES: tuple[tuple[TargetColor, Symbol], ...] = (
    *((color, symbol) for symbol in get_args(Symbol)[:4] for color in COLORS[:4]),
    ("any", "vortex"),
)


def checked_files(options: TableOptions) -> TableOptions:
    """The options with `board` and `puzzles` as board codes, and with what follows from them filled in."""
    if options.puzzles is not None:
        if options.board is not None:
            raise diagnosis("set_and_board", "a set of puzzles brings its own boards; leave out board")
        if options.mode == "ladder":
            raise diagnosis(
                "set_on_ladder",
                "A ladder cannot play a set of puzzles: it deals each player their own chip.",
            )
        try:
            codes, barriers = _read_set(options.puzzles)
        except BadInput as error:
            raise error.within("puzzles") from None
        unused = {"optimum_min": None, "optimum_max": None}
        return options.model_copy(
            update={"puzzles": "\n".join(codes), "puzzle_count": len(codes), "barriers": barriers, **unused}
        )
    if options.board is not None:
        try:
            code, barriers = _read_board(options.board)
        except BadInput as error:
            raise error.within("board") from None
        return options.model_copy(update={"board": code, "puzzle_count": 0, "barriers": barriers})
    return options.model_copy(update={"puzzle_count": 0}) if options.puzzle_count else options


@lru_cache(maxsize=64)
def _read_set(text: str) -> tuple[tuple[str, ...], bool]:
    """Each puzzle's code, and whether any has barriers."""
    puzzles = read_set(text)
    for number, puzzle in enumerate(puzzles, 1):
        if puzzle.play().solved:
            raise diagnosis("set_needs_no_move", "puzzle {number} needs no move; take it out", number=number)
    return tuple(map(to_code, puzzles)), any(puzzle.board.barriers for puzzle in puzzles)


@lru_cache(maxsize=256)
def _read_board(text: str) -> tuple[str, bool]:
    puzzle = read_one(text)
    if len(free_cells(_playable_part(puzzle), ())) < FEWEST_CELLS:
        raise diagnosis(
            "board_too_small",
            "a table needs {least} free cells that are not walled off from the target",
            least=FEWEST_CELLS,
        )
    return to_code(puzzle), bool(puzzle.board.barriers)


def _playable_part(puzzle: Puzzle) -> Board:
    """The board with whatever is walled off from the target blocked, so that no robot is placed there."""
    blocked = sealed_cells(puzzle.board, [puzzle.target.at])
    barriers = tuple(barrier for barrier in puzzle.board.barriers if barrier[:2] not in blocked)
    return replace(puzzle.board, blocked=tuple(blocked), barriers=barriers)


def own_board(code: str, dice: Dice) -> tuple[Board, tuple[Destination, ...]]:
    """A printed board keeps its destinations. Any other gets them on the target, and in corners of walls."""
    puzzle = read_one(code)
    if layout := find_layout(puzzle.board):
        board, printed = layout.build()
        return board, printed[:CHIPS]
    board = _playable_part(puzzle)
    free = free_cells(board, ())
    walls, floor = (
        Walls(board.walls),
        set(product(range(board.width), range(board.height))) - set(board.blocked),
    )

    def in_corner(cell: Cell, *, or_rim: bool) -> bool:
        sides = {
            side
            for side in DIRECTIONS
            if walls.blocks(cell, side) or (or_rim and ahead(cell, side) not in floor)
        }
        return any({side, side.turned(1)} <= sides for side in DIRECTIONS)

    shuffled = dice.shuffled(free)
    cells = [cell for cell in free if cell == puzzle.target.at]
    cells += [cell for or_rim in (False, True) for cell in shuffled if in_corner(cell, or_rim=or_rim)]
    chosen = list(dict.fromkeys(cells or shuffled))[: len(free) // CELLS_FOR_A_CHIP]
    return board, tuple(Destination(cell, *face) for cell, face in zip(chosen, _FACES, strict=False))
