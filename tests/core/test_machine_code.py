"""Kernels kept as plain machine code. A small one stands in for the solver's."""

import ctypes

import pytest
from numba import types

from robotable.core.kernel_cache import KernelCache
from robotable.core.kernels import machine_code
from robotable.core.machine_code import MachineCode

CACHE = KernelCache("test", (), ("double",))


def double(number):
    number[0] *= 2


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(KernelCache, "folder", lambda _: tmp_path / "cache" / "test")
    return CACHE.folder()


def compiles() -> bool:
    """Start the kernel as a new process would, and say whether that took a compilation."""
    compiled, number = [], ctypes.c_int64(21)

    def compile_it():
        compiled.append(machine_code(double, types.CPointer(types.int64)))
        return compiled[0]

    MachineCode(CACHE, "double", compile_it).bound_to(number)()
    assert number.value == 42
    return bool(compiled)


def test_compiles_once_and_again_if_the_file_is_damaged(folder):
    assert [CACHE.is_compiled(), compiles(), CACHE.is_compiled(), compiles()] == [False, True, True, False]
    [file] = folder.glob("*.code")
    file.write_bytes(file.read_bytes()[:-1])
    assert [compiles(), compiles()] == [True, False]


def test_works_where_the_cache_cannot_be_written(folder):
    folder.parent.write_text("a file in the folder's place")
    assert [compiles(), CACHE.is_compiled(), compiles()] == [True, False, True]
