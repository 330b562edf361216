"""How long the browser shows each beat at normal speed, and which moves it shows together.

Clocks start only after the playback. None of this affects the rules: cards still run one at a time.
"""

from dataclasses import dataclass

from robotable.core.grid import Cell, between
from robotable.rally.engine.events import BeatType, Drive

_SECONDS: dict[BeatType, float] = {"programmed": 0, "locks": 0, "reveal": 0.5, "lasers": 0.9, "touch": 1.0}
_SECONDS |= {"express": 0.5, "belts": 0.5, "gears": 0.5, "early_flag": 2.0, "repairs": 1.0, "timed_out": 1.0}
_SECONDS |= {
    "button": 0,
    "declared": 0,  # The card that runs next says the same, and Hold 'Em must not drag.
    "cleared": 0,
    "stored": 0.5,
    "option_drawn": 2.0,
    "option_lost": 1.2,
    "armour": 1.2,
}
_SECONDS |= {"rotated": 2.5, "tails": 1.5, "jammed": 2.5, "flags_back": 1.2, "scrapped": 2.0, "capped": 2.0}
_SECONDS |= {"flag_claimed": 1.5, "benched": 1.5, "crowned": 2.5, "not_superbot": 2.0, "removed": 2.0}
_SECONDS |= dict.fromkeys(("flag_taken", "flag_dropped", "flag_lost", "flag_returned", "captured"), 2.0)
_USUAL_SECONDS = 0.7
_WRECK_SECONDS = 1.0
_PLAIN_MOVE_SECONDS = 0.6  # The browser takes 0.45 over the motion, and no sparks or shoves follow it.
_JOINING_SECONDS = 0.1  # What each further move adds to a group, as there is more to take in.

# These take no time, and may come between the moves of a group.
BETWEEN_MOVES: tuple[BeatType, ...] = ("button", "declared")


@dataclass(frozen=True)
class MoveGroup:
    """The moves at the end of the playback so far, which are shown together."""

    starts: float
    cells: tuple[Cell, ...]  # All that their robots start on, cross or end on.


def seconds_of(kind: BeatType, *, wrecked: bool, holdem: bool) -> float:
    """For a beat that is no plain move."""
    if kind == "reveal" and holdem:  # There are few cards to turn up, and they turn as the next beat begins.
        return 0
    return _SECONDS.get(kind, _USUAL_SECONDS) + _WRECK_SECONDS * wrecked


def seconds_of_plain_move(drive: Drive, *, together: bool) -> float:
    if together:
        return _JOINING_SECONDS
    return _USUAL_SECONDS if drive.stopped_by == "wall" else _PLAIN_MOVE_SECONDS


def is_plain(kind: BeatType, drive: Drive) -> bool:
    """Whether a move has met no other robot, and is no trump, copy or use of an option card."""
    met_a_robot = drive.pushed or isinstance(drive.stopped_by, int)
    return kind in ("card", "flop_card") and not met_a_robot and not drive.options


def place_move(
    group: MoveGroup | None, start: Cell, end: Cell, *, now: float, playback_ends: float
) -> tuple[MoveGroup, bool]:
    """The group that a plain move is shown in, and whether that has earlier moves.

    It joins a group whose cells it does not touch, unless screens have already begun to show that.
    """
    path = tuple(between(start, end))
    if group and group.starts >= now and set(path).isdisjoint(group.cells):
        return MoveGroup(group.starts, group.cells + path), True
    return MoveGroup(max(now, playback_ends), path), False
