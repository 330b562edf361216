"""Where a plan takes a robot that is alone, and what can truly be said of two such routes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from robotable.core.grid import DIRECTIONS, Cell
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.movement import MOTIONS, Motion, drive
from robotable.rally.board.robot import Robot
from robotable.rally.bots.situation import Situation
from robotable.rally.coach.progress import cells_to_flag
from robotable.rally.coach.report import Reason
from robotable.rally.simulator.layout import ALL_MOTIONS, CRUSHED, FELL, NOWHERE, SHOT, Array
from robotable.rally.simulator.programs import Programs
from robotable.rally.simulator.states import copies
from robotable.rally.turn.forecast import Ghost

_FATES = {FELL: "pit", CRUSHED: "crushed", SHOT: "shot"}


@dataclass(frozen=True)
class Forecast:
    route: tuple[Ghost, ...]
    fate: str = "other"  # How the robot is lost, if it is.
    repaired: bool = False

    @property
    def end(self) -> Ghost:
        return self.route[-1]

    def touches(self, flag: int) -> int:
        """The register in which it touches the flag of this number."""
        return next(step.register for step in self.route if step.flags >= flag)


def safe(programs: Programs, course: Course) -> Array:
    """For each program, whether it keeps the robot whole."""
    return (programs.ends["pose"] != NOWHERE) | (programs.ends["flags"] == len(course.flags))


def without_wrecks(programs: Programs, course: Course) -> Programs:
    """A bot may destroy its robot on purpose, to get back to its archive. Nobody is told to do that."""
    if (whole := safe(programs, course)).any():
        programs.worth[~whole] = -np.inf
    return programs


def motion_of(plan: Array, register: int, card: int) -> Motion:
    return ALL_MOTIONS[plan["motions"][register]] if plan["motions"][register] else MOTIONS[card]


def _via(course: Course, robot: Robot, motion: Motion) -> Cell:
    return robot.at if course.falls_at(robot.at) else drive(course, {0: robot}, 0, motion)[0].at


def forecast(situation: Situation, plan: Array) -> Forecast:
    simulator, states = situation.simulator, copies(situation.states)
    course, place, floor = simulator.course, simulator.chart.place, simulator.floors[0]
    states["robots"]["cell"] = NOWHERE
    states["robots"][0, situation.index] = plan
    robot, route = states["robots"][0, situation.index], []
    for register in range(situation.register, REGISTERS):
        at, facing = place(robot["cell"]), DIRECTIONS[robot["facing"]]
        aimed = tuple(each for each in range(REGISTERS) if robot["aimed_locks"] >> each & 1)
        before = Robot(at, facing, at, int(robot["damage"]), aimed_locks=aimed)
        pencil = 0 if register in before.locks else robot["pencils"][register]  # H9.
        card = int(robot["registers"][register] or pencil) or None
        motion = motion_of(robot, register, card) if card else Motion()
        via = _via(course.during(register), before, motion)
        simulator.play_register(states)
        at, facing = place(robot["cell"] or robot["left_at"]), DIRECTIONS[robot["facing"]]
        damage, flags = int(robot["damage"]), int(robot["flags"])
        route.append(Ghost(register + 1, card, via, at, facing, damage, flags, bool(robot["wreck"])))
        if not robot["cell"]:
            break
    fate = _FATES.get(int(robot["fate"]), "other")
    x, y = at
    if fate == "pit" and (not (0 <= x < course.width and 0 <= y < course.height) or at in course.gaps):
        fate = "edge"
    mends = floor["sites_repair"] and floor["sites"][robot["cell"]] >> REGISTERS & 1
    return Forecast(tuple(route), fate, bool(robot["cell"] and robot["damage"] and mends))


def differences(
    course: Course, own: Forecast, best: Forecast, *, whole_turn: bool = True
) -> Iterator[Reason]:
    """Each way in which `best` does better. `course` has its flags where they end the turn."""
    mine, theirs, last = own.end, best.end, len(course.flags)
    if mine.destroyed and not theirs.destroyed:
        yield Reason("lost", {"case": own.fate, "register": mine.register})
    if theirs.flags > mine.flags and whole_turn:
        flag = theirs.flags
        yield Reason("finish" if flag == last else "flag", {"flag": flag, "register": best.touches(flag)})
    if mine.flags == theirs.flags == last and theirs.register < mine.register:
        yield Reason("sooner", {"registers": mine.register - theirs.register})
    if mine.destroyed or theirs.destroyed or last in (mine.flags, theirs.flags):
        return
    if mine.flags == theirs.flags and whole_turn:
        far, near = (cells_to_flag(course, end.flags, end.at) for end in (mine, theirs))
        if far is not None and near is not None and near < far:
            yield Reason("nearer", {"cells": far - near, "flag": mine.flags + 1})
    if theirs.damage < mine.damage:
        yield Reason("damage", {"points": mine.damage - theirs.damage})
    if best.repaired and not own.repaired and theirs.damage <= mine.damage and mine.damage:
        yield Reason("repair")
