"""Writing the files that a command is asked for."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from robotable.core.errors import BadInput


def require_writable(path: Path, flag: str) -> None:
    """Before the work, so that a slip of the finger does not cost a long run."""
    try:
        if path.is_dir() or not path.parent.is_dir():
            raise BadInput(
                f"cannot be written: {flag} needs the name of a file in a folder that exists", str(path)
            )
    except OSError as error:
        raise _unwritable(path, error) from None


def require_distinct(outputs: Iterable[Path], input_name: str, flag: str, what: str) -> None:
    """Refuse to write over the input, whether by its name, through a link, or as the file behind `-`."""
    try:
        source = os.fstat(sys.stdin.fileno()) if input_name == "-" else Path(input_name).stat()
    except OSError:  # The input is no file.
        return
    for output in outputs:
        with suppress(OSError):  # Most do not exist yet.
            if output.is_file() and os.path.samestat(source, output.stat()):
                raise BadInput(f"{flag} would overwrite the {what}", str(output))


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, "utf-8")
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> BadInput:
    return BadInput(f"cannot be written: {error.strerror}", str(path))
