"""The solver's data: how positions are packed into integers, and the record that holds a search.

A *cell* is `y * width + x`, and a *heading* counts quarter turns clockwise from north. A *runner* is a
robot that may take the target; the others are *helpers*.

A *spot* is a robot's cell and its *debts*: the axes along which it must yet travel (Q12). A *state* is
the spots of all robots. Runners come first, and robots that can stand in for each other come last, sorted.
"""

from typing import Annotated

import numpy as np

from robotable.ricochet.solver.kernels.machine import Ints

MAX_ROBOTS = 5
CELL_BITS, SPOT_BITS = 10, 12
MAX_CELLS = 1 << CELL_BITS
CELL, SPOT = MAX_CELLS - 1, (1 << SPOT_BITS) - 1
OWES_VERTICAL, OWES_HORIZONTAL = MAX_CELLS, MAX_CELLS << 1
NORTH, EAST, SOUTH, WEST = range(4)

# A stored state is *dated*: the bits above it hold its depth, modulo 16.
STATE_BITS = MAX_ROBOTS * SPOT_BITS
STATE = (1 << STATE_BITS) - 1

# A *link* is a move out of a stored node. From its lowest bit: the heading, the robot, whether the move
# turned or paid a debt, the robot's new spot, the number of moves so far, and the node.
LINK_ROBOT, LINK_UNUSUAL, LINK_SPOT, LINK_DEPTH, LINK_NODE = 2, 5, 6, 18, 34
MAX_DEPTH = (1 << (LINK_NODE - LINK_DEPTH)) - 1
MAX_NODES = 1 << (63 - LINK_NODE)

# A *feature* of the board is `kind << CELL_BITS | cell`. A barrier's kind is BARRIER + 2 * colour + slant.
EAST_WALL, SOUTH_WALL, BLOCKED, BARRIER = range(4)
SLASH, BACKSLASH = range(2)

NEVER = 255  # In a table: no number of moves will do. Real distances stop growing one short of it.
WALL = -1  # In place of the cell ahead.

# Stages, named for the bound in use, and the phases of one.
ROOK, PAIRS, TRIPLES = range(3)
BUILDING, SEARCHING, SOLVED, UNSOLVABLE, FULL, ALL_FOUND = range(6)

# What Python can ask of the kernels.
START, RESUME, NEXT_GOAL, LIST_ARRIVALS = range(4)

BATCH = 256  # Nodes handled together, so that their waits for memory overlap.
MOVES = 32  # Room for the moves of one node.
MAX_CHILDREN = BATCH * MAX_ROBOTS * 4
MAX_ARRIVALS = MAX_ROBOTS * 4 * MAX_CELLS * 4  # By robot, heading, cell and debts.
TOTALS, GRADES = 256, 32  # The frontier's buckets: by moves made plus bound, then by bound.


class Given:
    """The puzzle, as 16-bit numbers that Python writes in this order."""

    width: Annotated[int, np.int16]
    height: Annotated[int, np.int16]
    target: Annotated[int, np.int16]
    must_ricochet: Annotated[int, np.int16]
    robots: Annotated[int, np.int16]
    runners: Annotated[int, np.int16]
    first_sorted: Annotated[int, np.int16]
    feature_count: Annotated[int, np.int16]
    spots: Annotated[Ints, np.int16, MAX_ROBOTS]
    colors: Annotated[Ints, np.int16, MAX_ROBOTS]
    features: Annotated[Ints, np.int16, 3 * MAX_CELLS]


class Lanes:
    """Every whole slide that some set of robots could make on an empty board, cell by cell.

    Lane `n` is the entries from `start[n]` up to `start[n + 1]`. Barriers are left out, since no robot rests
    on one. Each colour may add four headings of each cell, up to three times over in a loop.
    """

    count: Annotated[int, np.int64]
    start: Annotated[Ints, np.uint16, MAX_ROBOTS * 4 * MAX_CELLS + 1]
    cell: Annotated[Ints, np.uint16, MAX_ROBOTS * 4 * MAX_CELLS * 3]
    ahead: Annotated[Ints, np.int16, MAX_ROBOTS * 4 * MAX_CELLS * 3]


class Work:
    """All of a search that has a fixed size. With the arena, it is enough to resume from."""

    given: Annotated[Given, Given]
    phase: Annotated[int, np.int64]
    effort: Annotated[int, np.int64]  # What is left of this slice, in about the cost of one node.
    lower_bound: Annotated[int, np.int64]
    has_route: Annotated[bool, np.bool_]

    # The board. A quad holds one byte for each heading.
    cells: Annotated[int, np.int64]
    has_barriers: Annotated[bool, np.bool_]
    has_debts: Annotated[bool, np.bool_]
    step: Annotated[Ints, np.int64, 4]
    walls: Annotated[Ints, np.uint8, MAX_CELLS]  # A bit for each heading.
    barrier: Annotated[Ints, np.uint8, MAX_CELLS]  # The kind of feature, or 0.
    bends: Annotated[Ints, np.uint8, MAX_CELLS]  # A bit for each heading that leads to a barrier.
    along: Annotated[Ints, np.uint32, MAX_CELLS]  # Quad: the coordinate that grows with each step.
    line: Annotated[Ints, np.uint32, MAX_CELLS]  # Quad: the coordinate that stays.
    reach: Annotated[Ints, np.uint32, MAX_CELLS]  # Quad: steps to a wall, or onto a barrier.
    traced: Annotated[Ints, np.uint8, MAX_CELLS]
    runner_lanes: Annotated[Lanes, Lanes]
    helper_lanes: Annotated[Lanes, Lanes]

    # The bounds. The larger tables are at the start of the arena.
    stage: Annotated[int, np.int64]
    last_stage: Annotated[int, np.int64]
    stride: Annotated[int, np.int64]  # Bytes in a row of a table,
    area: Annotated[int, np.int64]  # and in a table.
    rounds: Annotated[int, np.int64]
    tables_used: Annotated[int, np.int64]
    rook: Annotated[Ints, np.uint8, MAX_CELLS]
    alone: Annotated[Ints, np.uint8, MAX_CELLS]
    triple_at: Annotated[Ints, np.uint32, MAX_CELLS]  # For each cell of the runner; 0 until it is built.

    # The nodes already expanded.
    nodes_at: Annotated[int, np.int64]
    node_count: Annotated[int, np.int64]
    max_nodes: Annotated[int, np.int64]
    slots_at: Annotated[int, np.int64]
    slot_count: Annotated[int, np.int64]
    max_slots: Annotated[int, np.int64]
    slots_cleared: Annotated[int, np.int64]
    nodes_entered: Annotated[int, np.int64]

    # The frontier.
    total: Annotated[int, np.int64]
    waiting: Annotated[int, np.int64]
    next_chunk: Annotated[int, np.int64]
    chunks_at: Annotated[int, np.int64]
    chunks_end: Annotated[int, np.int64]
    free_chunk: Annotated[int, np.int64]
    tops: Annotated[Ints, np.uint32, TOTALS * GRADES]

    # The batch in hand.
    links: Annotated[Ints, np.int64, BATCH]
    states: Annotated[Ints, np.int64, BATCH]
    starts: Annotated[Ints, np.uint16, BATCH]  # The cell that each link's robot came from,
    places: Annotated[Ints, np.uint8, BATCH]  # and its place in the state now.
    homes: Annotated[Ints, np.uint32, BATCH]
    kept: Annotated[Ints, np.uint16, BATCH]
    useful: Annotated[Ints, np.uint32, BATCH]
    distances: Annotated[Ints, np.uint8, BATCH * MOVES]
    children_bounded: Annotated[int, np.int64]
    child_count: Annotated[int, np.int64]
    child_links: Annotated[Ints, np.int64, MAX_CHILDREN]
    child_states: Annotated[Ints, np.int64, MAX_CHILDREN]
    child_bounds: Annotated[Ints, np.uint8, MAX_CHILDREN]

    # The answer: `(start << CELL_BITS | end) << 2 | heading` for each move.
    route: Annotated[Ints, np.int32, MAX_DEPTH]

    # A state and its depth, and the moves into it: for each, the state before, the move and its length.
    state: Annotated[int, np.int64]
    depth: Annotated[int, np.int64]
    arrival_count: Annotated[int, np.int64]
    arrivals: Annotated[Ints, np.int64, 3 * MAX_ARRIVALS]
