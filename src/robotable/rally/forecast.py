"""Where cards would take a robot, worked out by the same functions that move it."""

from collections.abc import Iterator
from dataclasses import dataclass

from robotable.core.grid import Cell, Direction
from robotable.rally.cards import REGISTERS, Program
from robotable.rally.course import Course
from robotable.rally.floor import MACHINES, touch_sites
from robotable.rally.lasers import land, trace_lasers
from robotable.rally.movement import run_card
from robotable.rally.robot import Robot, Robots


@dataclass(frozen=True)
class Ghost:
    """A robot after one register. `via` is where its card left it, before the floor moved."""

    register: int
    card: int | None
    via: Cell
    at: Cell
    facing: Direction
    damage: int
    flags: int
    destroyed: bool


def finish_register(course: Course, robots: Robots, register: int) -> Robots:
    """R14 (c) to (h)."""
    for machine in MACHINES.values():
        robots = machine(course, robots, register)
    return touch_sites(course, land(robots, trace_lasers(course, robots)))


def try_card(
    course: Course, robots: Robots, seat: int, register: int, card: int | None
) -> tuple[Robot, Ghost]:
    """One robot after its card and the floor. Rivals can be pushed, and are then left out of account."""
    moved = (run_card(course, robots, seat, card) if card else robots)[seat]
    robot = finish_register(course, {seat: moved}, register)[seat]
    lost = bool(robot.wreck)
    return robot, Ghost(register + 1, card, moved.at, robot.at, robot.facing, robot.damage, robot.flags, lost)


def solo_route(
    course: Course, robot: Robot, cards: Program, first: int = 0, *, acted: bool = False
) -> Iterator[tuple[Robot, Ghost]]:
    """Each register from `first` if nobody interferes, as the robot before it and its ghost after.

    It ends where a card is still to be chosen. `acted` says that the first register's card has run.
    """
    for register in range(first, REGISTERS):
        idle = acted and register == first
        # H9: a register without a card of its own does nothing once it is locked.
        idle = idle or (register >= robot.unlocked and robot.registers[register] is None)
        if not robot.on_course or (cards[register] is None and not idle):
            return
        after, ghost = try_card(course, {0: robot}, 0, register, None if idle else cards[register])
        yield robot, ghost
        robot = after
