"""A course as look-up tables: where each card and the floor take a robot that is alone.

A cell is an index into the course with a deadly border round it, so that a step never leaves the tables.
A pose is four times its cell plus its facing. Nothing moves a pose on a deadly cell.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from robotable.core.grid import DIRECTIONS, Cell, Direction
from robotable.rally.board.cards import KINDS, QUARTER_TURNS, REGISTERS, STEPS, Kind
from robotable.rally.board.course import Course

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]

GONE = 0  # A pose in the border, for a robot that has left the course without falling.
NO_CARD = 0
IDLE = len(Kind)
# The row of the tables for each card.
ROWS = {NO_CARD: IDLE} | {card: list(Kind).index(kind) for card, kind in KINDS.items()}


class Chart:
    def __init__(self, course: Course) -> None:
        self.course = course
        self._stride = course.width + 2
        self.offsets = (-self._stride, 1, self._stride, -1)
        self._poses = np.arange(4 * self._stride * (course.height + 2))
        cells = [(x, y) for y in range(-1, course.height + 1) for x in range(-1, course.width + 1)]

        # By cell.
        self.outside = [not course.contains(cell) for cell in cells]
        self.deadly = np.array([course.deadly(cell) for cell in cells])
        self.sites = np.array([cell in course.sites for cell in cells])
        self.beams = np.zeros(len(cells), np.intp)
        self.express, self.belts = self._exits(course.express_exits), self._exits(course.belt_exits)
        self.gears = {self.cell(cell): quarters for cell, quarters in course.gear_turns.items()}
        self.pushers: list[dict[int, list[int]]] = [defaultdict(list) for _ in range(REGISTERS)]
        for x, y, way, registers in course.pushers:
            for register in set(registers):
                self.pushers[register - 1][self.cell((x, y))].append(DIRECTIONS.index(way))
        # By register: the cells where a robot falls only in that register, and those where it is crushed.
        self.holes = [
            {self.cell(cell) for cell in course.during(register).open_cells} for register in range(REGISTERS)
        ]
        self.crushers = [
            {self.cell((x, y)) for x, y, registers in course.crushers if register + 1 in registers}
            for register in range(REGISTERS)
        ]

        # By pose: whether a wall is ahead, and the beams of the board lasers that start there.
        self.walled = [course.walled(cell, way) for cell in cells for way in DIRECTIONS]
        self.lasers = [0] * len(self._poses)
        for x, y, way, beams in course.lasers:
            self.lasers[self.pose((x, y), way)] += beams
            self.beams[[self.cell(cell) for cell in course.line((x, y), way)]] += beams
        self.beams[self.deadly] = 0
        self._stuck = np.array(self.walled) | np.repeat(self.deadly, 4)

        # The cell of the next flag, by flags touched. A finisher has none.
        self.flags = np.array([*map(self.cell, course.flags), -1])
        self.places: Sequence[Cell] = course.flags
        self.targets = [self.flags] * REGISTERS  # The same, at the end of each register.
        self.floor = self  # For what does not depend on the flags.
        # The pose after a whole register, by register, row and pose.
        self.steps = [self._floor(register)[self._cards(register)] for register in range(REGISTERS)]

    def chasing(self, flags: Sequence[Cell], routes: Sequence[Sequence[Cell | None]]) -> "Chart":
        """A copy whose flags move (V7). Robots head for where each is last seen in this turn."""
        chart = copy(self)
        chart.places = [
            next(filter(None, reversed(route)), flag) for flag, route in zip(flags, routes, strict=True)
        ]
        chart.flags = np.array([*map(self.cell, chart.places), -1])
        chart.targets = [
            np.array([*(self.cell(cell) if cell else -1 for cell in cells), -1])
            for cells in zip(*routes, strict=True)
        ]
        chart.sites = self.sites.copy()
        chart.sites[chart.flags[:-1]] = True
        return chart

    def cell(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._stride + cell[0] + 1

    def pose(self, cell: Cell, facing: Direction) -> int:
        return 4 * self.cell(cell) + DIRECTIONS.index(facing)

    def _exits(self, exits: Mapping[Cell, Direction]) -> dict[int, int]:
        return {self.cell(cell): DIRECTIONS.index(way) for cell, way in exits.items()}

    def _spread(self, values: Iterable[tuple[int, int]], default: int) -> Ints:
        """A value for every pose, from those of a few cells."""
        spread = np.full(len(self.deadly), default)
        for cell, value in values:
            spread[cell] = value
        return np.repeat(spread, 4)

    def _shifted(self, poses: Ints, ways: Ints) -> Ints:
        """One cell on, facing as before. A way of -1 is none."""
        stays = (ways < 0) | self._stuck[(poses & ~3) + ways]
        return np.where(stays, poses, poses + 4 * np.array(self.offsets)[ways])

    def _cards(self, register: int) -> Ints:
        """Where each row's card takes each pose."""
        holes = self.holes[register]
        poses = _lost_on(holes, self._poses)
        return np.array([*(self._card(kind, poses, holes) for kind in Kind), poses])

    def _card(self, kind: Kind, poses: Ints, holes: set[int]) -> Ints:
        steps = STEPS.get(kind, 0)
        for _ in range(abs(steps)):
            poses = _lost_on(holes, self._shifted(poses, (poses + (2 if steps < 0 else 0)) & 3))
        return _turned(poses, QUARTER_TURNS.get(kind, 0))

    def _carried(self, exits: Mapping[int, int]) -> Ints:
        """Where these belts take each pose, turned by any bend (R20, R23)."""
        ways = self._spread(exits.items(), -1)
        poses = self._shifted(self._poses, ways)
        onward = self._spread(self.belts.items(), -1)[poses]
        bends = (poses != self._poses) & (onward >= 0) & ((onward - ways) % 2 == 1)
        return _turned(poses, np.where(bends, onward - ways, 0))

    def _floor(self, register: int) -> Ints:
        """Where the floor takes each pose. Two pushers that would both move it cancel (R25)."""
        pushes = (
            (cell, [way for way in ways if not self.walled[4 * cell + way]])
            for cell, ways in self.pushers[register].items()
        )
        ways = self._spread(((cell, free[0]) for cell, free in pushes if len(free) == 1), -1)
        holes = self.holes[register]
        poses = _lost_on(holes, self._carried(self.express))
        poses = _lost_on(holes, self._carried(self.belts)[poses])
        poses = _lost_on(holes, self._shifted(poses, ways[poses]))
        poses = _turned(poses, self._spread(self.gears.items(), 0)[poses])
        return _lost_on(self.crushers[register], poses)


def _lost_on(cells: set[int], poses: Ints) -> Ints:
    return np.where(np.isin(poses >> 2, list(cells)), GONE, poses) if cells else poses


def _turned(poses: Ints, quarters: Ints | int) -> Ints:
    return (poses & ~3) + ((poses + quarters) & 3)


chart_of = lru_cache(maxsize=16)(Chart)  # One worker serves every table, so all the shipped courses fit.
