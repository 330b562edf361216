"""Where the compiled kernels are kept. Asking does not import Numba."""

import hashlib
import platform
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

_LOCK_SECONDS = 180  # A process that holds the lock for longer has probably been suspended.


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


@contextmanager
def compile_lock() -> Iterator[None]:
    """Lets one process compile, while the others wait and then load what it has saved.

    If the lock cannot be had, as in a folder that cannot be written, the process goes on without it.
    """
    with ExitStack() as held:
        if not is_compiled():
            from filelock import FileLock  # Slow to import, and seldom needed.

            with suppress(OSError):  # A timeout is one too.
                folder().mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(folder() / f"{stamp()}.lock", timeout=_LOCK_SECONDS))
        yield
