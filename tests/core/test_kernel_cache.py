"""Compiling once. A small kernel stands in for the real ones, which take seconds."""

import subprocess
import sys

import numba
import pytest

from robotable.core.kernel_cache import KernelCache
from robotable.core.kernels import entry_point

CACHE = KernelCache("test", (), ("double",))
is_compiled = CACHE.is_compiled


def double(number):
    return 2 * number


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(KernelCache, "folder", lambda _: tmp_path / "cache" / "test")
    return CACHE.folder()


def compiles(cache=CACHE) -> bool:
    """Start the kernel as a new process would, and say whether that took a compilation."""
    with numba.core.event.install_recorder("numba:compile") as recorder:
        assert entry_point(cache, double, 0)(21) == 42
    return bool(recorder.buffer)


def test_compiles_once_and_leaves_the_settings_of_numba_alone(folder):
    settings = dict(vars(numba.config))
    assert [is_compiled(), compiles(), is_compiled(), compiles()] == [False, True, True, False]
    assert vars(numba.config) == settings


def test_of_three_processes_on_a_cold_cache_one_compiles_and_the_others_load(folder):
    script = folder.parents[1] / "worker.py"
    script.write_text(f"""
import pathlib, numba
from robotable.core.kernel_cache import KernelCache
from robotable.core.kernels import entry_point

def double(number):
    return 2 * number

KernelCache.folder = lambda _: pathlib.Path({str(folder)!r})
input("ready\\n")
with numba.core.event.install_recorder("numba:compile") as recorder:
    cache = KernelCache("test", (), ("double",))
    print(entry_point(cache, double, 0)(21), "compiled" if recorder.buffer else "loaded")
""")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    workers = [subprocess.Popen([sys.executable, script], **pipes) for _ in range(3)]
    assert [worker.stdout.readline() for worker in workers] == ["ready\n"] * 3
    for worker in workers:
        print(file=worker.stdin, flush=True)
    said = sorted(worker.communicate()[0].strip() for worker in workers)
    assert said == ["42 compiled", "42 loaded", "42 loaded"]


def test_an_edit_to_any_kernel_compiles_again(folder, tmp_path):
    other = tmp_path / "kernels" / "other.py"
    other.parent.mkdir()
    for text in ("one", "two"):
        other.write_text(text)
        cache = KernelCache("test", (other.parent,), ("double",))
        assert [cache.is_compiled(), compiles(cache), compiles(cache)] == [False, True, False]


def test_it_is_compiled_once_every_entry_point_is(folder):
    def halve(number):
        return number // 2

    cache = KernelCache("test", (), ("double", "halve"))
    assert [compiles(cache), cache.is_compiled()] == [True, False]
    assert entry_point(cache, halve, 0)(42) == 21
    assert [cache.is_compiled(), compiles(cache)] == [True, False]


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_replaced(folder, pattern):
    compiles()
    [file] = folder.glob(pattern)
    file.write_bytes(file.read_bytes()[:40])
    assert [compiles(), compiles()] == [True, False]


def test_works_where_the_cache_cannot_be_written(folder):
    folder.parent.write_text("a file in the folder's place")
    assert [compiles(), is_compiled(), compiles()] == [True, False, True]


def test_importing_and_asking_do_not_load_numba():
    script = """
import sys, robotable.ricochet.solver
robotable.ricochet.solver.is_compiled()
print({"numba", "numpy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
