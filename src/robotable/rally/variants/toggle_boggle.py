"""Toggle Boggle (T6): a flag belongs to the team that touched it last, and a team that has all three wins."""

from collections.abc import Sequence

from robotable.core.errors import diagnosis
from robotable.core.grid import Cell
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import RaceState
from robotable.rally.engine.step_hooks import before, instead
from robotable.rally.variants.roles import role_of, set_holds
from robotable.rally.variants.teams import HeldFlags, enemies

FLAGS = 3


def _owned(race: RaceState, team: int | None) -> set[int]:
    return {flag for robot in race.robots.values() if robot.team == team for flag in role_of(robot).holds}


class ToggleBoggle(HeldFlags):
    def set_out(self, course: Course) -> Course:
        if len(course.flags) != FLAGS:
            raise diagnosis(
                "toggle_flags",
                "Toggle Boggle needs exactly three flags, and the course has {count}",
                count=len(course.flags),
            ).within("course")
        return super().set_out(course)

    def flags_ahead(self, flags: tuple[Cell, ...], robot: Robot) -> tuple[Cell, ...]:
        """Any flag may be lost again, so each must lead to the others."""
        return (*flags, flags[0])

    def goals(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        owned = {*_owned(race, robot.team), *role_of(robot).holds}
        return [cell for flag, cell in enumerate(race.course.flags) if flag not in owned]

    def wanted(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        """A Mechanical Arm cannot take a flag from under an enemy."""
        guarded = {enemy.at for enemy in enemies(race, robot) if enemy.on_course}
        return [cell for cell in self.goals(race, robot) if cell not in guarded]


def _touch(referee: Referee, seat: int, x: int, y: int) -> None:
    race, robot = referee.race, referee.robots[seat]
    referee.set_robot(seat, archive=(x, y))
    if (x, y) not in referee.rules.contest.wanted(race, robot):
        return
    owned = _owned(race, robot.team)
    for flag, cell in enumerate(race.course.flags):  # Flags can share a cell (V7).
        if cell == (x, y) and flag not in owned:
            for other, holder in referee.robots.items():
                kept = tuple(held for held in role_of(holder).holds if held != flag)
                set_holds(referee, other, (*kept, flag) if other == seat else kept)
            referee.show("flag_claimed", seat)
    referee.set(scored=(*race.scored, seat))


def _see_who_owns_all(referee: Referee) -> None:
    """Only once every robot has touched, since all the touches of a register are one moment."""
    for seat in referee.race.scored:
        if len(_owned(referee.race, referee.robots[seat].team)) == FLAGS:
            referee.set_robot(seat, place=1)
            referee.show("touch")


def unit(rules: Rules, _: TableOptions) -> Rules:
    def bench_or_reenter(referee: Referee, seat: int) -> None:
        robot = referee.robots[seat]
        if robot.racing and not role_of(robot).off:
            referee.set_role(seat, off="benched")
            referee.show("benched", seat)
        else:
            rules.steps["reenter"](referee, seat)

    def leave_bench(referee: Referee, seat: int) -> None:
        referee.set_role(seat, off=None)
        rules.steps["entered"](referee, seat)

    benching = instead(instead(rules, "reenter", bench_or_reenter), "entered", leave_bench)
    return before(instead(benching, "touch_site", _touch, previewed=True), "finish", _see_who_owns_all)
