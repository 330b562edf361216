"""What each robot is after in a team game or in SuperBot. Team-mates share out the work alike, from the
public view, so they need not talk.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from robotable.core.grid import Cell
from robotable.rally.board.course import Area
from robotable.rally.board.distance import distance_to
from robotable.rally.board.layout import on_board
from robotable.rally.board.robot import Role
from robotable.rally.engine.events import RobotView
from robotable.rally.views.race_views import PublicView

_RESTING = 8  # Cells that a robot is taken to lose by a turn spent powered down, or off the course.
_SUPPORT = 0.5  # The weight of a robot on which the result does not now depend.
# In registers.
_REMOVAL = 4.0
_CARRIED_FLAG = 12.0
_TITLE = 10.0


@dataclass(frozen=True)
class Aim:
    flags: tuple[int, ...] = ()  # To touch in this order, as indices into the course's.
    wins: bool = False  # Touching them all wins the game.
    # After its flags it makes for any cell of `haven`, or else a shot at `prey`, or else one of `posts`.
    posts: tuple[Cell, ...] = ()
    prey: tuple[Cell, ...] = ()
    haven: Area | None = None
    weight: float = 1  # How much its gains and losses count, to its own side and to the other.
    stake: float = 0  # What is lost with the robot, beside a life.
    exposed: Area | None = None  # Where a push costs it `push_cost`.
    push_cost: float = 0
    fights: bool = False  # Damage and lives are what the game is about.


def role(robot: RobotView) -> Role:
    return robot.role or Role()


def _on_course(robot: RobotView) -> bool:
    return robot.condition in ("running", "down")


def _cell(robot: RobotView) -> Cell:
    return robot.at if _on_course(robot) else robot.archive


def _way(view: PublicView, robot: RobotView, goal: Cell) -> tuple[float, int]:
    """A sort key for who should go to a cell."""
    resting = robot.condition == "down" or role(robot).off == "benched"
    return distance_to(
        view.course, goal, _cell(robot), robot.facing
    ) + robot.damage + _RESTING * resting, robot.seat


def _nearest(view: PublicView, robots: Sequence[RobotView], goal: Cell) -> RobotView:
    return min(robots, key=lambda robot: _way(view, robot, goal))


def _race(view: PublicView, robot: RobotView) -> Aim:
    return Aim(tuple(range(robot.flags, len(view.course.flags))), wins=True)


Side = Sequence[RobotView]
Aims = Iterator[tuple[int, Aim]]


def _held(view: PublicView, team: Side) -> list[int]:
    """The flags of the whole team, of which a robot that is out may hold some."""
    roles = (role(robot) for robot in view.robots)
    return [flag for each in roles if each.team == role(team[0]).team for flag in each.holds]


def _all_for_one(view: PublicView, team: Side, enemies: Side) -> Aims:
    leader = min(team, key=lambda robot: (-robot.flags, _way(view, robot, view.course.flags[robot.flags])))
    for robot in team:
        yield robot.seat, replace(_race(view, robot), weight=1 if robot is leader else _SUPPORT)


def _tandem(view: PublicView, team: Side, enemies: Side) -> Aims:
    """The nearer partner takes the flag, and the other goes ahead to wait at the next."""
    flag, *later = view.course.flags[team[0].flags :]
    first = _nearest(view, team, flag)
    for robot in team:
        if len(team) == 1 or not later:
            yield robot.seat, _race(view, robot)
        elif robot is first:
            yield robot.seat, Aim((robot.flags,), posts=(later[:2][-1],))
        else:
            yield robot.seat, Aim(posts=(later[0],), weight=_SUPPORT)


def _toggle_boggle(view: PublicView, team: Side, enemies: Side) -> Aims:
    """Each flag that the team lacks gets the nearest robot. The rest guard those that are most at risk."""
    flags, free = view.course.flags, list(team)
    owned = _held(view, team)
    lacking = [flag for flag in range(len(flags)) if flag not in owned]
    unassigned = list(lacking)
    while free and unassigned:
        flag = min(unassigned, key=lambda each: min(_way(view, robot, flags[each]) for robot in free))
        free.remove(robot := _nearest(view, free, flags[flag]))
        unassigned.remove(flag)
        route = (flag, *(each for each in lacking if each != flag))
        yield robot.seat, Aim(route, wins=True)
    owned.sort(key=lambda each: min((_way(view, enemy, flags[each]) for enemy in enemies), default=(0, 0)))
    for number, robot in enumerate(free):
        guarded = owned[number : number + 1]
        yield (
            robot.seat,
            Aim(posts=(flags[guarded[0]],), weight=_SUPPORT) if guarded else Aim(tuple(lacking), True),
        )


def _war_zone(view: PublicView, team: Side, enemies: Side) -> Aims:
    for robot in team:
        yield robot.seat, Aim(prey=tuple(map(_cell, enemies)), fights=True)


def _capture_the_flag(view: PublicView, team: Side, enemies: Side) -> Aims:
    """A carrier runs home. One robot recovers the team's flag or, in a team of three, guards it. The rest
    go for the enemy's, or keep enemies off its carrier.
    """
    if (index := role(team[0]).home) is None:
        middle = view.course.width // 2, view.course.height // 2
        yield from ((robot.seat, Aim(posts=(middle,))) for robot in team)
        return
    home, away, flags = view.homes[index], view.homes[1 - index], view.course.flags
    usual = Aim(exposed=away.board, push_cost=_REMOVAL)
    free = [robot for robot in team if not robot.flags]
    for carrier in (robot for robot in team if robot.flags):
        yield (
            carrier.seat,
            replace(usual, haven=home.board, weight=2, stake=_CARRIED_FLAG, push_cost=_CARRIED_FLAG),
        )
    thieves = tuple(enemy.at for enemy in enemies if enemy.flags)
    intruders = tuple(enemy.at for enemy in enemies if _on_course(enemy) and on_board(home.board, enemy.at))
    if free and (thieves or (flags[index] != home.flag and on_board(home.board, flags[index]))):
        free.remove(keeper := _nearest(view, free, thieves[0] if thieves else flags[index]))
        yield keeper.seat, replace(usual, prey=thieves) if thieves else replace(usual, flags=(index,))
    elif free and len(team) > 2:
        yield free.pop().seat, replace(usual, prey=intruders, posts=(home.flag,), weight=_SUPPORT)
    for robot in free:
        if _held(view, team):
            yield robot.seat, replace(usual, prey=thieves or tuple(map(_cell, enemies)), weight=_SUPPORT)
        else:
            yield robot.seat, replace(usual, flags=(1 - index,), haven=home.board)


def _superbot(view: PublicView, team: Side, enemies: Side) -> Aims:
    """There are no teams, so `team` is everyone."""
    prey = tuple(_cell(robot) for robot in team if role(robot).superbot)
    for robot in team:
        if role(robot).superbot:
            yield robot.seat, replace(_race(view, robot), stake=_TITLE)
        else:
            yield robot.seat, Aim(prey=prey, weight=_SUPPORT**2)


_GAMES: dict[object, Callable[[PublicView, Side, Side], Aims]] = {
    "all_for_one": _all_for_one,
    "tandem": _tandem,
    "toggle_boggle": _toggle_boggle,
    "war_zone": _war_zone,
    "capture_the_flag": _capture_the_flag,
}


def aims_of(view: PublicView, *, sharing: bool = True) -> tuple[Aim, ...]:
    """For each robot, in dock order. Empty in a plain race. Without `sharing`, each does all the work."""
    if not view.robots[0].role:
        return ()
    share_out = _GAMES.get(view.variants.get("team_game"), _superbot)
    playing, aims = [robot for robot in view.robots if robot.lives and not robot.place], dict[int, Aim]()
    for number in {role(robot).team for robot in playing}:
        team = [robot for robot in playing if role(robot).team == number]
        enemies = [robot for robot in playing if role(robot).team != number]
        for side in [team] if sharing or number is None else [[robot] for robot in team]:
            aims.update(share_out(view, side, enemies))
    return tuple(aims.get(robot.seat, Aim()) for robot in view.robots)
