"""What both environments share: checks of their arguments, and rendering."""

from operator import index
from typing import Any

from robotable.core.errors import BadInput, require_known


def checked_render_mode(mode: str | None, metadata: dict[str, Any]) -> str | None:
    if mode is not None:
        require_known("render_mode", mode, metadata["render_modes"])
    return mode


def checked_number(action: Any, count: int) -> int:
    try:
        if 0 <= (number := index(action)) < count:
            return number
    except TypeError:
        pass
    raise BadInput(f"the action is {action!r}; give a whole number from 0 to {count - 1}")


def rendered(subject: Any, mode: str | None) -> str | None:
    if mode == "human":
        print(subject)
    return str(subject) if mode == "ansi" else subject._repr_svg_() if mode == "svg" else None
