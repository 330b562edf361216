"""Clean-up: repairs, clearing the registers, and re-entry (R33 to R36, R40, R41)."""

from robotable.core.kernels import kernel
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import REENTRY_DAMAGE
from robotable.rally.simulator.kernels.lasers import in_sight
from robotable.rally.simulator.kernels.robots import locks, occupant
from robotable.rally.simulator.layout import ALWAYS, NOBODY, Array, Floor, State
from robotable.rally.turn.cleanup import POINT_BLANK


@kernel
def clean_up(floor: Floor, state: State) -> None:
    """End a turn. The caller then sets `announced` on each robot that stays down, and re-enters wrecks."""
    if floor.turn_cap and state.turn == floor.turn_cap:
        state.over = 1
        return
    for index in range(state.count):
        robot = state.robots[index]
        if robot.damage and floor.sites_repair and floor.sites[robot.cell] >> REGISTERS & 1:
            locked = locks(robot.damage, robot.aimed_locks)
            robot.aimed_locks &= locked - 1  # The lowest lock is the one that is mended (R36).
            robot.damage -= 1
        kept = locks(robot.damage, robot.aimed_locks) if robot.cell else 0
        for register in range(REGISTERS):
            robot.pencils[register] = robot.trumps[register] = 0
            if not kept >> register & 1:
                robot.registers[register] = robot.motions[register] = 0


@kernel
def next_wreck(state: State) -> int:
    """The robot that re-enters next, or `NOBODY`."""
    first = NOBODY
    for index in range(state.count):
        robot = state.robots[index]
        if robot.wreck and robot.lives and (first == NOBODY or robot.wreck < state.robots[first].wreck):
            first = index
    return first


@kernel
def list_entries(floor: Floor, state: State, index: int, poses: Array) -> int:
    """Write the poses in which a robot may re-enter, as many as fit, and return how many (R40, R41)."""
    stride, count = floor.width + 2, 0
    archive = state.robots[index].archive
    column, row = archive % stride, archive // stride
    # On a tiny course every facing may look at a robot, and the game must still go on.
    for reach in (POINT_BLANK, 0):
        for radius in range(max(floor.width, floor.height)):
            for y in range(max(1, row - radius), min(floor.height, row + radius) + 1):
                for x in range(max(1, column - radius), min(floor.width, column + radius) + 1):
                    cell, on_ring = y * stride + x, max(abs(x - column), abs(y - row)) == radius
                    if on_ring and floor.holes[cell] != ALWAYS and occupant(state, cell) == NOBODY:
                        for way in range(4):
                            seen = in_sight(floor, state, cell, way, reach if radius else 0)
                            if seen == NOBODY and count < len(poses):
                                poses[count] = 4 * cell + way
                                count += 1
            if count:
                return count
    return 0


@kernel
def reenter(state: State, index: int, pose: int, power_down: int) -> None:
    robot = state.robots[index]
    robot.cell, robot.facing, robot.damage, robot.announced = pose >> 2, pose & 3, REENTRY_DAMAGE, power_down
    robot.aimed_locks = robot.wreck = robot.down = 0
