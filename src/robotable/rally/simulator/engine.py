"""The kernels that Python calls. Importing this module compiles them, or loads them from the cache.

They do not check their arguments, so each has one careful caller.
"""

import logging

import numpy as np
from numpy.typing import DTypeLike

from robotable.core.kernels import entry_point
from robotable.rally.simulator.cache import CACHE
from robotable.rally.simulator.kernels import batches, distances, trials
from robotable.rally.simulator.layout import FLOOR, PAWN, STATE, Array
from robotable.rally.simulator.search_layout import NODE, SEARCH

if not CACHE.is_compiled():
    logging.getLogger(__name__).warning("Compiling the RoboRally simulator, this once.")


def _array(kind: DTypeLike, dimensions: int = 1) -> Array:
    return np.empty((0,) * dimensions, kind)


_RACE = _array(FLOOR), _array(STATE)
_SEARCH = *_RACE, _array(SEARCH), _array(np.float32, 3), _array(np.int16, 3), _array(NODE)
_VALUES, _POSES = _array(np.int32, 2), _array(np.uint16, 2)

advance = entry_point(CACHE, batches.advance, *_RACE, 0)
enter = entry_point(CACHE, batches.enter, *_RACE, _array(np.int16), 0, 0)
chart_moves = entry_point(CACHE, batches.chart_moves, *_RACE, _array(np.int16, 2))
search_all = entry_point(CACHE, trials.search_all, *_SEARCH, 0)
load_programs = entry_point(CACHE, trials.load_programs, _array(PAWN), _array(NODE), _array(np.int64), 0)
play_trials = entry_point(
    CACHE, trials.play_trials, *_SEARCH, _array(PAWN), _array(PAWN, 3), _array(float, 3)
)
relax = entry_point(CACHE, distances.relax, _POSES, _array(float, 2), _array(float))
expect_best = entry_point(CACHE, distances.expect_best, _array(float, 2), _array(float, 2), _array(float))
look_back = entry_point(
    CACHE, distances.look_back, _VALUES, _array(np.int64, 2), _POSES, _VALUES, _array(np.int64), _VALUES
)
