"""The real `robotable serve` in a subprocess, and players who reach it over HTTP."""

import re
import ssl
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import httpx

from tests.kit.forking import Forked

PATIENCE = 90  # Seconds. Only a broken test waits this long, even on a loaded machine.

_ids = count()
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # By default, each client would load every certificate.


def until(condition, seconds=PATIENCE):
    """The first true value that `condition()` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the awaited condition never came true"
        time.sleep(0.02)
    return value


class Server:
    """`with Server(tmp_path / "tables.sqlite") as server:` starts and stops it. `flags` go to `serve`.

    With `database_url` it uses that database, and the path only says where its output goes.
    It is forked with its modules already imported. With `fresh` it is a new Python, as a host's would be.
    `web` is a folder for a forked one to serve in place of the client.
    """

    def __init__(self, database, *flags, database_url=None, fresh=False, web=None):
        self.database = Path(database)
        self.database_url = database_url or f"sqlite:///{database}"
        self.flags = [str(flag) for flag in flags]
        self.wrapper = []  # A command that runs the rest of its arguments.
        self.fresh, self.web = fresh, web
        self.port = 0
        self.process = None
        self.http = None
        self._log = self.database.with_suffix(".log")
        self._log.write_text("")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed on either stream, over all its runs."""
        return self._log.read_text("utf-8", errors="replace")

    def start(self):
        """Returns once it answers. The first start picks a free port, and later ones keep it."""
        earlier = len(self.output)
        self.process = self._launch(
            ["serve", "--port", str(self.port), "--db", self.database_url, *self.flags]
        )

        def announced():
            assert self.process.poll() is None, f"the server exited:\n{self.output}"
            return re.search(r"Open http://127\.0\.0\.1:(\d+)\s", self.output[earlier:])

        try:
            self.port = int(until(announced)[1])
            self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=_NO_TLS)
            self.http.get("/healthz").raise_for_status()
        except BaseException:
            self.kill()
            raise
        return self

    def _launch(self, arguments):
        if not (self.fresh or self.wrapper):
            return Forked(arguments, self._log, self.web)
        command = [*self.wrapper, sys.executable, "-m", "robotable", *arguments]
        with self._log.open("ab") as log:
            return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def kill(self):
        """SIGKILL: it gets no chance to tidy up."""
        self.process.kill()
        self._reap()

    def stop(self):
        """SIGTERM. Does nothing if it is not running."""
        if self.process:
            self.process.terminate()
            try:
                self._reap()
            finally:
                self.process.kill()

    def _reap(self):
        self.process.wait(PATIENCE)
        if self.http:
            self.http.close()


class Player:
    """A seat at a table of `server`, or without a token a spectator."""

    def __init__(self, server, code, seat=None, token=None):
        self.server = server
        self.code = code
        self.seat = seat
        self.token = token

    @classmethod
    def create(cls, server, game="ricochet", name="Ada", **options):
        reply = server.http.post("/api/tables", json={"game": game, "name": name, "options": options})
        return cls(server, **_body(reply, 201))

    @classmethod
    def join(cls, server, code, name):
        return cls(server, **_body(server.http.post(f"/api/tables/{code}/seats", json={"name": name}), 201))

    def request(self, method, path="", **arguments):
        """The raw reply from a path under this table's."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.server.http.request(
            method, f"/api/tables/{self.code}{path}", headers=headers, **arguments
        )

    def send(self, type, **fields):
        """The raw reply to an action, which may be a refusal. It gets a fresh `id` unless given one."""
        return self.request("POST", "/actions", json={"id": f"kit-{next(_ids)}", "type": type, **fields})

    def act(self, type, **fields):
        """The `seq` of an action that must succeed."""
        return _body(self.send(type, **fields), 200)["seq"]

    def look(self):
        """The whole update: `seq`, `status`, `table`, `view` and the rest."""
        return _body(self.request("GET"), 200)

    def view(self):
        """The game's view."""
        return self.look()["view"]


def _body(reply, status):
    assert reply.status_code == status, f"{reply.status_code} {reply.text}"
    return reply.json()
