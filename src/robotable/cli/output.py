"""Writing the files that a command is asked for."""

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


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, "utf-8")
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> BadInput:
    return BadInput(f"cannot be written: {error.strerror}", str(path))
