"""Writing a board, a puzzle, a position or a solution as an SVG picture."""

from robotable.core.errors import diagnosis
from robotable.ricochet.board import Board
from robotable.ricochet.notation.outcome import outcome
from robotable.ricochet.pictures.svg import scene_svg
from robotable.ricochet.puzzle import Position, Puzzle, puzzle_scene
from robotable.ricochet.solver import Solution


def to_svg(subject: Board | Puzzle | Position) -> str:
    """A picture that needs no other file. A position's shows the numbered moves that led to it."""
    if not isinstance(subject, Board | Puzzle | Position):
        raise diagnosis(
            "not_drawable",
            "to_svg draws a Board, a Puzzle or a Position, and got {found}",
            found=type(subject).__name__,
        )
    return subject._repr_svg_()


def solution_svg(puzzle: Puzzle, solution: Solution) -> str:
    return scene_svg(puzzle_scene(puzzle, puzzle.play(solution.moves).slides), outcome(solution))
