"""War Zone (T7): no flags, and a team wins when the other has no lives left."""

from collections.abc import Sequence

from robotable.core.errors import diagnosis
from robotable.core.grid import Cell
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.contest import Rank
from robotable.rally.engine.referee import Rules
from robotable.rally.engine.state import RaceState
from robotable.rally.variants.roles import require_docks
from robotable.rally.variants.simple import starting_option
from robotable.rally.variants.teams import FEWEST_PLAYERS, TeamContest, enemies


class WarZone(TeamContest):
    flags_in_order = False

    def check_options(self, options: TableOptions) -> None:
        if options.unlimited_lives:
            fault = diagnosis("war_lives", "War Zone is won by taking lives, so they cannot be unlimited")
            raise fault.within("unlimited_lives")
        for name in ("moving_targets", "rotating_boards"):
            if getattr(options, name):
                raise diagnosis("war_flags", "this variant needs flags, and War Zone has none").within(name)

    def set_out(self, course: Course) -> Course:
        require_docks(course, FEWEST_PLAYERS)
        return course.with_flags(())

    def goals(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        return [enemy.at for enemy in enemies(race, robot) if enemy.on_course]

    def team_ranks(self, race: RaceState) -> list[Rank]:
        """Most lives first, then least damage."""
        teams = ([race.robots[seat] for seat in team] for team in self.teams(race))
        return [(-sum(r.lives for r in team), sum(r.damage for r in team if r.on_course)) for team in teams]

    def outright_winners(self, race: RaceState) -> tuple[int, ...]:
        alive = {robot.team for robot in race.robots.values() if robot.lives}
        return tuple(seat for seat, robot in race.robots.items() if alive == {robot.team})


def unit(rules: Rules, options: TableOptions) -> Rules:
    """Everyone starts with an option card, unless a variant gives them one already."""
    return rules if options.starting_option or options.tricksy else starting_option(rules, options)
