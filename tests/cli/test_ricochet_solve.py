import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from robotable.cli import main
from robotable.cli.games.ricochet import jobs as ricochet_jobs
from robotable.ricochet import Board, Puzzle, Solution, Target, read_puzzles, to_json
from tests.ricochet.notation.samples import CODE, DRAWING, GAME_ID, JSON, SMALL

WALLED_IN = replace(SMALL, board=Board(3, 3, ((0, 0, "E"), (0, 0, "S"))), id=2)
TWO = f"{to_json(replace(SMALL, id='one'))}\n{to_json(WALLED_IN)}\n"


@pytest.fixture
def solve(monkeypatch, capsys, tmp_path):
    """Run the command in this process, beside a file `p.txt`; gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ricochet_jobs, "is_compiled", lambda: True)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, text=JSON):
        (tmp_path / "p.txt").write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["robotable", "ricochet", "solve", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def command(*arguments, text, **environment):
    line = [sys.executable, "-m", "robotable", "ricochet", "solve", *arguments]
    return subprocess.run(line, input=text.encode(), capture_output=True, env=os.environ | environment)


def test_json_lines_come_in_order_from_workers():
    run = command("-", "--json", "--jobs", "2", text=TWO)
    first, second = map(json.loads, run.stdout.splitlines())
    assert (run.returncode, run.stderr) == (0, b"")
    assert min(first.pop("cpu_ms"), second.pop("cpu_ms")) >= 0
    assert first == {"id": "one", "status": "optimal", "length": 2, "moves": [["red", "E"], ["red", "S"]]}
    assert second == {"id": 2, "status": "unsolvable"}


def test_limits_reach_the_solver_and_giving_up_reports_the_bound(solve, monkeypatch):
    def give_up(puzzle, *, time_limit, memory_limit, progress, second_core):
        assert (time_limit, memory_limit, second_core) == (0.5, 300, True)
        return Solution("gave_up", lower_bound=9)

    monkeypatch.setattr(ricochet_jobs, "solve", give_up)
    status, out, _ = solve("p.txt", "--json", "--time-limit", "0.5", "--memory-limit", "300")
    assert (status, json.loads(out)) == (0, {"id": None, "status": "gave_up", "lower_bound": 9, "cpu_ms": 0})


def test_the_output_for_people_is_itself_a_puzzle_file(solve):
    status, out, err = solve("p.txt", text=TWO)
    assert (status, err, out.isascii()) == (0, "", True)
    assert read_puzzles(out) == [SMALL, WALLED_IN]
    for words in ("Shortest route: 2 moves", "2. red    S", "Unsolvable", "1 optimal, 1 unsolvable", CODE):
        assert words in out


@pytest.mark.parametrize(("encoding", "corner", "name"), [("utf-8", "┏", "ж"), ("cp1252", "+", r"\u0436")])
def test_a_terminal_gets_what_it_can_show_and_an_id_cannot_drive_it(encoding, corner, name):
    text = to_json(replace(SMALL, id="ж[red]:cat:\x1b[2J"))
    run = command("-", text=text, PYTHONIOENCODING=encoding, FORCE_COLOR="1", TERM="xterm", NO_COLOR="")
    out = run.stdout.decode(encoding)
    assert corner in out
    assert name + r"[red]:cat:\x1b[2J" in out
    assert "\x1b[" in out
    assert read_puzzles(out) == [SMALL]


@pytest.mark.parametrize(
    "given", [CODE, f"https://example.org/{'x' * 300}/a.html#{CODE}", GAME_ID], ids=range(3)
)
def test_a_code_link_or_game_id_may_stand_for_the_file(solve, monkeypatch, given):
    monkeypatch.setattr(ricochet_jobs, "solve", lambda puzzle, **limits: Solution("gave_up"))
    status, out, _ = solve(given.strip())
    assert (status, read_puzzles(out)) == (0, read_puzzles(given))


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        (
            ["p.txt"],
            JSON + JSON.replace("[2,2]", "[0,0]"),
            "p.txt, line 2: the red and blue robots are both on",
        ),
        (["p.txt"], DRAWING.replace("red", "green"), "p.txt, line 8: the target is 'green'"),
        (["rr1-notes.txt"], "", "rr1-notes.txt: cannot be read"),
        ([CODE[:-2]], "", f"{CODE[:-2]}: the board code is mistyped or cut off"),
        (["p.txt", "--svg", "none/a.svg"], JSON, "in a folder that exists"),
        (["p.txt", "--svg", "."], JSON, "needs the name of a file"),
        (["p.txt", "--svg", "./p.txt"], JSON, "would overwrite the puzzle file"),
    ],
    ids=range(7),
)
def test_bad_input_gets_one_message_and_no_answers(solve, arguments, text, message):
    status, out, err = solve(*arguments, text=text)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize("flag", ["--time-limit=nan", "--time-limit=0", "--memory-limit=0", "--jobs=0"])
def test_a_senseless_limit_is_refused(solve, flag):
    assert solve("p.txt", flag)[:2] == (2, "")


def test_one_puzzle_gives_one_picture_and_many_are_numbered(solve, tmp_path):
    solve("p.txt", "--svg", "one.svg")
    solve("p.txt", "--svg", "many.svg", "--json", text=TWO * 5)
    names = sorted(path.name for path in tmp_path.glob("*.svg"))
    assert names == [*(f"many-{number:02}.svg" for number in range(1, 11)), "one.svg"]
    assert "Unsolvable" in (tmp_path / "many-02.svg").read_text("utf-8")


def test_help_loads_nothing_heavy():
    line = [sys.executable, "-X", "importtime", "-m", "robotable", "ricochet", "solve", "--help"]
    run = subprocess.run(line, capture_output=True, check=True)
    imported = {line.rpartition(b"|")[2].strip() for line in run.stderr.splitlines()}
    assert b"typer" in imported
    assert not imported & {b"numba", b"numpy"}


def test_all_routes_are_listed_up_to_the_cap_and_grouped_for_people(solve):
    corner = to_json(Puzzle(Board(3, 4), {"red": (0, 0)}, Target((2, 3), "red")))
    routes = [[["red", "E"], ["red", "S"]], [["red", "S"], ["red", "E"]]]
    answer = json.loads(solve("p.txt", "--all", "--json", text=corner)[1])
    assert (answer["routes"], answer["moves"], answer["complete"]) == (routes, routes[0], True)
    assert answer["ways"][1] == {"moves": routes[1], "robots": 1, "cells": 5, "orders": 1}
    answer = json.loads(solve("p.txt", "--all", "--max-routes", "1", "--json", text=corner)[1])
    assert (answer["routes"], answer["route_count"], answer["complete"]) == (routes[:1], 2, False)
    out = solve("p.txt", "--all", text=corner)[1]
    assert "2 routes, in 2 different ways\n# Way 1: 1 robot, 5 cells" in out
    assert read_puzzles(out) == read_puzzles(corner)


def test_must_ricochet_can_be_turned_on_for_every_puzzle(solve):
    straight = to_json(Puzzle(Board(3, 3), {"red": (0, 0)}, Target((2, 0), "red")))
    assert json.loads(solve("p.txt", "--json", text=straight)[1])["length"] == 1
    assert json.loads(solve("p.txt", "--json", "--must-ricochet", text=straight)[1])["length"] == 3


def test_a_first_easy_puzzle_is_answered_without_the_compiler(tmp_path):
    cold = {"XDG_CACHE_HOME": str(tmp_path), "HOME": str(tmp_path), "PYTHONPROFILEIMPORTTIME": "1"}
    run = command("-", "--json", text=JSON, **cold)
    assert json.loads(run.stdout)["moves"] == [["red", "E"], ["red", "S"]]
    assert b"llvmlite" not in run.stderr


def test_compiled_kernels_load_without_numba():
    ricochet_jobs.warm_up()
    run = command("-", "--json", text=JSON, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition(b"|")[2].strip() for line in run.stderr.splitlines()}
    assert json.loads(run.stdout)["length"] == 2
    assert imported & {b"llvmlite", b"numba", b"numpy"} == {b"llvmlite"}
