"""Tandem Carnage (T4): teams of two, with one count of flags."""

from collections.abc import Sequence

from robotable.core.grid import Cell
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import RaceState
from robotable.rally.engine.step_hooks import instead
from robotable.rally.variants.teams import TeamContest


class Tandem(TeamContest):
    def team_count(self, players: int) -> int:
        return players // 2

    def wanted(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        """A team scores one flag in a register, as a robot does (R30)."""
        scored = any(race.robots[seat].team == robot.team for seat in race.scored)
        return () if scored else super().wanted(race, robot)


def _touch(referee: Referee, seat: int, x: int, y: int) -> None:
    race, robot = referee.race, referee.robots[seat]
    referee.set_robot(seat, archive=(x, y))
    if (x, y) not in referee.rules.contest.wanted(race, robot):
        return
    flags, finished = robot.flags + 1, {other.team for other in race.robots.values() if other.place}
    place = len(finished) + 1 if flags == len(race.course.flags) else 0
    for partner, other in race.robots.items():
        if other.team == robot.team:
            referee.set_robot(partner, flags=flags, place=place)
    referee.set(scored=(*race.scored, seat))


def unit(rules: Rules, _: TableOptions) -> Rules:
    return instead(rules, "touch_site", _touch, previewed=True)
