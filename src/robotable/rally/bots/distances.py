"""True distances: the registers that a robot alone can expect to need to reach a flag."""

from collections import Counter
from functools import lru_cache
from math import inf

import numpy as np

from robotable.rally.board.cards import DECK, KINDS, REGISTERS, Kind
from robotable.rally.simulator import engine
from robotable.rally.simulator.layout import IDLE, NOWHERE, Array
from robotable.rally.simulator.simulation import Chart

# All in registers.
_BEAM = 0.5
_FALL = 10.0
_NO_WAY = 20.0  # Beyond the farthest pose that has one.

_OFFERED = 5  # How many cards a robot has to choose from for one register, roughly.
_ROUNDS = 3  # Turns of luck to work through. Further off, luck is about the same from everywhere.
_SHARES = np.array([Counter(KINDS.values())[kind] / len(DECK) for kind in Kind])
_PRICES = 1 + (1 - _SHARES) ** (2 * _OFFERED)  # A rare card has to be waited for.
# The share of the deck that each set of kinds has. A set is a number, with a bit for each kind.
_SET_SHARES = (np.arange(2 ** len(Kind))[:, None] >> np.arange(len(Kind)) & 1) @ _SHARES
# By a kind, and the set of those that are worse: the chance that it is the best of the cards offered.
_CHANCES = (_SET_SHARES + _SHARES[:, None]) ** _OFFERED - _SET_SHARES**_OFFERED


def card_moves(chart: Chart) -> Array:
    """The pose after each kind of card, by register, kind and pose."""
    return chart.moves()[:, IDLE + 1 :]


@lru_cache(maxsize=4)
def _priced_moves(chart: Chart) -> tuple[Array, Array]:
    """By pose, where each card leads in each register that differs, and its price. All flags share them."""
    moves = card_moves(chart) if chart.course.timed else card_moves(chart)[:1]
    ends = np.ascontiguousarray(moves.reshape(-1, 4 * chart.cells).T, np.uint16)
    return ends, np.tile(_PRICES, len(moves)) + (_BEAM * chart.beams).take(ends >> 2)


def shortest(chart: Chart, flag: int) -> Array:
    """The distances for a robot that may play any card in any register."""
    count, (ends, prices) = 4 * chart.cells, _priced_moves(chart)
    best = np.append(np.full(count, inf), 0)  # One more, for having arrived.
    engine.relax(np.where(ends >> 2 == flag, np.uint16(count), ends), prices, best)
    return np.nan_to_num(best[:count], posinf=best[np.isfinite(best)].max() + _NO_WAY)


def _expected_best(costs: Array) -> Array:
    """By pose, the mean cost of the best of a few cards drawn at random. `costs` is by kind and pose."""
    expected = np.zeros(costs.shape[1])
    engine.expect_best(costs, _CHANCES, expected)
    return expected


def _one_earlier(chart: Chart, flag: int, register: int, later: Array) -> Array:
    """The distances before a register."""
    onward = later.copy()
    onward[4 * flag : 4 * flag + 4] = 0
    onward += _BEAM * chart.beams.repeat(4)
    ends = card_moves(chart)[register]
    costs = onward.take(ends)
    np.copyto(costs, later + _FALL, where=ends == NOWHERE)
    return 1 + _expected_best(costs)


@lru_cache(maxsize=64)
def distances(chart: Chart, flag: int) -> Array:
    """To a flag on this cell, by the register that comes next and by pose."""
    tables = [shortest(chart, flag)]
    for register in [*reversed(range(REGISTERS))] * _ROUNDS:
        tables.append(_one_earlier(chart, flag, register, tables[-1]))
    # Rounded, so that poses that are equally good tie on every machine.
    return np.array(tables[: -REGISTERS - 1 : -1]).round(4)
