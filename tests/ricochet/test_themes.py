"""Themes and difficulty, on positions small enough to check by eye, and dealing by them."""

import pytest

from robotable.core.errors import BadInput, Refusal
from robotable.ricochet import Board, Puzzle, Target, assess, shortest_routes
from robotable.ricochet.study.assessment import assessment_of
from robotable.ricochet.study.themes import THEMES, steps_of, themes_of
from robotable.ricochet.study.training import deal_near


def puzzle(width, height, target, *, walls=(), barriers=(), color="red", **robots):
    return Puzzle(Board(width, height, walls, (), barriers), robots, Target(target, color))


def themes(puzzle, route):
    moves = tuple(tuple(move.split()) for move in route.split(", "))
    assert puzzle.play(moves).solved
    return themes_of(steps_of(puzzle, moves))


CORNER = puzzle(3, 3, (2, 2), red=(0, 0))
# R . * B
STANDING = puzzle(4, 2, (2, 0), red=(0, 0), blue=(3, 0))
# R . * .
# B . . .
FETCHED = puzzle(4, 2, (2, 0), red=(0, 0), blue=(0, 1))
# . * R   Red goes down, and comes round from below. Its wall is to the west.
# . . .   Another wall stops it under the target.
ROUND = puzzle(3, 2, (1, 0), walls=[(2, 0, "W"), (1, 1, "W")], red=(2, 0))
# . . . . G
# B . . . .
# . . . * .   Only a robot on (3, 1) stops red here.
# . . . R .
CHAINED = puzzle(5, 4, (3, 2), walls=[(4, 1, "S")], red=(3, 3), blue=(0, 1), green=(4, 0))


@pytest.mark.parametrize(
    ("position", "length", "expected", "difficulty"),
    [
        (CORNER, 2, ("one_robot",), 400 + 200 - 40),  # Two ways.
        (STANDING, 1, ("one_robot", "blocker"), 400 + 100 + 30),
        (ROUND, 3, ("one_robot", "away_and_back"), 400 + 300 + 60),
        (FETCHED, 3, ("blocker", "blocker_moves_twice"), 400 + 300 + 90 + 60),
        (CHAINED, 3, ("blocker", "chain"), 400 + 300 + 2 * 90 + 2 * 60),
        (puzzle(4, 2, (2, 0), red=(0, 0), black=(3, 1)), 2, ("blocker", "black_robot"), 400 + 200 + 90 + 60),
        (puzzle(3, 2, (2, 0), color="any", black=(0, 0)), 1, ("one_robot", "black_robot"), 500),
        (puzzle(3, 3, (0, 0), red=(0, 0)), 0, (), 400),
    ],
)
def test_a_puzzle_has_the_themes_of_its_shortest_routes(position, length, expected, difficulty):
    found = assess(position)
    assert (found.length, found.themes, found.difficulty) == (length, expected, difficulty)


def test_a_robot_behind_a_wall_stops_nobody():
    for wall in [(2, 0, "E"), (3, 0, "W")]:
        assert themes(puzzle(4, 2, (2, 0), walls=[wall], red=(0, 0), black=(3, 0)), "red E") == {"one_robot"}
    upwards = puzzle(2, 4, (0, 1), walls=[(0, 1, "N")], red=(0, 3), black=(0, 0))
    assert themes(upwards, "red N") == {"one_robot"}


def test_a_blocker_is_found_beyond_a_barrier():
    bent = puzzle(4, 4, (2, 1), barriers=[(2, 3, "/", "green")], red=(0, 3), blue=(2, 0))
    assert themes(bent, "red E") == {"one_robot", "blocker"}


def test_a_chain_needs_its_first_helper_to_move():
    waiting = puzzle(5, 4, (3, 2), red=(3, 3), blue=(0, 1), green=(4, 1))
    assert themes(waiting, "blue E, red N") == {"blocker"}


def test_a_helper_that_only_makes_way_is_no_blocker():
    assert themes(puzzle(4, 2, (3, 0), red=(0, 0), blue=(2, 0)), "blue S, red E") == set()


def test_a_theme_that_one_shortest_way_avoids_is_not_the_puzzles():
    either = puzzle(3, 3, (2, 2), color="any", red=(0, 2), black=(2, 0))
    assert assess(either).themes == ("one_robot",)


def test_ways_that_were_cut_off_give_no_assessment():
    assert assessment_of(CORNER, shortest_routes(CORNER, max_routes=1)) is None


def test_what_cannot_be_assessed_is_refused():
    with pytest.raises(Refusal, match="No route"):
        assess(puzzle(3, 3, (1, 1), red=(0, 0)))
    with pytest.raises(BadInput, match="assess takes a Puzzle"):
        assess("rr1")


def test_dealt_puzzles_are_near_what_was_asked():
    wanted = [600, 1000, 1400, 1800]
    for difficulty, dealt in zip(wanted, deal_near(wanted, "near"), strict=True):
        assert dealt.assessment == assess(dealt.puzzle)
        assert abs(dealt.assessment.difficulty - difficulty) <= 150


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_is_dealt_even_to_a_beginner(theme):
    [dealt] = deal_near([800], "theme", theme)
    assert theme in dealt.assessment.themes
