"""The solver against the plain search, known optima and the referee."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from robotable.core.grid import Direction, ahead
from robotable.ricochet import Board, Puzzle, Solution, Target, solve
from robotable.ricochet.pieces import COLORS
from robotable.ricochet.solver import has_route_shorter_than
from robotable.ricochet.solver.engine import run
from robotable.ricochet.solver.first_search import first_search
from robotable.ricochet.solver.kernels.layout import PAIRS, ROOK, TRIPLES
from robotable.ricochet.solver.memory import MB
from tests.kit.plain_search import plain_search
from tests.ricochet.solver.puzzles import KNOWN, random_puzzle

SIZE = 64 * MB
STAGES = pytest.mark.parametrize("stage", [ROOK, PAIRS, TRIPLES], ids=["rook", "pairs", "triples"])


@cache
def settled() -> list[tuple[Puzzle, Solution]]:
    """Random puzzles under every rule, with what the plain search proves of them."""
    puzzles = [random_puzzle(seed) for seed in range(700)]
    answers = [(puzzle, plain_search(puzzle, max_states=600)) for puzzle in puzzles]
    return [(puzzle, answer) for puzzle, answer in answers if answer.status != "gave_up"]


def assert_optimal(puzzle: Puzzle, solution: Solution, length: int) -> None:
    assert (solution.status, len(solution.moves), solution.lower_bound) == ("optimal", length, length), puzzle
    assert puzzle.play(solution.moves).solved, puzzle


def assert_agrees(puzzle: Puzzle, solution: Solution, expected: Solution) -> None:
    if expected.status == "optimal":
        assert_optimal(puzzle, solution, len(expected.moves))
    else:
        assert solution == expected, puzzle


def opening_bound(puzzle: Puzzle, stage: int) -> int:
    """A stage's bound for the starting position, which is the first that a search reports."""
    reports = []
    run(puzzle, SIZE, None, lambda: bool(reports), reports.append, effort=1, first_stage=stage)
    return reports[0] if reports else 0


@STAGES
def test_agrees_with_the_plain_search(stage):
    kinds = set()
    for puzzle, expected in settled():
        assert_agrees(puzzle, run(puzzle, SIZE, first_stage=stage), expected)
        rules = (bool(puzzle.board.barriers), puzzle.must_ricochet, puzzle.target.color == "any")
        kinds.add((len(puzzle.robots), *rules))
    assert len(kinds) == 5 * 2 * 2 * 2


def test_the_search_that_needs_no_compiler_agrees_too():
    for puzzle, expected in settled():
        assert_agrees(puzzle, first_search(puzzle, 60) or Solution("unsolvable"), expected)
    assert first_search(KNOWN[0][1], 0) is None


def test_a_quick_look_never_sees_a_route_that_is_not_there():
    solved = [(len(answer.moves), puzzle) for puzzle, answer in settled() if answer.status == "optimal"]
    assert not any(has_route_shorter_than(puzzle, length) for length, puzzle in solved + KNOWN)
    assert all(has_route_shorter_than(puzzle, length + 20) for length, puzzle in solved)


def test_may_pause_after_any_step():
    for puzzle, expected in settled():
        assert_agrees(puzzle, run(puzzle, SIZE, effort=1, first_stage=TRIPLES), expected)


def test_stages_agree_where_the_plain_search_cannot_follow():
    for seed in range(1000):
        puzzle = random_puzzle(seed, longest_side=13, most_robots=3)
        expected = run(puzzle, SIZE)
        for stage in (PAIRS, TRIPLES):
            assert_agrees(puzzle, run(puzzle, SIZE, first_stage=stage), expected)


@STAGES
def test_bound_never_overestimates(stage):
    solved = [(puzzle, len(answer.moves)) for puzzle, answer in settled() if answer.status == "optimal"]
    for puzzle, length in solved:
        assert opening_bound(puzzle, stage) <= length, puzzle


@STAGES
def test_bound_falls_by_at_most_one_along_a_deep_route(stage):
    for length, puzzle in KNOWN:
        if not puzzle.must_ricochet:
            moves = solve(puzzle).moves
            positions = [puzzle.play(moves[:made]).robots for made in range(length + 1)]
            bounds = [opening_bound(Puzzle(puzzle.board, at, puzzle.target), stage) for at in positions]
            assert bounds[-2:] == [1, 0]
            assert all(before <= after + 1 for before, after in pairwise(bounds)), puzzle


def test_no_move_lowers_the_triple_bound_by_more_than_one():
    falls = set()
    for seed in range(400):
        puzzle = replace(random_puzzle(seed, longest_side=10), must_ricochet=False)
        start, before = puzzle.play(), opening_bound(puzzle, TRIPLES)
        for move in start.legal_moves():
            position = start.move(*move)
            after = opening_bound(replace(puzzle, robots=position.robots), TRIPLES)
            if after or position.solved:  # Or else no route is left.
                falls.add(before - after)
    assert max(falls) == 1


def test_each_bound_is_stronger_than_the_last():
    rook, pairs, triples = (
        sum(opening_bound(p, stage) for _, p in KNOWN) for stage in (ROOK, PAIRS, TRIPLES)
    )
    assert rook < pairs < triples


@pytest.mark.parametrize(("length", "puzzle"), KNOWN)
def test_known_optima(length, puzzle):
    assert_optimal(puzzle, solve(puzzle), length)


def test_must_ricochet_with_the_target_one_slide_away():
    robots = dict(zip(COLORS, [(0, 3), (2, 0), (5, 6), (1, 7), (6, 1)], strict=True))
    board, target = Board(8, 8), Target((7, 3), "red")
    assert solve(Puzzle(board, robots, target)).moves == (("red", "E"),)
    puzzle = Puzzle(board, robots, target, must_ricochet=True)
    assert_optimal(puzzle, solve(puzzle, memory_limit=8), len(plain_search(puzzle).moves))


@pytest.mark.parametrize("side", [8, 32])
def test_states_that_differ_only_in_the_fifth_robot_stay_distinct(side):
    """Black is last by colour and by cell, and must move twice before it stops red."""
    last = side - 1
    robots = {"red": (5, 0), "green": (0, 0), "blue": (1, 0), "yellow": (2, 0), "black": (last, last)}
    puzzle = Puzzle(Board(side, side, [(last, 5, "N"), (5, 5, "W")]), robots, Target((5, 4), "red"))
    assert solve(puzzle).moves == (("black", "N"), ("black", "W"), ("red", "S"))


@pytest.mark.parametrize("helpers", [{}, {"green": (0, 0)}])
def test_a_route_longer_than_a_table_can_count(helpers):
    path = []
    for band in range(6):
        for step, x in enumerate(range(32) if band % 2 == 0 else range(31, -1, -1)):
            path += [(x, 2 * band + step % 2), (x, 2 * band + 1 - step % 2)]
    gaps = {frozenset(pair) for pair in pairwise(path)}
    gaps |= {frozenset([(x, y), (x, y + 1)]) for x, y in [(31, 1), (0, 3), (31, 5), (0, 7), (31, 9)]}
    sides = [(x, y, side) for x in range(32) for y in range(12) for side in (Direction.E, Direction.S)]
    walls = [(x, y, side) for x, y, side in sides if frozenset([(x, y), ahead((x, y), side)]) not in gaps]
    board, target = Board(32, 12, walls), Target((0, 10), "red")
    alone = len(plain_search(Puzzle(board, {"red": (1, 1)}, target)).moves)
    assert alone > 255
    puzzle = Puzzle(board, {"red": (1, 1), **helpers}, target)
    assert_optimal(puzzle, solve(puzzle), alone)


def test_a_robot_on_a_loop_of_barriers_stops_only_against_another():
    corners = [(0, 0, "/", "blue"), (4, 0, "\\", "blue"), (4, 4, "/", "blue"), (0, 4, "\\", "blue")]
    board, target = Board(5, 5, barriers=corners), Target((2, 4), "red")
    assert solve(Puzzle(board, {"red": (1, 0)}, target)).status == "unsolvable"
    assert solve(Puzzle(board, {"red": (1, 0), "green": (1, 4)}, target)).moves == (("red", "E"),)


FIVE = dict(zip(COLORS, [(3, 20), (30, 2), (7, 7), (25, 28), (14, 9)], strict=True))
MIDDLE = (16, 20)
AROUND = [(15, 20), (17, 20), (16, 19), (16, 21)]
ROW_APART = [(x, 20, side) for x in range(32) for side in "NS"]
HOPELESS = {
    "walled off": (Board(32, 32, [(*MIDDLE, side) for side in "NESW"]), False),
    "on a barrier": (Board(32, 32, barriers=[(*MIDDLE, "/", "red")]), False),
    "nothing can stand beside it": (Board(32, 32, barriers=[(*at, "/", "red") for at in AROUND]), False),
    "no helper can come": (Board(32, 32, ROW_APART), False),
    "no room to ricochet": (Board(32, 32, [*ROW_APART, (*MIDDLE, "E")]), True),
}


@pytest.mark.parametrize("color", ["red", "any"])
@pytest.mark.parametrize("case", HOPELESS)
def test_hopeless_puzzles_are_proved_so_without_trying_every_position(case, color):
    board, must_ricochet = HOPELESS[case]
    puzzle = Puzzle(board, FIVE, Target(MIDDLE, color), must_ricochet)
    assert run(puzzle, 8 * MB) == Solution("unsolvable")


def test_robots_in_another_room_do_not_multiply_the_positions():
    room = [*((x, 4, "S") for x in range(5)), *((4, y, "E") for y in range(5))]
    inside = {"red": (0, 0), "green": (4, 4)}
    puzzle = Puzzle(Board(32, 32, room), FIVE | inside, Target((2, 2), "red"))
    assert_agrees(puzzle, run(puzzle, MB), plain_search(Puzzle(Board(5, 5), inside, puzzle.target)))
