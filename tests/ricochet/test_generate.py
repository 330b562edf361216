"""Seeded puzzles, and the shortest way on from the middle of one."""

from contextlib import suppress
from datetime import date
from importlib.resources import files
from itertools import product

import pytest

from robotable import BadInput, Refusal
from robotable.core.grid import DIRECTIONS
from robotable.core.randomness import Dice
from robotable.ricochet import Board, Puzzle, Target, deal, hardest_puzzles, solve, to_code
from robotable.ricochet.notation.printed import find_layout
from robotable.ricochet.puzzle import axes_travelled
from robotable.ricochet.study import searches
from robotable.ricochet.study.generate import DAILY, Recipe, daily_seed, generate


@pytest.mark.parametrize(
    ("day", "code"),
    [
        (date(2026, 12, 25), "rr1-p16s3y44maaq1h0001q1"),
        (date(2027, 3, 1), "rr1-g7a902hf8zsjrag01xw7"),
        (date(2040, 2, 29), "rr1-v2s1zptnbvfssa300hf4"),
    ],
)
def test_the_daily_puzzles_never_change(day, code):
    """People compare results across installs. If this fails, mend the code and not the test."""
    assert to_code(generate(DAILY, daily_seed(day))[0]) == code


@pytest.mark.parametrize("recipe", [Recipe(1, 1), Recipe(9, 10), Recipe(3, 4, True, True)], ids=str)
def test_puzzles_fit_the_recipe_and_differ(recipe):
    made = dict(generate(recipe, "seed", number) for number in range(1, 9))
    assert len(made) == 8
    for puzzle, length in made.items():
        assert recipe.min_moves <= length == len(solve(puzzle).moves) <= recipe.max_moves
        assert (bool(puzzle.board.barriers), puzzle.must_ricochet) == (recipe.barriers, recipe.must_ricochet)


@pytest.mark.parametrize("fields", [(0, 3), (5, 4), (3, 26), (1, 1, False, True)])
def test_an_impossible_range_is_refused_at_once(fields):
    with pytest.raises(BadInput):
        Recipe(*fields)


def test_a_search_for_a_rare_length_ends_with_its_time(monkeypatch):
    monkeypatch.setattr(searches, "TIME_LIMIT", -1)
    assert "Time or memory ran out" in searches.find_puzzle(Recipe(25, 25), "seed", lambda: False).message


def test_a_length_that_no_deal_has_is_climbed_to_the_same_way_each_time():
    puzzle, length = generate(Recipe(15, 16), "seed", tries=600)
    assert (len(puzzle.robots), len(solve(puzzle).moves)) == (4, length)
    assert 15 <= length <= 16
    assert generate(Recipe(15, 16), "seed", tries=600)[0] == puzzle


def test_a_home_made_board_is_dealt_on_its_largest_room():
    board = Board(7, 7, [(0, 0, "E"), (0, 0, "S"), (3, 3, "N"), (3, 3, "W"), (5, 1, "S"), (5, 1, "E")])
    for seed in range(20):
        puzzle = deal(seed, board=board, length=(3, 5))
        assert (puzzle.board, len(puzzle.robots)) == (board, 5)
        assert (0, 0) not in (*puzzle.robots.values(), puzzle.target.at)
        assert 3 <= len(solve(puzzle).moves) <= 5
    assert deal(1, board=to_code(puzzle)).board == board


@pytest.mark.parametrize(
    "board", [Board(2, 2), Board(2, 2, blocked=list(product((0, 1), (0, 1)))), 7, "no code"]
)
def test_a_board_that_cannot_be_dealt_on_is_refused(board):
    with pytest.raises(BadInput):
        deal(board=board)


def test_the_refusal_of_a_tiny_board_fits_a_climb_with_four_robots_too():
    with pytest.raises(BadInput, match="too few free cells to deal robots and a target on"):
        deal(board=Board(2, 2))


def test_the_hardest_collection_is_on_printed_boards_and_as_long_as_it_says():
    lines = files("robotable.ricochet.study").joinpath("hardest.txt").read_text().splitlines()
    lengths, puzzles = [int(line.split()[0]) for line in lines], hardest_puzzles()
    assert [len(solve(puzzle).moves) for puzzle in puzzles] == lengths == sorted(lengths, reverse=True)
    assert all(find_layout(puzzle.board) for puzzle in puzzles)


def onward(position):
    for color, direction in product(position.robots, DIRECTIONS):
        with suppress(Refusal):
            yield position.move(color, direction)


def moves_left(start):
    """By the referee alone, breadth first."""
    layer, seen, depth = [start], set(), 0
    while layer:
        if any(position.solved for position in layer):
            return depth
        after = {
            tuple((cell, axes_travelled(each.slides, color)) for color, cell in each.robots.items()): each
            for position in layer
            for each in onward(position)
        }
        layer, depth = [each for key, each in after.items() if key not in seen], depth + 1
        seen |= after.keys()
    return None


def test_travel_already_made_counts_towards_must_ricochet():
    differing = 0
    for number in range(150):
        dice = Dice("midway", number)
        red, blue, barrier, *cells = dice.shuffled(product(range(4), repeat=2))
        walls = tuple((*cell, dice.choice(DIRECTIONS)) for cell in cells[:3])
        board = Board(4, 4, walls, (), ((*barrier, "/", "blue"),) if number % 3 == 0 else ())
        target = Target(dice.choice(cells), dice.choice(["red", "any"]))
        position = Puzzle(board, {"red": red, "blue": blue}, target, must_ricochet=True).play([])
        for _ in range(1 + dice.below(3)):
            position = dice.choice(list(onward(position)) or [position])
        solution = searches.finish(position, lambda: False, lambda bound: None)
        assert (len(solution.moves) if solution.status == "optimal" else None) == moves_left(position)
        differing += len(solve(Puzzle(board, position.robots, target, True)).moves) != len(solution.moves)
    assert differing > 10
