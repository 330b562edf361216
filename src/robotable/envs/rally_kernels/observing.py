"""What a robot's player may know, as numbers, with places and directions as the robot sees them."""

from robotable.core.kernels import inlined, kernel
from robotable.envs.rally_kernels.layout import (
    AT_CHOICES,
    AT_FLOP,
    AT_HAND,
    AT_PROGRAM,
    AT_ROBOTS,
    DECLARING,
    DESTROYED,
    DOWN,
    FINISHED,
    HAND,
    HIDDEN_FACE,
    HIGHEST,
    OPEN_FACE,
    OUT,
    OVER,
    PROGRAMMING,
    REENTERING,
    REENTERING_DOWN,
    ROBOT_FACTS,
    RUNNING,
    TRUMPING,
    WAKING,
    Table,
)
from robotable.envs.rally_steps import OPEN
from robotable.rally.board.cards import REGISTERS
from robotable.rally.simulator.kernels.robots import locks
from robotable.rally.simulator.layout import Array, Floor, Pawn, State


@inlined
def _origin(robot: Pawn) -> int:
    """A robot that is off the course looks out from its archive."""
    return robot.cell or robot.archive


@kernel
def _offset(floor: Floor, viewer: Pawn, cell: int) -> tuple[int, int]:
    """How far a cell lies ahead of a robot, and to its right."""
    stride, origin = floor.width + 2, _origin(viewer)
    ahead, right = origin // stride - cell // stride, cell % stride - origin % stride
    for _ in range(viewer.facing):
        ahead, right = right, -ahead
    return ahead, right


@inlined
def _condition(robot: Pawn) -> int:
    if robot.cell:
        return DOWN if robot.down else RUNNING
    return FINISHED if robot.place else DESTROYED if robot.lives else OUT


@inlined
def _face(state: State, table: Table, index: int, register: int) -> int:
    """A register as the whole table sees it."""
    robot, question = state.robots[index], table.question
    card: int = robot.registers[register] // 10
    revealed = register < state.register + state.begun
    if card and (revealed or robot.down or register >= table.first_locked[index]):
        return card
    # Until everyone is done, even an open register is a secret (H3).
    if question == PROGRAMMING or question >= WAKING or not robot.cell or robot.down:
        return 0
    return HIDDEN_FACE if card else 0 if locks(robot.damage, 0) >> register & 1 else OPEN_FACE


@kernel
def _put_robots(floor: Floor, state: State, table: Table, seen: Array) -> None:
    viewer = state.robots[table.viewer]
    for row in range(state.count):
        index = (table.viewer + row) % state.count
        robot, at, last = state.robots[index], AT_ROBOTS + row * ROBOT_FACTS, floor.flag_count - 1
        seen[at], seen[at + 1] = _offset(floor, viewer, _origin(robot))
        seen[at + 2] = 1 + (robot.facing - viewer.facing & 3)
        seen[at + 3], seen[at + 4] = _offset(floor, viewer, robot.archive)
        seen[at + 5], seen[at + 6] = _offset(floor, viewer, floor.flags[min(robot.flags, last), 0])
        seen[at + 7], seen[at + 8] = _offset(floor, viewer, floor.flags[min(robot.flags + 1, last), 0])
        seen[at + 9], seen[at + 10], seen[at + 11] = _condition(robot), robot.damage, robot.lives
        seen[at + 12], seen[at + 13] = min(HIGHEST, robot.flags), min(HIGHEST, floor.flag_count - robot.flags)
        holder = floor.flop_size > 0 and index == state.button
        seen[at + 14], seen[at + 15], seen[at + 16] = robot.announced, robot.acted, holder
        seen[at + 17] = robot.pencils[state.register] // 10 if holder and table.question == TRUMPING else 0
        for register in range(REGISTERS):
            face = _face(state, table, index, register)
            seen[AT_ROBOTS + state.count * ROBOT_FACTS + row * REGISTERS + register] = face


@kernel
def _put_window(floor: Floor, state: State, table: Table, maps: Array, side: int, window: Array) -> None:
    """`maps` has each course as a robot of each facing sees it, padded on all sides with half a window."""
    viewer, stride, depth = state.robots[table.viewer], floor.width + 2, len(window) // side // side
    x, y = _origin(viewer) % stride - 1, _origin(viewer) // stride - 1
    width, height = floor.width, floor.height
    for _ in range(viewer.facing):
        x, y, width, height = y, width - 1 - x, height, width
    for row in range(side):
        source, target = maps[table.course, viewer.facing, y + row, x * depth :], window[row * side * depth :]
        for number in range(side * depth):
            target[number] = source[number]
    for row in range(state.count):
        robot = state.robots[(table.viewer + row) % state.count]
        ahead, right = _offset(floor, viewer, robot.cell)
        if robot.cell and max(abs(ahead), abs(right)) <= side // 2:
            window[((side // 2 - ahead) * side + side // 2 + right + 1) * depth - 1] = 1 + row


@kernel
def observe(
    floor: Floor, state: State, table: Table, maps: Array, side: int, seen: Array, mask: Array
) -> None:
    """Bring an observation and its mask up to date."""
    viewer, question = state.robots[table.viewer], table.question
    for number in range(AT_ROBOTS):
        seen[number] = 0
    seen[0], seen[1] = question, min(HIGHEST, state.turn)
    if question == PROGRAMMING:
        seen[2] = table.filling + 1
        for number in range(min(HAND, viewer.hand_size)):
            seen[AT_HAND + number] = viewer.hand[number] // 10
    elif question == DECLARING or question == TRUMPING:  # noqa: SIM109
        seen[2] = state.register + 1
    for register in range(REGISTERS):
        seen[AT_PROGRAM + register] = viewer.registers[register] // 10
    for number in range(floor.flop_size if question < WAKING else 0):
        seen[AT_FLOP + number] = state.flop[number] // 10
    for number in range(table.legal_count if question == REENTERING else int(question == REENTERING_DOWN)):
        pose, at = table.entries[number] if question == REENTERING else table.entry, AT_CHOICES + 3 * number
        seen[at], seen[at + 1] = _offset(floor, viewer, pose >> 2)
        seen[at + 2] = 1 + (pose - viewer.facing & 3)
    if table.moved or question != PROGRAMMING or not table.filling:  # Else only its own program has changed.
        _put_robots(floor, state, table, seen)
    if table.moved:
        _put_window(
            floor, state, table, maps, side, seen[AT_ROBOTS + state.count * (ROBOT_FACTS + REGISTERS) :]
        )
        table.moved = 0
    for number in range(len(mask)):
        mask[number] = 0
    mask[OPEN] = question == OVER  # So that a policy can always draw an action.
    for number in range(table.legal_count):
        mask[table.legal[number]] = 1
