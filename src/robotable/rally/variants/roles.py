"""What the team games and SuperBot have in common: roles, pushes, and what they need of a course."""

from typing import Any

from robotable.core.errors import diagnosis
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot, Robots, Role
from robotable.rally.engine.referee import Referee

MOST_PLAYERS = 8


def role_of(robot: Robot) -> Role:
    assert robot.role
    return robot.role


def set_holds(referee: Referee, seat: int, holds: tuple[int, ...], **changes: Any) -> None:
    """Give a robot these flags to hold, and no others."""
    referee.set_role(seat, holds=holds)
    referee.set_robot(seat, flags=len(holds), **changes)


def pushed_by(referee: Referee, seat: int, before: Robots) -> list[int]:
    """The robots that a seat has just moved. The first is the one that it touched, and the line follows."""
    x, y = before[seat].at
    moved = (
        other for other, robot in referee.robots.items() if other != seat and robot.at != before[other].at
    )
    return sorted(moved, key=lambda other: abs(before[other].at[0] - x) + abs(before[other].at[1] - y))


def require_docks(course: Course, fewest: int) -> None:
    if len(course.docks) < fewest:
        raise diagnosis(
            "game_docks",
            "this game needs {fewest} docks or more, and the course has {count}",
            fewest=fewest,
            count=len(course.docks),
        ).within("course")


def require_a_flag(course: Course) -> None:
    if not course.flags:
        raise diagnosis("game_flags", "this game is a race to the flags, and the course has none").within(
            "course"
        )
