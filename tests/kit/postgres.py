"""A throwaway PostgreSQL of the tests' own, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import pytest


def programs():
    """The folder of the newest PostgreSQL that Debian has installed, if any."""
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in found), key=lambda path: float(path.parent.name), default=None)


class Postgres:
    """`with Postgres() as postgres:` makes and removes it."""

    def __init__(self):
        self._names = (f"test{number}" for number in count())
        self._user = "postgres" if os.geteuid() == 0 else None  # It will not run as root.
        self.folder = Path(tempfile.mkdtemp(prefix="robotable-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        try:
            self._run("initdb", "--username=robotable", "--auth=trust", "-EUTF8", "--no-locale", "--no-sync")
            return self.start()
        except BaseException:
            shutil.rmtree(self.folder)
            raise

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        # Its processes get killed, but never the machine, so it need not flush.
        settings = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", settings)
        return self

    def crash(self):
        """It stops without a checkpoint, and must recover from its log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql+psycopg://robotable@127.0.0.1:{self.port}/{name}"

    def create(self, options=""):
        """The URL of a new, empty database."""
        name = next(self._names)
        sql(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)


def sql(url, statement):
    """The rows, if any, of a statement on either kind of database."""
    import sqlalchemy as sa

    with sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT").connect() as connection:
        result = connection.execute(sa.text(statement))
        return result.all() if result.returns_rows else None


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A new database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tables.sqlite'}"
    return request.getfixturevalue("postgres").create()
