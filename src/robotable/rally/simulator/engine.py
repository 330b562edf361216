"""The kernels that Python calls. Importing this module compiles them, or loads them from the cache.

They do not check their arguments, so they are called only from this package.
"""

import logging

import numpy as np

from robotable.core.kernels import entry_point
from robotable.rally.simulator.cache import CACHE
from robotable.rally.simulator.kernels import batches
from robotable.rally.simulator.layout import FLOOR, STATE

if not CACHE.is_compiled():
    logging.getLogger(__name__).warning("Compiling the RoboRally simulator, this once.")

_FLOORS, _STATES = np.empty(0, FLOOR), np.empty(0, STATE)

advance = entry_point(CACHE, batches.advance, _FLOORS, _STATES, 0)
enter = entry_point(CACHE, batches.enter, _FLOORS, _STATES, np.empty(0, np.int16), 0, 0)
chart_moves = entry_point(CACHE, batches.chart_moves, _FLOORS, _STATES, np.empty((0, 0), np.int16))
