"""One register phase (R14), with Hold 'Em's declarations and trumps (H4 to H9).

To stop for each declaration: `start_register`; then, for as long as `declarer` names a robot,
`run_declared`; then `finish_register`. `play_register` does all that with answers that were given ahead.
"""

from robotable.core.kernels import inlined, kernel
from robotable.rally.board.cards import REGISTERS
from robotable.rally.simulator.kernels.dealing import draw, end_if_decided
from robotable.rally.simulator.kernels.lasers import fire_lasers
from robotable.rally.simulator.kernels.machines import run_machines
from robotable.rally.simulator.kernels.robots import locks, run_by_priority, run_card
from robotable.rally.simulator.layout import NOBODY, NOWHERE, Floor, State

EVERYONE = -1


@inlined
def needs_flop(state: State, index: int, register: int) -> bool:
    robot = state.robots[index]
    if not robot.cell or robot.down | robot.registers[register] | (
        robot.acted & (register == state.register)
    ):
        return False
    return not locks(robot.damage, robot.aimed_locks) >> register & 1


@kernel
def _move_button(state: State, skip: int) -> int:
    """Give it to the first robot clockwise that needs the flop in the earliest register where any does.

    With a `skip` of 1 its holder comes last. Returns that register, or 5 if there is none.
    """
    for register in range(state.register, REGISTERS):
        for step in range(state.count):
            index = (state.button + skip + step) % state.count
            if needs_flop(state, index, register):
                state.button = index
                return register
    return REGISTERS


@kernel
def start_register(floor: Floor, state: State) -> None:
    """Do what comes before the cards, unless that has been done."""
    if not state.begun:
        state.begun = 1
        if floor.flop_size and not state.register:
            _move_button(state, 0)
        run_machines(floor, state, 0, floor.early_machines)


@inlined
def declarer(floor: Floor, state: State) -> int:
    """The robot that must now declare a flop card, or `NOBODY`. It is given the Button (H4)."""
    return state.button if floor.flop_size and _move_button(state, 0) == state.register else NOBODY


@kernel
def run_declared(floor: Floor, state: State, card: int, trumpers: int) -> None:
    """Run the trumps, given as bits, and then the holder's card, and pass the Button (H6, H7)."""
    run_by_priority(floor, state, trumpers)
    run_card(floor, state, state.button, card)
    _move_button(state, 1)


@kernel
def within_arm(floor: Floor, cell: int, flag: int) -> bool:
    """Whether a flag is on one of the eight cells around. A diagonal needs a route with no wall (R58)."""
    for way in range(4):
        side = cell + floor.offsets[way]
        if flag and not floor.walls[cell] >> way & 1:
            for onward in (way + 1 & 3, way + 3 & 3):
                if side == flag or (
                    side + floor.offsets[onward] == flag and not floor.walls[side] >> onward & 1
                ):
                    return True
    return False


@kernel
def _touch(floor: Floor, state: State) -> None:
    """Move archives, and count flags (R30 to R32)."""
    for index in range(state.count):
        robot = state.robots[index]
        if not robot.cell:
            continue
        if floor.sites[robot.cell] >> state.register & 1:
            robot.archive = robot.cell
        flag = floor.flags[robot.flags, state.register]
        if robot.cell == flag or (robot.arm and within_arm(floor, robot.cell, flag)):
            robot.archive = flag
            robot.flags += 1
            if robot.flags == floor.flag_count:
                place = 1
                for other in range(state.count):
                    place += state.robots[other].place > 0
                robot.place, robot.left_in, robot.left_at = place, state.register, robot.cell
                robot.cell = NOWHERE


@kernel
def finish_register(floor: Floor, state: State) -> None:
    """Run the programmed cards that are left, the floor, the lasers and the flags."""
    run_by_priority(floor, state, EVERYONE)
    run_machines(floor, state, floor.early_machines, floor.machines)
    fire_lasers(floor, state)
    for index in range(state.count):
        robot = state.robots[index]
        robot.acted = 0
        if robot.down and robot.cell and not floor.flop_size:  # A register that locks gets a card (R12).
            for register in range(REGISTERS - 1, -1, -1):
                if locks(robot.damage, robot.aimed_locks) >> register & 1 and not robot.registers[register]:
                    robot.registers[register] = draw(state)
    _touch(floor, state)
    end_if_decided(floor, state)
    state.register, state.begun = state.register + 1, 0


@inlined
def trumpers_of(state: State, holder: int) -> int:
    """As bits, the robots that have said ahead that they trump this one in this register."""
    trumpers = 0
    for index in range(state.count):
        trumpers |= (state.robots[index].trumps[state.register] >> holder & 1) << index
    return trumpers


@kernel
def play_register(floor: Floor, state: State) -> None:
    """Play a register, or the rest of one. Robots declare their `pencils`, and trump as `trumps` says.

    An open register with no pencil makes no move.
    """
    start_register(floor, state)
    while declarer(floor, state) != NOBODY:
        holder = state.button
        run_declared(floor, state, state.robots[holder].pencils[state.register], trumpers_of(state, holder))
    finish_register(floor, state)
