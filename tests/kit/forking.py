"""Forks servers and their workers from a process that has imported their modules and loaded the kernels.

That is most of the cost of starting either.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial
from multiprocessing import forkserver

_CAN_FORK = sys.platform != "win32"
_CONTEXT = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")
_CONTEXT.set_forkserver_preload([__name__, "tests.kit.preloaded"])


def forked_process(*, target, args, daemon, log=None):
    """A `Process` with this one's environment. With `log`, it prints to that file."""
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


def _run_command(arguments, log, web):
    from robotable.cli import main
    from robotable.core.worker_pool import WorkerPool
    from robotable.server import pages

    WorkerPool.new_process = staticmethod(partial(forked_process, log=log))
    pages.WEB = web or pages.WEB
    sys.argv[1:] = arguments
    main()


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
