"""Private: the compiled model of whole turns. See docs/reference/simulator.md.

Importing this package loads neither NumPy nor Numba. Importing `engine` compiles the kernels, or loads them.
"""

from importlib import import_module

from robotable.core.game import Cancelled, Job
from robotable.core.lanes import COMPILING
from robotable.rally.simulator.cache import CACHE

_found: set[str] = set()  # The builds that have been seen in the cache. Looking again would slow each turn.


def is_compiled() -> bool:
    if CACHE.stamp not in _found and CACHE.is_compiled():
        _found.add(CACHE.stamp)
    return CACHE.stamp in _found


def warm_up(cancelled: Cancelled | None = None) -> None:
    """Compile the kernels, or load them from the cache. Otherwise their first use does."""
    import_module("robotable.rally.simulator.engine")


def compiling_job() -> Job | None:
    """What a server must do before bots can decide in time, if anything."""
    return None if is_compiled() else Job("warm-up", warm_up, lane=COMPILING, before_bots=True)
