"""What both environments check."""

from operator import index
from typing import Any

from robotable.core.errors import BadInput


def checked_render_mode(mode: str | None, metadata: dict[str, Any]) -> str | None:
    if mode is not None and mode not in metadata["render_modes"]:
        raise BadInput(f"there is no render_mode {mode!r}; choose from {', '.join(metadata['render_modes'])}")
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
