"""Where the compiled kernels are kept. Asking does not import Numba."""

import hashlib
import platform
import sys
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path


def folder() -> Path:
    return user_cache_path("robotable", appauthor=False) / "solver"


@cache
def stamp() -> str:
    """A name for this build. Numba alone would miss a change to a kernel in another file."""
    from importlib.metadata import version  # Slow to import, and few commands need it.

    digest = hashlib.sha256(f"{version('numba')} {sys.version} {platform.machine()}".encode())
    for source in sorted(Path(__file__).with_name("kernels").glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:20]


def is_compiled() -> bool:
    """Whether the cache holds the kernels, so that `warm_up` only has to load them."""
    try:
        return any(folder().glob(f"{stamp()}.*.nbc"))
    except OSError:
        return False
