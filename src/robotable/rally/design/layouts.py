"""Laying out shipped boards and flags at random, so that the checker has nothing to say of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Literal

from pydantic import Field, StrictInt

from robotable.core.grid import Cell, Direction
from robotable.core.reading import Message
from robotable.rally.board.course import BOARD_SIDE, Course
from robotable.rally.board.distance import distance
from robotable.rally.board.robot import MOST_ROBOTS
from robotable.rally.courses import read_course, read_draft
from robotable.rally.courses.inspection import advice, inspect_course, scores
from robotable.rally.courses.notation import FORMAT

_SMALL_BAY = 8
_CELLS_A_TURN = 4  # How far bots get on foot, roughly.
_APART = 4  # The fewest cells between two flags.
_LEEWAY = 3  # Cells by which a leg may miss its length.


class Wish(Message):
    """The course that someone wants."""

    players: StrictInt = Field(default=4, ge=2, le=MOST_ROBOTS)
    length: Literal["short", "medium", "long"] = "medium"
    """About 6, 11 or 20 turns."""
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    """A measured difficulty of about 1.7, 2.8 or 4."""
    seed: str | None = Field(default=None, max_length=100)
    """The same wish with the same seed gives the same course."""


@dataclass(frozen=True)
class Length:
    turns: int
    boards: int
    flags: tuple[int, ...]


@dataclass(frozen=True)
class Difficulty:
    measured: float
    boards: tuple[str, ...]
    scores: range  # The checker's, for each flag.


LENGTHS = {"short": Length(6, 1, (2,)), "medium": Length(11, 1, (3, 4)), "long": Length(20, 2, (5, 6))}
DIFFICULTIES = {
    "easy": Difficulty(1.7, ("packing-hall", "warehouse", "press-shop", "gear-train"), range(2)),
    "medium": Difficulty(
        2.8, ("gear-train", "sorting-ring", "bullring", "stamping-mill", "spillway", "speedway"), range(3)
    ),
    "hard": Difficulty(
        4, ("laser-gallery", "catwalks", "speedway", "spillway", "stamping-mill"), range(1, 5)
    ),
}


def _boards(wish: Wish, random: Random) -> list[str]:
    """The lines of a course file, up to its flags."""
    names = random.sample(DIFFICULTIES[wish.difficulty].boards, LENGTHS[wish.length].boards)
    places = [
        f"place {name} at 0,{BOARD_SIDE * row} turned {90 * random.randrange(4)}"
        for row, name in enumerate(names)
    ]
    bay = "bay-8" if wish.players <= _SMALL_BAY else "bay-12"
    return [
        f"format {FORMAT}",
        f"course {names[0].replace('-', ' ').title()} {random.randrange(100, 1000)}",
        "",
        *places,
        f"place {bay} at 0,{BOARD_SIDE * len(names)}",
        "",
    ]


def _flags(floor: Course, wish: Wish, random: Random) -> tuple[Cell, ...] | None:
    """Each about as far from the last as the length asks for. None if one has no place."""
    length, wanted = LENGTHS[wish.length], DIFFICULTIES[wish.difficulty].scores
    count = random.choice(length.flags)
    leg = length.turns * _CELLS_A_TURN * random.uniform(0.8, 1.15) / count
    cells = [
        cell
        for cell in product(range(floor.width), range(BOARD_SIDE * length.boards))
        if not (floor.deadly(cell) or cell in floor.belt_exits or cell in floor.sites or floor.beams[cell])
        and scores(floor.with_flags((cell,)))[0] in wanted
    ]
    flags: tuple[Cell, ...] = ()
    for _ in range(count):
        last = floor.with_flags(flags[-1:] or (floor.docks[0][:2],))
        fitting = (
            (*flags, (x, y))
            for x, y in random.sample(cells, len(cells))
            if abs(distance(last, 0, (x, y), Direction.N) - leg) <= _LEEWAY
            and all(abs(x - across) + abs(y - down) >= _APART for across, down in flags)
            and not any(advice(floor.with_flags((*flags, (x, y)))))
        )
        if not (flags := next(fitting, ())):
            return None
    return flags


def layouts(wish: Wish, random: Random) -> Iterator[tuple[str, Course]]:
    """Course files and their courses, without end. None has a fault, or earns any advice."""
    while True:
        lines = _boards(wish, random)
        if flags := _flags(read_draft("\n".join(lines)), wish, random):
            lines += [f"flag {number} at {x},{y}" for number, (x, y) in enumerate(flags, 1)]
            text = "\n".join(lines) + "\n"
            if not inspect_course(course := read_course(text)).faults:
                yield text, course
