"""Writing a puzzle, and a route on it, as a text drawing. `drawing_reader` reads it back."""

from collections.abc import Iterator, Sequence

from robotable.ricochet.pictures.glyphs import Glyphs
from robotable.ricochet.pictures.text import Stroke, lines, plain_text
from robotable.ricochet.pieces import Slide
from robotable.ricochet.puzzle import Puzzle, puzzle_scene, require_puzzle


def to_drawing(puzzle: Puzzle) -> str:
    """The puzzle as a drawing in ASCII, which people can edit and `read_puzzles` reads."""
    require_puzzle(puzzle, "to_drawing")
    return plain_text(puzzle_scene(puzzle))


def draw(puzzle: Puzzle, glyphs: Glyphs, slides: Sequence[Slide] = ()) -> Iterator[list[Stroke]]:
    """Each line of the drawing."""
    return lines(puzzle_scene(puzzle, slides), glyphs)
