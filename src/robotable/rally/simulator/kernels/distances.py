"""The inner loops of `bots/distances.py` and `bots/outlook.py`, which say how far a flag is."""

from robotable.rally.simulator.layout import Array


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


def look_back(table: Array, edges: Array, ends: Array, prices: Array, hands: Array, means: Array) -> None:
    """Work a turn backward. Row 0 of `table` has each pose's value at its end, and other rows are filled in.

    An edge has a row, the row for one card less, that card's move, and whether it is the row's first edge.
    `hands` lists the rows that each hand can play, and then -1. `means[0]` gets the sum of each hand's best.
    """
    count = ends.shape[1]
    for edge in range(len(edges)):
        row, shorter, move, fresh = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
        for pose in range(count):
            means[1, pose] = prices[move, pose] + table[shorter, ends[move, pose]]
        for pose in range(count):
            old, new = table[row, pose], means[1, pose]
            table[row, pose] = new if fresh | (new < old) else old
    fresh = 1
    for number in range(len(hands)):
        row = hands[number]
        if row < 0:
            for pose in range(count):
                means[0, pose] += means[1, pose]
        else:
            for pose in range(count):
                old, new = means[1, pose], table[row, pose]
                means[1, pose] = new if fresh | (new < old) else old
        fresh = 1 if row < 0 else 0
