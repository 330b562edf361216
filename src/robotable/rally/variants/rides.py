"""Where the belts take a flag in the long run, and whether a robot can catch it there (V7)."""

from collections.abc import Mapping
from functools import lru_cache

from robotable.core.grid import Cell, Direction, ahead
from robotable.rally.course import Course
from robotable.rally.variants.shifting import leads

_LONG_RIDE = 8  # Registers. For each of them, a flag is set out one cell further from its printed place.
_APART = 3  # Cells between flags that are set out, where there is room.


def carried(floor: Course, exits: Mapping[Cell, Direction], cell: Cell) -> Cell:
    """R20. Flags take no room, so nothing but a wall holds one up."""
    return ahead(cell, exits[cell]) if cell in exits and not floor.walled(cell, exits[cell]) else cell


def _ride(floor: Course, home: Cell, cell: Cell) -> tuple[list[Cell], list[Cell]]:
    """Where each register leaves a flag: on the way to the round that it then repeats, and in that round."""
    starts: list[Cell] = []
    stops: list[Cell] = []
    while cell not in starts:
        starts.append(cell)
        stops.append(carried(floor, floor.belt_exits, carried(floor, floor.express_exits, cell)))
        cell = home if floor.deadly(stops[-1]) else stops[-1]
    return stops[: starts.index(cell)], stops[starts.index(cell) :]


@lru_cache(maxsize=4096)
def catch(floor: Course, home: Cell, cell: Cell) -> Cell | None:
    """A cell in the round of a flag that is now on `cell`, where a robot can end a register."""
    return next((stop for stop in _ride(floor, home, cell)[1] if leads(floor, home, stop)), None)


def _gap(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def set_out(course: Course, floor: Course) -> tuple[Cell, ...]:
    """For each flag a belt cell nearby with a long ride, or its own cell if no belt will do."""
    lengths = {}
    for cell in floor.belt_exits:
        way, round_ = _ride(floor, cell, cell)
        lengths[cell] = _LONG_RIDE if len(round_) > 2 else min(len(way), _LONG_RIDE)
    placed: list[Cell] = []
    for index, flag in enumerate(course.flags):
        # Each must be in reach of the one before it, and lead on to the next.
        starts = [catch(floor, cell, cell) or cell for cell in placed[-1:]] or [d[:2] for d in course.docks]
        free = (cell for cell, length in lengths.items() if length and cell not in placed)
        ranked = sorted(
            (any(_gap(cell, other) < _APART for other in placed), _gap(cell, flag) - lengths[cell], cell)
            for cell in free
        )
        fitting = (
            cell
            for *_, cell in ranked
            if (stop := catch(floor, cell, cell))
            and all(leads(floor, start, stop) for start in starts)
            and all(leads(floor, stop, onward) for onward in course.flags[index + 1 : index + 2])
        )
        placed.append(next(fitting, flag))
    return tuple(placed)
