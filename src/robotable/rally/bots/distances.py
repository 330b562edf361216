"""True distances: the registers that a robot alone can expect to need to reach a flag."""

from collections import Counter
from functools import lru_cache
from math import inf

import numpy as np

from robotable.rally.board.cards import DECK, KINDS, REGISTERS, Kind
from robotable.rally.simulator import engine
from robotable.rally.simulator.layout import IDLE, Array
from robotable.rally.simulator.simulation import Chart

# All in registers.
_BEAM = 0.5
_FALL = 10.0
_NO_WAY = 20.0  # Beyond the farthest pose that has one.

_OFFERED = 5  # How many cards a robot has to choose from for one register, roughly.
_ROUNDS = 3  # Turns of luck to work through. Further off, luck is about the same from everywhere.
_SHARES = np.array([Counter(KINDS.values())[kind] / len(DECK) for kind in Kind])
_PRICES = 1 + (1 - _SHARES) ** (2 * _OFFERED)  # A rare card has to be waited for.


def card_moves(chart: Chart) -> Array:
    """The pose after each kind of card, by register, kind and pose."""
    return chart.moves()[:, IDLE + 1 :]


def shortest(chart: Chart, flag: int) -> Array:
    """The distances for a robot that may play any card in any register."""
    count = 4 * chart.cells
    moves = card_moves(chart) if chart.course.timed else card_moves(chart)[:1]
    ends = moves.reshape(-1, count).T
    prices = np.tile(_PRICES, len(moves)) + _BEAM * chart.beams[ends >> 2]
    best = np.append(np.full(count, inf), 0)  # One more, for having arrived.
    ends = np.where(ends >> 2 == flag, count, ends)
    engine.relax(np.ascontiguousarray(ends, np.uint16), np.ascontiguousarray(prices, float), best)
    return np.nan_to_num(best[:count], posinf=best[np.isfinite(best)].max() + _NO_WAY)


def _one_earlier(chart: Chart, flag: int, register: int, later: Array) -> Array:
    """The distances before a register, if the robot plays the best of a few cards drawn at random."""
    ends = card_moves(chart)[register]
    cells = ends >> 2
    costs = np.where(cells == flag, 0, later[ends]) + _BEAM * chart.beams[cells]
    costs = np.where(chart.deadly[cells], later + _FALL, costs)
    order = np.argsort(costs, axis=0, kind="stable")
    shares = _SHARES[order]
    worse = 1 - np.cumsum(shares, axis=0)
    chances = (worse + shares) ** _OFFERED - np.abs(worse) ** _OFFERED
    expected: Array = 1 + (chances * np.take_along_axis(costs, order, axis=0)).sum(axis=0)
    return expected


@lru_cache(maxsize=64)
def distances(chart: Chart, flag: int) -> Array:
    """To a flag on this cell, by the register that comes next and by pose."""
    tables = [shortest(chart, flag)]
    for register in [*reversed(range(REGISTERS))] * _ROUNDS:
        tables.append(_one_earlier(chart, flag, register, tables[-1]))
    # Rounded, so that poses that are equally good tie on every machine.
    return np.array(tables[: -REGISTERS - 1 : -1]).round(4)
