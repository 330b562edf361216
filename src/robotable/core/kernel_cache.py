"""Where compiled kernels are kept. Asking does not import Numba."""

import hashlib
import platform
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from platformdirs import user_cache_path

_LOCK_SECONDS = 180  # A process that holds the lock for longer has probably been suspended.


@dataclass(frozen=True)
class KernelCache:
    """One set of kernels, in a folder of its own in the user's cache."""

    name: str
    sources: tuple[Path, ...]
    """Every file, or folder of files, whose code or constants are compiled in."""
    entries: tuple[str, ...]
    """The names of the kernels that Python calls."""

    def folder(self) -> Path:
        return user_cache_path("robotable", appauthor=False) / self.name

    @cached_property
    def stamp(self) -> str:
        """A name for this build. Numba alone would miss a change to a kernel in another file."""
        from importlib.metadata import version  # Slow to import, and few commands need it.

        digest = hashlib.sha256(f"{version('numba')} {sys.version} {platform.machine()}".encode())
        for source in (Path(__file__).with_name("kernels.py"), *self.sources):
            for file in sorted(source.glob("*.py")) if source.is_dir() else [source]:
                digest.update(file.read_bytes())
        return digest.hexdigest()[:20]

    def is_compiled(self) -> bool:
        """Whether the cache holds the kernels, so that they only have to be loaded."""
        try:
            files = self.folder().glob(f"{self.stamp}.*")
            held = {file.name.split(".")[1] for file in files if file.suffix in (".nbc", ".code")}
            return held >= set(self.entries)
        except OSError:
            return False

    @contextmanager
    def compile_lock(self) -> Iterator[None]:
        """Lets one process compile, while the others wait and then load what it has saved.

        If the lock cannot be had, as in a folder that cannot be written, the process goes on without it.
        """
        with ExitStack() as held:
            if not self.is_compiled():
                from filelock import FileLock  # Slow to import, and seldom needed.

                with suppress(OSError):  # A timeout is one too.
                    self.folder().mkdir(parents=True, exist_ok=True)
                    held.enter_context(FileLock(self.folder() / f"{self.stamp}.lock", timeout=_LOCK_SECONDS))
            yield
