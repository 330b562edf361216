"""How much memory a search may take."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

MB = 1 << 20
_PROCESS_MB = 150  # Python, NumPy, Numba and the loaded kernels.
_SMALLEST_MB = 1
_LARGEST_MB = 32_000  # The frontier counts 8-byte words in 32 bits.
_ASSUMED_MACHINE_MB = 8192


@lru_cache
def arena_bytes(memory_limit: float | None) -> int:
    """What a limit on the whole process leaves for one search's tables and positions."""
    machine = _machine_mb()
    limit = machine / 4 if memory_limit is None else min(memory_limit, machine)
    return int(min(max(limit - _PROCESS_MB, limit / 4, _SMALLEST_MB), _LARGEST_MB) * MB)


def _machine_mb() -> int:
    """The machine's memory, or the container's if that is less. Windows tells neither."""
    sizes = []
    with suppress(AttributeError, ValueError, OSError):
        sizes.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MB)
    with suppress(ValueError, OSError):
        sizes.append(int(Path("/sys/fs/cgroup/memory.max").read_text()) // MB)
    return min((size for size in sizes if size > 0), default=_ASSUMED_MACHINE_MB)
