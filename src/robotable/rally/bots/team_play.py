"""How a bot plans for an `Aim`, and weighs its team-mates' fortunes against the enemy's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from robotable.core.grid import DIRECTIONS, Cell
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Area
from robotable.rally.board.layout import on_board
from robotable.rally.board.robot import FATAL_DAMAGE
from robotable.rally.bots.aims import Aim, role
from robotable.rally.bots.distances import distances, shortest
from robotable.rally.bots.evaluation import FLAG, WIN, Appraisal, damage_costs, life_cost, usual_pace
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.skill import Skill
from robotable.rally.bots.strategy import Strategy
from robotable.rally.simulator.layout import Array
from robotable.rally.simulator.programs import Goal
from robotable.rally.simulator.simulation import Chart, Simulator
from robotable.rally.views.race_views import PublicView

_MOST_FLAGS = 3  # Of an aim, that are planned for.
_CAREFUL_ROUTES = 150
_NO_FLAG = (-1, -1)
_TURNS = 2.0  # For which damage is taken to last.
# In registers.
_CLOSE = 1.5  # Within so many of its prey, a hunter need come no nearer.
_CHASE = 0.6  # Each one beyond that. The prey will have moved.
_IN_SIGHT = 0.8  # Ending the turn with the prey in line.
_POINT = 0.8  # Of damage, in a fight.
_KILL = 12.0

_BOLDNESS = 1.6  # In a fight it accepts an even exchange, or both sides would keep their distance for ever.

_shortest = lru_cache(maxsize=256)(shortest)


def team_skill(skill: Skill, aim: Aim) -> Skill:
    """Even a weak bot looks at what its program does to others, and a hunter compares many more."""
    if skill.width and not skill.rivalry:
        skill = replace(skill, rivalry=0.7 if skill.wary else 0.1, shortlist=4, guesses=(3, 3), rival_width=2)
        hunter = replace(skill, rivalry=1, width=12, shortlist=16, by_facing=True)
        return hunter if aim.prey and skill.wary else skill
    if aim.prey and not skill.foresight:
        return replace(skill, rivalry=1, shortlist=120, guesses=(18, 12), trust=0.9, by_facing=True)
    return skill


def careful(skill: Skill) -> Skill:
    """For a second try, since all the programs on a short list may make the same push."""
    return replace(skill, width=0, shortlist=_CAREFUL_ROUTES, by_facing=False, trust=1)


def with_aims(situation: Situation, view: PublicView, aims: Sequence[Aim]) -> Situation:
    """The simulator knows only one row of flags, so each robot is given a stretch of it for its own.

    A stretch ends in a flag that is nowhere. The bot's begins at its real count. The course's own flags come
    last, as sites.
    """
    course, row = view.course, list[int | None]()
    for index in sorted(range(len(aims)), key=lambda each: each != situation.index):
        row += [None] * (view.robots[index].flags if index == situation.index else 0)
        pawn = situation.robots[index]
        pawn["flags"] = len(row)
        row += [*aims[index].flags[:_MOST_FLAGS], None]
        if role(view.robots[index]).superbot:
            pawn["extra_shots"], pawn["rear_shots"] = 2 * pawn["extra_shots"] + 1, 2 * pawn["rear_shots"]
    row += [*range(len(course.flags)), None]
    paths = view.flag_routes or tuple((flag,) * REGISTERS for flag in course.flags)
    simulator = Simulator(
        course.with_flags(tuple(_NO_FLAG if flag is None else course.flags[flag] for flag in row)),
        situation.simulator.rules,
        tuple((None,) * REGISTERS if flag is None else paths[flag] for flag in row),
    )
    return replace(situation, simulator=simulator)


@lru_cache(maxsize=16)
def _inside(chart: Chart, area: Area) -> Array:
    """By cell."""
    return np.array([on_board(area, chart.place(cell)) for cell in range(chart.cells)]) & ~chart.deadly


@lru_cache(maxsize=16)
def _to_haven(chart: Chart, area: Area) -> Array:
    """To end the turn inside it wins."""
    inside = _inside(chart, area)
    outside = ~inside & ~chart.deadly
    border = inside & np.any([np.roll(outside, step) for step in chart.floors["offsets"][0]], axis=0)
    ways = [shortest(chart, int(cell)) for cell in np.flatnonzero(border if border.any() else inside)]
    return np.where(np.repeat(inside, 4), -WIN, np.min(ways, axis=0))


def _to_prey(chart: Chart, prey: Cell) -> Array:
    table = _CHASE * np.maximum(0, _shortest(chart, chart.cell(prey)) - _CLOSE)
    for way in DIRECTIONS:
        for cell in list(chart.course.line(prey, way))[1:]:
            table[chart.pose(cell, way.turned(2))] -= _IN_SIGHT
    return table


def _after_flags(chart: Chart, aim: Aim) -> Array:
    """What is left to do, by pose."""
    if aim.haven:
        return _to_haven(chart, aim.haven)
    tables = [_to_prey(chart, cell) for cell in aim.prey]
    tables = tables or [_shortest(chart, chart.cell(cell)) for cell in aim.posts]
    return np.min(tables, axis=0) if tables else np.zeros(4 * chart.cells)


def _left(situation: Situation, index: int, aim: Aim) -> Array:
    simulator, first = situation.simulator, int(situation.robots["flags"][index])
    chart, count = simulator.chart, min(len(aim.flags), _MOST_FLAGS)
    cells = [chart.cell(place) for place in simulator.flags[first : first + count]]
    tables = [*(distances(chart, cell) for cell in cells), np.tile(_after_flags(chart, aim), (REGISTERS, 1))]
    left = np.array(tables, np.float32)
    for stage, cell in enumerate(cells, 1):
        left[stage:] -= FLAG + tables[stage][:, 4 * cell : 4 * cell + 4].max(axis=1)[:, None]
    left[-1] -= WIN * (aim.wins and 0 < len(aim.flags) == count)
    return left


class TeamPlay:
    """The `appraise` and `utility` of a `Strategy`, for a situation from `with_aims`."""

    def __init__(self, view: PublicView, aims: Sequence[Aim]) -> None:
        self._aims, self._roles = aims, [role(robot) for robot in view.robots]

    def appraise(self, situation: Situation, index: int, skill: Skill) -> Appraisal:
        aim, robot = self._aims[index], situation.robots[index]
        toll, delay = damage_costs(
            usual_pace(situation), 0 if aim.fights or self._roles[index].superbot else _TURNS
        )
        toll = toll + _POINT * aim.fights * np.arange(FATAL_DAMAGE + 1)
        life = (_KILL if aim.fights else life_cost(robot)) + aim.stake
        goal = Goal(_left(situation, index, aim), int(robot["flags"]), toll * skill.wary, life, WIN)
        return Appraisal(goal, delay)

    def _is_friend(self, index: int, me: int) -> bool:
        team = self._roles[index].team
        return index == me or (team is not None and team == self._roles[me].team)

    def endangers(self, strategy: Strategy, plan: Array) -> bool:
        """Whether a team-mate is pushed and destroyed in any trial of a plan."""
        me = strategy.situation.index
        mates = [column for column, index in enumerate(strategy.rivals, 1) if self._is_friend(index, me)]
        if not mates:
            return False
        ends = strategy.play_out(plan)[:, mates]
        return bool((ends["pushed"] * ends["wreck"]).any())

    def utility(self, strategy: Strategy, ends: Array, worths: Array) -> Array:
        """Its team's gains count for it and the enemy's against, each by the weight of the robot's aim."""
        chart, me = strategy.situation.simulator.chart, strategy.situation.index
        total = np.zeros(worths.shape[:-1])
        for column, index in enumerate((me, *strategy.rivals)):
            aim, end, worth = self._aims[index], ends[..., column], worths[..., column]
            if aim.exposed:
                worth = worth - aim.push_cost * end["pushed"] * _inside(chart, aim.exposed)[end["cell"]]
            enmity = strategy.skill.rivalry * (_BOLDNESS if aim.fights else 1)
            total += aim.weight * (1 if self._is_friend(index, me) else -enmity) * worth
        return total / self._aims[me].weight
