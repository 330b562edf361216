"""The solver keeps quiet about a round that a table is playing."""

import json
from dataclasses import replace

import pytest

from robotable.core.grid import DIRECTIONS, ahead
from robotable.core.randomness import Dice
from robotable.ricochet import Board, Puzzle, Solution, Target, to_json
from robotable.ricochet.game import state_machine
from robotable.ricochet.notation.records import from_record
from robotable.ricochet.study.searches import find_puzzle
from robotable.server import searches
from tests.kit.server import Player
from tests.tables.play import begin, gather, play_ricochet, table

REFUSED, ANSWERED = "puzzle_in_play", "gave_up"


@pytest.fixture(autouse=True)
def dealt(monkeypatch):
    """No worker is started: a search gives up, and a daily is the last puzzle put in this list."""
    puzzles = []

    async def run(self, work, *arguments, progress=None):
        return puzzles[-1] if work is find_puzzle else Solution("gave_up")

    monkeypatch.setattr(searches.Searches, "in_worker", run)
    return puzzles


def ask(room, puzzle):
    record = json.loads(to_json(puzzle)) if isinstance(puzzle, Puzzle) else puzzle
    reply = room.http.post("/api/ricochet/solve", json={"puzzle": record})
    last = json.loads(reply.text.splitlines()[-1])
    return last["error"] if reply.status_code == 409 else last["status"]


def puzzle_at(player):
    return from_record(player.view()["puzzle"])


def moved(puzzle):
    """With one robot moved."""
    move = puzzle.play().legal_moves()[0]
    return replace(puzzle, robots=puzzle.play([move]).robots)


def transposed(puzzle):
    board, other = puzzle.board, {"E": "S", "S": "E"}
    walls = tuple((y, x, other[side]) for x, y, side in board.walls)
    robots = {color: at[::-1] for color, at in puzzle.robots.items()}
    target = Target(puzzle.target.at[::-1], puzzle.target.color)
    return Puzzle(Board(16, 16, walls, tuple(cell[::-1] for cell in board.blocked)), robots, target)


def test_a_live_puzzle_is_refused_however_it_is_written_until_its_round_ends(room):
    ada = Player.create(room)
    ada.act("start")
    record, puzzle = ada.view()["puzzle"], puzzle_at(ada)
    walls, blocked = puzzle.board.walls, puzzle.board.blocked
    behind = [[*ahead((x, y), side), side.turned(2)] for x, y, side in reversed(walls)]
    walled_in = [[*cell, side] for cell in blocked for side in DIRECTIONS]
    spellings = [
        record,
        record | {"walls": [*behind, [0, 0, "N"]]},
        record | {"walls": [*walls, *walled_in], "blocked": []},
        record | {"must_ricochet": True},
        record | {"robots": {"black": [0, 0]}, "target": {"at": puzzle.target.at, "color": "black"}},
        room.http.post("/api/ricochet/read", json={"text": str(puzzle)}).json()["puzzle"],
        moved(puzzle),
        transposed(puzzle),
    ]
    assert [ask(room, spelling) for spelling in spellings] == [REFUSED] * len(spellings)
    assert ask(room, record | {"target": {"at": [0, 0], "color": "any"}}) == ANSWERED
    assert ask(room, record | {"walls": []}) == ANSWERED
    ada.act("skip")
    assert ask(room, puzzle) == ANSWERED
    ada.act("done")
    following = puzzle_at(ada)
    assert ask(room, following) == REFUSED
    ada.act("end_game")
    assert ask(room, following) == ANSWERED


def test_a_paused_table_that_is_out_of_memory_still_counts(room):
    ada = Player.create(room)
    ada.act("start")
    puzzle = puzzle_at(ada)
    ada.act("pause")
    room.wait(70)  # Until nobody is present, so that the restart leaves it in the database.
    room.restart()
    assert (ask(room, puzzle), room.loaded) == (REFUSED, {})


def test_the_daily_is_answered_though_a_table_has_its_walls_and_target(room, dealt):
    ada = Player.create(room)
    ada.act("start")
    live = puzzle_at(ada)
    daily = moved(live)
    dealt.append(daily)
    assert ask(room, room.http.get("/api/ricochet/daily/2027-01-01").json()["puzzle"]) == ANSWERED
    assert ask(room, live) == REFUSED
    dealt.append(live)
    room.http.get("/api/ricochet/daily/2027-01-02")
    assert ask(room, live) == REFUSED, "never with the robots where the table has them"


def test_a_finished_round_is_answered_though_a_table_has_its_walls_and_target(room, monkeypatch):
    monkeypatch.setattr(
        state_machine, "Dice", lambda seed, purpose: Dice(seed if purpose == "robots" else "same", purpose)
    )
    players = begin(room, chips_to_win=1)
    finished = puzzle_at(players[0])
    play_ricochet(players)
    room.wait()
    live = puzzle_at(begin(room)[0])
    assert (live.board, live.target) == (finished.board, finished.target)
    room.http.get(f"/api/replays/{table(players[0])['game_id']}").raise_for_status()
    assert (ask(room, finished), ask(room, live)) == (ANSWERED, REFUSED)


def test_every_chip_of_a_ladder_is_refused_until_its_round_ends(room):
    ada, bo = gather(room, mode="ladder")
    ada.act("starting_level", seat=0, level=2)
    ada.act("start")
    room.wait(9)
    puzzles = [puzzle_at(ada), puzzle_at(bo)]
    assert puzzles[0].target != puzzles[1].target
    assert [ask(room, puzzle) for puzzle in puzzles] == [REFUSED] * 2
    ada.act("done")
    bo.act("done")
    assert [ask(room, puzzle) for puzzle in puzzles] == [ANSWERED] * 2
