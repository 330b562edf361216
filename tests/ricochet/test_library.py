"""Ricochet Robots at the prompt."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest

from robotable import BadInput, Refusal, ricochet


def accepted(position):
    for move in product(position.robots, "NESW"):
        try:
            position.move(*move)
        except Refusal:
            continue
        yield move


@pytest.mark.parametrize("barriers", [False, True])
def test_the_legal_moves_are_those_that_the_referee_accepts(barriers):
    for seed in range(10):
        position, chance = ricochet.deal(seed, barriers=barriers).play(), Random(seed)
        for _ in range(30):
            assert position.legal_moves() == list(accepted(position))
            position = position.move(*chance.choice(position.legal_moves()))


def test_a_seed_repeats_a_deal():
    assert ricochet.deal(7) == ricochet.deal("7") != ricochet.deal(8)
    assert ricochet.deal() != ricochet.deal()


def test_a_puzzle_of_a_given_length_is_solved_from_any_point_of_its_route():
    puzzle = ricochet.deal(1, length=5, must_ricochet=True)
    moves = ricochet.solve(puzzle).moves
    assert [len(ricochet.solve(puzzle.play(moves[:made])).moves) for made in range(6)] == [5, 4, 3, 2, 1, 0]


def test_a_puzzle_may_be_built_of_numpys_numbers():
    start, goal, (side, one) = np.array([(0, 30), (31, 31), (32, 1)], np.int8)  # 30 x 32 overflows these.
    board = ricochet.Board(side, side, [(one, one, "N")], np.array([(5, 5)]), [(one, 3, "/", "red")])
    puzzle = ricochet.Puzzle(board, {"red": start}, ricochet.Target(goal, "red"), np.True_)
    assert len(ricochet.solve(puzzle, time_limit=np.float32(60)).moves) == 2
    assert ricochet.read_puzzles(ricochet.to_json(puzzle)) == [puzzle]


def test_boards_puzzles_and_positions_print_and_draw():
    puzzle = ricochet.deal(3, barriers=True)
    position = puzzle.play(puzzle.play().legal_moves()[:1])
    for subject in (puzzle.board, puzzle, position):
        assert len(repr(subject)) < 80
        assert str(subject).count("\n") > 32
        assert ElementTree.fromstring(subject._repr_svg_()).tag.endswith("svg")
    assert ricochet.read_puzzles(str(puzzle)) == [puzzle]
    assert ricochet.read_puzzles(str(position))[0].robots == position.robots


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda puzzle: puzzle.play().move("red", "up"), "there is no direction 'up'"),
        (lambda puzzle: puzzle.play(("red", "N")), "a move is a colour and a direction"),
        (lambda puzzle: ricochet.solve([puzzle]), "solve takes a Puzzle or a Position, and got list"),
        (lambda puzzle: ricochet.to_svg(None), "to_svg draws a Board"),
        (lambda puzzle: ricochet.to_json(puzzle.play()), "to_json takes a Puzzle, and got Position"),
        (lambda puzzle: ricochet.to_code(puzzle.board), "to_code takes a Puzzle, and got Board"),
        (lambda puzzle: ricochet.to_drawing("rr1-"), "to_drawing takes a Puzzle, and got str"),
        (lambda puzzle: ricochet.read_puzzles(Path("puzzles.jsonl")), "give a file's content"),
        (lambda puzzle: puzzle.play(ricochet.Solution("optimal")), "play takes moves"),
        (lambda puzzle: ricochet.Board(4.5, 4), "the board is 4.5x4"),
        (lambda puzzle: ricochet.Board(4, 4, [(1, 1)]), r"walls must be a list of \(x, y, side\)"),
        (lambda puzzle: ricochet.Board(4, 4, [(1.5, 1, "E")]), r"the wall is at \(1.5, 1\)"),
        (lambda puzzle: replace(puzzle, robots={"red": "a1"}), "the red robot is at 'a1'"),
        (lambda puzzle: replace(puzzle, target=(3, 3)), "target must be a Target"),
        (lambda puzzle: ricochet.deal(1.5), "the seed is 1.5"),
        (lambda puzzle: ricochet.deal(length="hard"), "length is 'hard'"),
        (lambda puzzle: ricochet.deal(length=(9, 3)), "9 to 3 moves is no range"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(BadInput, match=cause):
        mistake(ricochet.deal(0))
