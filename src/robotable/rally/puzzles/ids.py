"""A puzzle's id says how to make it: `THEME-GRADE-SEED`, or the date of a daily puzzle."""

import datetime
import re
from contextlib import suppress
from typing import NamedTuple

from robotable.core.randomness import Dice
from robotable.rally.puzzles.themes import THEMES, Grade

SEED = "[0-9A-Za-z]{1,32}"

# From Monday on. Never change this: a day's puzzle is the same in every release.
_WEEK: tuple[tuple[tuple[str, ...], Grade], ...] = (
    (("belts",), "easy"),
    (("pushers",), "medium"),
    (("repairs", "power_down"), "medium"),
    (("brakes", "fourth_gear", "reverse_gear", "crab_legs", "dual_processor"), "medium"),
    (("holdem", "trump"), "medium"),
    (("rival",), "medium"),
    (("belts", "pushers"), "hard"),
)


class Recipe(NamedTuple):
    theme: str
    grade: Grade
    seed: str


def recipe_of(puzzle_id: str) -> Recipe | None:
    """None if no puzzle has this id."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", puzzle_id, re.ASCII):
        with suppress(ValueError):
            themes, grade = _WEEK[datetime.date.fromisoformat(puzzle_id).weekday()]
            return Recipe(Dice(puzzle_id, "theme").choice(themes), grade, puzzle_id)
    for name, theme in THEMES.items():
        for grade in theme.grades:
            if re.fullmatch(f"{name}-{grade}-{SEED}", puzzle_id):
                return Recipe(name, grade, puzzle_id)
    return None
