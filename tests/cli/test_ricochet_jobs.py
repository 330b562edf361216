"""The command's processes, with a stand-in solver whose searches last for as long as a test needs."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from robotable.cli.games.ricochet.jobs import Limits, _default_jobs
from robotable.ricochet import to_json
from robotable.ricochet.solver.memory import MB, arena_bytes
from tests.ricochet.notation.samples import SMALL

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses process groups and terminals")

# Spawned workers import the main script too, and so get the same stand-in.
SCRIPT = """
import os, pathlib, signal, time
from robotable.cli import main
from robotable.cli.games.ricochet import jobs as ricochet_jobs
from robotable.ricochet import Solution

def solve(puzzle, *, progress, **limits):
    progress(17)
    pathlib.Path(puzzle.id).touch()
    if puzzle.id == "crash":
        os._exit(9)
    while puzzle.id.startswith("after-") and not os.path.exists(puzzle.id.removeprefix("after-")):
        time.sleep(0.01)
    return Solution("gave_up", lower_bound=os.getpid())

ricochet_jobs.solve = solve
ricochet_jobs.warm_up = lambda: None
ricochet_jobs.HEAD_START = float(os.environ["HEAD_START"])
os.sched_getaffinity = lambda pid: {0, 1}
if __name__ == "__main__":
    # As at a terminal: tests that a shell started in the background inherit an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    main()
"""


@pytest.fixture
def start(tmp_path):
    """Start the command on puzzles with these ids. `after-X` is solved once the file X exists."""
    runs = []

    def run(ids, *flags, head_start=0, stderr=subprocess.PIPE):
        (tmp_path / "main.py").write_text(SCRIPT)
        (tmp_path / "p.jsonl").write_text("\n".join(to_json(replace(SMALL, id=name)) for name in ids))
        line = [sys.executable, "main.py", "ricochet", "solve", "p.jsonl", "--json", *flags]
        env = os.environ | {"HEAD_START": str(head_start), "TERM": "xterm", "COLUMNS": "100"}
        streams = {"stdout": subprocess.PIPE, "stderr": stderr}
        runs.append(subprocess.Popen(line, cwd=tmp_path, env=env, start_new_session=True, **streams))
        return runs[-1]

    yield run
    for process in runs:
        with process, suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def solvers(process):
    """The process that solved each puzzle, in the order of the answers."""
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    return {answer["id"]: answer["lower_bound"] for answer in map(json.loads, out.splitlines())}


def ending(process):
    """Workers share the command's standard error, so it ends only when the last of them has gone."""
    err = process.stderr.read()
    return process.wait(), err


def test_answers_keep_their_order_when_later_puzzles_finish_first(start):
    process = start(["after-c", "b", "c"], "--jobs", "2")
    by = solvers(process)
    assert list(by) == ["after-c", "b", "c"]
    assert len({process.pid, by["after-c"], by["c"]}) == 3


def test_a_quick_file_is_solved_without_workers(start):
    process = start(["a", "b", "c"], head_start=3600)
    assert set(solvers(process).values()) == {process.pid}


def test_workers_take_the_rest_while_the_first_puzzle_lasts(start):
    process = start(["after-c", "b", "c"], head_start=0.1)
    assert solvers(process)["c"] != process.pid


def test_a_memory_limit_means_one_job_unless_more_are_asked_for(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1, 2}, raising=False)
    assert (_default_jobs(Limits()), _default_jobs(Limits(megabytes=500))) == (3, 1)


def test_many_jobs_share_the_memory_unless_it_is_given():
    assert Limits().shared_by(3) == Limits()
    assert 0 < 16 * Limits().shared_by(16).megabytes * MB <= 3 * arena_bytes(None)
    assert Limits(5, 500).shared_by(16) == Limits(5, 500)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_everything_quietly(start, jobs):
    process = start(["a", "after-never", "after-never"], "--jobs", jobs)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process) == (130, b"")


def test_workers_do_not_outlive_a_killed_parent(start):
    process = start(["after-after-never", "after-never"], "--jobs", "2")
    process.stdout.readline()
    process.kill()
    assert ending(process) == (-signal.SIGKILL, b"")


def test_a_closed_pipe_ends_everything_quietly(start, tmp_path):
    process = start(["a", "after-go", "after-never"], "--jobs", "2")
    process.stdout.readline()
    process.stdout.close()
    (tmp_path / "go").touch()
    assert ending(process) == (1, b"")


def test_a_lost_worker_is_reported(start):
    status, err = ending(start(["after-never", "crash"], "--jobs", "2"))
    assert (status, err.count(b"\n")) == (1, 1)
    assert b"a worker process ended" in err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_terminal_shows_the_depth_and_the_count_and_the_answers_stay_clean(start, tmp_path, jobs):
    screen, terminal = os.openpty()
    process = start(["a", "after-go"], "--jobs", jobs, stderr=terminal)
    os.close(terminal)
    shown = b""
    while not (b"depth 17" in shown and b"1/2" in shown):
        shown += os.read(screen, 4096)
    (tmp_path / "go").touch()
    with suppress(OSError):  # Read on, so that a full terminal cannot hold the command up.
        while os.read(screen, 4096):
            pass
    os.close(screen)
    assert b"ing the solver" in shown
    assert [json.loads(line)["id"] for line in process.stdout] == ["a", "after-go"]
