"""A refusal as the text that the store keeps, so that a repeated action gets its first reply."""

import json

from robotable.core.errors import Refusal, RobotableError
from robotable.tables.errors import Forbidden, NotFound

REMEMBERED = 200  # For each table.
_KINDS = {"refused": Refusal, "forbidden": Forbidden, "missing": NotFound}


def as_text(error: RobotableError) -> str | None:
    """The text to store, or None if the same action might succeed when it is sent again."""
    kinds = [name for name, kind in _KINDS.items() if isinstance(error, kind)]
    return json.dumps([kinds[0], error.code, error.message, error.params]) if kinds else None


def from_text(text: str) -> RobotableError:
    kind, code, message, *params = json.loads(text)  # Those that 0.2 stored have no parameters.
    return _KINDS[kind](code, message, **dict(*params))
