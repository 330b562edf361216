"""The rules for many states at once, as Python calls them."""

from robotable.core.kernels import kernel
from robotable.rally.board.cards import REGISTERS
from robotable.rally.simulator.kernels.cleanup import clean_up, list_entries, next_wreck, reenter
from robotable.rally.simulator.kernels.dealing import deal
from robotable.rally.simulator.kernels.machines import run_machines
from robotable.rally.simulator.kernels.register_phase import (
    declarer,
    finish_register,
    play_register,
    run_declared,
    start_register,
    trumpers_of,
)
from robotable.rally.simulator.kernels.robots import drive
from robotable.rally.simulator.layout import ALWAYS, NOBODY, Array, Floor, State

DEAL, PLAY_REGISTER, PLAY_TURN, PLAY_TO_DECLARATION, CLEAN_UP = range(5)


@kernel
def _play_to_declaration(floor: Floor, state: State) -> None:
    while state.register < REGISTERS and not state.over:
        start_register(floor, state)
        if declarer(floor, state) == NOBODY:
            finish_register(floor, state)
        else:
            card = state.robots[state.button].pencils[state.register]
            if not card:
                return
            run_declared(floor, state, card, trumpers_of(state, state.button))


def advance(floors: Array, states: Array, step: int) -> None:
    floor = floors[0]
    for number in range(len(states)):
        state = states[number]
        if state.over:
            continue
        if step == DEAL:
            deal(floor, state)
        elif step == CLEAN_UP:
            clean_up(floor, state)
        elif step == PLAY_TO_DECLARATION:
            _play_to_declaration(floor, state)
        else:
            while state.register < REGISTERS and not state.over:
                play_register(floor, state)
                if step == PLAY_REGISTER:
                    break


def enter(floors: Array, states: Array, poses: Array, pose: int, power_down: int) -> tuple[int, int]:
    """With a `pose`, the next wreck re-enters. Without, list its entries. Returns it, and their number."""
    state, count = states[0], 0
    index = next_wreck(state)
    if index != NOBODY and pose:
        reenter(state, index, pose, power_down)
    elif index != NOBODY:
        count = list_entries(floors[0], state, index, poses)
    return index, count


@kernel
def _lone_move(floor: Floor, state: State, pose: int, motion: int) -> int:
    robot = state.robots[0]
    robot.cell, robot.facing, robot.wreck = pose >> 2, pose & 3, 0
    run_machines(floor, state, 0, floor.early_machines)
    drive(floor, state, 0, motion)
    run_machines(floor, state, floor.early_machines, floor.machines)
    return 4 * robot.cell + robot.facing if robot.cell else 0


def chart_moves(floors: Array, states: Array, moves: Array) -> None:
    """Fill in where each motion and the floor take the state's one robot, from each pose, in its register."""
    floor = floors[0]
    for motion in range(moves.shape[0]):
        for pose in range(moves.shape[1]):
            if floor.holes[pose >> 2] != ALWAYS:
                moves[motion, pose] = _lone_move(floor, states[0], pose, motion)
