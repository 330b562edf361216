"""Importing this module compiles the kernels, or loads them from the cache."""

from pathlib import Path

import numpy as np

from robotable.core.kernel_cache import KernelCache
from robotable.core.kernels import dtype_of, entry_point
from robotable.envs.rally_kernels import batches
from robotable.envs.rally_kernels.layout import Settings, Table
from robotable.rally.simulator.cache import SOURCES
from robotable.rally.simulator.layout import FLOOR, STATE

SETTINGS, TABLE = dtype_of(Settings), dtype_of(Table)

_HERE = Path(__file__).parent
_CACHE = KernelCache(
    "rally-environment", (_HERE, _HERE.parent / "rally_steps.py", *SOURCES), entries=("play", "report")
)
_RULES, _RACES = (np.empty(0, SETTINGS), np.empty(0, FLOOR)), (np.empty(0, STATE), np.empty(0, TABLE))
_NUMBERS, _ROWS = np.empty(0, np.int64), np.empty((0, 0), np.int8)
_MAPS = np.empty((0, 0, 0, 0), np.int8)

play = entry_point(_CACHE, batches.play, *_RULES, np.empty(0, STATE), *_RACES, _NUMBERS, _NUMBERS)
report = entry_point(
    _CACHE, batches.report, *_RULES, *_RACES, _NUMBERS, _MAPS, 0, _ROWS, _ROWS, np.empty((0, 0))
)
