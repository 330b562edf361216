"""What worker processes need from the system: cores, signals, garbage collection and their parent's life."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A worker started in here inherits the thread's mask, so Ctrl-C cannot catch it while it imports."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # First, because starting it clears the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def imports_frozen() -> Iterator[None]:
    """If the block imports modules, spare later garbage collections from visiting their objects.

    With Numba loaded, a full collection would stop one of a bot's decisions for about 70 ms.
    """
    modules = len(sys.modules)
    yield
    if len(sys.modules) > modules:
        gc.collect()
        gc.freeze()


def follow_parent() -> None:
    """Leave Ctrl-C to the parent, and exit when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
