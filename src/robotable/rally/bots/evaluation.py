"""What a position is worth to a robot, in registers saved on the way to the last flag."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import FATAL_DAMAGE
from robotable.rally.bots.distances import distances
from robotable.rally.bots.outlook import Deal, outlook, passes
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.skill import Skill
from robotable.rally.simulator.layout import Array
from robotable.rally.simulator.programs import Goal

FLAG = 1.0  # A flag touched cannot be lost, as a good position can.
WIN = 12.0
_LIFE = {1: 60.0, 2: 8.0}  # By the lives left.
_SPARE_LIFE = 5.0
_HORIZON = 0.5, 4.0  # The turns for which damage is taken to last, at least and at most.
_FARTHEST = 40  # Cells that cards and belts can take a robot in one turn.
# An estimate of a robot's speed by its damage: with fewer cards, and then with locked registers.
_CLASSIC_PACE = np.array([1, 0.97, 0.92, 0.85, 0.73, 0.5, 0.35, 0.2, 0.1, 0.01, 0.01])
_HOLDEM_PACE = np.array([1, 0.98, 0.95, 0.91, 0.86, 0.7, 0.55, 0.38, 0.2, 0.01, 0.01])
# The same for a robot that plays as `outlook` does. Up to 4 points, it is the ratio of outlooks by hand size.
_CLASSIC_BEST_PACE = np.array([1, 0.91, 0.8, 0.7, 0.54, 0.4, 0.28, 0.17, 0.08, 0.01, 0.01])
_HOLDEM_BEST_PACE = np.array([1, 0.96, 0.9, 0.85, 0.81, 0.62, 0.46, 0.3, 0.15, 0.01, 0.01])
_POINTS = np.arange(FATAL_DAMAGE + 1)


@dataclass(frozen=True)
class Appraisal:
    goal: Goal
    delay: Array  # By damage, what it costs to put a power down off: for good, or for one turn.


# For one robot, by its index. A team's bots may bring their own.
Appraiser = Callable[[Situation, int, Skill], Appraisal]


def usual_pace(situation: Situation) -> Array:
    return _HOLDEM_PACE if situation.simulator.rules.flop_size else _CLASSIC_PACE


def life_cost(robot: Array) -> float:
    return _LIFE.get(int(robot["lives"]), _SPARE_LIFE)


def damage_costs(pace: Array, turns: float, risk: float = 1) -> tuple[Array, Array]:
    """The toll and the delay. A power down mends anything for one turn's time, but a wreck may come first."""
    slowdown = REGISTERS * turns * (1 / pace - 1)
    toll = np.minimum(slowdown, REGISTERS) + risk * _POINTS**2 / 25
    return toll, np.clip(slowdown - REGISTERS, 0, REGISTERS * (1 - pace))


def by_distance(situation: Situation, index: int, skill: Skill) -> Appraisal:
    """Each flag is valued by itself, a register at a time. Only a wary bot takes account of damage."""
    chart, robot = situation.simulator.chart, situation.robots[index]
    first = int(robot["flags"])
    places = situation.simulator.flags[first:]
    # Later legs as the crow flies: on a course with many flags, true distances would be slow.
    legs = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(places)]
    in_reach = min(REGISTERS + 1, 2 + sum(so_far <= _FARTHEST for so_far in accumulate(legs)))
    cells = [chart.cell(place) for place in places[:in_reach]]
    left = np.array([distances(chart, cell) for cell in cells])
    turns = np.clip((left[0, 0, situation.pose(index)] + sum(legs)) / REGISTERS, *_HORIZON)
    for stage, cell in enumerate(cells[:-1], 1):
        left[stage:] -= FLAG + distances(chart, cells[stage])[:, 4 * cell : 4 * cell + 4].max(axis=1)[:, None]
    banked = float(distances(chart, cells[-1])[0, 0] - left[-1, 0, 0])
    toll, delay = damage_costs(usual_pace(situation), turns)
    life = life_cost(robot)
    return Appraisal(Goal(left.astype(np.float32), first, toll * skill.wary, life, banked + WIN), delay)


def by_outlook(situation: Situation, index: int, skill: Skill) -> Appraisal:
    """The whole race is valued, a turn at a time, with the archive and option cards."""
    simulator, robot, weights = situation.simulator, situation.robots[index], skill.foresight
    chart, rules, first = simulator.chart, simulator.rules, int(robot["flags"])
    if weights is None or not passes(chart, len(simulator.flags)):
        return by_distance(situation, index, skill)
    arm = bool(robot["arm"]) and index == situation.index
    deal = Deal(rules.hand_size - weights.usual_damage, rules.flop_size, weights.beam, arm)
    left = outlook(chart, tuple(map(chart.cell, simulator.flags)), deal)[first : first + REGISTERS + 1, None]
    later = max(0.0, float(left[0, 0, situation.pose(index)]) / REGISTERS - 1)  # Turns after this one.
    pace = _HOLDEM_BEST_PACE if rules.flop_size else _CLASSIC_BEST_PACE
    toll, delay = damage_costs(pace, weights.damage * min(later + 0.3, weights.horizon), weights.risk)
    option = weights.option * min(later, weights.horizon) * situation.options_left
    life = life_cost(robot) * (weights.life if robot["lives"] > 1 else 1)
    return Appraisal(Goal(left, first, toll, life, weights.win, weights.caution, option), delay)
