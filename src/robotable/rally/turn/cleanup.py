"""Clean-up: repairs, staying down and re-entry (R11, R13, R33 to R36, R40, R41)."""

from collections.abc import Iterator
from itertools import product

from robotable.core.errors import Refusal
from robotable.core.grid import DIRECTIONS, Cell
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.lasers import in_sight
from robotable.rally.board.robot import REENTRY_DAMAGE, occupants, repaired
from robotable.rally.engine.actions import PowerDown, Reenter
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import Entry, RaceState, Task
from robotable.rally.option_cards import hooks
from robotable.rally.turn.programming import DECISION_SECONDS, decided

REENTRY_SECONDS = 20
POINT_BLANK = 3


def use_sites(referee: Referee, _: int) -> None:
    """Repair robots on flags and sites, and give an option card for each upgrade site (R34, R36)."""
    touches = [(seat, site) for seat in referee.robots for site in hooks.sites_touched(referee.race, seat)]
    for seat, _site in touches:
        if referee.robots[seat].damage:
            referee.set(robots={**referee.robots, seat: repaired(referee.robots[seat])})
    referee.show("repairs")
    for seat, site in touches:
        if site in referee.course.upgrades:
            hooks.draw_option(referee, seat)


def clean_up(referee: Referee, _: int) -> None:
    """End the turn: sites work, registers are cleared, sleepers may wake, and wrecks re-enter (R33)."""
    referee.perform(Task("sites"))
    for seat, robot in referee.robots.items():
        referee.clear_registers(seat, keep=robot.locks if robot.on_course else ())
        referee.set_robot(seat, adrift=False, controller=None)
        hooks.end_turn(referee, seat)
    referee.perform(Task("registers_cleared"))
    referee.set(programmed=False, register=REGISTERS, acted=())
    referee.show("cleared")
    wrecks = sorted((robot.wreck, seat) for seat, robot in referee.robots.items() if robot.wreck)
    referee.do_next(*(Task("reenter", seat) for _, seat in wrecks))
    sleepers = (seat for seat, robot in referee.robots.items() if robot.on_course and robot.down)
    sleepers = (seat for seat in sleepers if not hooks.forced_down(referee.robots[seat]))
    referee.ask("waking", sleepers, DECISION_SECONDS)


def answer_waking(referee: Referee, seat: int, action: PowerDown) -> None:
    """Take a powered-down player's choice to wake up or stay down (R11)."""
    referee.set_robot(seat, announced=decided(action))
    referee.answered(seat)
    referee.show("announced" if action.power_down else "woke", seat)


def wake(referee: Referee, seat: int) -> None:
    answer_waking(referee, seat, PowerDown(power_down=False))


def _rings(course: Course, centre: Cell) -> Iterator[list[Cell]]:
    for radius in range(1, max(course.width, course.height)):
        offsets = product(range(-radius, radius + 1), repeat=2)
        yield [(centre[0] + dx, centre[1] + dy) for dx, dy in offsets if radius in (abs(dx), abs(dy))]


def around_archive(race: RaceState, seat: int) -> list[Entry]:
    """Where a robot may re-enter, and facing which way (R40, R41)."""
    course, robot, standing = race.course, race.robots[seat], occupants(race.robots)
    legal = [Entry(robot.archive, facing) for facing in DIRECTIONS if robot.archive not in standing]
    cramped: list[Entry] = []
    rings = _rings(course, robot.archive)
    while not legal and (ring := next(rings, None)):
        free = (cell for cell in ring if cell not in standing and not course.deadly(cell))
        ways = [Entry(cell, facing) for cell in free for facing in DIRECTIONS]
        legal = [way for way in ways if in_sight(course, standing, way.at, way.facing, POINT_BLANK) is None]
        cramped = cramped or ways
    # On a tiny course every facing may look at a robot, and the game must still go on.
    return legal or cramped


def entries(rules: Rules, race: RaceState, seat: int) -> list[Entry]:
    """The ways in which these rules let a robot re-enter, nearest its goal first."""
    left = rules.contest.distances(race, race.robots[seat])
    return sorted(rules.entries(race, seat), key=lambda way: left(way.at, way.facing))


def offer_reentry(referee: Referee, seat: int) -> None:
    if referee.robots[seat].racing:
        referee.ask("reentering", [seat], REENTRY_SECONDS)


def reenter(referee: Referee, seat: int, action: Reenter) -> None:
    """Put a destroyed robot back on the course, powered down if its player wishes (R13, R40, R41)."""
    referee.require_asked(seat, "reentering")
    entry = Entry(action.at or referee.robots[seat].archive, action.facing)
    legal = referee.rules.entries(referee.race, seat)
    if not any(way.at == entry.at for way in legal):
        raise Refusal("illegal_entry", f"You may not re-enter on {list(entry.at)}.")
    if entry not in legal:
        raise Refusal(
            "illegal_entry",
            f"You may not re-enter facing a robot within {POINT_BLANK} cells.",
            case="facing_robot",
            cells=POINT_BLANK,
        )
    damage = referee.race.wrecks.get(seat, REENTRY_DAMAGE)
    referee.set_robot(seat, at=entry.at, facing=entry.facing, damage=damage, aimed_locks=(), wreck=0)
    referee.set_robot(seat, down=False, announced=action.power_down)
    referee.answered(seat)
    referee.perform(Task("entered", seat))


def show_entry(referee: Referee, seat: int) -> None:
    referee.show("reentered", seat)


def reenter_by_default(referee: Referee, seat: int) -> None:
    entry = entries(referee.rules, referee.race, seat)[0]
    reenter(referee, seat, Reenter(at=entry.at, facing=entry.facing))
