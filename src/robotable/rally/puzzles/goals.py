"""A position with a goal, and the referee's verdict on an attempt at it."""

from dataclasses import dataclass, replace
from typing import Literal

from robotable.core.game import Step
from robotable.rally.board.robot import Robot
from robotable.rally.engine.state import RaceState
from robotable.rally.lessons.exercise import Exercise
from robotable.rally.lessons.lesson import LEARNER, Position
from robotable.rally.lessons.verdict import Verdict, failure

Goal = Literal["flag", "repair", "unharmed"]

GOALS: dict[Goal, str] = {
    "flag": "Reach the flag",
    "repair": "End the turn with less damage",
    "unharmed": "Reach the flag with no damage",
}
FAILURES = {
    "missed_site": "Your last register did not end on a repair site. Passing over one repairs nothing.",
    "repair_undone": "The site repaired one point, but a laser hit you on the way.",
    "still_damaged": "You reached the flag, but with your damage. Only a power down repairs it all.",
    "stayed_up": "Your damage stays. To repair it, switch Power down to Yes before you tap Done.",
    "not_carried": "You powered down, but the belts did not carry you to the flag.",
    "hit_while_down": "The belts carried you to the flag, but a laser hit you while you were down.",
}


@dataclass(frozen=True, kw_only=True)
class Problem(Position):
    """Only the rival's first register may be open, so it always declares before the learner."""

    goal: Goal

    @property
    def powers_down(self) -> bool:
        """Whether the goal allows a second turn, which the robot spends down."""
        return self.goal == "unharmed"

    def exercise(self) -> Exercise:
        return replace(super().exercise(), through_power_down=self.powers_down)

    def met_by(self, robot: Robot) -> bool:
        """Whether the learner's robot, as an attempt leaves it, meets the goal."""
        if self.goal == "repair":
            return robot.on_course and robot.damage < self.learner.damage
        return bool(robot.place) and not (self.goal == "unharmed" and robot.damage)

    def verdict(self, attempt: Step[RaceState]) -> Verdict | None:
        """None while the attempt goes on."""
        race = attempt.state
        if race.question:
            return None
        robot = race.robots[LEARNER]
        if self.met_by(robot):
            return Verdict(True, "Solved.")
        if robot.wreck or self.goal == "flag":
            return failure(attempt)
        if self.goal == "repair":
            code = "repair_undone" if robot.at in self.course.sites else "missed_site"
        elif robot.down:
            code = "hit_while_down" if robot.place else "not_carried"
        else:
            code = "still_damaged" if robot.place else "stayed_up"
        return Verdict(False, FAILURES[code], None, code)
