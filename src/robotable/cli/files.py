"""Reading the FILE that a command is given."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from robotable.core.errors import BadInput
from robotable.core.reading import decode

_MB = 2**20
MAX_FILE_MB = 256  # Of puzzles or turns: some 300,000 of them. All are checked before the first is answered.


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Says which file any `BadInput` is about."""
    try:
        yield
    except BadInput as error:
        raise error.at(source) from None


def read_file(name: str, most_mb: int = MAX_FILE_MB) -> tuple[str, str]:
    """The text of a file, or of standard input for `-`, and what to call it in an error."""
    source = "standard input" if name == "-" else name
    with naming(source):
        if name == "-" and sys.stdin is None:
            raise BadInput("cannot be read: it is closed")
        try:
            with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
                data = _read_within(file, most_mb)
        except OSError as error:
            raise BadInput(f"cannot be read: {error.strerror}") from None
        return decode(data), source


def _read_within(file: BinaryIO, most_mb: int) -> bytes:
    too_large = BadInput(f"it is larger than the limit of {most_mb} MB")
    with suppress(io.UnsupportedOperation):
        if os.fstat(file.fileno()).st_size > most_mb * _MB:
            raise too_large
    data = io.BytesIO()
    while chunk := file.read(_MB):  # A pipe has no size to ask for, and may never end.
        data.write(chunk)
        if data.tell() > most_mb * _MB:
            raise too_large
        if len(chunk) < _MB:  # At a terminal, reading again would wait for a second Ctrl-D.
            break
    return data.getvalue()
