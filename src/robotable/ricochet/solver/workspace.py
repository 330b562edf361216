"""The memory of a search. Importing this module loads the kernels from the cache, or compiles them."""

import ctypes
import mmap
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from robotable.core.machine_code import Compiled, MachineCode
from robotable.ricochet.solver.cache import CACHE
from robotable.ricochet.solver.kernels.layout import Batch, Work, structure_of
from robotable.ricochet.solver.memory import MB

_KEPT_BYTES = 128 * MB  # Memory that a search has touched is given back if it is more than this.


def _compile() -> Compiled:
    from robotable.ricochet.solver.kernels.build import compile_advance  # Imports Numba.

    return compile_advance()


_ADVANCE = MachineCode(CACHE, "advance", _compile)
_WORK, _BATCH = structure_of(Work), structure_of(Batch)


class Workspace:
    """For one search at a time. The system only provides the pages that it touches."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._pages = pages = _reserve(size)
        self._arena = ctypes.c_char.from_buffer(pages)
        self.work = _record(_WORK)
        self.work.words = len(pages) // 8
        self.given = memoryview(self.work).cast("B")
        self.route = self.given[_WORK.route.offset :]
        self.batch, self.advance = self.for_thread()

    def prefer_huge_pages(self) -> None:
        """They speed a long search, but clearing a few takes longer than a short one does."""
        if sys.platform == "linux":
            with suppress(OSError):
                self._pages.madvise(mmap.MADV_HUGEPAGE)

    def for_thread(self) -> tuple[Any, Callable[[], None]]:
        """A `Batch`, and the function that runs `search.advance` with it."""
        batch = _record(_BATCH)
        return batch, _ADVANCE.bound_to(self.work, batch, self._arena)


def _record(structure: Any) -> Any:
    return structure.from_buffer(_pages(ctypes.sizeof(structure)))


def _pages(size: int) -> mmap.mmap:
    return mmap.mmap(-1, size, access=mmap.ACCESS_DEFAULT if sys.platform == "win32" else mmap.ACCESS_COPY)


def _reserve(size: int) -> mmap.mmap:
    """As much of `size` as the system grants."""
    while True:
        try:
            return _pages(size - size % mmap.PAGESIZE)
        except OSError:
            if size <= MB:
                raise
            size //= 2


# Each thread keeps its last workspace, since fresh pages cost more than an everyday puzzle does.
_spare = threading.local()


def take_workspace(size: int) -> Workspace:
    workspace: Workspace | None = vars(_spare).pop("workspace", None)
    return workspace if workspace and workspace.size == size else Workspace(size)


def give_back(workspace: Workspace) -> None:
    if workspace.batch.bytes_used <= _KEPT_BYTES:
        _spare.workspace = workspace
