"""The routes for studying: different ways, puzzles to train on, and the hardest ones."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from robotable.ricochet import Board, Puzzle, Target, assess, hardest_puzzles, read_puzzles, to_code, to_json
from tests.kit.server import Player

OPEN = Puzzle(Board(3, 3), {"red": (0, 0)}, Target((2, 2), "red"))


def ways_of(server, puzzle):
    return server.http.post("/api/ricochet/ways", json={"puzzle": json.loads(to_json(puzzle))})


def test_a_whole_table_is_told_the_ways_at_once(server):
    with ThreadPoolExecutor(6) as phones:
        replies = list(phones.map(lambda _: ways_of(server, OPEN).json(), range(6)))
    ways = [[["red", "E"], ["red", "S"]], [["red", "S"], ["red", "E"]]]
    assessment = {"length": 2, "themes": ["one_robot"], "difficulty": 560}
    assert replies == [{"ways": ways, "more": False, "assessment": assessment}] * 6


def test_a_puzzle_without_a_route_has_no_ways(server):
    lost = Puzzle(Board(3, 3), {"red": (0, 0)}, Target((1, 1), "red"))
    assert ways_of(server, lost).json() == {"ways": [], "more": False, "assessment": None}


def test_ways_that_were_told_before_are_refused_while_a_table_plays_the_puzzle(server):
    puzzle = Puzzle(Board(6, 5), {"red": (0, 0), "blue": (2, 2)}, Target((5, 4), "red"))
    assert ways_of(server, puzzle).json()["ways"]
    host = Player.create(server, "ricochet", mode="solo", puzzles=to_code(puzzle))
    host.act("start")
    reply = ways_of(server, puzzle)
    assert (reply.status_code, reply.json()["error"]) == (409, "puzzle_in_play")


def test_exercises_come_with_their_answers(server):
    order = {"difficulties": [1300, 900], "theme": "blocker"}
    exercises = server.http.post("/api/ricochet/training", json=order).json()
    assert len(exercises) == 2
    for exercise in exercises:
        [puzzle], answers = read_puzzles(exercise["code"]), exercise["answers"]
        assert "blocker" in answers["assessment"]["themes"]
        assert answers["assessment"]["difficulty"] == assess(puzzle).difficulty
        assert all(puzzle.play(way).solved for way in answers["ways"])


@pytest.mark.parametrize(
    "order",
    [
        {"difficulties": []},
        {"difficulties": [9000]},
        {"difficulties": [900] * 41},
        {"difficulties": [900], "theme": "fork"},
        {"difficulties": [900], "seed": "a table's"},
    ],
)
def test_a_bad_order_is_refused(server, order):
    assert server.http.post("/api/ricochet/training", json=order).status_code == 422


def test_the_hardest_puzzles_are_listed_with_their_lengths(server):
    listed = server.http.get("/api/ricochet/hardest").json()
    assert [each["code"] for each in listed] == [to_code(each) for each in hardest_puzzles()]
    lengths = [each["moves"] for each in listed]
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[-1] >= 20
