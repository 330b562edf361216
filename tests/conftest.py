import gc
import os
import signal
import sys

import pytest

from tests.kit.postgres import database_url, postgres
from tests.kit.tiers import tier_of

__all__ = ["database_url", "postgres"]


def pytest_sessionstart():
    """On a cold cache, the first test with a RoboRally bot would spend its time on the compiler."""
    from robotable.rally import simulator  # Only now, so that its bytecode is kept.

    if not simulator.is_compiled():
        simulator.warm_up()


def pytest_configure():
    # Even under PYTHONDONTWRITEBYTECODE, or each process that a test starts would compile the package again.
    sys.dont_write_bytecode = False
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads spin when it is imported.
    gc.set_threshold(50_000)
    # Under nohup, the servers that tests start would ignore SIGHUP too. They do not inherit a handler.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)


def pytest_collection_finish():
    gc.freeze()  # Modules and tests are never garbage, so no collection need visit them.


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses by the markers.
def pytest_collection_modifyitems(items):
    for item in items:
        if tier := tier_of(item):
            item.add_marker(tier)
