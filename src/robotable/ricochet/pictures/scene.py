"""What a picture shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from robotable.core.grid import Cell, Direction, Wall
from robotable.ricochet.pieces import Barrier, Color, Slide, Target


@dataclass(frozen=True)
class Scene:
    """A board. With a `target` it is a puzzle, and with `slides` it has a route on it."""

    width: int
    height: int
    walls: Sequence[Wall]
    blocked: Sequence[Cell]
    barriers: Sequence[Barrier]
    robots: Mapping[Color, Cell] = field(default_factory=dict)
    target: Target | None = None
    must_ricochet: bool = False
    id: str | int | None = None
    slides: Sequence[Slide] = ()


def heading_of(start: Cell, end: Cell) -> Direction:
    if start[0] == end[0]:
        return Direction.N if end[1] < start[1] else Direction.S
    return Direction.W if end[0] < start[0] else Direction.E
