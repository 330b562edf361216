"""Runs a `robotable` command in a process forked from one that has the server's modules imported.

Importing them is three quarters of a server's start.
"""

import multiprocessing
import os
import subprocess
import sys

_CONTEXT = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_SERVER = ["robotable.cli", "robotable.server.app", "robotable.server.running"]
_CONTEXT.set_forkserver_preload([__name__, *_SERVER, "psycopg"])  # One that is not installed is skipped.


def _run(arguments, log, environment, web):
    from robotable.cli import main
    from robotable.server import pages

    multiprocessing.current_process().daemon = False  # Or it could not start workers.
    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    pages.WEB = web or pages.WEB
    sys.argv[1:] = arguments
    main()


class Forked:
    """Has the methods of `Popen` that tests use. `web` is a folder to serve in place of the client."""

    def __init__(self, arguments, log, web=None):
        self._arguments = arguments
        self._process = _CONTEXT.Process(target=_run, args=(arguments, log, {**os.environ}, web), daemon=True)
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
