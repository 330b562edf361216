"""Mechanical Arm (R58)."""

from itertools import product
from typing import ClassVar

from robotable.core.grid import DIRECTIONS, Cell, ahead
from robotable.rally.course import Course
from robotable.rally.distance import distance
from robotable.rally.floor import touch_site
from robotable.rally.options.card import OptionCard
from robotable.rally.race import Choice
from robotable.rally.referee import Referee


def within_reach(course: Course, cell: Cell) -> set[Cell]:
    """The sites among the eight neighbours. A diagonal needs one of its two routes free of walls."""
    sides = {way: ahead(cell, way) for way in DIRECTIONS if not course.walled(cell, way)}
    corners = (
        ahead(side, way.turned(quarter))
        for (way, side), quarter in product(sides.items(), (1, -1))
        if not course.walled(side, way.turned(quarter))
    )
    # V7: a flag that has fallen is still listed, where it was lost.
    return {site for site in {*sides.values(), *corners} & course.sites if not course.deadly(site)}


class MechanicalArm(OptionCard):
    id = "mechanical_arm"
    name = "Mechanical Arm"
    description = "You also touch flags and sites in the eight cells around you, but not through a wall."
    standing: ClassVar = {"nearest": "Nearest my flag", "ask": "Ask me"}
    unattended = "nearest"
    works_while_down = True

    def reach(self, referee: Referee, seat: int) -> None:
        course, robot = referee.course, referee.robots[seat]
        sites = within_reach(course, robot.at)
        if flag := next(
            (cell for cell in course.flags[robot.flags : robot.flags + 1] if cell in sites), None
        ):
            self.touch(referee, seat, *flag)
        elif sites and robot.at not in course.sites:
            nearest = sorted(
                sites, key=lambda cell: (distance(course, robot.flags, cell, robot.facing), cell)
            )
            choices = [
                Choice(f"Cell {x}, {y}", self.then(self.touch, seat, x, y), at=(x, y)) for x, y in nearest
            ]
            ask = len(sites) > 1 and self.standing_choice(referee.race, seat) == "ask"
            self.decide(referee, seat, "Which site takes your archive?", choices, 0, ask=ask)

    def touch(self, referee: Referee, seat: int, x: int, y: int) -> None:
        robots = touch_site(referee.course, referee.robots, seat, (x, y))
        if robots != referee.robots:
            referee.set(robots=robots)
            self.show(referee, seat)
