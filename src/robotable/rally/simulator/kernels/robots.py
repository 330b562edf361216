"""Robots: their locks, their cards, pushing and destruction (R15 to R19, R35, R38)."""

from robotable.core.kernels import inlined, kernel
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import HARMLESS_DAMAGE
from robotable.rally.simulator.layout import (
    CARD_MOTIONS,
    FELL,
    MOTION_PARTS,
    NOBODY,
    NOWHERE,
    Floor,
    Pawn,
    State,
)

END = 16  # A *line* has a bit for each of its robots and, from this bit up, the free cell beyond them.


@inlined
def locks(damage: int, aimed_locks: int) -> int:
    """The locked registers, as bits (R35, R53)."""
    count, locked = damage - HARMLESS_DAMAGE, aimed_locks
    if count > 0:
        for register in range(REGISTERS):
            count -= aimed_locks >> register & 1
        for register in range(REGISTERS - 1, -1, -1):
            if count > 0 and not locked >> register & 1:
                locked |= 1 << register
                count -= 1
    return locked


@inlined
def occupant(state: State, cell: int) -> int:
    for index in range(state.count):
        if state.robots[index].cell == cell:
            return index
    return NOBODY


@kernel
def destroy(floor: Floor, state: State, robot: Pawn, fate: int) -> None:
    rank = 0
    for index in range(state.count):
        rank = max(rank, state.robots[index].wreck)
    robot.wreck, robot.announced = rank + 1, 0
    robot.lives -= 1 - floor.unlimited_lives
    robot.fate, robot.left_in, robot.left_at, robot.cell = fate, state.register, robot.cell, NOWHERE


@kernel
def relocate(floor: Floor, state: State) -> None:
    """Put every robot that has a `target` there, in one instant. Those that fall are destroyed (R18)."""
    for index in range(state.count):
        robot = state.robots[index]
        if robot.target:
            robot.cell, robot.target = robot.target, NOWHERE
            if floor.holes[robot.cell] >> state.register & 1:
                destroy(floor, state, robot, FELL)


@inlined
def line_from(floor: Floor, state: State, index: int, way: int) -> int:
    """The line that one step of a robot would move, or 0 if a wall stops any of them (R19)."""
    line = 0
    cell: int = state.robots[index].cell
    while index != NOBODY:
        if floor.walls[cell] >> way & 1:
            return 0
        line |= 1 << index
        cell += floor.offsets[way]
        index = occupant(state, cell)
    return line | cell << END


@kernel
def drive(floor: Floor, state: State, index: int, motion: int) -> None:
    """Make one of `ALL_MOTIONS`, pushing whoever is in the way."""
    robot = state.robots[index]
    way = robot.facing + MOTION_PARTS[motion, 1] & 3
    for _ in range(MOTION_PARTS[motion, 0]):
        if robot.cell:
            line = line_from(floor, state, index, way)
            for other in range(state.count):
                if line >> other & 1:
                    moved = state.robots[other]
                    moved.target = moved.cell + floor.offsets[way]
                    moved.pushed |= other != index
            relocate(floor, state)
    if robot.cell:
        robot.facing = robot.facing + MOTION_PARTS[motion, 2] & 3


@kernel
def run_card(floor: Floor, state: State, index: int, card: int) -> None:
    """A robot that is off the course runs nothing (R15)."""
    robot = state.robots[index]
    if robot.cell:
        robot.acted = 1
        drive(floor, state, index, robot.motions[state.register] or CARD_MOTIONS[card // 10])


@kernel
def run_by_priority(floor: Floor, state: State, movers: int) -> None:
    """Run the programmed cards of these robots, given as bits, that have not run yet (R15)."""
    while True:
        first, highest = NOBODY, 0
        for index in range(state.count):
            robot = state.robots[index]
            card = robot.registers[state.register]
            if movers >> index & 1 and card > highest and robot.cell and not robot.down | robot.acted:
                first, highest = index, card
        if first == NOBODY:
            return
        run_card(floor, state, first, highest)
