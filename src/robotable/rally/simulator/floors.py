"""A course as the simulator's `Floor`. The table of elements says what is where, and when it acts."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache

import numpy as np

from robotable.core.grid import DIRECTIONS, Cell, ahead
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.elements import ELEMENTS, Element, Field, Values
from robotable.rally.simulator import layout
from robotable.rally.simulator.layout import ALWAYS, EDGE, FLOOR, NOWHERE, TWICE, Array


class Effect(Enum):
    """What an element does. One that has registers does it only in those."""

    HOLE = auto()
    CARRY = auto()
    PUSH = auto()
    TURN = auto()
    DESTROY = auto()
    BEAM = auto()
    SITE = auto()
    UPGRADE = auto()


EFFECTS = {
    "pits": Effect.HOLE,
    "belts": Effect.CARRY,
    "express": Effect.CARRY,
    "gears": Effect.TURN,
    "repairs": Effect.SITE,
    "upgrades": Effect.UPGRADE,
    "pushers": Effect.PUSH,
    "lasers": Effect.BEAM,
    "crushers": Effect.DESTROY,
    "trap_doors": Effect.HOLE,
}
_MACHINES = {
    Effect.HOLE: layout.DESTROY,
    Effect.CARRY: layout.CARRY,
    Effect.PUSH: layout.PUSH,
    Effect.TURN: layout.TURN,
    Effect.DESTROY: layout.DESTROY,
}
_QUARTERS = {None: 0, "right": 1, "left": 3} | {way: quarters for quarters, way in enumerate(DIRECTIONS)}


def cell_number(course: Course, cell: Cell) -> int:
    return (cell[1] + 1) * (course.width + 2) + cell[0] + 1


def _placed(course: Course, element: Element) -> Iterator[tuple[int, int, int, int]]:
    """Of each one on the course: its cell, its way or its turn, its registers as bits, and its beams."""

    @cache  # Thousands of belts have four ways between them.
    def read(values: Values) -> tuple[int, int, int]:
        way = element.value(Field.WAY, values) or element.value(Field.TURN, values)
        registers = element.value(Field.REGISTERS, values)
        when = sum(1 << register - 1 for register in set(registers)) if registers else ALWAYS
        return _QUARTERS[way], when, element.value(Field.BEAMS, values)

    return ((cell_number(course, cell), *read(values)) for cell, values in element.on(course))


def _lay_frame(floor: Array, course: Course) -> None:
    stride, rows = course.width + 2, course.height + 2
    floor["width"], floor["height"], floor["offsets"] = course.width, course.height, (-stride, 1, stride, -1)
    outside = np.ones((rows, stride), np.uint8)
    outside[1:-1, 1:-1] = 0
    for x, y in filter(
        lambda gap: -1 <= gap[0] <= course.width and -1 <= gap[1] <= course.height, course.gaps
    ):
        outside[y + 1, x + 1] = 1
    floor["holes"][: outside.size] = outside.ravel() * ALWAYS
    walls = floor["walls"].view(np.uint8)
    for way, offset in enumerate(floor["offsets"]):
        walls[: outside.size] |= np.roll(outside.ravel(), -offset) << EDGE + way
    for x, y, side in course.walls:
        walls[cell_number(course, (x, y))] |= 1 << _QUARTERS[side]
        walls[cell_number(course, ahead((x, y), side))] |= 1 << _QUARTERS[side.turned(2)]


def _lay_element(floor: Array, course: Course, element: Element) -> None:
    effect = EFFECTS[element.name]
    for cell, way, when, beams in _placed(course, element):
        if effect is Effect.HOLE:
            floor["holes"][cell] |= when
        elif effect is Effect.CARRY:
            floor["belts"][cell] = 1 << way
        elif effect is Effect.BEAM:
            floor["lasers"][cell, way] += beams
        elif effect in (Effect.SITE, Effect.UPGRADE):
            floor["sites"][cell] |= when
            floor["upgrades"][cell] = effect is Effect.UPGRADE


def _lay_machines(floor: Array, course: Course) -> None:
    belts: list[Element] = []
    for element in sorted((each for each in ELEMENTS if each.acts), key=lambda each: each.acts):
        effect, machine, running = EFFECTS[element.name], int(floor["machines"]), [element]
        if effect is Effect.CARRY:  # Belts that have moved already move again with the slower ones (R20).
            running = belts = [*belts, element]
        placed = [each for kind in running for each in _placed(course, kind)]
        if not placed:
            continue
        floor["effects"][machine] = _MACHINES[effect]
        floor["machines"] += 1
        floor["early_machines"] += element.acts < 0
        acts = floor["acts"].view(np.uint8)[:, :, machine]
        for cell, way, when, _ in placed:
            for register in (each for each in range(REGISTERS) if when >> each & 1):
                so_far = acts.item(cell, register)
                acts[cell, register] = so_far | 1 << way + TWICE * (so_far >> way & 1)


def floor_of(course: Course) -> Array:
    """One `Floor` in an array, with no flags and no rules."""
    floors = np.zeros(1, FLOOR)
    floor = floors[0]
    _lay_frame(floor, course)
    for element in ELEMENTS:
        _lay_element(floor, course, element)
    _lay_machines(floor, course)
    for cell, beams in course.beams.items():
        floor["beams"][cell_number(course, cell)] = beams
    return floors


def lay_flags(floor: Array, course: Course, routes: Sequence[Sequence[Cell | None]]) -> None:
    """`routes` has each flag's cell at the end of each register, or None while it has fallen (V7)."""
    floor["flag_count"] = len(routes)
    for flag, route in enumerate(routes):
        cells = [cell_number(course, cell) if cell else NOWHERE for cell in route]
        floor["flags"][flag] = cells
        for register, cell in enumerate([*cells, cells[-1]]):
            floor["sites"][cell] |= (cell != NOWHERE) << register
