"""The inner loops of `bots/distances.py` and `bots/outlook.py`, which say how far a flag is."""

from robotable.core.kernels import inlined
from robotable.rally.board.cards import Kind
from robotable.rally.simulator.layout import Array

_KINDS = len(Kind)


def relax(ends: Array, prices: Array, best: Array) -> None:
    """Lower each pose's `best` to the price of a move plus the best of its end, until none changes."""
    count, changed, backward = len(ends), True, False
    while changed:
        changed, backward = False, not backward
        for step in range(count):
            pose = count - 1 - step if backward else step
            for move in range(ends.shape[1]):
                through = prices[pose, move] + best[ends[pose, move]]
                if through < best[pose]:
                    best[pose], changed = through, True


def expect_best(costs: Array, chances: Array, expected: Array) -> None:
    """Add to each pose's `expected` the cost of each kind of card, times the chance that it is played.

    `costs` is by kind and pose. `chances` is by kind and the set of those that cost more, a bit for each.
    """
    for pose in range(len(expected)):
        for kind in range(_KINDS):
            cost, worse = costs[kind, pose], 0
            for other in range(_KINDS):
                tied = (other > kind) & (cost == costs[other, pose])
                worse |= int(tied | (cost < costs[other, pose])) << other
            expected[pose] += chances[kind, worse] * cost


@inlined
def _lower(values: Array, others: Array, count: int, fresh: int) -> None:
    """Keep the lower of each two. `fresh` values have nothing to keep."""
    if fresh:
        for index in range(count):
            values[index] = others[index]
    else:
        for index in range(count):
            values[index] = min(values[index], others[index])


def look_back(table: Array, edges: Array, ends: Array, prices: Array, hands: Array, means: Array) -> None:
    """Work a turn backward. Row 0 of `table` has each pose's value at its end, and other rows are filled in.

    An edge has a row, the row for one card less, that card's move, and whether it is the row's first edge.
    `hands` lists the rows that each hand can play, and then -1. `means[0]` gets the sum of each hand's best.
    """
    count, total, best = ends.shape[1], means[0], means[1]
    for edge in range(len(edges)):
        shorter, move = table[edges[edge, 1]], edges[edge, 2]
        end, price = ends[move], prices[move]
        for pose in range(count):
            best[pose] = price[pose] + shorter[end[pose]]
        _lower(table[edges[edge, 0]], best, count, edges[edge, 3])
    for number in range(len(hands)):
        if hands[number] < 0:
            for pose in range(count):
                total[pose] += best[pose]
        else:
            _lower(best, table[hands[number]], count, int(hands[number - 1] < 0))
