"""A race as a series of questions with numbered answers, over the simulator's steps (R5, H4 to H7)."""

from robotable.core.kernels import inlined, kernel
from robotable.envs.rally_kernels.layout import (
    AGENT,
    ANNOUNCING,
    DECLARING,
    OVER,
    PROGRAMMING,
    RANDOM,
    REENTERING,
    REENTERING_DOWN,
    TRUMPING,
    WAKING,
    Settings,
    Table,
)
from robotable.envs.rally_steps import CHOICE, NO, OPEN, YES
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import FATAL_DAMAGE, HARMLESS_DAMAGE
from robotable.rally.simulator.kernels.cleanup import clean_up, list_entries, next_wreck, reenter
from robotable.rally.simulator.kernels.dealing import below, deal
from robotable.rally.simulator.kernels.register_phase import (
    declarer,
    finish_register,
    run_declared,
    start_register,
)
from robotable.rally.simulator.layout import NOBODY, Floor, State


@inlined
def _begin(table: Table, question: int) -> None:
    table.question, table.asked, table.filling = question, NOBODY, 0


@kernel
def next_turn(floor: Floor, state: State, table: Table) -> None:
    deal(floor, state)
    for index in range(state.count):
        table.first_locked[index] = min(REGISTERS, REGISTERS + HARMLESS_DAMAGE - state.robots[index].damage)
    _begin(table, PROGRAMMING)


@inlined
def _is_asked(state: State, table: Table, index: int) -> bool:
    """Whether the question that is going round is for this robot."""
    robot, question = state.robots[index], table.question
    if not robot.cell or robot.down:
        return bool(robot.cell and question == WAKING)
    if question == PROGRAMMING:
        return bool(robot.hand_size and table.first_locked[index])
    if question == TRUMPING:
        return bool(robot.registers[state.register] and not robot.acted)
    return bool(question == ANNOUNCING and robot.damage)


@kernel
def _run_registers(floor: Floor, state: State, table: Table) -> None:
    """Play on to the next declaration, or to the end of the turn."""
    table.moved = 1
    while state.register < REGISTERS and not state.over:
        start_register(floor, state)
        if declarer(floor, state) != NOBODY:
            table.question, table.asked = DECLARING, state.button
            return
        finish_register(floor, state)
    if not state.over:
        clean_up(floor, state)
    _begin(table, OVER if state.over else WAKING)


@kernel
def next_question(settings: Settings, floor: Floor, state: State, table: Table) -> None:
    """Once a robot has answered in full, play on until another is asked something or the race ends."""
    while table.question != OVER:
        question = table.question
        if question != REENTERING:
            for index in range(table.asked + 1, state.count):
                if _is_asked(state, table, index):
                    table.asked, table.filling = index, 0
                    return
        if question == PROGRAMMING:
            _begin(table, ANNOUNCING)
        elif question == ANNOUNCING or question == TRUMPING:  # noqa: SIM109
            if question == TRUMPING:
                run_declared(floor, state, state.robots[state.button].pencils[state.register], table.trumpers)
            _run_registers(floor, state, table)
            if table.question == DECLARING:
                return
        elif next_wreck(state) != NOBODY:
            table.question, table.asked = REENTERING, next_wreck(state)
            return
        elif state.turn >= settings.max_turns:
            table.question, table.truncated = OVER, 1
        else:
            next_turn(floor, state, table)


@inlined
def _allow(table: Table, action: int) -> None:
    table.legal[table.legal_count] = action
    table.legal_count += 1


@kernel
def list_answers(floor: Floor, state: State, table: Table) -> None:
    table.legal_count, question = 0, table.question
    if question == PROGRAMMING:
        robot = state.robots[table.asked]
        for number in range(robot.hand_size):
            spare = True
            for register in range(table.filling):
                spare &= robot.registers[register] != robot.hand[number]
            if spare:
                _allow(table, robot.hand[number] // 10)
        if floor.flop_size:
            _allow(table, OPEN)
    elif question == DECLARING:
        for number in range(floor.flop_size):
            _allow(table, state.flop[number] // 10)
    elif question == REENTERING:
        for number in range(list_entries(floor, state, table.asked, table.entries)):
            _allow(table, CHOICE + number)
    elif question != OVER:
        _allow(table, NO)
        _allow(table, YES)


@kernel
def answer(settings: Settings, floor: Floor, state: State, table: Table, action: int) -> None:
    """Take a legal action of the robot that is asked, and list the answers to the next question."""
    robot, question, done = state.robots[table.asked], table.question, True
    if question == PROGRAMMING:
        robot.registers[table.filling] = 10 * action
        table.filling += 1
        done = table.filling == table.first_locked[table.asked]
    elif question == DECLARING:
        robot.pencils[state.register], table.trumpers = 10 * action, 0
        _begin(table, TRUMPING)
    elif question == TRUMPING:
        table.trumpers |= (action == YES) << table.asked
    elif question == REENTERING:
        table.entry, table.question, done = table.entries[action - CHOICE], REENTERING_DOWN, False
    elif question == REENTERING_DOWN:
        reenter(state, table.asked, table.entry, int(action == YES))
        table.question, table.moved = REENTERING, 1
    else:
        robot.announced = action == YES
    if done:
        next_question(settings, floor, state, table)
    list_answers(floor, state, table)


@kernel
def play_random_rivals(settings: Settings, floor: Floor, state: State, table: Table) -> None:
    """Answer for them until it is another's turn. A lone agent's episode ends when its robot is out."""
    while table.question != OVER:
        if settings.rivals != AGENT and not state.robots[table.viewer].lives:
            table.question, table.legal_count = OVER, 0
        elif table.players[table.asked] != RANDOM:
            return
        elif table.question == ANNOUNCING or table.question == WAKING:
            rests = below(state, FATAL_DAMAGE) < state.robots[table.asked].damage  # As the `random` bot does.
            answer(settings, floor, state, table, YES if rests else NO)
        else:
            answer(settings, floor, state, table, table.legal[below(state, table.legal_count)])
