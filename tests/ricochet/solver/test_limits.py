"""Time, memory, cancellation, progress and threads."""

import itertools
import math
import mmap
import multiprocessing
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from robotable import BadInput
from robotable.ricochet import solve
from robotable.ricochet.solver import engine, memory, second_thread, warm_up
from robotable.ricochet.solver.kernels.layout import TRIPLES
from robotable.ricochet.solver.memory import MB, arena_bytes
from tests.ricochet.solver.puzzles import KNOWN, open_field

LENGTH, DEEP = max(KNOWN, key=lambda known: known[0])


@pytest.mark.parametrize("limit", [{"time_limit": 1e-9}, {"memory_limit": 1}, {"cancelled": lambda: True}])
def test_gives_up_with_a_proven_bound(limit):
    solution = solve(DEEP, **limit)
    assert (solution.status, solution.moves) == ("gave_up", ())
    assert 5 < solution.lower_bound <= LENGTH
    assert solution.cpu_ms > 0


def test_any_amount_of_memory_gives_a_true_answer():
    statuses = set()
    for (length, puzzle), size in itertools.product(KNOWN, [MB, 2 * MB + 4096, 7 * MB]):
        solution = engine.run(puzzle, size)
        statuses.add(solution.status)
        assert solution.lower_bound <= length
        assert solution.status == "gave_up" or puzzle.play(solution.moves).solved
    assert statuses == {"optimal", "gave_up"}


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_the_whole_process_stays_near_the_memory_limit():
    warm_up()
    script = """
from robotable.ricochet import solve
from tests.ricochet.solver.puzzles import open_field
print(solve(open_field(16), memory_limit=256).status)
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[3], text=True)
    status, peak_kb = output.split()
    assert status == "gave_up"
    assert int(peak_kb) / 1024 < 256 * 1.15


@pytest.mark.parametrize(("limit", "arena"), [(None, 1850), (400, 250), (100, 25), (1, 1), (math.inf, 7850)])
def test_what_a_limit_leaves_for_the_search(monkeypatch, limit, arena):
    monkeypatch.setattr(memory, "_machine_mb", lambda: 8000)
    assert arena_bytes.__wrapped__(limit) == arena * MB


def test_makes_do_with_the_memory_that_the_system_grants(monkeypatch):
    real = mmap.mmap

    def stingy(file, size, **options):
        if size > 16 * MB:
            raise OSError("Cannot allocate memory")
        return real(file, size, **options)

    monkeypatch.setattr(mmap, "mmap", stingy)
    assert engine.run(open_field(16), 1001 * MB).status == "gave_up"


def test_can_be_cancelled_between_the_tables_of_a_large_board():
    pauses, reports = itertools.count(), []
    solution = engine.run(
        open_field(32),
        2400 * MB,
        None,
        lambda: next(pauses) == 2,
        reports.append,
        effort=1000,
        first_stage=TRIPLES,
    )
    assert (solution.status, reports) == ("gave_up", [])


def test_progress_reports_a_rising_proven_bound():
    reports = []
    assert len(solve(DEEP, progress=reports.append).moves) == LENGTH
    assert reports
    assert reports == sorted(set(reports))
    assert reports[-1] <= LENGTH


def test_an_interrupt_leaves_the_solver_usable():
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(open_field(16), cancelled=interrupt)
    assert len(solve(DEEP).moves) == LENGTH


def test_threads_do_not_share_a_search():
    with ThreadPoolExecutor(4) as pool:
        solutions = pool.map(solve, [puzzle for _, puzzle in KNOWN] * 2)
    assert [len(solution.moves) for solution in solutions] == [length for length, _ in KNOWN] * 2


@pytest.mark.parametrize("enough_cores", [0, 99], ids=["a free core", "a busy one"])
def test_two_threads_that_share_a_search_find_the_optimum(monkeypatch, enough_cores):
    monkeypatch.setattr(second_thread, "_ENOUGH_CORES", enough_cores)
    monkeypatch.setattr(second_thread, "_may_have_a_core", lambda: True)
    monkeypatch.setattr(second_thread, "_TRIAL_SECONDS", 0)
    for length, puzzle in KNOWN[::2]:
        solution = engine.run(puzzle, 128 * MB, may_share=lambda: True, effort=300)
        assert (len(solution.moves), puzzle.play(solution.moves).solved) == (length, True)
    assert engine.run(open_field(16), 4 * MB, may_share=lambda: True, effort=300).status == "gave_up"


@pytest.mark.parametrize(
    ("is_worker", "asked", "shares"),
    [(False, None, True), (True, None, False), (True, True, True), (False, False, False)],
)
def test_a_worker_process_leaves_the_second_core_alone(monkeypatch, is_worker, asked, shares):
    monkeypatch.setattr(multiprocessing, "parent_process", lambda: object() if is_worker else None)
    monkeypatch.setattr("robotable.core.workers.usable_cores", lambda: 2)
    pauses = []

    def note_threads():
        pauses.append(any(thread.name == "solver" for thread in threading.enumerate()))
        return len(pauses) == 4

    solve(open_field(16), cancelled=note_threads, second_core=asked)
    assert (pauses[-1], note_threads(), pauses[-1]) == (shares, False, False)


@pytest.mark.parametrize("name", ["time", "memory"])
@pytest.mark.parametrize("limit", [0, -1, math.nan, "10", True])
def test_refuses_a_bad_limit(name, limit):
    with pytest.raises(BadInput, match=f"the {name} limit is"):
        solve(DEEP, **{f"{name}_limit": limit})
