"""Forks servers and their workers from a process that has imported their modules and loaded the kernels.

That is most of the cost of starting either.
"""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
from contextlib import chdir
from functools import cache, partial
from multiprocessing import forkserver
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

_CAN_FORK = sys.platform != "win32"
_CONTEXT = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")
_CONTEXT.set_forkserver_preload([__name__, "tests.kit.preloaded"])
_STARTING = Lock()


@cache
def _start_forkserver():
    with chdir(Path(__file__).parents[2]):  # Elsewhere it would not find its modules, and skip them.
        forkserver.ensure_running()


def forked_process(*, target, args, daemon, log=None):
    """A `Process` with this one's environment. With `log`, it prints to that file."""
    if _CAN_FORK and not multiprocessing.parent_process():
        with _STARTING:
            _start_forkserver()
    return _CONTEXT.Process(target=_enter, args=(target, args, {**os.environ}, log), daemon=daemon)


def _enter(target, arguments, environment, log):
    multiprocessing.current_process().daemon = False  # Or it could not start workers.
    os.environ.clear()
    os.environ.update(environment)
    if _CAN_FORK:
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
        # Its own workers come from the process that it came from. Python would start another for them.
        forkserver._forkserver.ensure_running = lambda: None
    if log:
        with log.open("ab") as output:
            for stream in (sys.stdout, sys.stderr):
                os.dup2(output.fileno(), stream.fileno())
    target(*arguments)


def output_of_python(*arguments, folder):
    """What `python SCRIPT ...` or `python -m MODULE ...` prints in that folder. It must succeed."""
    with TemporaryDirectory() as scratch:
        log = Path(scratch, "output")
        process = forked_process(target=_run_python, args=(arguments, folder), daemon=True, log=log)
        process.start()
        process.join()
        assert process.exitcode == 0, log.read_text("utf-8")
        return log.read_text("utf-8")


def _run_python(arguments, folder):
    os.chdir(folder)
    as_module = arguments[0] == "-m"
    sys.argv[:] = arguments[1:] if as_module else arguments
    sys.path.insert(0, str(folder if as_module else (folder / arguments[0]).parent))
    (runpy.run_module if as_module else runpy.run_path)(sys.argv[0], run_name="__main__")


def _run_command(arguments, log, web):
    from robotable.cli import main
    from robotable.core.worker_pool import WorkerPool

    WorkerPool.new_process = staticmethod(partial(forked_process, log=log))
    if web:
        _serve_copy(web)
    sys.argv[1:] = arguments
    main()


def _serve_copy(web):
    """The copy never changes, so a browser need not ask for its files again."""
    from robotable.server import pages

    class KeptFiles(pages._Files):
        async def get_response(self, path, scope):
            response = await super().get_response(path, scope)
            response.headers["Cache-Control"] = "max-age=3600"
            return response

    pages.WEB, pages._Files = web, KeptFiles


class Forked:
    """Has the methods of `Popen` that tests use. `web` is a folder to serve in place of the client."""

    def __init__(self, arguments, log, web=None):
        self._arguments = arguments
        self._process = forked_process(target=_run_command, args=(arguments, log, web), daemon=True, log=log)
        self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._arguments, timeout)
        return self.returncode
