"""SuperBot (S1 to S4): one robot scores, and whoever destroys it takes its place."""

from collections.abc import Sequence
from dataclasses import replace

from robotable.core.grid import Cell
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot, Robots, Role
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.contest import Contest
from robotable.rally.engine.events import BeatType
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import RaceState
from robotable.rally.engine.step_hooks import after, after_losses, before, instead
from robotable.rally.option_cards.hooks import shooting_order
from robotable.rally.turn.register_phase import touch_flag_or_site
from robotable.rally.variants.roles import MOST_PLAYERS, pushed_by, require_docks, role_of

FEWEST_PLAYERS = 5


def _holder(race: RaceState) -> int | None:
    """A preview may have left SuperBot out."""
    return next((seat for seat, robot in race.robots.items() if role_of(robot).superbot), None)


class SuperBot(Contest):
    def set_out(self, course: Course) -> Course:
        require_docks(course, FEWEST_PLAYERS)
        return course

    def table_size(self, fewest: int, most: int) -> tuple[int, int]:
        return max(FEWEST_PLAYERS, fewest), min(MOST_PLAYERS, most)

    def roles(self, options: TableOptions, seats: Sequence[int]) -> dict[int, Role | None]:
        return dict.fromkeys(seats, Role())

    def firepower(self, robot: Robot) -> int:
        return 2 if role_of(robot).superbot else 1

    def wanted(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        return super().wanted(race, robot) if role_of(robot).superbot else ()

    def why_uncounted(self, race: RaceState, robot: Robot) -> BeatType | None:
        if not role_of(robot).superbot and robot.archive in super().wanted(race, robot):
            return "not_superbot"
        return super().why_uncounted(race, robot)

    def goals(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        if role_of(robot).superbot or (seat := _holder(race)) is None:
            return super().goals(race, robot)
        prey = race.robots[seat]
        return [prey.at if prey.on_course else prey.archive]


def _give_out_title(referee: Referee) -> None:
    referee.set_role(next(iter(referee.robots)), superbot=True)


def _touch(referee: Referee, seat: int, x: int, y: int) -> None:
    if role_of(referee.robots[seat]).superbot:
        touch_flag_or_site(referee, seat, x, y)
    else:
        referee.set_robot(seat, archive=(x, y))


def _note_push(referee: Referee, seat: int, before: Robots) -> None:
    touched = pushed_by(referee, seat, before)[0]
    if role_of(referee.robots[touched]).superbot:
        referee.set_role(touched, attackers=(seat,))


def _note_shots(referee: Referee) -> None:
    """A shot counts even if armour stops it. Of several shooters, the last to have moved is the heir."""
    race, holder = referee.race, _holder(referee.race)
    shooters = [shot.shooter for shot in race.shots if shot.target == holder and shot.shooter is not None]
    if holder is not None and shooters:
        referee.set_role(holder, attackers=(max(shooters, key=lambda seat: shooting_order(race, seat)),))


def _heir(race: RaceState, holder: int) -> int:
    """Its attacker; or else itself, if it is still racing; or else the next in dock order that is."""
    robot, seats = race.robots[holder], list(race.robots)
    attackers = () if robot.place else role_of(robot).attackers
    line = (*attackers, *seats[seats.index(holder) :], *seats)
    return next((seat for seat in line if race.robots[seat].racing), holder)


def _pass_title(referee: Referee) -> None:
    race, holder = referee.race, _holder(referee.race)
    if holder is None or race.robots[holder].on_course:
        return
    if race.robots[holder].place and referee.rules.contest.is_decided(race):
        return
    if (heir := _heir(race, holder)) != holder:
        referee.set_role(holder, superbot=False, attackers=())
        referee.set_role(heir, superbot=True)
        referee.show("crowned", heir)


def _shed_damage(referee: Referee) -> None:
    holder = _holder(referee.race)
    if holder is not None and referee.robots[holder].on_course and referee.robots[holder].damage:
        referee.set_robot(holder, damage=0, aimed_locks=())
        referee.show("shed", holder)


def unit(rules: Rules, _: TableOptions) -> Rules:
    rules = after(replace(rules, pushed=_note_push), "set_up", _give_out_title)
    rules = before(instead(rules, "touch_site", _touch, previewed=True), "land", _note_shots)
    rules = before(after_losses(rules, _pass_title), "finish", _pass_title)
    return after(rules, "sites", _shed_damage)
