"""The characters of a text drawing. People keep drawings, so whatever was once written is always read."""

from dataclasses import dataclass

from robotable.ricochet.pieces import Color

LETTERS: dict[Color, str] = {"red": "R", "green": "G", "blue": "B", "yellow": "Y", "black": "K"}
TARGET = "*"
CELL = 3  # Characters to a cell; one more lies between two cells, for a wall.


@dataclass(frozen=True)
class Glyphs:
    across: str
    upright: str
    block: str
    posts: str
    """Where four cells meet, indexed by the walls that end there: N 1, E 2, S 4, W 8."""
    arrows: str
    """A route from one cell to the next: N, E, S, W, then both ways upright and both ways across."""
    trails: str
    """A route through a cell: upright, across and both. Empty where that would look like a wall."""


PLAIN = Glyphs("-", "|", "#", "." + "+" * 15, "^>v<~~", "")
BOXED = Glyphs("━", "┃", "░", "·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "↑→↓←↕↔", "│─┼")
