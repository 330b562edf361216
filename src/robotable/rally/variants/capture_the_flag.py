"""Capture the Flag (T8 to T12): fetch the enemy's flag, and remove the enemies who come for yours."""

from collections.abc import Sequence
from dataclasses import replace

from robotable.core.errors import diagnosis
from robotable.core.grid import Cell, Direction
from robotable.rally.board.cards import with_card
from robotable.rally.board.course import Course, Facing
from robotable.rally.board.layout import PRINTED, on_board
from robotable.rally.board.robot import HARMLESS_DAMAGE, Robot, Robots, destroy
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.events import BeatType, Home
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import RaceState, Task
from robotable.rally.engine.step_hooks import after, after_losses, before, instead
from robotable.rally.variants.course_changes import leads
from robotable.rally.variants.homes import entries, homes_of
from robotable.rally.variants.roles import MOST_PLAYERS, pushed_by, role_of, set_holds
from robotable.rally.variants.teams import HeldFlags, enemies

PLACING_SECONDS = 45
CARRIED = (-1, -1)  # The cell of a flag that is not on the floor. The layout lists it as fallen.


def _home(robot: Robot) -> int:
    """The index of its home and of its own flag. The enemy's is the other."""
    return role_of(robot).home or 0


def _is_home(race: RaceState, robot: Robot, cell: Cell) -> bool:
    return on_board(homes_of(race.setup.course)[_home(robot)].board, cell)


class CaptureTheFlag(HeldFlags):
    def check_options(self, options: TableOptions) -> None:
        for name in ("moving_targets", "rotating_boards"):
            if getattr(options, name):
                raise diagnosis(
                    "capture_fixed",
                    "this variant is for flags that are scored, and in Capture the Flag they are carried",
                ).within(name)

    def set_out(self, course: Course) -> Course:
        homes_of(course)
        return replace(course, docks=()) if course.docks else course

    def starts(self, course: Course) -> Sequence[Facing]:
        """Where robots are said to be until they are placed."""
        return [(*course.flags[0], Direction.N)] * MOST_PLAYERS

    def homes(self, race: RaceState) -> tuple[Home, ...]:
        return homes_of(race.setup.course)

    def wanted(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        home, flags = _home(robot), race.course.flags
        astray = flags[home] != race.setup.course.flags[home] and _is_home(race, robot, robot.at)
        return [cell for cell in (flags[1 - home], *[flags[home]] * astray) if cell != CARRIED]

    def goals(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        """The enemy's flag. Once its team has that, home, or the enemy who has its own."""
        home, first_cells = role_of(robot).home, race.setup.course.flags
        if home is None:
            return []
        if not robot.flags and (flag := race.course.flags[1 - home]) != CARRIED:
            return [flag]
        thieves = [enemy.at for enemy in enemies(race, robot) if enemy.flags and not robot.flags]
        return thieves or [first_cells[home]]


def _move_flag(referee: Referee, flag: int, cell: Cell) -> None:
    layout = referee.race.layout
    cells = with_card(layout.cells(referee.race.setup.course), flag, cell)
    fallen = tuple(index for index, at in enumerate(cells) if at == CARRIED)
    referee.set(layout=replace(layout, flags=cells, fallen=fallen))


def _take_robots_off(referee: Referee) -> None:
    for rank, seat in enumerate(referee.robots, 1):
        referee.set_robot(seat, wreck=rank)
        referee.set_role(seat, off="unplaced")
    referee.set(wrecks={seat: robot.damage for seat, robot in referee.robots.items()})


def _begin_placing(referee: Referee) -> None:
    """The dock order began at random, so its first team has won the toss."""
    if referee.race.turn == 1:
        robots = referee.robots
        first = next(iter(robots.values())).team
        order = sorted(robots, key=lambda seat: robots[seat].team != first)
        referee.do_next(*(Task("reenter", seat) for seat in order))


def _entered(referee: Referee, seat: int) -> None:
    race, robot = referee.race, referee.robots[seat]
    referee.set(wrecks={other: damage for other, damage in race.wrecks.items() if other != seat})
    referee.set_role(seat, off=None)
    if role_of(robot).off != "unplaced":
        referee.show("reentered", seat)
        return
    home = int(on_board(homes_of(race.setup.course)[1].board, robot.at))
    for other, each in race.robots.items():
        referee.set_role(other, home=home if each.team == robot.team else 1 - home)
    referee.set_robot(seat, archive=robot.at)
    referee.show("placed", seat)


def _touch(referee: Referee, seat: int, x: int, y: int) -> None:
    race, robot, cell = referee.race, referee.robots[seat], (x, y)
    if _is_home(race, robot, cell):
        referee.set_robot(seat, archive=cell)
    if cell not in referee.rules.contest.wanted(race, robot):
        return
    home, flags, first_cells = _home(robot), race.course.flags, race.setup.course.flags
    referee.set(scored=(*race.scored, seat))
    if cell == flags[home] != first_cells[home] and _is_home(race, robot, robot.at):
        _move_flag(referee, home, first_cells[home])
        referee.show("flag_returned", seat)
    if cell == flags[1 - home]:
        set_holds(referee, seat, (1 - home,))
        _move_flag(referee, 1 - home, CARRIED)
        referee.show("flag_taken", seat)


def _drop(referee: Referee, seat: int, cell: Cell) -> BeatType:
    """A flag that nobody could fetch from there goes back to its first cell."""
    printed, [flag] = referee.race.setup.course, role_of(referee.robots[seat]).holds
    in_reach = not printed.deadly(cell) and leads(PRINTED.floor(printed), printed.flags[flag], cell)
    set_holds(referee, seat, ())
    _move_flag(referee, flag, cell if in_reach else printed.flags[flag])
    return "flag_dropped" if in_reach else "flag_lost"


def _drop_from_wrecks(referee: Referee) -> None:
    for seat, robot in referee.robots.items():
        if robot.wreck and robot.flags:
            referee.show(_drop(referee, seat, robot.at), seat)


def _stops(was: Robot, robot: Robot) -> list[Cell]:
    """The cells of a straight push: the one behind the robot, where it stood, and so on to where it is."""
    (x, y), (to_x, to_y) = was.at, robot.at
    steps = abs(to_x - x) + abs(to_y - y)
    return [(x + (to_x - x) // steps * step, y + (to_y - y) // steps * step) for step in range(-1, steps + 1)]


def _note_push(referee: Referee, seat: int, before: Robots) -> None:
    """Only a robot that the pusher's own move touches can be removed, but any push makes a carrier drop."""
    race, pusher, pushed = referee.race, before[seat], pushed_by(referee, seat, before)
    touched = before[pushed[0]]
    pushed_from = _stops(touched, race.robots[pushed[0]])[:-2]
    if race.move and touched.team != pusher.team and any(_is_home(race, pusher, at) for at in pushed_from):
        referee.set_role(pushed[0], attackers=tuple(sorted({*role_of(touched).attackers, seat})))
    for carrier in (other for other in pushed if before[other].flags):
        stood_on = _stops(before[carrier], race.robots[carrier])[1:-1]
        if abroad := [at for at in stood_on if not _is_home(race, before[carrier], at)]:
            referee.do_next(Task("show", carrier, (_drop(referee, carrier, abroad[0]),)))


def _remove_pushed(referee: Referee) -> None:
    """It goes by the robots as the register ended, so two can remove each other."""
    robots = referee.robots
    for seat, robot in robots.items():
        pushers = tuple(pusher for pusher in role_of(robot).attackers if robots[pusher].on_course)
        if pushers and robot.on_course:
            referee.set(robots=destroy(referee.robots, [seat]))
            referee.set_robot(seat, lives=robot.lives, losses=robot.losses)
            referee.set_role(seat, attackers=pushers, off="removed")
            referee.set(wrecks={**referee.race.wrecks, seat: min(robot.damage, HARMLESS_DAMAGE)})
            referee.show("removed", seat)
    _drop_from_wrecks(referee)


def _forget_pushes(referee: Referee) -> None:
    for seat in referee.robots:
        referee.set_role(seat, attackers=())


def unit(rules: Rules, _: TableOptions) -> Rules:
    def win_or_clean_up(referee: Referee, seat: int) -> None:
        race = referee.race
        home = [s for s, robot in race.robots.items() if robot.flags and _is_home(race, robot, robot.at)]
        for carrier in home:
            referee.set_robot(carrier, place=1)
            referee.show("captured", carrier)
        rules.steps["finish" if home else "clean_up"](referee, seat)

    def ask_where(referee: Referee, seat: int) -> None:
        robot = referee.robots[seat]
        if robot.racing and role_of(robot).off == "unplaced":
            referee.ask("reentering", [seat], PLACING_SECONDS)
        else:
            rules.steps["reenter"](referee, seat)

    changed = replace(
        instead(rules, "reenter", ask_where), entries=entries, pushed=_note_push, flags_move=True
    )
    changed = after(after(changed, "set_up", _take_robots_off), "turn", _begin_placing)
    changed = instead(instead(changed, "entered", _entered), "clean_up", win_or_clean_up)
    changed = after(
        instead(changed, "touch_site", _touch, previewed=True), "registers_cleared", _forget_pushes
    )
    return before(after_losses(changed, _drop_from_wrecks), "finish", _remove_pushed)
