"""The routes for playing alone, and the queue that keeps them from the tables."""

import json
from contextlib import ExitStack, contextmanager
from itertools import product

import pytest

from robotable.core.randomness import Dice
from robotable.ricochet import Board, Puzzle, Target, read_puzzles, to_code, to_json
from robotable.ricochet.study.generate import Recipe, generate
from robotable.server.limits import SEARCHES_EACH
from tests.kit.server import Player, until

OPEN = Puzzle(Board(3, 3), {"red": (0, 0)}, Target((2, 2), "red"))


def question(puzzle, *moves):
    return {"puzzle": json.loads(to_json(puzzle)), "moves": moves}


def findings(reply):
    return map(json.loads, reply.iter_lines())


@contextmanager
def deep_search(server):
    """Far beyond the limits: the middle of a large and nearly empty board."""
    robots = dict(zip(["red", "green", "blue", "yellow", "black"], product([0], range(5)), strict=True))
    walls = tuple((*cell, "E") for cell in Dice("deep").shuffled(product(range(32), range(4)))[:12])
    puzzle = Puzzle(Board(32, 32, walls), robots, Target((16, 19), "red"))
    with server.http.stream("POST", "/api/ricochet/solve", json=question(puzzle)) as reply:
        yield reply


def test_solve_tells_its_progress_and_then_the_way_on(server):
    reply = server.http.post("/api/ricochet/solve", json=question(OPEN, ["red", "E"]))
    *progress, answer = findings(reply)
    assert [line["status"] for line in progress] == ["waiting", "searching"]
    assert answer["slides"] == [{"robot": "red", "direction": "S", "path": [[2, 0], [2, 2]]}]


def test_a_generated_puzzle_follows_its_seed_and_reads_back_from_its_link(server):
    sheet = server.http.post(
        "/api/ricochet/generate", json={"min_moves": 4, "max_moves": 5, "seed": "s"}
    ).json()
    assert read_puzzles(json.dumps(sheet["puzzle"])) == [generate(Recipe(4, 5), "s")[0]]
    assert len(sheet["destinations"]) == 17
    link = f"{server.url}/puzzle/{sheet['code']}"
    assert server.http.post("/api/ricochet/read", json={"text": link}).json() == sheet


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("read", {"text": "hello"}, 422, "expected a puzzle"),
        ("read", {"text": f"{to_code(OPEN)}\n" * 2}, 422, "there are 2 puzzles"),
        ("read", {"text": "x" * 70_000}, 413, "64 KB"),
        ("generate", {"min_moves": 7, "max_moves": 3}, 422, "no range"),
        ("daily/2027-02-30", None, 422, "a day of the calendar"),
        ("solve", {"puzzle": {"width": 3}}, 422, "height"),
        ("solve", question(OPEN, ["red", "N"]), 409, "end where it began"),
    ],
)
def test_bad_requests_name_the_cause(server, path, body, status, cause):
    reply = server.http.request("POST" if body else "GET", f"/api/ricochet/{path}", json=body)
    assert reply.status_code == status
    assert cause in reply.json()["message"]


def test_a_full_queue_refuses_more_holds_up_no_table_and_empties_when_its_clients_leave(server):
    host = Player.create(server)
    host.act("start")
    with ExitStack() as clients:
        replies = [clients.enter_context(deep_search(server)) for _ in range(SEARCHES_EACH)]
        assert {reply.status_code for reply in replies} == {200}
        refusal = server.http.get("/api/ricochet/daily/2027-01-01")
        assert (refusal.status_code, refusal.json()["error"]) == (429, "too_many_searches")
        host.act("skip")
        until(lambda: host.view()["result"]["optimum"])
        # Had the table's search queued behind these, it would have left room for as many again.
        more = [clients.enter_context(deep_search(server)) for _ in range(SEARCHES_EACH // 2)]
        assert more[-1].status_code == 429
        lines = findings(replies[0])
        assert next(line for line in lines if line["lower_bound"])["status"] == "searching"
    until(lambda: server.http.get("/api/ricochet/daily/2027-01-01").status_code == 200)


def test_a_set_is_read_within_its_limits_and_a_puzzle_is_written(server):
    def read(text):
        return server.http.post("/api/ricochet/read-set", content=text)

    assert [each["code"] for each in read(2 * to_json(OPEN)).json()] == 2 * [to_code(OPEN)]
    assert read(f"{to_code(OPEN)}\n" * 10_000).json()["params"] == {"case": "set_too_long", "most": 100}
    assert read(" " * 300_000).status_code == 413
    written = server.http.post(
        "/api/ricochet/write", json={"puzzle": question(OPEN)["puzzle"], "format": "dump"}
    )
    [sheet] = read(written.json()["text"]).json()
    assert (sheet["code"], sheet["origin"]) == (to_code(OPEN), "driftingdroids")
