"""What the variants that change the course have in common."""

from functools import lru_cache

from robotable.core.grid import Cell
from robotable.rally.board.course import Area, Course
from robotable.rally.board.layout import Layout
from robotable.rally.board.reach import Reach
from robotable.rally.board.robot import destroy, occupants
from robotable.rally.engine.events import BeatType
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Task

_reach = lru_cache(maxsize=16)(Reach)


@lru_cache(maxsize=4096)
def leads(floor: Course, start: Cell, goal: Cell) -> bool:
    """Whether a robot with the right cards can get from one cell to end a register on another."""
    return _reach(floor).leads(start, goal)


def shift(
    referee: Referee, layout: Layout, beat: BeatType, seat: int | None = None, board: Area | None = None
) -> None:
    """Change the course under the robots. Those that are then over a pit fall."""
    if layout == referee.race.layout:
        return
    referee.set(layout=layout)
    if fallen := [seat for cell, seat in occupants(referee.robots).items() if referee.course.falls_at(cell)]:
        referee.set(robots=destroy(referee.robots, fallen))
        referee.do_next(Task("wrecks"), Task("finish"))
    referee.show(beat, seat, board=board)
