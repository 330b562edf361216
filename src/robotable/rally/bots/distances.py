"""True distances: the registers that a robot alone can expect to need to reach a flag."""

from collections import Counter
from functools import lru_cache
from heapq import heappop, heappush
from math import inf, isfinite

import numpy as np

from robotable.rally.board.cards import DECK, KINDS, REGISTERS, Kind
from robotable.rally.bots.chart import IDLE, Chart, Floats

# All in registers.
_BEAM = 0.5
_FALL = 10.0
_NO_WAY = 20.0  # Beyond the farthest pose that has one.

_OFFERED = 5  # How many cards a robot has to choose from for one register, roughly.
_ROUNDS = 3  # Turns of luck to work through. Further off, luck is about the same from everywhere.
_SHARES = np.array([Counter(KINDS.values())[kind] / len(DECK) for kind in Kind])
_PRICES = 1 + (1 - _SHARES) ** (2 * _OFFERED)  # A rare card has to be waited for.


def _shortest(chart: Chart, flag: int) -> Floats:
    """Dijkstra's search back from the flag, for a robot that may play any card in any register."""
    count = 4 * len(chart.deadly)
    alive = np.flatnonzero(~np.repeat(chart.deadly, 4))
    ends = np.array([steps[:IDLE, alive] for steps in chart.steps])
    # Few moves differ from one register to another, so the rest are listed once.
    registers, rows, columns = np.nonzero((ends != ends[0]) | (np.arange(REGISTERS) == 0)[:, None, None])
    starts, ends = alive[columns], ends[registers, rows, columns]
    prices = _PRICES[rows] + _BEAM * chart.beams[ends >> 2]
    ends = np.where(ends >> 2 == flag, count, ends)  # One more node, for having arrived.
    order = np.argsort(ends, kind="stable")
    bounds = np.searchsorted(ends[order], np.arange(count + 2)).tolist()
    edges = list(zip(starts[order].tolist(), prices[order].tolist(), strict=True))

    best, heap = [inf] * count + [0.0], [(0.0, count)]
    while heap:
        so_far, end = heappop(heap)
        if so_far == best[end]:
            for start, price in edges[bounds[end] : bounds[end + 1]]:
                if so_far + price < best[start]:
                    best[start] = so_far + price
                    heappush(heap, (so_far + price, start))
    return np.nan_to_num(best[:count], posinf=max(filter(isfinite, best)) + _NO_WAY)


def _one_earlier(chart: Chart, flag: int, register: int, later: Floats) -> Floats:
    """The distances before a register, if the robot plays the best of a few cards drawn at random."""
    ends = chart.steps[register][:IDLE]
    cells = ends >> 2
    costs = np.where(cells == flag, 0, later[ends]) + _BEAM * chart.beams[cells]
    costs = np.where(chart.deadly[cells], later + _FALL, costs)
    order = np.argsort(costs, axis=0, kind="stable")
    shares = _SHARES[order]
    worse = 1 - np.cumsum(shares, axis=0)
    chances = (worse + shares) ** _OFFERED - np.abs(worse) ** _OFFERED
    expected: Floats = 1 + (chances * np.take_along_axis(costs, order, axis=0)).sum(axis=0)
    return expected


def distances(chart: Chart, flags: int) -> Floats:
    """To the flag after the first `flags`, by the register that comes next and by pose."""
    return _distances(chart.floor, int(chart.flags[flags]))


@lru_cache(maxsize=64)
def _distances(chart: Chart, flag: int) -> Floats:
    tables = [_shortest(chart, flag)]
    for register in [*reversed(range(REGISTERS))] * _ROUNDS:
        tables.append(_one_earlier(chart, flag, register, tables[-1]))
    # Rounded, so that poses that are equally good tie on every machine.
    return np.array(tables[: -REGISTERS - 1 : -1]).round(4)
