"""Private: the compiled model of whole turns. See docs/reference/simulator.md.

Importing this package loads neither NumPy nor Numba. Importing `engine` compiles the kernels, or loads them.
"""

from importlib import import_module

from robotable.rally.simulator.cache import CACHE

is_compiled = CACHE.is_compiled


def warm_up() -> None:
    """Compile the kernels, or load them from the cache. Otherwise their first use does."""
    import_module("robotable.rally.simulator.engine")
