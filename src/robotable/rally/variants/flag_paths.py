"""Where the belts take a flag in the long run, and whether a robot can catch it there (V7)."""

from functools import lru_cache

from robotable.core.grid import Cell
from robotable.core.time_budget import check_budget
from robotable.rally.board.course import Course
from robotable.rally.board.floor import carried
from robotable.rally.variants.course_changes import leads

_LONG_RIDE = 8  # Registers. For each of them, a flag is set out one cell further from its printed place.
_APART = 3  # Cells between flags that are set out, where there is room.
_TRIES = 8  # Each may take a search of the whole course.


def _after_register(floor: Course, cell: Cell) -> Cell:
    """Flags take no room, so nothing but a wall holds one up."""
    return carried(floor, floor.belt_exits, carried(floor, floor.express_exits, cell))


@lru_cache(maxsize=4096)
def catch(floor: Course, home: Cell, cell: Cell) -> Cell | None:
    """Where a robot can end a register, on the loop that a flag now on `cell` comes to repeat."""
    stops: dict[Cell, Cell] = {}  # By the cell from which the register starts.
    while cell not in stops:
        check_budget()
        stop = stops[cell] = _after_register(floor, cell)
        cell = home if floor.deadly(stop) else stop
    loop = list(stops.values())[list(stops).index(cell) :]
    return next((stop for stop in loop[:_TRIES] if leads(floor, home, stop)), None)


def _ride_length(floor: Course, home: Cell) -> int:
    """For how many registers a flag keeps moving. One that falls starts again, and so never stops."""
    check_budget()
    cell = home
    for registers in range(_LONG_RIDE):
        stop = _after_register(floor, cell)
        if floor.deadly(stop):
            return _LONG_RIDE if registers > 1 else 0
        if stop == cell:
            return registers
        cell = stop
    return _LONG_RIDE


def _gap(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def set_out(course: Course, floor: Course) -> tuple[Cell, ...]:
    """For each flag a belt cell nearby with a long ride, or its own cell if no belt will do."""
    lengths = {cell: _ride_length(floor, cell) for cell in floor.belt_exits}
    placed: list[Cell] = []
    for index, flag in enumerate(course.flags):
        check_budget()
        # Each must be in reach of the one before it, and lead on to the next.
        starts = [catch(floor, cell, cell) or cell for cell in placed[-1:]] or [d[:2] for d in course.docks]
        free = (cell for cell, length in lengths.items() if length and cell not in placed)
        ranked = sorted(
            (any(_gap(cell, other) < _APART for other in placed), _gap(cell, flag) - lengths[cell], cell)
            for cell in free
        )
        fitting = (
            cell
            for *_, cell in ranked[:_TRIES]
            if (stop := catch(floor, cell, cell))
            and all(leads(floor, start, stop) for start in starts)
            and all(leads(floor, stop, onward) for onward in course.flags[index + 1 : index + 2])
        )
        placed.append(next(fitting, flag))
    return tuple(placed)
