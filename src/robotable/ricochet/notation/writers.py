"""The formats that puzzles can be written in."""

from collections.abc import Callable
from typing import Literal

from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.drawing import to_drawing
from robotable.ricochet.notation.dump import to_dump
from robotable.ricochet.notation.records import to_json
from robotable.ricochet.puzzle import Puzzle

Format = Literal["json", "code", "drawing", "dump"]
WRITERS: dict[Format, Callable[[Puzzle], str]] = {
    "json": to_json,
    "code": to_code,
    "drawing": to_drawing,
    "dump": to_dump,
}
