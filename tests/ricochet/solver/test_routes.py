"""Every shortest route, against trying every sequence of moves through the referee."""

from collections import Counter
from functools import cache
from itertools import count, pairwise

import pytest

from robotable import BadInput
from robotable.ricochet import Board, Puzzle, Target, solve
from robotable.ricochet.solver import shortest_routes
from robotable.ricochet.solver.engine import Search
from robotable.ricochet.solver.kernels.layout import PAIRS, ROOK, TRIPLES
from robotable.ricochet.solver.memory import MB
from robotable.ricochet.solver.routes import all_routes
from tests.ricochet.solver.puzzles import KNOWN, random_puzzle


def every_sequence(start, budget=500):
    """The solved positions after the fewest moves. Nothing is pruned or merged. None if it takes too long."""
    layer = [start]
    while layer and not any(position.solved for position in layer):
        if (budget := budget - len(layer) * 3 * len(start.robots)) < 0:
            return None
        layer = [position.move(*move) for position in layer for move in position.legal_moves()]
    return [position for position in layer if position.solved]


def moves_of(position):
    return tuple((slide.robot, slide.direction) for slide in position.slides)


def slides_of(position):
    return frozenset(Counter(position.slides).items())


def cells_of(position):
    return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for s in position.slides for a, b in pairwise(s.path))


@cache
def tried():
    puzzles = [random_puzzle(seed, longest_side=5) for seed in range(900)]
    solvable = [(puzzle, len(solve(puzzle).moves)) for puzzle in puzzles]
    short = [puzzle for puzzle, length in solvable if 0 < length * len(puzzle.robots) <= 15]
    return [(puzzle, ends) for puzzle in short if (ends := every_sequence(puzzle.play(), 2500))]


@pytest.mark.parametrize("stage", [ROOK, PAIRS, TRIPLES], ids=["rook", "pairs", "triples"])
def test_finds_what_trying_every_sequence_finds(stage):
    kinds = set()
    for puzzle, ends in tried():
        found = all_routes(puzzle, Search(puzzle, 16 * MB, first_stage=stage), 10_000)
        assert sorted(found.routes) == sorted(map(moves_of, ends)), puzzle
        assert (found.route_count, found.complete, found.moves) == (len(ends), True, found.routes[0])
        shown = [puzzle.play(way.moves) for way in found.ways]
        orders = {slides_of(end): way.orders for end, way in zip(shown, found.ways, strict=True)}
        assert (orders, len(orders)) == (Counter(map(slides_of, ends)), len(found.ways)), puzzle
        ranks = [(len({slide.robot for slide in end.slides}), cells_of(end)) for end in shown]
        assert [(way.robots, way.cells) for way in found.ways] == ranks == sorted(ranks), puzzle
        if len(ends) > 1:
            kinds.add((bool(puzzle.board.barriers), puzzle.must_ricochet, puzzle.target.color == "any"))
    assert len(kinds) == 8


def test_helpers_that_can_stand_in_for_each_other_are_different_ways():
    robots = {"red": (0, 2), "green": (4, 0), "blue": (4, 4)}
    puzzle = Puzzle(Board(5, 5, [(4, 2, "S")]), robots, Target((3, 2), "red"))
    assert shortest_routes(puzzle).routes == ((("green", "S"), ("red", "E")),)
    puzzle = Puzzle(Board(3, 3), {"green": (0, 2), "blue": (2, 0)}, Target((2, 2), "any"))
    assert [way.moves for way in shortest_routes(puzzle).ways] == [(("blue", "S"),), (("green", "E"),)]


@pytest.mark.parametrize(("length", "puzzle"), KNOWN)
def test_the_routes_of_a_deep_puzzle_are_those_after_each_first_move(length, puzzle):
    found = shortest_routes(puzzle, max_routes=40)
    assert len(set(found.routes)) == len(found.routes) == min(found.route_count, 40)
    assert all(len(route) == length and puzzle.play(route).solved for route in found.routes)
    assert {way.moves for way in found.ways} <= set(found.routes)
    assert sum(way.orders for way in found.ways) == found.route_count or len(found.ways) == 40
    if length <= 14:
        onward = [shortest_routes(puzzle.play([move]), max_routes=1) for move in puzzle.play().legal_moves()]
        assert sum(each.route_count for each in onward if len(each.moves) < length) == found.route_count


def test_a_puzzle_with_no_move_to_make_or_no_route():
    solved = shortest_routes(Puzzle(Board(3, 3), {"red": (1, 1)}, Target((1, 1), "red")))
    assert (solved.routes, solved.route_count, len(solved.ways)) == (((),), 1, 1)
    hopeless = shortest_routes(Puzzle(Board(3, 3), {"red": (0, 0)}, Target((1, 1), "red")))
    assert (hopeless.status, hopeless.routes, hopeless.complete) == ("unsolvable", (), True)


def test_a_limit_after_the_first_route_keeps_that_route():
    length, puzzle = KNOWN[0]
    outcomes = set()
    for patience in (0, 30, 10**9):
        pauses = count()
        found = shortest_routes(puzzle, cancelled=lambda: next(pauses) >= patience)  # noqa: B023
        outcomes.add((found.status, found.complete))
        assert found.status == "gave_up" or (len(found.moves), found.routes[0]) == (length, found.moves)
    assert {("optimal", False), ("optimal", True)} <= outcomes


@pytest.mark.parametrize("most", [0, 1.5, True, "3"])
def test_refuses_a_bad_cap(most):
    with pytest.raises(BadInput, match="max_routes is"):
        shortest_routes(KNOWN[0][1], max_routes=most)
