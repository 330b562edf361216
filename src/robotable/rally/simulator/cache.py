"""Where the simulator's compiled kernels are kept. Asking does not import Numba."""

from pathlib import Path

from robotable.core.kernel_cache import KernelCache

_HERE = Path(__file__).parent
# What a cache of kernels that call the simulator's must list too.
SOURCES = (
    _HERE / "kernels",
    _HERE / "layout.py",
    *(_HERE.parent / "board" / f"{name}.py" for name in ("cards", "elements", "movement", "robot")),
    _HERE.parent / "turn" / "cleanup.py",
)
CACHE = KernelCache("simulator", SOURCES, entries=("advance", "enter", "chart_moves"))
