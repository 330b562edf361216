"""The robots' colours, and what a board can show: barriers, a target and slides."""

from dataclasses import dataclass
from typing import Literal, get_args

from robotable.core.grid import Cell, Direction

Color = Literal["red", "green", "blue", "yellow", "black"]
COLORS: tuple[Color, ...] = get_args(Color)
Slant = Literal["/", "\\"]
Barrier = tuple[int, int, Slant, Color]
Move = tuple[Color, Direction]
TargetColor = Color | Literal["any"]


@dataclass(frozen=True)
class Target:
    """The destination, and the colour of the robot that must reach it, or `"any"`."""

    at: Cell
    """The cell to reach."""
    color: TargetColor
    """The robot that must reach it, or `any`."""


@dataclass(frozen=True)
class Slide:
    """A move as it was made."""

    robot: Color
    """The robot that moved."""
    direction: Direction
    """The way that it set out."""
    path: tuple[Cell, ...]
    """Its start, each barrier that turned it, and its end."""
