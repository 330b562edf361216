"""Expanding a batch of nodes: a link and a bound for each useful move."""

from robotable.core.kernels import inlined, kernel
from robotable.ricochet.solver.kernels.bounds import ask_for_triples, least_bound, runner_bound
from robotable.ricochet.solver.kernels.columns import load_column, store_column
from robotable.ricochet.solver.kernels.layout import (
    CELL,
    GROUP,
    LINK_SPOT,
    LINK_UNUSUAL,
    PAIRS,
    ROOK,
    STATE,
    TRIPLES,
    Batch,
    Ints,
    Work,
)
from robotable.ricochet.solver.kernels.machine import as_bytes, lowest_bit, pointer, shifted
from robotable.ricochet.solver.kernels.moves import ILLEGAL, debt_paid, find_moves, slide_cell_by_cell
from robotable.ricochet.solver.kernels.nodes import add_group
from robotable.ricochet.solver.kernels.states import cells_of, moved, spot_of


@kernel
def expand(work: Work, batch: Batch, arena: Ints) -> None:
    """Store the nodes in hand, and make their children. If tables are `missing`, it must be done again."""
    tables, robots = as_bytes(arena), work.given.robots
    is_plain = not work.has_barriers and not work.has_debts and work.given.runners == 1
    batch.child_count = 0
    for first in range(0, batch.node_count, GROUP):
        count = min(batch.node_count - first, GROUP)
        find_moves(work, batch, first // GROUP)
        add_group(work, batch, arena, first, count)
        present = (1 << count) - 1
        # The usual cases are spelt out, so that each compiles to a loop of its own with no tests in it.
        if not is_plain and work.stage == ROOK:
            _make_any(work, batch, tables, first, present, ROOK)
        elif not is_plain and work.stage == PAIRS:
            _make_any(work, batch, tables, first, present, PAIRS)
        elif not is_plain:
            _make_any(work, batch, tables, first, present, TRIPLES)
        elif work.stage == ROOK:
            _make_plain(work, batch, tables, present, ROOK, robots)
        elif work.stage == PAIRS and robots == 4:
            _make_plain(work, batch, tables, present, PAIRS, 4)
        elif work.stage == PAIRS:
            _make_plain(work, batch, tables, present, PAIRS, robots)
        elif robots == 4:
            _make_plain(work, batch, tables, present, TRIPLES, 4)
        else:
            _make_plain(work, batch, tables, present, TRIPLES, robots)


@inlined
def add_child(batch: Batch, index: int, link: int, bound: int) -> None:
    """A negative bound names a missing table."""
    pointer(batch.child_links)[index], pointer(batch.child_bounds)[index] = link, bound
    if bound < 0:
        batch.missing[batch.missing_count] = ~bound
        batch.missing_count += 1


@inlined
def _make_plain(work: Work, batch: Batch, tables: Ints, present: int, stage: int, robots: int) -> None:
    """For one runner, no barrier and no debt. The mover's column of cells is swapped for its ends."""
    cells, stems, made, stride = pointer(batch.cells), pointer(batch.stems), batch.child_count, work.stride
    # These tables are too large for the nearer caches. So all entries are asked for before any is read.
    asks_first, first, entries = stage == TRIPLES and robots == 4, made, pointer(batch.entries)
    for robot in range(robots):
        before = load_column(cells, robot)
        for move in range(4 * robot, 4 * robot + 4):
            store_column(cells, robot, load_column(pointer(batch.ends), move))
            nodes = pointer(batch.useful)[move] & present
            while nodes:
                node = lowest_bit(nodes)
                nodes &= nodes - 1
                after = (
                    cells[node],
                    cells[GROUP + node],
                    cells[2 * GROUP + node],
                    cells[3 * GROUP + node],
                    cells[4 * GROUP + node],
                )
                link = stems[node] | move | cells[robot * GROUP + node] << LINK_SPOT
                if asks_first:
                    bound = ask_for_triples(work, tables, after, shifted(entries, 3 * (made - first)))
                else:
                    bound = runner_bound(work, tables, stride, after, robots, stage)
                add_child(batch, made, link, bound)
                made += 1
        store_column(cells, robot, before)
    for child in range(first, made if asks_first else first):
        asked = shifted(entries, 3 * (child - first))
        pointer(batch.child_bounds)[child] = min(tables[asked[0]], tables[asked[1]], tables[asked[2]])
    batch.child_count = made


@inlined
def _make_any(work: Work, batch: Batch, tables: Ints, first: int, present: int, stage: int) -> None:
    states, ends, stems = shifted(pointer(batch.states), first), pointer(batch.ends), pointer(batch.stems)
    made, robots, stride = batch.child_count, work.given.robots, work.stride
    has_one_bound = work.given.runners == 1 and not work.has_debts
    for move in range(4 * robots):
        robot, heading, nodes = move >> 2, move & 3, pointer(batch.useful)[move] & present
        while nodes:
            node = lowest_bit(nodes)
            nodes &= nodes - 1
            state, link = states[node] & STATE, stems[node] | move
            spot = spot_of(state, robot) & ~CELL | ends[move * GROUP + node]
            if spot & debt_paid(heading) or work.barrier[spot & CELL]:
                spot, link = slide_cell_by_cell(work, state, robot, heading), link | 1 << LINK_UNUSUAL
                if spot == ILLEGAL:
                    continue
            state = moved(state, robot, spot)
            if has_one_bound:
                bound = runner_bound(work, tables, stride, cells_of(state), robots, stage)
            else:
                bound = least_bound(work, tables, state, robots, stage)
            add_child(batch, made, link | spot << LINK_SPOT, bound)
            made += 1
    batch.child_count = made
