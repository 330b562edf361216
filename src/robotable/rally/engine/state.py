"""The state of one game of RoboRally: plain data, also in the middle of a turn."""

from dataclasses import dataclass, field
from typing import Literal

from robotable.core.grid import Cell, Direction
from robotable.rally.board.cards import EMPTY, REGISTERS, OptionId, Program, Subject, Topic
from robotable.rally.board.course import Course
from robotable.rally.board.lasers import Shot
from robotable.rally.board.layout import PRINTED, Layout
from robotable.rally.board.movement import Motion
from robotable.rally.board.robot import Held, Pairs, Robots
from robotable.rally.engine.actions import Answer, Intent, Slot, TableOptions, TrumpHabit
from robotable.rally.engine.events import BeatType
from robotable.rally.engine.playback import MoveGroup
from robotable.rally.engine.steps import StepId, check_step_id

Phase = Literal["programming", "announcing", "declaring", "trumping", "choosing", "waking", "reentering"]


@dataclass(frozen=True)
class Setup:
    options: TableOptions
    course: Course
    seed: str


@dataclass(frozen=True)
class Preview:
    """What a player was shown when pencilling a card in: where it starts and where it leads."""

    start: tuple[Cell, Direction]
    end: tuple[Cell, Direction]
    destroyed: bool = False


@dataclass(frozen=True)
class Timeout:
    """A question whose default was played for a player, because their time ran out."""

    turn: int
    """The turn of the question."""
    register: int
    """From 1, or 0 before the first reveal."""
    phase: Phase
    """What was asked, as in the view."""
    empty: tuple[int, ...] = ()
    """After `programming`, the registers, from 1, that got random cards or stayed open (R8, H3)."""
    card: Subject | None = None
    """After `choosing`, what the offer was about. Otherwise null."""
    unasked: bool = False
    """True if no clock ran, since it is a slow game and the player was away in mid-turn."""


@dataclass(frozen=True)
class Withdrawn:
    """What a robot had when its player left, in case they are given their seat back."""

    lives: int
    options: tuple[Held, ...]


@dataclass(frozen=True)
class Task:
    """A step that is still to be done, with its arguments."""

    name: StepId
    seat: int = -1
    details: tuple[int | str, ...] = ()

    def __post_init__(self) -> None:
        check_step_id(self.name)


Params = dict[str, int | str | tuple[int, ...]]


@dataclass(frozen=True)
class Phrase:
    """Something said to a player, in no language. `option_cards.wording` has the English of each code."""

    code: str
    params: Params = field(default_factory=dict)


@dataclass(frozen=True)
class Choice:
    """One answer to an offer, and the task that carries it out."""

    label: Phrase
    task: Task | None = None
    card: int | None = None
    option: OptionId | None = None
    seat: int | None = None
    at: Cell | None = None
    facing: Direction | None = None


@dataclass(frozen=True)
class Offer:
    card: Subject
    question: Phrase
    choices: tuple[Choice, ...]
    default: int


@dataclass(frozen=True)
class PlayerState:
    """One player's secrets, apart from the cards in their robot's registers."""

    hand: tuple[int, ...] = ()
    draft: tuple[Slot, ...] = EMPTY
    pencils: Program = EMPTY
    previews: tuple[Preview | None, ...] = (None,) * REGISTERS
    power_down: Intent = False
    ask_to_trump: TrumpHabit = "matters"
    idle: bool = False  # The last question ran out with no sign of the player.
    pairs: Pairs = EMPTY  # Of the draft.
    spare: tuple[int, ...] = ()  # What is left of the hand, until everyone has programmed.
    late_lock: int | None = None  # Locked since the deal, and still to be programmed (R65).
    standing_choices: dict[Topic, str] = field(default_factory=dict)
    lapsed: bool = False  # The last offer ran out.
    selected: Answer | None = None  # For the current question, and not confirmed yet.
    timeouts: tuple[Timeout, ...] = ()  # Of this turn and the last.
    withdrawn: Withdrawn | None = None
    offer: Offer | None = None  # Its own, when several players choose at once (V11).


@dataclass(frozen=True)
class Entry:
    """A way for a destroyed robot to come back."""

    at: Cell
    """Its cell."""
    facing: Direction
    """The way that it faces."""


@dataclass(frozen=True)
class Move:
    """A card that is being run, and the motion that is left of it."""

    seat: int
    card: int
    beat: BeatType
    motion: Motion
    bumped: int | None = None
    options: tuple[OptionId, ...] = ()  # Those that have changed its motion.


@dataclass(frozen=True)
class Question:
    phase: Phase
    seats: tuple[int, ...]
    opens: float
    deadline: float


@dataclass(frozen=True)
class TrumpCase:
    """What a seat's rivals may do: `now` trump this declaration, and `later` move straight after it (H7)."""

    now: tuple[int, ...] = ()
    later: tuple[int, ...] = ()
    using: tuple[tuple[int, OptionId], ...] = ()  # Who changes their card's motion, and with what.


@dataclass(frozen=True)
class Declaration:
    """A declared flop card and its trump window (H7). `trumps` is secret until the window closes."""

    seat: int
    card: int
    trumps: tuple[int, ...] = ()
    silent: tuple[int, ...] = ()  # Never asked, but shown as awaited, or their answer would be known.
    # For each seat whose trump could matter, a case in which it does. None if that is not worked out yet.
    cases: dict[int, TrumpCase] | None = None


@dataclass(frozen=True)
class Cutoff:
    """While only absent players are awaited: when that began, and when the table stops waiting."""

    since: float
    at: float


@dataclass(frozen=True)
class Absence:
    """Who is away, and how long the table has waited for them."""

    away: tuple[int, ...] = ()
    # For each seat that has not acted since, the turn in which a clock first ran out while it was away.
    first_missed: dict[int, int] = field(default_factory=dict)
    waited: float = 0.0  # Seconds of this turn, before the current cutoff was set.
    added: float = 0.0  # Seconds that the host has added to the current question.
    cutoff: Cutoff | None = None


@dataclass(frozen=True)
class RaceState:
    setup: Setup
    robots: Robots
    players: dict[int, PlayerState]
    deck: tuple[int, ...] = ()
    discards: tuple[int, ...] = ()
    turn: int = 0
    programmed: bool = False  # From when everyone is done until clean-up.
    register: int = -1  # From 0; -1 until the first reveal of the turn, and 5 in clean-up.
    acted: tuple[int, ...] = ()  # In this register, in order.
    scored: tuple[int, ...] = ()  # Who stood on their next flag at the end of this register.
    agenda: tuple[Task, ...] = ()
    question: Question | None = None  # None only when the game is over.
    questions: int = 0
    playback_ends: float = 0.0
    move_group: MoveGroup | None = None  # The next move may be shown together with these.
    flop: tuple[int, ...] = ()
    button: int | None = None
    declaration: Declaration | None = None
    option_deck: tuple[OptionId, ...] = ()
    option_discards: tuple[OptionId, ...] = ()
    offer: Offer | None = None
    move: Move | None = None
    shots: tuple[Shot, ...] = ()
    # The last register in which a rival moved each seat.
    pushed: dict[int, int] = field(default_factory=dict)
    # Who has given up a card for being destroyed this turn (R39), and their re-entry damage.
    wrecks: dict[int, int] = field(default_factory=dict)
    layout: Layout = PRINTED
    seized: bool = False  # This turn began with every register of every robot locked (V5).
    capped: bool = False  # The last turn is over (V9).
    absence: Absence = field(default_factory=Absence)

    @property
    def slow(self) -> bool:
        return self.setup.options.pace_hours is not None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that the table is shown to wait for, in dock order. Not all are really asked (H7)."""
        asked = self.question.seats if self.question else ()
        silent = self.declaration.silent if self.declaration else ()
        return tuple(s for s, robot in self.robots.items() if s in asked or (s in silent and robot.on_course))

    @property
    def course(self) -> Course:
        """The course as it lies now. `setup.course` is the course as printed."""
        return self.layout.course(self.setup.course).during(self.register)

    @property
    def next_floor(self) -> int:
        """The first register, from 0, in which the floor has not begun to move."""
        return self.register + (Task("express") not in self.agenda)

    @property
    def register_number(self) -> int:
        """The register as players count it: 0 before the first reveal, and still 5 in clean-up."""
        return min(REGISTERS, self.register + 1)

    def offer_to(self, seat: int) -> Offer | None:
        """What a seat that is awaited is asked, while `choosing`."""
        return self.players[seat].offer or self.offer

    def programmable(self, seat: int) -> list[int]:
        """The registers that a seat fills this turn (R7, R65)."""
        locks, late = self.robots[seat].locks, self.players[seat].late_lock
        return [register for register in range(REGISTERS) if register not in locks or register == late]
