"""Slow work on a draft, fit for a worker process: checking it, laying it out, and racing bots on it."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from robotable.core.game import Cancelled, Event, Finished
from robotable.core.grid import Cell
from robotable.rally.board.course import Area, Course
from robotable.rally.courses.assembly import MAX_FLAGS
from robotable.rally.courses.inspection import Finding, inspect_course
from robotable.rally.courses.writing import write_course
from robotable.rally.engine.actions import MAX_COURSE_FILE, TableOptions
from robotable.rally.engine.events import Beat
from robotable.rally.game import Rally
from robotable.rally.simulator import warm_up
from robotable.rally.variants.moving_targets import first_cells, riding
from robotable.rally.variants.results import standings, winners
from robotable.rally.variants.rotating_boards import turntables
from robotable.simulation.clock import moments

MOST_TURNS = 40
MOST_SECONDS = 20
RALLY = Rally({})


@dataclass(frozen=True)
class Check:
    """A draft's course file, and what its inspection found."""

    course_file: str
    faults: tuple[Finding, ...]
    advice: tuple[Finding, ...]
    scores: tuple[int, ...]
    difficulty: float


@dataclass(frozen=True)
class MovingParts:
    """Where Moving Targets starts the flags, and the boards that Rotating Boards may turn."""

    flags: tuple[Cell, ...]
    boards: tuple[Area, ...]
    riding: int
    """How many of those flags the belts will move."""


@dataclass(frozen=True)
class Figures:
    """`flags` has each bot's count, and `wrecks` the cell on which each life was lost."""

    turns: int
    winners: tuple[int, ...]
    stopped: bool
    flags: tuple[int, ...]
    wrecks: tuple[Cell, ...]


def check(course: Course, cancelled: Cancelled | None = None) -> Check:
    text, found = write_course(course), inspect_course(course)
    faults = found.faults
    if len(text) > MAX_COURSE_FILE:
        message = f"the file has {len(text)} characters, and a table takes {MAX_COURSE_FILE}"
        faults += (Finding(message, None, "file_too_long", {"length": len(text), "most": MAX_COURSE_FILE}),)
    return Check(text, faults, found.advice, found.scores, found.difficulty)


def moving_parts(course: Course, cancelled: Cancelled | None = None) -> MovingParts:
    """Each flag costs searches of the whole course, so they stay put if there are too many for any race."""
    if len(course.flags) > MAX_FLAGS:
        return MovingParts(course.flags, tuple(turntables(course)), 0)
    flags = first_cells(course)
    return MovingParts(flags, tuple(turntables(course)), riding(course.with_flags(flags)))


def race_bots(
    options: TableOptions, players: int, level: str, seed: str, cancelled: Cancelled
) -> tuple[Figures, list[dict[str, Any]]]:
    """One race and its public events. It is stopped, with no winner, after `MOST_TURNS` or `MOST_SECONDS`."""
    warm_up()
    deadline = time.monotonic() + MOST_SECONDS
    events: list[Event] = []
    for moment in moments(RALLY, options, [RALLY.bots[level]] * players, seed):
        race = moment.state
        events += [event for event in moment.events if event.audience is None]
        if race.turn > MOST_TURNS or time.monotonic() > deadline or cancelled():
            break
    if stopped := RALLY.waiting(race) is not None:
        events.append(Finished((), standings(race), stopped=True))  # A replay opens only if it has an end.
    flags = tuple(race.robots[seat].flags for seat in range(players))
    figures = Figures(min(race.turn, MOST_TURNS), winners(race), stopped, flags, tuple(_wrecks(events)))
    return figures, RALLY.public_events.dump_python(events, mode="json")  # type: ignore[arg-type]


def _wrecks(events: Sequence[Event]) -> Iterator[Cell]:
    wrecked: dict[int, bool] = {}
    for robot in (robot for event in events if isinstance(event, Beat) for robot in event.robots):
        now = robot.condition in ("destroyed", "out")
        if now and not wrecked.get(robot.seat):
            yield robot.at
        wrecked[robot.seat] = now
