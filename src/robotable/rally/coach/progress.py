"""Everyone's distance to the finish, turn by turn, and the turns that changed the race."""

from collections.abc import Iterator, Sequence

from robotable.core.grid import Cell, Direction
from robotable.rally.board.course import Course
from robotable.rally.board.distance import distance
from robotable.rally.coach.report import Progress, TurningPoint
from robotable.rally.coach.turns import Scene, Turn, is_lost, on_course
from robotable.rally.engine.events import RobotView


def cells_to_flag(course: Course, flags: int, at: Cell) -> int | None:
    """On foot, to the flag after the first `flags`. None if only a belt or a push leads there."""
    cells = int(distance(course, flags, at, Direction.N))
    return cells if cells <= course.width * course.height else None


def _cells_to_finish(course: Course, robot: RobotView) -> int:
    """A leg that cannot be walked counts as if it had no walls or pits."""
    at, total = robot.archive if is_lost(robot) else robot.at, 0
    for number, flag in enumerate(course.flags[robot.flags :], robot.flags):
        cells = cells_to_flag(course, number, at)
        total += abs(at[0] - flag[0]) + abs(at[1] - flag[1]) if cells is None else cells
        at = flag
    return total


def _distances(scene: Scene) -> dict[int, int]:
    robots = (robot for robot in scene.robots.values() if robot.condition != "out")
    return {robot.seat: _cells_to_finish(scene.course, robot) for robot in robots}


def progress(turns: Sequence[Turn], *, ordered: bool = True) -> tuple[Progress, ...]:
    """A game whose flags are not `ordered` has no finish to measure to."""
    if not ordered:
        return tuple(Progress(seat, ()) for seat in turns[0].start.robots)
    table = [_distances(scene) for scene in (turns[0].start, *(turn.end for turn in turns))]
    lines = []
    for seat in turns[0].start.robots:
        until = max((number for number, row in enumerate(table) if seat in row), default=-1)
        cells: list[int] = []
        for row in table[: until + 1]:  # A player who was removed may have come back.
            cells.append(row.get(seat, cells[-1] if cells else 0))
        lines.append(Progress(seat, tuple(cells)))
    return tuple(lines)


def turning_points(turns: Sequence[Turn], *, ordered: bool = True) -> Iterator[TurningPoint]:
    leader = None
    for turn in turns:
        number, cells = turn.start.turn, _distances(turn.end) if ordered else {}
        for seat, robot in turn.end.robots.items():
            spared = seat in turn.withdrawn or (robot.role and robot.role.off == "removed")
            if on_course(turn.start.robots[seat]) and not on_course(robot) and not spared:
                yield TurningPoint(number, seat, "destroyed" if is_lost(robot) else "finished")
        nearest = [seat for seat in cells if cells[seat] == min(cells.values())]
        if len(nearest) == 1 and nearest[0] != leader:
            if leader is not None and cells[nearest[0]]:
                yield TurningPoint(number, nearest[0], "lead")
            leader = nearest[0]
