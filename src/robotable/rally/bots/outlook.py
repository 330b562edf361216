"""The expert's distances: the registers to the last flag, for a robot that plays each coming hand well.

They are worked out a whole turn at a time. For each set of up to five kinds of card, the best order is
found from every pose, building on the sets with one card less. A pose's value is then the mean, over a
sample of hands, of the best set that each hand holds. Each pass looks one turn further ahead.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from random import Random

import numpy as np

from robotable.rally.board.cards import DECK, KINDS, REGISTERS, Kind
from robotable.rally.bots.distances import card_moves, shortest
from robotable.rally.option_cards.arm import within_reach
from robotable.rally.simulator import engine
from robotable.rally.simulator.layout import Array
from robotable.rally.simulator.simulation import Chart

_HANDS = 48  # And their mirror images.
_MOST_PASSES = 3
_MOST_WORK = 12_000  # Poses times flags times passes, which bounds the time of a course's first decision.
_UNIT = 1024  # Of a register. Values are whole numbers, which the compiler handles eight at a time.
_FALL = 12.0  # Registers, beside starting the leg again.
# Registers that a robot really takes for each one of `shortest`, beyond the turns that are worked out.
_CLASSIC_SLACK, _HOLDEM_SLACK = 1.3, 1.05

_KINDS = list(Kind)
_MIRROR = [_KINDS.index(kind) for kind in (Kind.ROTATE_LEFT, Kind.ROTATE_RIGHT)]
_SETS = [cards for size in range(REGISTERS + 1) for cards in combinations_with_replacement(range(7), size)]
_SIZES = np.array([len(cards) for cards in _SETS])


@dataclass(frozen=True)
class Deal:
    """What a robot expects of its coming turns."""

    hand_size: int
    flop_size: int
    beam: float  # The cost of a point of damage, in registers.
    arm: bool = False


@cache
def _sample(hand_size: int, flop_size: int) -> tuple[Array, Array]:
    """The `edges` and `hands` of `engine.look_back`."""
    random, held = Random(0), np.zeros((_HANDS, len(_KINDS)), int)
    pile: list[int] = []
    for counts in held:
        if len(pile) < hand_size + flop_size:  # Dealing whole decks keeps the sample true to the deck.
            pile = sorted(DECK, key=lambda _: random.random())
        for number in range(hand_size + flop_size):
            counts[_KINDS.index(KINDS[pile.pop()])] += 1 if number < hand_size else REGISTERS
    mirrored = held.copy()
    mirrored[:, _MIRROR] = held[:, _MIRROR[::-1]]
    needed = np.array([[cards.count(kind) for kind in range(len(_KINDS))] for cards in _SETS])
    holds: Array = (needed <= np.vstack([held, mirrored])[:, None]).all(axis=2)
    hands = [row for hand in holds for row in (*np.flatnonzero(hand & (_SIZES == REGISTERS)), -1)]

    rows, edges = {cards: row for row, cards in enumerate(_SETS)}, []
    for row in np.flatnonzero(holds.any(axis=0)):
        cards = _SETS[row]
        for number, kind in enumerate(Counter(cards)):
            at = cards.index(kind)
            move = (REGISTERS - len(cards)) * len(_KINDS) + kind
            edges.append((row, rows[cards[:at] + cards[at + 1 :]], move, number == 0))
    return np.array(edges, np.int64), np.array(hands, np.int64)


def passes(chart: Chart, flags: int) -> int:
    """How many turns are worked out. None are, on a course that is too large."""
    return min(_MOST_PASSES, _MOST_WORK // (4 * int((~chart.deadly).sum()) * flags))


def _touching(chart: Chart, flag: int, *, arm: bool) -> Array:
    """The poses from which a flag counts."""
    (x, y), cells = chart.place(flag), [flag]
    if arm:
        course = chart.course.with_flags(((x, y),))
        around = ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        cells += [
            chart.cell(at) for at in around if not course.deadly(at) and (x, y) in within_reach(course, at)
        ]
    return np.array([4 * cell + way for cell in cells if not chart.deadly[cell] for way in range(4)], int)


@lru_cache(maxsize=32)
def outlook(chart: Chart, flags: tuple[int, ...], deal: Deal) -> Array:
    """By flags touched and by pose, at the start of a turn. `flags` are their cells."""
    alive = np.flatnonzero(~np.repeat(chart.deadly, 4))
    count, (edges, hands) = len(alive), _sample(deal.hand_size, deal.flop_size)
    moves = card_moves(chart)[:, :, alive].reshape(-1, count)
    prices = np.ascontiguousarray(_UNIT * deal.beam * chart.beams[moves >> 2], np.int32)
    values = np.zeros((len(flags), 4 * chart.cells), np.float32)
    later = None  # The next flag's table.
    for stage, flag in reversed(list(enumerate(flags))):
        touching = _touching(chart, flag, arm=deal.arm)
        # The table's columns: each pose that is alive, each in which the flag counts, and being lost.
        columns = np.full(4 * chart.cells, -1)
        columns[alive] = np.arange(count)
        table = np.zeros((len(_SETS), count + len(touching) + 1), np.int32)
        table[:, count:-1] = -_UNIT * _SIZES[:, None] if later is None else later[:, columns[touching]]
        columns[touching] = count + np.arange(len(touching))
        ends = np.ascontiguousarray(columns[moves] % table.shape[1], np.uint16)

        onward = 0 if later is None else values[stage + 1, 4 * flag : 4 * flag + 4].mean()
        value = onward + (_HOLDEM_SLACK if deal.flop_size else _CLASSIC_SLACK) * shortest(chart, flag)[alive]
        for _ in range(passes(chart, len(flags))):
            table[0, :count], table[:, -1] = _UNIT * value, _UNIT * (value.max() + _FALL)
            sums = np.zeros((2, count), np.int32)
            engine.look_back(table, edges, ends, prices, hands, sums)
            value = REGISTERS + sums[0] / (2 * _HANDS * _UNIT)
        values[stage, alive], later = value, table
    return values
