"""Board lasers and robot lasers (R27 to R29)."""

from robotable.core.kernels import kernel
from robotable.rally.board.robot import FATAL_DAMAGE
from robotable.rally.simulator.kernels.robots import destroy, occupant
from robotable.rally.simulator.layout import EDGE, NOBODY, SHOT, Floor, State

_STOPS = 1 | 1 << EDGE
ANY_RANGE = 1 << 16


@kernel
def in_sight(floor: Floor, state: State, cell: int, way: int, reach: int) -> int:
    """The first robot straight ahead of a cell, within `reach` cells (R28)."""
    while reach and not floor.walls[cell] >> way & _STOPS:
        cell, reach = cell + floor.offsets[way], reach - 1
        index = occupant(state, cell)
        if index != NOBODY:
            return index
    return NOBODY


@kernel
def _beams_on(floor: Floor, state: State, cell: int) -> int:
    """The beams of board lasers that no other robot stops short of a cell (R27)."""
    beams = 0
    for way in range(4):
        source = cell
        while source == cell or occupant(state, source) == NOBODY:
            beams += floor.lasers[source, way ^ 2]
            if floor.walls[source] >> way & _STOPS:
                break
            source += floor.offsets[way]
    return beams


@kernel
def fire_lasers(floor: Floor, state: State) -> None:
    """Every beam is traced before any robot is destroyed (R29)."""
    for index in range(state.count):
        robot = state.robots[index]
        if floor.beams[robot.cell]:
            robot.damage += min(FATAL_DAMAGE, _beams_on(floor, state, robot.cell))
        if robot.cell and not robot.down:
            for rear in range(2 if robot.rear_shots else 1):
                hit = in_sight(floor, state, robot.cell, robot.facing ^ 2 * rear, ANY_RANGE)
                if hit != NOBODY:
                    shots = robot.rear_shots if rear else 1 + robot.extra_shots
                    state.robots[hit].damage += floor.laser_damage * shots
    for index in range(state.count):
        robot = state.robots[index]
        if robot.cell and robot.damage >= FATAL_DAMAGE:
            robot.damage = FATAL_DAMAGE
            destroy(floor, state, robot, SHOT)
