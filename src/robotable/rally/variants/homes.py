"""The two home boards of Capture the Flag, and where robots may be placed on them (T8, T9)."""

from functools import lru_cache
from itertools import product

from robotable.core.errors import diagnosis
from robotable.core.grid import DIRECTIONS, Cell
from robotable.rally.board.course import BOARD_SIDE, Area, Course
from robotable.rally.board.lasers import in_sight
from robotable.rally.board.layout import on_board
from robotable.rally.board.robot import occupants
from robotable.rally.engine.events import Home
from robotable.rally.engine.state import Entry, RaceState
from robotable.rally.turn.cleanup import POINT_BLANK, around_archive
from robotable.rally.variants.roles import MOST_PLAYERS, role_of

BACK_ROWS = 6
_LONG = 2 * BOARD_SIDE


def _halves(course: Course) -> list[tuple[Area, Area]]:
    """Each board, with its back rows."""
    spans = [(0, BOARD_SIDE), (0, BACK_ROWS), (BOARD_SIDE, BOARD_SIDE), (_LONG - BACK_ROWS, BACK_ROWS)]
    wide = course.width > course.height
    areas = [(at, 0, size, BOARD_SIDE) if wide else (0, at, BOARD_SIDE, size) for at, size in spans]
    return [(areas[0], areas[1]), (areas[2], areas[3])]


def _floor(course: Course, area: Area) -> list[Cell]:
    x, y, width, height = area
    return [cell for cell in product(range(x, x + width), range(y, y + height)) if not course.deadly(cell)]


@lru_cache(maxsize=64)
def homes_of(printed: Course) -> tuple[Home, ...]:
    """In the order of the flags. Raises `BadInput` if the course cannot serve."""
    if sorted((printed.width, printed.height)) != [BOARD_SIDE, _LONG] or printed.gaps:
        raise diagnosis(
            "capture_boards",
            "Capture the Flag needs two whole 12x12 boards side by side and no docking bay, "
            "and the course is {size}",
            size=f"{printed.width}x{printed.height}",
        ).within("course")
    halves = _halves(printed)
    homes = [
        Home(board, back, flag) for flag in printed.flags for board, back in halves if on_board(board, flag)
    ]
    if len(homes) != len(halves) or homes[0].board == homes[1].board:
        fault = diagnosis("capture_flags", "Capture the Flag needs two flags, one on each board")
        raise fault.within("course")
    if any(len(_floor(printed, home.back)) < MOST_PLAYERS for home in homes):
        raise diagnosis(
            "capture_room",
            "Capture the Flag needs {cells} cells that are not pits in the back six rows of each board",
            cells=MOST_PLAYERS,
        ).within("course")
    return tuple(homes)


def entries(race: RaceState, seat: int) -> list[Entry]:
    """A destroyed robot re-enters as usual. The first to be placed may take either home, and so picks it."""
    course, robot, standing = race.course, race.robots[seat], occupants(race.robots)
    role, homes = role_of(robot), homes_of(race.setup.course)
    if not role.off:
        return around_archive(race, seat)
    backs = (home.back for index, home in enumerate(homes) if role.home in (None, index))
    cells = (cell for back in backs for cell in _floor(course, back) if cell not in standing)
    ways = [Entry(cell, facing) for cell in cells for facing in DIRECTIONS]

    def faces_enemy(way: Entry) -> bool:
        seen = in_sight(course, standing, way.at, way.facing, POINT_BLANK)
        return seen is not None and race.robots[seen].team != robot.team

    return [way for way in ways if not faces_enemy(way)] or ways
