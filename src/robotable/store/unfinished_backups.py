"""Where a backup is written before it gets its name."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from robotable.store.sqlite_file import PRIVATE, holding

_PREFIX = "robotable-unfinished-backup-"  # Not hidden: it may be large, and a kill leaves it behind.
_LEFTOVERS = (f"{_PREFIX}*", ".robotable-*")  # Version 0.2 left the second kind.
_DRAFT = "backup.sqlite"


@contextmanager
def draft_in(parent: Path) -> Iterator[Path]:
    """An empty private file, which is deleted afterwards unless it has been moved."""
    _delete_leftovers(parent)
    with TemporaryDirectory(dir=parent, prefix=_PREFIX) as folder, holding(Path(folder, "lock"), 0):
        (draft := Path(folder, _DRAFT)).touch(PRIVATE)
        yield draft


def _delete_leftovers(parent: Path) -> None:
    for folder in (folder for pattern in _LEFTOVERS for folder in parent.glob(pattern)):
        with suppress(OSError):  # Its backup is still running, or is another user's.
            if not folder.is_symlink() and (folder / _DRAFT).is_file():
                with holding(folder / "lock", 0):
                    (folder / _DRAFT).unlink()
                shutil.rmtree(folder)
