"""The solver's data: how positions are packed into integers, and the records that hold a search.

A *cell* is `y * width + x`, and a *heading* counts quarter turns clockwise from north. A *runner* is a
robot that may take the target; the others are *helpers*.

A *spot* is a robot's cell and its *debts*: the axes along which it must yet travel (Q12). A *state* is
the spots of all robots. Runners come first, and robots that can stand in for each other come last, sorted.

Python reads these records too, so this module imports neither Numba nor NumPy.
"""

from ctypes import Structure, c_bool, c_int16, c_int64, c_uint8, c_uint16, c_uint32
from functools import cache
from typing import Annotated, Any, Protocol, get_args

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
MAX_TOTAL = MAX_DEPTH // 2  # So that a depth and a bound add up within 16 bits.
MAX_NODES = 1 << (63 - LINK_NODE)

# A *note* is what following a link shows. From its lowest bit: the parent's detours, the cell that the
# robot came from, and the place that it now has in the state.
NOTE_START, NOTE_PLACE = 16, 26

ANY_COLOR = MAX_ROBOTS  # Colours are numbers, and this is the multi-coloured chip's.
ABSENT = 255  # In place of a robot's x and y.
BARRIER = 2  # A barrier's *kind* is BARRIER + 2 * colour + slant.
SLASH, BACKSLASH = range(2)

NEVER = 255  # In a table: no number of moves will do.
FAR = 127  # Distances stop growing here, so that the sum of two is less than NEVER.
WALL = -1  # In place of the cell ahead.
BENDS = 128  # Added to the steps of a slide that leads to a barrier.

# Stages, named for the bound in use, and the phases of one.
ROOK, PAIRS, TRIPLES = range(3)
BUILDING, SEARCHING, SOLVED, UNSOLVABLE, FULL, ALL_FOUND = range(6)

# What Python can ask of the kernels.
START, RESUME, NEXT_GOAL, LIST_ARRIVALS = range(4)

THREADS = 2  # The most that may share one search.
BLOCK = 256  # Bytes of a table's row that are handled at once.
GROUP = 32  # Nodes whose moves are found at once.
BATCH = 512  # Nodes that a thread takes at once, so that their waits for memory overlap.
AHEAD = 64  # How many nodes before its use memory is asked for.
MOVES = 4 * MAX_ROBOTS  # Move `4 * robot + heading` of a node.
CHILDREN = BATCH * MOVES + GROUP  # Room for those of a batch.
HELPER_PAIRS = (MAX_ROBOTS - 1) * (MAX_ROBOTS - 2) // 2
MAX_ARRIVALS = MOVES * MAX_CELLS * 4  # By move, cell and debts.
TOTALS, GRADES = 256, 32  # The frontier's buckets: by moves made plus bound, then by bound.


class Ints(Protocol):
    """An array of integers, or a pointer into one."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


class Given:
    """The puzzle, as numbers that Python writes in this order."""

    width: Annotated[int, c_int16]
    height: Annotated[int, c_int16]
    target_x: Annotated[int, c_int16]
    target_y: Annotated[int, c_int16]
    target_color: Annotated[int, c_int16]
    must_ricochet: Annotated[int, c_int16]
    paid: Annotated[int, c_int16]  # For each colour, two bits: the axes along which it has travelled already.
    blocked_count: Annotated[int, c_int16]
    barrier_count: Annotated[int, c_int16]
    wall_count: Annotated[int, c_int16]
    # The x and y of each colour's robot, and of each blocked cell. The x, y and kind of each barrier.
    # Every wall's x, then every y, then E or S in ASCII.
    lists: Annotated[Ints, c_uint8, 2 * MAX_ROBOTS + 3 * MAX_CELLS + 3 * 2 * MAX_CELLS]


class Lanes:
    """Every whole slide that some set of robots could make on an empty board, cell by cell.

    Lane `n` is the entries from `start[n]` up to `start[n + 1]`. Barriers are left out, since no robot rests
    on one. Each colour may add four headings of each cell, up to three times over in a loop.
    """

    count: Annotated[int, c_int64]
    start: Annotated[Ints, c_uint16, MOVES * MAX_CELLS + 1]
    cell: Annotated[Ints, c_uint16, MOVES * MAX_CELLS * 3]
    ahead: Annotated[Ints, c_int16, MOVES * MAX_CELLS * 3]


class Runs:
    """The straight stretches from wall to wall of a board without barriers. Each cell lies on two.

    Run `n` is the entries from `start[n]` up to `start[n + 1]`.
    """

    count: Annotated[int, c_int64]
    start: Annotated[Ints, c_uint16, 2 * MAX_CELLS + 1]
    cell: Annotated[Ints, c_uint16, 2 * MAX_CELLS]
    crossing: Annotated[Ints, c_uint16, 2 * MAX_CELLS]  # The other run of that cell.
    through: Annotated[Ints, c_uint16, 2 * MAX_CELLS]  # For each cell, its vertical and horizontal run.
    queue: Annotated[Ints, c_uint16, 2 * MAX_CELLS + 1]


class Work:
    """All of a search that has a fixed size, and that its threads share."""

    given: Annotated[Given, Given]
    words: Annotated[int, c_int64]  # The size of the arena.
    first_stage: Annotated[int, c_int64]  # Earlier ones are skipped, if there are the robots and memory to.
    greed: Annotated[int, c_int64]  # Bounds count so many times extra. Then a route need not be shortest.

    # The robots, in their order in the first state.
    robots: Annotated[int, c_int64]
    runners: Annotated[int, c_int64]
    first_sorted: Annotated[int, c_int64]
    spots: Annotated[Ints, c_int16, MAX_ROBOTS]
    colors: Annotated[Ints, c_int16, MAX_ROBOTS]

    # The board.
    target: Annotated[int, c_int64]
    cells: Annotated[int, c_int64]
    per_row: Annotated[int, c_int64]  # `cell * per_row >> 16` is its row.
    has_barriers: Annotated[bool, c_bool]
    has_debts: Annotated[bool, c_bool]
    step: Annotated[Ints, c_int64, 4]
    walls: Annotated[Ints, c_uint8, MAX_CELLS]  # A bit for each heading.
    barrier: Annotated[Ints, c_uint8, MAX_CELLS]  # Its kind, or 0.
    reach: Annotated[Ints, c_uint32, MAX_CELLS]  # A byte for each heading: steps to a wall or onto a barrier.
    marks: Annotated[Ints, c_uint8, MAX_CELLS]  # For passing use.
    runs: Annotated[Runs, Runs]
    runner_lanes: Annotated[Lanes, Lanes]
    helper_lanes: Annotated[Lanes, Lanes]

    # The bounds. The larger tables are at the start of the arena.
    stage: Annotated[int, c_int64]
    last_stage: Annotated[int, c_int64]
    stride: Annotated[int, c_int64]  # Bytes in a row of a table,
    area: Annotated[int, c_int64]  # and in a table.
    rounds: Annotated[int, c_int64]
    tables_used: Annotated[int, c_int64]
    building_cost: Annotated[int, c_int64]  # The effort that has yet to be charged to a thread.
    rook: Annotated[Ints, c_uint8, MAX_CELLS]
    alone: Annotated[Ints, c_uint8, MAX_CELLS]
    by_run: Annotated[Ints, c_uint8, (2 * MAX_CELLS + 1) * BLOCK]  # Room for a block of each run.

    # The arena's other parts: the nodes already expanded, their set, and the frontier's chunks.
    nodes_at: Annotated[int, c_int64]
    max_nodes: Annotated[int, c_int64]
    slots_at: Annotated[int, c_int64]
    slot_count: Annotated[int, c_int64]
    max_slots: Annotated[int, c_int64]
    chunks_at: Annotated[int, c_int64]
    triple_at: Annotated[Ints, c_uint32, MAX_CELLS]  # For each cell of the runner; 0 until it is built.

    # What changes as the search goes, under its lock.
    lock: Annotated[Ints, c_int64, 1]
    node_count: Annotated[Ints, c_int64, 1]  # Added to without the lock.
    busy: Annotated[int, c_int64]  # How many threads have taken a piece of
    job: Annotated[int, c_int64]  # this job, and have not finished it.
    phase: Annotated[int, c_int64]
    lower_bound: Annotated[int, c_int64]
    has_route: Annotated[bool, c_bool]
    slots_cleared: Annotated[int, c_int64]
    nodes_to_enter: Annotated[int, c_int64]
    total: Annotated[int, c_int64]
    waiting: Annotated[int, c_int64]
    next_chunk: Annotated[int, c_int64]
    free_chunk: Annotated[int, c_int64]
    tops: Annotated[Ints, c_uint32, TOTALS * GRADES]

    # The answer: `4 * colour + heading` for each move.
    root: Annotated[int, c_int64]
    route_links: Annotated[Ints, c_int64, MAX_DEPTH]
    route_length: Annotated[int, c_int64]
    route: Annotated[Ints, c_uint8, MAX_DEPTH]

    # A state and its depth, and the moves into it: for each, the state before, the move and its length.
    state: Annotated[int, c_int64]
    depth: Annotated[int, c_int64]
    arrival_count: Annotated[int, c_int64]
    arrivals: Annotated[Ints, c_int64, 3 * MAX_ARRIVALS]


class Batch:
    """What one thread has in hand. With the work and the arena, it is enough to resume from."""

    # The group whose moves are being found: a column of numbers for each robot, or move.
    cells: Annotated[Ints, c_uint16, MAX_ROBOTS * GROUP]
    reach: Annotated[Ints, c_uint32, MAX_ROBOTS * GROUP]
    keys: Annotated[Ints, c_uint16, 4 * (MAX_ROBOTS + 2) * GROUP]
    moves: Annotated[Ints, c_uint16, MOVES * GROUP]  # The lowest bits of their links.
    stems: Annotated[Ints, c_int64, GROUP]
    detours: Annotated[Ints, c_uint16, GROUP]
    useful: Annotated[Ints, c_uint32, GROUP]  # For each move, a bit for each node.
    entries: Annotated[Ints, c_uint32, HELPER_PAIRS * GROUP]  # Where a group of children's bounds are.

    links: Annotated[Ints, c_int64, BATCH + GROUP]
    states: Annotated[Ints, c_int64, BATCH + GROUP]
    notes: Annotated[Ints, c_int64, BATCH + GROUP]
    homes: Annotated[Ints, c_int64, BATCH + GROUP]
    child_links: Annotated[Ints, c_int64, CHILDREN]
    child_states: Annotated[Ints, c_int64, CHILDREN]  # Not sorted.
    triangles: Annotated[Ints, c_uint32, CHILDREN]  # Where their triple bounds' tables start.
    runner_bounds: Annotated[Ints, c_uint16, CHILDREN]  # Their bounds if one robot is to take the target.
    child_bounds: Annotated[Ints, c_uint16, CHILDREN]
    child_buckets: Annotated[Ints, c_uint16, CHILDREN]
    missing: Annotated[Ints, c_uint16, CHILDREN * MAX_ROBOTS]  # The runners' cells that have no table yet.

    task: Annotated[int, c_int64]
    effort: Annotated[int, c_int64]  # What is left of this slice, in about the cost of one node.
    bytes_used: Annotated[int, c_int64]
    first_node: Annotated[int, c_int64]
    node_count: Annotated[int, c_int64]  # The nodes whose children are not yet in the frontier.
    child_count: Annotated[int, c_int64]
    missing_count: Annotated[int, c_int64]


@cache
def structure_of(record: type) -> Any:
    """The ctypes structure with the fields that a class above declares."""
    fields = []
    for name, hint in record.__annotations__.items():
        _, kind, *shape = get_args(hint)
        kind = structure_of(kind) if kind.__module__ == __name__ else kind
        fields.append((name, kind * shape[0] if shape else kind))
    return type(record.__name__, (Structure,), {"_fields_": fields})
