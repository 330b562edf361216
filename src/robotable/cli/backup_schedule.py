"""The backups that `robotable serve --backup-dir` makes."""

import hashlib
import logging
import math
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread

from filelock import Timeout

from robotable.cli.database import DATABASE_VARIABLE
from robotable.core.errors import BadInput
from robotable.store.opening import location, parse_url
from robotable.store.sqlite_file import holding, in_memory

_CHECK_SECONDS = 60
_RETRY_SECONDS = 10 * 60
_LONGEST_HOURS = 365 * 24

_log = logging.getLogger(__name__)


class BackupSchedule:
    """The files in the folder are all that it remembers, so restarts and other servers keep one schedule."""

    def __init__(self, db: str, folder: Path, hours: float, keep: int) -> None:
        if math.isnan(hours) or not 0 < hours <= _LONGEST_HOURS:
            raise BadInput(f"--backup-hours: expected a number above 0, and at most {_LONGEST_HOURS}")
        if in_memory(url := parse_url(db)):
            raise BadInput("--backup-dir: a database that is in memory cannot be backed up")
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
        except OSError as error:
            raise BadInput(f"cannot hold backups: {error.strerror}", str(folder)) from None
        self._db, self._folder, self._keep = db, folder.resolve(), keep
        self._interval = max(timedelta(hours=hours), timedelta(seconds=1))  # Names count whole seconds.
        # The mark keeps it from deleting the backups of another database, or those made by hand.
        mark = hashlib.sha256(location(url).encode(errors="replace")).hexdigest()[:6]
        self._names = f"robotable-scheduled-{mark}-%Y%m%d-%H%M%S.sqlite"
        self._stopping = Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        thread = Thread(target=self._keep_backing_up, name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping.set()
            thread.join()

    def _keep_backing_up(self) -> None:
        seconds = 0.0
        while not self._stopping.wait(seconds):
            seconds = _CHECK_SECONDS
            try:
                self.back_up_if_due(datetime.now(UTC))
            except OSError as error:
                if not self._stopping.is_set():
                    _log.error("The scheduled backup failed, and will be tried again: %s", error)
                seconds = _RETRY_SECONDS
            seconds = min(seconds, self._interval.total_seconds())

    def back_up_if_due(self, now: datetime) -> None:
        """Old backups are deleted only once a new one is whole."""
        # If the lock is held, another server is making this backup.
        with suppress(Timeout), holding(self._folder / "robotable-backups.lock", 0):
            earlier = self._backups()
            if any(timedelta() <= now - made < self._interval for made, _ in earlier):
                return
            self._write(self._folder / now.strftime(self._names))
            for _, file in earlier[self._keep - 1 :]:
                if not Path(f"{file}-wal").exists():  # Otherwise a server has been started on it.
                    file.unlink(missing_ok=True)

    def _backups(self) -> list[tuple[datetime, Path]]:
        """Each with the time in its name, newest first."""
        found = []
        for file in self._folder.iterdir():
            with suppress(ValueError):
                found.append((datetime.strptime(file.name, self._names).replace(tzinfo=UTC), file))
        return sorted(found, reverse=True)

    def _write(self, file: Path) -> None:
        """In a process of its own, so that copying rows takes no time from the tables."""
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "robotable", "backup", str(file)],
            env={**os.environ, DATABASE_VARIABLE: self._db},  # A URL may hold a password.
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        ) as process:
            while process.poll() is None:
                if self._stopping.wait(0.1):
                    process.terminate()
                    break
            _, complaint = process.communicate()
        if process.returncode:
            raise OSError(complaint.decode(errors="replace").strip() or f"exit status {process.returncode}")
