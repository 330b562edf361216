"""Where the simulator's compiled kernels are kept. Asking does not import Numba."""

from pathlib import Path

from robotable.core.kernel_cache import KernelCache

_HERE = Path(__file__).parent
# What a cache of kernels that call the simulator's must list too.
SOURCES = (
    _HERE / "kernels",
    _HERE / "layout.py",
    _HERE / "search_layout.py",
    *(_HERE.parent / "board" / f"{name}.py" for name in ("cards", "elements", "movement", "robot")),
    _HERE.parent / "turn" / "cleanup.py",
)
_ENTRIES = (
    "advance",
    "enter",
    "chart_moves",
    "search_all",
    "load_programs",
    "play_trials",
    "relax",
    "expect_best",
    "look_back",
)
CACHE = KernelCache("simulator", SOURCES, _ENTRIES)
