"""What the elements of the floor do (R20 to R26). A machine is all the elements of one kind."""

from robotable.core.kernels import inlined, kernel
from robotable.rally.simulator.kernels.robots import END, destroy, line_from, occupant, relocate
from robotable.rally.simulator.layout import (
    CARRY,
    CRUSHED,
    FELL,
    NOBODY,
    NOWHERE,
    PUSH,
    TURN,
    TWICE,
    Floor,
    State,
)


@inlined
def _way(bit: int) -> int:
    return (bit >> 1) - (bit >> 3)


@kernel
def _stop_conflicts(state: State) -> None:
    """Drop the moves that would share or swap cells, or run into a robot that stays (R21, R22)."""
    stopped = 0
    for index in range(state.count):
        robot = state.robots[index]
        for other in range(index):
            rival = state.robots[other]
            swap = robot.target == rival.cell and rival.target == robot.cell
            if robot.target and (swap or robot.target == rival.target):
                stopped |= 1 << index | 1 << other
    again = True
    while again:
        again = False
        for index in range(state.count):
            robot = state.robots[index]
            if robot.target:
                ahead = occupant(state, robot.target)
                if stopped >> index & 1 or (ahead != NOBODY and not state.robots[ahead].target):
                    robot.target, again = NOWHERE, True


@kernel
def _carry(floor: Floor, state: State, machine: int) -> None:
    for index in range(state.count):
        robot = state.robots[index]
        out = floor.acts[robot.cell, state.register, machine] & 15
        if out & ~floor.walls[robot.cell]:
            robot.target = robot.cell + floor.offsets[_way(out)]
    _stop_conflicts(state)
    for index in range(state.count):
        robot = state.robots[index]
        onward = floor.belts[robot.target]
        if onward and not robot.steady:
            bend = _way(onward) - _way(floor.belts[robot.cell])
            robot.facing = robot.facing + bend * (bend & 1) & 3  # R23.
    relocate(floor, state)


@kernel
def _pushed_line(floor: Floor, state: State, machine: int, push: int) -> int:
    """A *push* is four times a robot's index plus a way."""
    ways = floor.acts[state.robots[push >> 2].cell, state.register, machine]
    return line_from(floor, state, push >> 2, push & 3) if ways >> (push & 3) & 1 else 0


@kernel
def _push(floor: Floor, state: State, machine: int) -> None:
    """Pushes that get in each other's way cancel (R24, R25)."""
    for push in range(4 * state.count):
        line = _pushed_line(floor, state, machine, push)
        if not line:
            continue
        clash = floor.acts[state.robots[push >> 2].cell, state.register, machine] >> TWICE + (push & 3) & 1
        for other in range(4 * state.count):
            rival = _pushed_line(floor, state, machine, other)
            clash |= (other != push) & ((line & rival & (1 << END) - 1 != 0) | (line >> END == rival >> END))
        for index in range(state.count):
            if line >> index & 1 and not clash:
                robot = state.robots[index]
                robot.target = robot.cell + floor.offsets[push & 3]
    relocate(floor, state)


@kernel
def run_machines(floor: Floor, state: State, first: int, last: int) -> None:
    """Run the machines from `first` up to `last`, which are in the order of the element table."""
    for machine in range(first, last):
        effect, busy = floor.effects[machine], False
        for index in range(state.count):
            robot = state.robots[index]
            ways = floor.acts[robot.cell, state.register, machine] & 15
            if not ways:
                continue
            if effect <= PUSH:
                busy = True
            elif effect == TURN:
                robot.facing = robot.facing + _way(ways) * (1 - robot.steady) & 3
            else:
                destroy(
                    floor, state, robot, FELL if floor.holes[robot.cell] >> state.register & 1 else CRUSHED
                )
        if busy and effect == CARRY:
            _carry(floor, state, machine)
        elif busy:
            _push(floor, state, machine)
