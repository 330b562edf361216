"""Running a program card, and pushing (R16 to R19)."""

from robotable.core.grid import Cell, Direction, ahead
from robotable.rally.cards import KINDS, QUARTER_TURNS, STEPS
from robotable.rally.course import Course
from robotable.rally.robot import Robots, occupants, relocate, rotate


def shove(course: Course, robots: Robots, seat: int, direction: Direction) -> dict[int, Cell]:
    """R19: where one step takes a robot and the line beyond it. Empty if a wall stops any of them."""
    standing = occupants(robots)
    cell, line = robots[seat].at, {}
    while cell in standing:
        if course.walled(cell, direction):
            return {}
        line[standing[cell]] = ahead(cell, direction)
        cell = ahead(cell, direction)
    return line


def run_card(course: Course, robots: Robots, seat: int, card: int) -> Robots:
    """R16. A robot that is off the course runs nothing (R15)."""
    kind = KINDS[card]
    if kind in QUARTER_TURNS:
        return rotate(robots, {seat: QUARTER_TURNS[kind]}) if robots[seat].on_course else robots
    direction = robots[seat].facing.turned(0 if STEPS[kind] > 0 else 2)
    for _ in range(abs(STEPS[kind])):
        if robots[seat].on_course:
            robots = relocate(course, robots, shove(course, robots, seat, direction))
    return robots


def by_priority(robots: Robots, register: int) -> list[tuple[int, int]]:
    """R15: the seat and card of each running robot with a card in this register, highest first."""
    cards = ((seat, robot.registers[register]) for seat, robot in robots.items() if robot.running)
    return sorted(((seat, card) for seat, card in cards if card), key=lambda entry: -entry[1])
