"""Searches and trials, as Python calls them. `searches` has one for each robot that takes part."""

from robotable.core.kernels import kernel
from robotable.rally.board.cards import REGISTERS
from robotable.rally.simulator.kernels.dealing import draw
from robotable.rally.simulator.kernels.register_phase import play_register
from robotable.rally.simulator.kernels.search import (
    load_best,
    load_program,
    search_programs,
    start_from,
    worth_of,
)
from robotable.rally.simulator.layout import NO_CARD, Array, Floor, State
from robotable.rally.simulator.search_layout import Search


def search_all(
    floors: Array, states: Array, searches: Array, left: Array, moves: Array, nodes: Array, guess: int
) -> tuple[int, int]:
    """Search for one robot. Or, to `guess`: in every state, each draws a hand and programs its best."""
    if not guess:
        return search_programs(floors[0], states[0], searches[0], left, moves, nodes)
    for number in range(len(states)):
        state = states[number]
        for task in range(len(searches)):
            robot = state.robots[searches[task].index]
            for card in range(robot.hand_size):
                robot.hand[card] = draw(state)
            load_best(floors[0], state, searches[task], left, moves, nodes)
    return 0, 0


def load_programs(robots: Array, nodes: Array, numbers: Array, first_register: int) -> None:
    for index in range(len(robots)):
        load_program(robots[index], nodes, numbers[index], first_register)


@kernel
def _follow_plan(floor: Floor, state: State, search: Search, left: Array, moves: Array, nodes: Array) -> None:
    """Note whether a robot is off its route. If so, and its next register is open, it may plan again."""
    robot = state.robots[search.index]
    if robot.cell and 4 * robot.cell + robot.facing != robot.expected[state.register]:
        robot.upset = 1
        if search.replans and robot.pencils[state.register]:
            search.from_hand = search.from_flop = 0
            for register in range(state.register, REGISTERS):
                search.from_flop |= (robot.pencils[register] != NO_CARD) << register
                robot.pencils[register] = NO_CARD
            load_best(floor, state, search, left, moves, nodes)


def play_trials(
    floors: Array,
    states: Array,
    searches: Array,
    left: Array,
    moves: Array,
    nodes: Array,
    plans: Array,
    ends: Array,
    worths: Array,
) -> None:
    """Play the turn out, with each plan for the first search's robot in each state but the last.

    The last is room to work in. A win stops nothing, so that every robot's end can be valued.
    """
    floor, state = floors[0], states[len(states) - 1]
    for plan in range(len(plans)):
        for guess in range(len(states) - 1):
            states[len(states) - 1] = states[guess]
            state.robots[searches[0].index] = plans[plan]
            for _ in range(state.register, REGISTERS):
                for task in range(len(searches)):
                    _follow_plan(floor, state, searches[task], left, moves, nodes)
                play_register(floor, state)
            for task in range(len(searches)):
                robot = state.robots[searches[task].index]
                start_from(nodes[0], robot)
                nodes[0].spare = REGISTERS - 1 - robot.left_in
                ends[plan, guess, task] = robot
                worths[plan, guess, task] = worth_of(floor, searches[task], left, nodes[0], REGISTERS)
