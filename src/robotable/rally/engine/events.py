"""What happens in a race. Events carry their results, so that a replay is drawn without the rules."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from robotable.core.fields import Seat
from robotable.core.game import Event, Finished
from robotable.core.grid import Cell, Direction
from robotable.rally.board.cards import EMPTY, REGISTERS, OptionId
from robotable.rally.board.course import MAX_SIDE, Area, Course
from robotable.rally.board.floor import Machine
from robotable.rally.board.lasers import Hit
from robotable.rally.board.robot import Held, Pair, Robot
from robotable.rally.engine.actions import Switches, VariantName

Condition = Literal["running", "down", "destroyed", "out", "finished"]
Face = int | Literal["hidden", "open"] | None
Few = Annotated[int, Field(ge=0, le=99)]
_FIVE = Field(min_length=REGISTERS, max_length=REGISTERS)


@dataclass(frozen=True)
class Fitted:
    """What everyone can see of an option card that a robot holds. `card` is None if it is face down."""

    card: OptionId | None
    left: Few | None
    stored: bool
    on: bool


def fitted(held: Held) -> Fitted:
    """As its owner sees it."""
    return Fitted(held.card, held.left, bool(held.stored), held.on)


_FACE_DOWN = Fitted(None, None, stored=False, on=False)


@dataclass(frozen=True)
class RobotView:
    """What everyone can see of a robot."""

    seat: Seat
    at: Cell
    facing: Direction
    archive: Cell
    condition: Condition
    damage: Few
    lives: Few
    flags: Few
    place: Few
    announced: bool
    locked: Few
    registers: Annotated[tuple[Face, ...], _FIVE]
    locks: Annotated[tuple[bool, ...], _FIVE] = (False,) * REGISTERS
    pairs: Annotated[tuple[Pair | None, ...], _FIVE] = EMPTY
    options: Annotated[tuple[Fitted, ...], Field(max_length=26)] = ()
    controller: Seat | None = None
    played: Annotated[tuple[int | None, ...], _FIVE] = EMPTY


RobotViews = Annotated[tuple[RobotView, ...], Field(max_length=12)]


def _condition(robot: Robot) -> Condition:
    if robot.place:
        return "finished"
    if robot.wreck:
        return "destroyed" if robot.lives else "out"
    return "down" if robot.down else "running"


def _face(robot: Robot, register: int, programmed: bool) -> Face:
    card = robot.registers[register]
    if register in robot.face_up and card:
        return card
    if not programmed or not robot.running:  # H3: until everyone is done, even "open" is a secret.
        return None
    return "hidden" if card else None if register in robot.locks else "open"


def figure(seat: int, robot: Robot, *, programmed: bool) -> RobotView:
    locks = robot.locks
    return RobotView(
        seat=seat,
        at=robot.at,
        facing=robot.facing,
        archive=robot.archive,
        condition=_condition(robot),
        damage=robot.damage,
        lives=robot.lives,
        flags=robot.flags,
        place=robot.place,
        announced=robot.announced,
        locked=len(locks),
        registers=tuple(_face(robot, register, programmed) for register in range(REGISTERS)),
        locks=tuple(register in locks for register in range(REGISTERS)),
        pairs=tuple(pair if register in robot.face_up else None for register, pair in enumerate(robot.pairs)),
        options=tuple(_FACE_DOWN if held.secret else fitted(held) for held in robot.options),
        controller=robot.controller,
        played=robot.played,
    )


@dataclass(frozen=True)
class Shift:
    """A change to the course. `floor` is all of it but the flags, if more than they have changed."""

    flags: Annotated[tuple[Cell, ...], Field(max_length=MAX_SIDE**2)]
    floor: Course | None = None
    board: Area | None = None  # The one that has turned.


@dataclass(frozen=True)
class Started(Event):
    course: Course
    variant: VariantName
    robots: RobotViews
    variants: Switches = field(default_factory=dict)
    type: Literal["started"] = "started"


@dataclass(frozen=True)
class TurnBegan(Event):
    """A key frame: with the course, it is all that is needed to draw what follows."""

    turn: int
    robots: RobotViews
    flop: Annotated[tuple[int, ...], Field(max_length=4)]
    button: Seat | None
    shift: Shift | None = None  # From the course as printed.
    type: Literal["turn"] = "turn"


@dataclass(frozen=True)
class Dealt(Event):
    seat: Seat
    hand: tuple[int, ...]
    type: Literal["dealt"] = "dealt"

    @property
    def audience(self) -> int:
        return self.seat


@dataclass(frozen=True)
class Loaded(Event):
    """A player's own final program, which the next view may already have left behind."""

    seat: Seat
    registers: tuple[int | None, ...]
    type: Literal["loaded"] = "loaded"

    @property
    def audience(self) -> int:
        return self.seat


BeatType = (
    Literal["timed_out", "programmed", "announced", "reveal", "button", "declared"]
    | Literal["card", "flop_card", "trump_card"]
    | Machine
    | Literal["lasers", "locks", "touch", "early_flag"]
    | Literal["repairs", "cleared", "woke", "reentered", "withdrew", "restored"]
    | Literal["option", "option_drawn", "option_lost", "armour", "stored"]
    | Literal["copied", "drove_on", "rammed", "shoved", "scrambled", "controlled"]
    | Literal["shove_blocked", "shove_cancelled", "released"]  # "released" is only in older logs and replays.
    | Literal["option_shown", "rotated", "tails", "jammed", "uncovered", "flags_back", "scrapped", "capped"]
)


@dataclass(frozen=True)
class Drive:
    """What came of running a card. `heading` and `turn` are in quarter turns clockwise."""

    steps: Few  # How far the robot set out to go,
    cells: Few  # and how far it went.
    heading: Annotated[int, Field(ge=-1, le=2)]
    turn: Annotated[int, Field(ge=-1, le=2)]
    pushed: Annotated[tuple[Seat, ...], Field(max_length=12)]
    stopped_by: Seat | Literal["wall"] | None  # A robot stops it only if a wall is behind that robot.
    options: Annotated[tuple[OptionId, ...], Field(max_length=2)]  # Those that changed the card.


@dataclass(frozen=True)
class Beat(Event):
    """One moment of playback. `robots` are those that it changed; `register` counts from 1."""

    type: BeatType
    seconds: Annotated[float, Field(ge=0, le=10)]
    register: Annotated[int, Field(ge=0, le=REGISTERS)]
    robots: RobotViews
    seat: Seat | None = None
    card: int | None = None
    hits: tuple[Hit, ...] = ()
    option: OptionId | None = None
    shift: Shift | None = None
    drive: Drive | None = None


PublicEvent = Started | TurnBegan | Beat | Finished
