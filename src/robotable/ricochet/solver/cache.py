"""Where the solver's compiled kernels are kept. Asking does not import Numba."""

from pathlib import Path

from robotable.core.kernel_cache import KernelCache

CACHE = KernelCache("solver", (Path(__file__).with_name("kernels"),), entries=("advance",))
is_compiled = CACHE.is_compiled
