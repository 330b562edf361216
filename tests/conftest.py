import gc
import os
import signal
import subprocess
import sys
from importlib import import_module

import pytest

from tests.kit.postgres import database_url, postgres
from tests.kit.tiers import tier_of

__all__ = ["database_url", "postgres"]


_COMPILED = ("robotable.rally.simulator", "robotable.ricochet.solver")


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """On a cold cache, compile both games' kernels at once, while the workers start and collect."""
    if hasattr(session.config, "workerinput"):
        return
    for name in _COMPILED:
        if not import_module(name).is_compiled():
            compiler = subprocess.Popen([sys.executable, "-c", f"from {name} import warm_up; warm_up()"])
            session.config.add_cleanup(compiler.wait)


@pytest.fixture(scope="session", autouse=True)
def _compiled_kernels():
    """Or the first test with a bot would spend its time on the compiler."""
    for package in map(import_module, _COMPILED):
        if not package.is_compiled():
            package.warm_up()


def pytest_configure():
    # Even under PYTHONDONTWRITEBYTECODE, or each process that a test starts would compile the package again.
    sys.dont_write_bytecode = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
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
