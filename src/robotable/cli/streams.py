"""A command's output, and its failures: each ends in one line, and never in a traceback."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, TextIO

from robotable.core.errors import RobotableError
from robotable.core.reading import printable


class _OutputFailed(SystemExit):
    """No handler of other errors may take this for a fault in the command's own work."""

    def __init__(self, error: OSError) -> None:
        super().__init__(1)
        self.error = error


def _nowhere() -> TextIO:
    return Path(os.devnull).open("w", encoding="utf-8")


class _Stream:
    """Standard output or error. Once a write has failed, the rest is thrown away."""

    def __init__(self, stream: TextIO | None, *, essential: bool) -> None:
        """`stream` is None if it was closed at the start. Losing an `essential` one ends the command."""
        self._stream, self._essential = stream or _nowhere(), essential
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._watched():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Or Python would try to write what is left when it exits, and print that failure too.
            with _nowhere() as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if self._essential:
                raise _OutputFailed(error) from None


def _fail(message: str, status: int) -> NoReturn:
    print(f"robotable: {printable(message)}", file=sys.stderr)
    sys.exit(status)


@contextmanager
def reporting_failures() -> Iterator[None]:
    """Run a command. Bad input ends it with status 2, and a lack of memory or of an output with 1."""
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = _Stream(sys.stdout, essential=True), _Stream(sys.stderr, essential=False)
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except RobotableError as error:
        _fail(error.message, 2)
    except MemoryError:
        _fail("there is not enough memory for this; if the file is long, split it", 1)
    except _OutputFailed as failure:
        if isinstance(failure.error, BrokenPipeError):  # The reader has seen enough, as `head` does.
            raise
        _fail(f"the output cannot be written: {failure.error.strerror}", 1)
    finally:
        sys.stderr.flush()
        sys.stdout, sys.stderr = streams
