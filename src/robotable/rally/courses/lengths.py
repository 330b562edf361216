"""How long games on the shipped courses take, as benchmarks/course_length.py has measured it."""

import json
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files

from robotable.rally.board.course import Course

FILE = "lengths.json"
_ORDERED = ("width", "height", "flags", "docks")
_NOT_LAYOUT = ("name", "about", "boards")


@dataclass(frozen=True)
class Length:
    """The median game of a series between medium bots."""

    variant: str
    players: int
    games: int
    turns: float
    minutes: int


def fingerprint(course: Course) -> str:
    """Changes with the course's layout, and not with its words or the order of its file's lines."""
    parts = {part.name: getattr(course, part.name) for part in fields(course) if part.name not in _NOT_LAYOUT}
    layout = {name: value if name in _ORDERED else sorted(value) for name, value in parts.items() if value}
    return sha256(json.dumps(layout, sort_keys=True).encode()).hexdigest()[:16]


@cache
def _measured() -> dict[str, tuple[Length, ...]]:
    entries = json.loads(files(__package__).joinpath(FILE).read_text("utf-8")).values()
    return {entry["layout"]: tuple(Length(**row) for row in entry["lengths"]) for entry in entries}


@lru_cache(maxsize=256)
def lengths(course: Course) -> tuple[Length, ...]:
    """Empty for a layout that has not been measured."""
    return _measured().get(fingerprint(course), ())
