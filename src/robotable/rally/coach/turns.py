"""A game's log, read into turns as one seat saw them. It holds no seed and no secret of another seat."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from robotable.core.game import Event
from robotable.core.grid import Cell
from robotable.rally.board.cards import EMPTY, REGISTERS, Program, with_card
from robotable.rally.board.course import Course
from robotable.rally.coach.report import Upset
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.events import Beat, Dealt, Loaded, PublicEvent, RobotView, Shift, TurnBegan
from robotable.rally.turn.forecast import Ghost

_RUNS_A_CARD = ("card", "flop_card", "trump_card", "copied", "drove_on")
_CLEAN_UP = ("repairs", "cleared")


@dataclass(frozen=True)
class SeatNotice(Event):
    """The part of a table's notice that tells whether a bot is playing."""

    what: str
    seat: int
    type: Literal["notice"] = "notice"


EVENTS: TypeAdapter[list[Any]] = TypeAdapter(
    list[Annotated[PublicEvent | Dealt | Loaded | SeatNotice, Field(discriminator="type")]]
)


@dataclass(frozen=True)
class Entrant:
    """One seat in one race."""

    seat: int
    options: TableOptions
    course: Course  # As it lay at the start.


@dataclass(frozen=True)
class Scene:
    """What the seat could see at one moment."""

    course: Course
    turn: int
    robots: dict[int, RobotView]
    flop: tuple[int, ...]
    button: int | None
    register: int = 0
    acted: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()
    program: Program = EMPTY
    bot: bool = False  # A bot is playing the seat.


@dataclass
class Declaration:
    scene: Scene  # Just before it.
    seat: int
    card: int
    trumpers: list[int] = field(default_factory=list)


@dataclass
class Turn:
    start: Scene
    end: Scene  # Before clean-up.
    dealt: bool = False
    programming: Scene | None = None  # Just before the seat's program was handed in,
    program: Program = EMPTY  # and that program.
    timed_out: bool = False
    declarations: list[Declaration] = field(default_factory=list)
    revealed: dict[int, dict[int, RobotView]] = field(default_factory=dict)  # By register, from 1.
    route: dict[int, Ghost] = field(default_factory=dict)  # Likewise.
    upsets: list[Upset] = field(default_factory=list)
    withdrawn: list[int] = field(default_factory=list)  # The seats whose players left.


def on_course(robot: RobotView) -> bool:
    return robot.condition in ("running", "down")


def is_lost(robot: RobotView) -> bool:
    return robot.condition in ("destroyed", "out")


def ghost_of(robot: RobotView, register: int, card: int | None, via: Cell) -> Ghost:
    return Ghost(register, card, via, robot.at, robot.facing, robot.damage, robot.flags, is_lost(robot))


def _shifted(course: Course, shift: Shift | None) -> Course:
    return (shift.floor or course).with_flags(shift.flags) if shift else course


def _after(scene: Scene, beat: Beat) -> Scene:
    robots = scene.robots | {robot.seat: robot for robot in beat.robots}
    acted = scene.acted if beat.register == scene.register else ()
    if beat.seat is not None and beat.type in _RUNS_A_CARD and beat.seat not in acted:
        acted += (beat.seat,)
    button = beat.seat if beat.type == "button" else scene.button
    course = _shifted(scene.course, beat.shift)
    return replace(scene, course=course, robots=robots, register=beat.register, acted=acted, button=button)


def _upsets(seat: int, beat: Beat, before: RobotView, after: RobotView) -> Iterator[Upset]:
    by_rival = beat.seat not in (None, seat)
    if by_rival and beat.type in (*_RUNS_A_CARD, "shoved") and after.at != before.at:
        yield Upset("pushed", beat.register, beat.seat)
    if beat.seat == seat and beat.drive and isinstance(beat.drive.stopped_by, int):
        yield Upset("blocked", beat.register, beat.drive.stopped_by)
    if beat.seat == seat and beat.type == "scrambled":
        yield Upset("scrambled", beat.register, None)
    if beat.seat == seat and beat.type == "controlled":
        yield Upset("controlled", beat.register, after.controller)
    for hit in beat.hits if beat.type == "lasers" else ():
        if hit.target == seat and hit.shooter is not None:
            yield Upset("shot", beat.register, hit.shooter)


def _note(turn: Turn, seat: int, beat: Beat, before: Scene, after: Scene) -> None:
    """Keep what a beat before clean-up adds to a turn."""
    turn.end, was, robot = after, before.robots[seat], after.robots[seat]
    if beat.type == "timed_out" and beat.seat == seat:
        turn.timed_out = True
    elif beat.type == "withdrew" and beat.seat is not None:
        turn.withdrawn.append(beat.seat)
    elif beat.type == "reveal":
        turn.revealed[beat.register] = after.robots
    elif beat.type == "declared" and beat.seat is not None and beat.card:
        turn.declarations.append(Declaration(before, beat.seat, beat.card))
    elif beat.type == "trump_card" and beat.seat is not None and turn.declarations:
        turn.declarations[-1].trumpers.append(beat.seat)
    if beat.register and on_course(was):
        so_far = turn.route.get(beat.register)
        card, via = (so_far.card, so_far.via) if so_far else (None, was.at)
        if beat.seat == seat and beat.type in _RUNS_A_CARD:
            card, via = beat.card, robot.at
        turn.route[beat.register] = ghost_of(robot, beat.register, card, via)
        turn.upsets += _upsets(seat, beat, was, robot)


def read_turns(course: Course, events: Iterable[Event], seat: int) -> list[Turn]:
    """`course` is as it lay before the first of these events."""
    turns: list[Turn] = []
    scene, cleaning_up = Scene(course, 0, {}, (), None), True
    for event in events:
        match event:
            case TurnBegan():
                robots = {robot.seat: robot for robot in event.robots}
                course = _shifted(scene.course, event.shift)
                scene = Scene(course, event.turn, robots, event.flop, event.button, bot=scene.bot)
                turns.append(Turn(scene, scene))
                cleaning_up = False
            case SeatNotice(what="bot_in" | "bot_out" | "moved") if event.seat == seat:
                scene = replace(scene, bot=event.what == "bot_in")
            case Dealt() if event.seat == seat:
                scene, turns[-1].dealt = replace(scene, hand=event.hand), True
            case Loaded() if event.seat == seat:
                if not scene.register and scene.hand:
                    turns[-1].programming, turns[-1].program = scene, event.registers
                scene = replace(scene, hand=(), program=event.registers)
            case Beat():
                before, scene = scene, _after(scene, event)
                cleaning_up |= event.type in _CLEAN_UP
                if not cleaning_up:
                    _note(turns[-1], seat, event, before, scene)
    return turns


def as_revealed(turn: Turn, seat: int) -> RobotView:
    """A robot as the turn began, with what was seen of its program.

    A register that never came up is only `"hidden"` or `"open"`.
    """
    robot = turn.start.robots[seat]
    faces, pairs = list(robot.registers), robot.pairs
    for index in range(REGISTERS):
        for number, robots in turn.revealed.items():
            if number <= index + 1 and robots[seat].condition == "running":
                faces[index] = robots[seat].registers[index]
                pairs = with_card(pairs, index, robots[seat].pairs[index])
    return replace(robot, registers=tuple(faces), pairs=pairs)
