"""How hard bots find a course. benchmarks/course_difficulty.py stores this for the shipped ones."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from robotable.rally.board.course import Course
from robotable.rally.courses.lengths import fingerprint

FILE = "measures.json"


@dataclass(frozen=True)
class Measure:
    """What races between bots have shown of a course."""

    difficulty: float
    """From 1 to 5. It is 1, and 3 more for each of `lives_lost`."""
    lives_lost: float
    """By an easy bot in ten turns."""
    turns: int | None
    """Of the median race between medium bots. Null if most had no winner."""


@cache
def _stored() -> dict[str, Measure]:
    entries = json.loads(files(__package__).joinpath(FILE).read_text("utf-8")).values()
    return {entry["layout"]: Measure(**entry["measure"]) for entry in entries}


@lru_cache(maxsize=256)
def stored_measure(course: Course) -> Measure | None:
    return _stored().get(fingerprint(course))
