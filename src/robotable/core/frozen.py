"""Changed copies of frozen dataclasses, for the states that every action copies."""

from typing import Any, TypeVar

T = TypeVar("T")


def changed(original: T, changes: dict[str, Any]) -> T:
    """Like `dataclasses.replace` at a tenth of its cost. Not for a class that checks or caches anything."""
    fields = vars(original) | changes
    if len(fields) != len(vars(original)):
        raise TypeError(f"{type(original).__name__} lacks one of {', '.join(changes)}")
    copy = object.__new__(type(original))
    object.__setattr__(copy, "__dict__", fields)
    return copy
