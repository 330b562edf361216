"""Running a program card, and pushing (R16 to R19)."""

from dataclasses import dataclass

from robotable.core.grid import Cell, Direction, ahead
from robotable.rally.board.cards import KINDS, QUARTER_TURNS, STEPS
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robots, occupants, relocate, rotate


@dataclass(frozen=True, slots=True)
class Motion:
    """So many steps, `heading` quarter turns clockwise from straight ahead, and then a turn on the spot."""

    steps: int = 0
    heading: int = 0
    turn: int = 0


# What each program card does (R16).
MOTIONS = {
    card: Motion(abs(STEPS[kind]), 0 if STEPS[kind] > 0 else 2)
    if kind in STEPS
    else Motion(turn=QUARTER_TURNS[kind])
    for card, kind in KINDS.items()
}


def shove(course: Course, robots: Robots, seat: int, direction: Direction) -> dict[int, Cell]:
    """Where one step takes a robot and the line beyond it. Empty if a wall stops any of them (R19)."""
    standing = occupants(robots)
    cell, line = robots[seat].at, {}
    while cell in standing:
        if course.walled(cell, direction):
            return {}
        line[standing[cell]] = ahead(cell, direction)
        cell = ahead(cell, direction)
    return line


def drive(course: Course, robots: Robots, seat: int, motion: Motion) -> Robots:
    """A robot that is off the course runs nothing (R15)."""
    direction = robots[seat].facing.turned(motion.heading)
    for _ in range(motion.steps):
        if robots[seat].on_course:
            robots = relocate(course, robots, shove(course, robots, seat, direction))
    return rotate(robots, {seat: motion.turn}) if motion.turn and robots[seat].on_course else robots


def run_card(course: Course, robots: Robots, seat: int, card: int) -> Robots:
    """Run a program card as printed, with no option card (R16)."""
    return drive(course, robots, seat, MOTIONS[card])


def drive_to_bump(
    course: Course, robots: Robots, seat: int, motion: Motion, spared: int | None
) -> tuple[Robots, int | None, Motion]:
    """Drive up to and including the first step into a robot other than `spared`.

    Gives the robots, the one that was bumped, and the rest of the motion.
    """
    direction = robots[seat].facing.turned(motion.heading)
    for left in reversed(range(motion.steps)):
        at = robots[seat].at
        open_way = robots[seat].on_course and not course.walled(at, direction)
        bumped = occupants(robots).get(ahead(at, direction)) if open_way else None
        robots = drive(course, robots, seat, Motion(1, motion.heading))
        if bumped not in (None, spared):
            return robots, bumped, Motion(left, motion.heading, motion.turn)
    return drive(course, robots, seat, Motion(turn=motion.turn)), None, Motion()


def by_priority(robots: Robots, register: int) -> list[tuple[int, int]]:
    """The seat and card of each running robot with a card in this register, highest first (R15)."""
    cards = ((seat, robot.registers[register]) for seat, robot in robots.items() if robot.running)
    return sorted(((seat, card) for seat, card in cards if card), key=lambda entry: -entry[1])
