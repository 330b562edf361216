"""Trying every program of a puzzle, with the functions by which the referee moves robots.

Thousands of programs pass through the same few hundred places, so each motion is run only once from each.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.floor import start_register
from robotable.rally.board.movement import MOTIONS, Motion, drive
from robotable.rally.board.robot import Robot, repaired
from robotable.rally.lessons.lesson import LEARNER, RIVAL
from robotable.rally.puzzles.goals import Problem
from robotable.rally.puzzles.programs import Hand, Play, Programs
from robotable.rally.turn.forecast import finish_register

Solution = tuple[Play, ...]


@dataclass(frozen=True)
class Proof:
    programs: int
    solutions: tuple[Solution, ...]  # One for each program that can meet the goal, with answers that do.


class Search:
    """A problem's programs, and where they lead. A `place` is the number of one arrangement of the robots.

    Registers count from 0, and from 5 in the turn that is spent powered down.
    """

    def __init__(self, problem: Problem, *, may_trump: bool = True) -> None:
        self._problem, self._programs = problem, Programs(problem, may_trump=may_trump)
        self._registers = REGISTERS * (1 + problem.powers_down)
        self._places = [tuple(problem.robots.values())]
        self._numbers = {self._places[0]: 0}
        self._alike = not problem.rival and not problem.course.timed  # Every register does the same.
        self._run = cache(self._run_register)
        self._solutions = cache(self._find_solutions)

    @property
    def programs(self) -> int:
        return self._programs.count(0, self._problem.hand)

    def proof(self) -> Proof:
        return Proof(self.programs, tuple(self._solutions(0, 0, self._problem.hand)))

    def route(self, solution: Solution) -> Iterator[Robot]:
        """The learner's robot after each register of the first turn."""
        place = 0
        for register, play in enumerate(solution):
            place = self._after(register, place, play)
            yield self._places[place][LEARNER]

    def arrivals(self) -> Iterator[tuple[int, Robot, int]]:
        """Each register, a robot that can end it on the course, and about how many programs lead to that."""
        ways = Counter({(0, self._problem.hand): 1})
        for register in range(self._registers):
            ways, before = Counter(), ways
            for (place, hand), count in before.items():
                for plays, left in self._choices(register, hand):
                    for after in dict.fromkeys(self._after(register, place, play) for play in plays):
                        if self._places[after][LEARNER].on_course:
                            ways[after, left] += count
            for (place, hand), count in ways.items():
                yield register, self._places[place][LEARNER], count * self._programs.count(register + 1, hand)

    def _choices(self, register: int, hand: Hand) -> Sequence[tuple[Sequence[Play | None], Hand]]:
        return self._programs.choices(register, hand) if register < REGISTERS else [((None,), ())]

    def _find_solutions(self, register: int, place: int, hand: Hand) -> list[Solution]:
        robots = self._places[place]
        if robots[LEARNER].wreck or any(rival.place for rival in robots[RIVAL:]):
            return []
        if register == self._registers:
            return [()] if self._problem.met_by(self._after_repairs(robots[LEARNER])) else []
        found: dict[object, Solution] = {}
        for plays, left in self._choices(register, hand):
            for play in plays:
                for rest in self._solutions(register + 1, self._after(register, place, play), left):
                    solution = (play, *rest) if play else rest
                    found.setdefault(tuple((each.card, each.pair) for each in solution), solution)
        return list(found.values())

    def _after_repairs(self, robot: Robot) -> Robot:
        on_site = robot.on_course and robot.at in self._problem.course.sites
        return repaired(robot) if on_site and robot.damage else robot

    def _after(self, register: int, place: int, play: Play | None) -> int:
        if not self._places[place][LEARNER].on_course:
            return place
        if not play:
            return self._run(register, place, Motion(), True)
        return self._run(0 if self._alike else register, place, play.motion, self._goes_first(register, play))

    def _goes_first(self, register: int, play: Play) -> bool:
        """Trumps run first, then flop cards from the Button on, then the rest by priority (H4 to H7)."""
        rival = self._problem.rival
        if not rival:
            return True
        card = rival.registers[register]
        return play.trump if card is None else play.flop or play.card > card

    def _run_register(self, register: int, place: int, motion: Motion, first: bool) -> int:
        robots, index = dict(enumerate(self._places[place])), register % REGISTERS
        if register == REGISTERS:  # The power down begins (R10).
            robots[LEARNER] = replace(robots[LEARNER], damage=0, down=True)
        motions = [(LEARNER, motion)]
        if RIVAL in robots and (card := robots[RIVAL].registers[index] or self._problem.declares):
            motions.insert(first, (RIVAL, MOTIONS[card]))
        course = self._problem.course.during(index)
        moved = start_register(course, robots, index)
        for seat, each in motions:
            moved = drive(course, moved, seat, each)
        arrangement = tuple(finish_register(course, moved, index).values())
        if arrangement not in self._numbers:
            self._numbers[arrangement] = len(self._places)
            self._places.append(arrangement)
        return self._numbers[arrangement]
