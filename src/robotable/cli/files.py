"""Reading the FILE that a command is given."""

import sys
from pathlib import Path

from robotable.core.errors import BadInput
from robotable.core.reading import decode


def read_file(name: str) -> tuple[str, str]:
    """The text of a file, or of standard input for `-`, and what to call it in an error."""
    source = "standard input" if name == "-" else name
    try:
        return decode(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()), source
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}", source) from None
    except BadInput as error:
        raise error.at(source) from None
