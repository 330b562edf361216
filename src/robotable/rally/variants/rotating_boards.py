"""Rotating Boards (V3): a flag that is scored may turn the board under it."""

from dataclasses import replace
from itertools import pairwise

from robotable.core.grid import Cell
from robotable.rally.board.course import BOARD_SIDE, Area, Course
from robotable.rally.board.layout import Layout, on_board
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.contest import Contest
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import RaceState, Task
from robotable.rally.engine.step_hooks import before, with_steps
from robotable.rally.variants.course_changes import leads, shift
from robotable.rally.variants.flag_paths import catch


def turntables(course: Course) -> list[Area]:
    """The 12x12 boards. A larger one, as the editor paints, is cut into them from its top left."""
    squares = (
        (x, y, BOARD_SIDE, BOARD_SIDE)
        for left, top, width, height in course.boards or [(0, 0, course.width, course.height)]
        for x in range(left, left + width - BOARD_SIDE + 1, BOARD_SIDE)
        for y in range(top, top + height - BOARD_SIDE + 1, BOARD_SIDE)
    )
    return [square for square in squares if not any(on_board(square, gap) for gap in course.gaps)]


def _with_markers(race: RaceState, layout: Layout) -> Layout:
    archives = {robot.archive for robot in race.robots.values() if robot.racing}
    return replace(
        layout, markers=tuple(pit for pit in layout.turned(race.setup.course).pits if pit in archives)
    )


def _legs(contest: Contest, race: RaceState, layout: Layout) -> list[tuple[Course, Cell, Cell]]:
    """The floor, start and goal of each leg that is left to any robot. No marker covers a pit: they move."""
    floor, flags = Layout(layout.turns).floor(race.setup.course), race.setup.course.flags
    if race.setup.options.moving_targets:
        flags = tuple(catch(floor, home, home) or home for home in flags)
    legs = []
    for robot in (robot for robot in race.robots.values() if robot.racing):
        ahead = contest.flags_ahead(flags, robot)
        legs += [(robot.archive, ahead[0]), *pairwise(ahead), *[(robot.at, ahead[0])] * robot.on_course]
    return [(floor, start, goal) for start, goal in legs]


def _drivable(floor: Course, start: Cell, goal: Cell) -> bool:
    return floor.deadly(start) or leads(floor, start, goal)


def _cuts_off(contest: Contest, race: RaceState, turned: Layout) -> bool:
    """Only a flag turns a board, so a way that is lost might be lost for good."""
    legs = zip(_legs(contest, race, race.layout), _legs(contest, race, turned), strict=True)
    return any(not _drivable(*after) and _drivable(*before) for before, after in legs)


def _toss(referee: Referee, seat: int, *_: int) -> None:
    race, robot = referee.race, referee.robots[seat]
    won = not race.setup.options.play_on and any(other.place for other in race.robots.values())
    board = next((area for area in turntables(race.setup.course) if on_board(area, robot.at)), None)
    if seat not in race.scored or won or board is None:
        return
    if referee.dice("coin", seat, robot.flags).below(2):
        referee.show("tails", seat)
        return
    turns = dict(race.layout.turns)
    turns[board] = (turns.get(board, 0) + 1) % 4
    turned = _with_markers(race, replace(race.layout, turns=tuple(sorted(turns.items()))))
    if _cuts_off(referee.rules.contest, race, turned):
        referee.show("jammed", seat)
    else:
        shift(referee, turned, "rotated", seat, board)


def _uncover(referee: Referee, _: int) -> None:
    shift(referee, _with_markers(referee.race, referee.race.layout), "uncovered")


def _watch_flags(referee: Referee) -> None:
    """Plan a coin toss for each robot. They come after the touch, in which a Mechanical Arm may score."""
    tosses = (Task("toss", seat) for seat in referee.robots)
    referee.do_next(Task("uncover"), *tosses)


def unit(rules: Rules, _: TableOptions) -> Rules:
    rules = with_steps(rules, {"toss": _toss, "uncover": _uncover})
    return replace(before(rules, "touch", _watch_flags), boards_turn=True)
