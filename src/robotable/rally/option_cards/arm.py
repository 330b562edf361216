"""Mechanical Arm (R58)."""

from itertools import product
from typing import ClassVar

from robotable.core.grid import DIRECTIONS, Cell, ahead
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Phrase, RaceState, Task
from robotable.rally.option_cards.card import OptionCard, continuation, on


def within_reach(course: Course, cell: Cell) -> set[Cell]:
    """The sites among the eight neighbours. A diagonal needs one of its two routes free of walls."""
    sides = {way: ahead(cell, way) for way in DIRECTIONS if not course.walled(cell, way)}
    corners = (
        ahead(side, way.turned(quarter))
        for (way, side), quarter in product(sides.items(), (1, -1))
        if not course.walled(side, way.turned(quarter))
    )
    # A flag that has fallen is still listed, where it was lost (V7).
    return {site for site in {*sides.values(), *corners} & course.sites if not course.deadly(site)}


def _is_last(race: RaceState) -> bool:
    """Whether this register's touch is the one that counts in clean-up (R34)."""
    return race.register == REGISTERS - 1


def _flags_to_score(referee: Referee, seat: int) -> set[Cell]:
    """The flags that would count for a robot now. None does if it has already scored in this register."""
    race = referee.race
    return set() if seat in race.scored else {*referee.rules.contest.wanted(race, race.robots[seat])}


def _serves(referee: Referee, robot: Robot, site: Cell) -> bool:
    """Whether a site will repair the robot or give it a card."""
    race = referee.race
    if not referee.rules.sites_repair:  # Then every site gives a card (V6).
        return bool(race.option_deck)
    return bool(robot.damage or (site in race.course.upgrades and race.option_deck))


def _label(course: Course, site: Cell) -> Phrase:
    if numbers := tuple(number for number, flag in enumerate(course.flags, 1) if flag == site):
        return Phrase("flag", {"flags": numbers})
    return Phrase("upgrade_site" if site in course.upgrades else "repair_site", {"x": site[0], "y": site[1]})


class MechanicalArm(OptionCard):
    id = "mechanical_arm"
    name = "Mechanical Arm"
    description = (
        "You also touch one flag or site in the eight cells around you, but not through a wall. "
        "At the end of the turn it serves you as if you stood on it."
    )
    standing: ClassVar = {"nearest": "Choose for me", "ask": "Ask me"}
    unattended = "nearest"
    works_while_down = True

    @on("reach")
    def offer_sites(self, referee: Referee, seat: int) -> None:
        race, course, robot = referee.race, referee.course, referee.robots[seat]
        sites, flags, last = within_reach(course, robot.at), _flags_to_score(referee, seat), _is_last(race)
        if not sites or (robot.at in course.sites and not flags & sites and not last):
            return
        left = referee.rules.contest.distances(race, robot)

        def rank(cell: Cell) -> tuple[bool, bool, float, Cell]:
            draws = last and cell in course.upgrades and bool(race.option_deck)
            return cell not in flags, not draws, left(cell, robot.facing), cell

        choices = [
            Choice(_label(course, cell), self.then(self.touch, seat, *cell), at=cell)
            for cell in sorted(sites, key=rank)
        ]
        ask = len(sites) > 1 and self.standing_choice(race, seat) == "ask"
        self.decide(referee, seat, Phrase("arm_touch"), choices, 0, ask=ask)

    @continuation("arm_touch")
    def touch(self, referee: Referee, seat: int, x: int, y: int) -> None:
        race, course, before, cell = referee.race, referee.course, referee.robots[seat], (x, y)
        if cell in _flags_to_score(referee, seat) or before.at not in course.sites:
            referee.perform(Task("touch_site", seat, cell))
        if referee.robots[seat].place:  # A robot that has just finished on the flag shares its place.
            places = (referee.robots[other].place for other in (seat, *race.scored))
            referee.set_robot(seat, place=min(filter(None, places)))
        used = referee.robots[seat] != before or referee.race.scored != race.scored
        if _is_last(race):
            referee.set_held(seat, self.id, touched=cell)
            used = used or _serves(referee, before, cell)
        if used:
            self.show(referee, seat)

    @on("turn_ended")
    def let_go(self, referee: Referee, seat: int) -> None:
        referee.set_held(seat, self.id, touched=None)
