"""What both environments share: checks of their arguments, and rendering."""

from math import inf
from numbers import Integral
from operator import index
from typing import Any
from xml.etree import ElementTree

from robotable.core.errors import BadInput, require_known

RENDER_MODES = ["ansi", "human", "svg", "rgb_array"]


def checked_render_mode(mode: str | None, metadata: dict[str, Any]) -> str | None:
    if mode is not None:
        require_known("render_mode", mode, metadata["render_modes"])
    return mode


def checked_count(name: str, count: Any, least: int = 1, most: int | None = None) -> int:
    if (
        isinstance(count, Integral)
        and not isinstance(count, bool)
        and least <= int(count) <= (inf if most is None else most)
    ):
        return int(count)
    wanted = f"above {least - 1}" if most is None else f"from {least} to {most}"
    raise BadInput(f"{name} is {count!r}; give a whole number {wanted}")


def checked_number(action: Any, count: int) -> int:
    try:
        if 0 <= (number := index(action)) < count:
            return number
    except TypeError:
        pass
    raise BadInput(f"the action is {action!r}; give a whole number from 0 to {count - 1}")


def rendered(subject: Any, mode: str | None, size: tuple[int, int] | None = None) -> Any:
    """`size` is the width and height of an `rgb_array`. By default it is the picture's own."""
    if mode == "rgb_array":
        from robotable.envs.pixels import pixels  # Loads pygame.

        return pixels(subject._repr_svg_(), size)
    if mode == "human":
        print(subject)
    return str(subject) if mode == "ansi" else subject._repr_svg_() if mode == "svg" else None


def picture_size(subject: Any) -> tuple[int, int]:
    picture = ElementTree.fromstring(subject._repr_svg_())
    return int(picture.attrib["width"]), int(picture.attrib["height"])
