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
from robotable.rally.board.robot import Held, Pair, Robot, Role
from robotable.rally.engine.actions import Switches, VariantName

Condition = Literal["running", "down", "destroyed", "out", "finished"]
Face = int | Literal["hidden", "open"] | None
Few = Annotated[int, Field(ge=0, le=99)]
_FIVE = Field(min_length=REGISTERS, max_length=REGISTERS)


@dataclass(frozen=True)
class Fitted:
    """An option card that a robot holds."""

    card: OptionId | None
    """Its id, or null if it is face down."""
    left: Few | None
    """The shots or points of coat that it has left. Null for other cards, and if it is face down."""
    stored: bool
    """Whether a program card lies on it."""
    on: bool
    """Whether it is switched on, or used up, for this turn."""


def fitted(held: Held) -> Fitted:
    """As its owner sees it."""
    return Fitted(held.card, held.left, bool(held.stored), held.on)


_FACE_DOWN = Fitted(None, None, stored=False, on=False)


@dataclass(frozen=True)
class RobotView:
    """What everyone can see of a robot."""

    seat: Seat
    """Its player's seat."""
    at: Cell
    """Its cell. A destroyed robot keeps the cell on which it was lost."""
    facing: Direction
    """The way that it faces."""
    archive: Cell
    """The cell of its archive marker."""
    condition: Condition
    """`running`; powered `down`; `destroyed`, and waiting to re-enter; `out` of lives; or `finished`."""
    damage: Few
    """Its points of damage."""
    lives: Few
    """Its lives. With `unlimited_lives` they never fall, unless the player leaves."""
    flags: Few
    """How many flags it has touched: in Tandem Carnage, its team. Where flags are held, how many it holds."""
    place: Few
    """From 1, once it has finished, and 0 until then. Two robots can share a place."""
    announced: bool
    """Whether it will be powered down next turn."""
    locked: Few
    """How many of its registers are locked."""
    registers: Annotated[tuple[Face, ...], _FIVE]
    """For each register: its card if that is face up, `"hidden"`, `"open"`, or null for none yet."""
    locks: Annotated[tuple[bool, ...], _FIVE] = (False,) * REGISTERS
    """For each register, whether it is locked. Any of them may be."""
    pairs: Annotated[tuple[Pair | None, ...], _FIVE] = EMPTY
    """For each register, the turning card that shares it once revealed, or null."""
    options: Annotated[tuple[Fitted, ...], Field(max_length=26)] = ()
    """Its option cards, oldest first."""
    controller: Seat | None = None
    """The seat whose cards it copies under Radio Control, or null."""
    played: Annotated[tuple[int | None, ...], _FIVE] = EMPTY
    """For each register, the flop card that was declared for it this turn, or null."""
    role: Role | None = None
    """Its part in a team game or in SuperBot. Otherwise null."""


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
    if not programmed or not robot.running:  # Until everyone is done, even "open" is a secret (H3).
        return None
    return "hidden" if card else None if register in robot.locks else "open"


def robot_view(seat: int, robot: Robot, *, programmed: bool) -> RobotView:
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
        role=robot.role,
    )


@dataclass(frozen=True)
class Shift:
    """A change to the course."""

    flags: Annotated[tuple[Cell, ...], Field(max_length=MAX_SIDE**2)]
    """The cells of all the flags. One that a robot carries is at `[-1, -1]`."""
    floor: Course | None = None
    """The course without its flags, or null if only they have changed."""
    board: Area | None = None
    """The x, y, width and height of the board that has turned, or null."""


@dataclass(frozen=True)
class Home:
    """A team's board in Capture the Flag. Its flag has the same index in the course's flags."""

    board: Area
    """Its x, y, width and height."""
    back: Area
    """The same of the six rows in which its robots start."""
    flag: Cell
    """The first cell of its flag."""


@dataclass(frozen=True)
class Started(Event):
    """The race begins."""

    course: Course
    """The course as it lies at the start."""
    variant: VariantName
    """Classic RoboRally, or Hold 'Em."""
    robots: RobotViews
    """Every robot, in dock order."""
    variants: Switches = field(default_factory=dict)
    """As in the view."""
    homes: Annotated[tuple[Home, ...], Field(max_length=2)] = ()
    """As in the view."""
    type: Literal["started"] = "started"


@dataclass(frozen=True)
class TurnBegan(Event):
    """A turn begins. This is a key frame: with the course, it is all that is needed to draw what follows."""

    turn: int
    """Its number, from 1."""
    robots: RobotViews
    """Every robot, in dock order."""
    flop: Annotated[tuple[int, ...], Field(max_length=4)]
    """The shared cards of Hold 'Em. Otherwise empty."""
    button: Seat | None
    """The seat with the Button in Hold 'Em. Otherwise null."""
    shift: Shift | None = None
    """Everything about the course that the table's variants may change, whether it has changed yet or not."""
    type: Literal["turn"] = "turn"


@dataclass(frozen=True)
class Dealt(Event):
    """Private: your hand. It is sent again if an option card changes the hand."""

    seat: Seat
    """Your seat."""
    hand: tuple[int, ...]
    """Your cards."""
    type: Literal["dealt"] = "dealt"

    @property
    def audience(self) -> int:
        return self.seat


@dataclass(frozen=True)
class Loaded(Event):
    """Private: your final program. It is sent again if a card in it is replaced before its reveal."""

    seat: Seat
    """Your seat."""
    registers: tuple[int | None, ...]
    """The card in each register, or null."""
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
    | Literal["flag_claimed", "benched", "crowned", "shed", "not_superbot"]
    | Literal["placed", "removed", "flag_taken", "flag_dropped", "flag_lost", "flag_returned", "captured"]
)


@dataclass(frozen=True)
class Drive:
    """What came of running a card."""

    steps: Few
    """How many cells the robot set out to go."""
    cells: Few
    """How many cells it went."""
    heading: Annotated[int, Field(ge=-1, le=2)]
    """Which way it went, in quarter turns clockwise from its facing."""
    turn: Annotated[int, Field(ge=-1, le=2)]
    """How it then turned, in quarter turns clockwise."""
    pushed: Annotated[tuple[Seat, ...], Field(max_length=12)]
    """The seats whose robots it pushed."""
    stopped_by: Seat | Literal["wall"] | None
    """`"wall"`, the seat of a robot that could not be pushed, or null."""
    options: Annotated[tuple[OptionId, ...], Field(max_length=2)]
    """The option cards that changed the move."""


@dataclass(frozen=True)
class Beat(Event):
    """One moment of playback."""

    type: BeatType
    """What has happened.

    - `timed_out`, `programmed`, `announced`: a player's time has run out, the programs are in, or a power
      down is announced.
    - `reveal`: the register's cards are turned face up.
    - `button`, `declared`: the Button passes, or `seat` declares a flop `card`.
    - `card`, `flop_card`, `trump_card`: `seat` runs its own `card`, the one that it declared, or one that it
      trumped.
    - `express`, `belts`, `pushers`, `gears`, `crushers`, `trap_doors`: that element of the floor acts. With
      a `shift`, belts have carried flags too.
    - `lasers`, `locks`: the lasers fire, and registers that have become locked are filled.
    - `touch`, `early_flag`: robots touch flags and sites, or a flag out of order.
    - `repairs`, `cleared`, `woke`, `reentered`: the steps of clean-up.
    - `withdrew`, `restored`: the robot's player has left, or has their seat back.
    - `option`: `seat` uses `option`. A weapon's `hits` do their damage in the `lasers` or `rammed` beat that
      follows. `card` is the card that it changes, draws or pairs, if that is public.
    - `option_drawn`, `option_lost`, `armour`: `seat` draws `option`, loses it, or gives it up in place of a
      point of damage.
    - `option_shown`, `stored`: `seat` turns `option` face up, or lays a spare card on it.
    - `rammed`, `drove_on`: Ramming Gear does its damage, and `seat` runs the rest of the `card`.
    - `shoved`: the `option` of `seat` moves robots.
    - `shove_blocked`, `shove_cancelled`: `option` does not move `seat`, because a wall is in the way, or
      because another robot is bound for the same cell.
    - `scrambled`, `controlled`, `copied`: `seat` has its next card replaced, comes under Radio Control, or
      runs its controller's `card`.
    - `released`: `seat` is free of Radio Control. Only games stored by version 0.2 have it.
    - `rotated`, `tails`, `jammed`: `seat` has scored, and the board turns, stays by the coin, or stays
      because a flag would be cut off.
    - `uncovered`, `flags_back`: an archive has left a pit, or fallen flags return to their first cells.
    - `scrapped`: every robot is destroyed, because nobody can play (V5, R47).
    - `capped`: the last turn is over. `finished` follows, perhaps with several winners.
    - `flag_claimed`, `benched`: in Toggle Boggle, `seat` claims the last flag in its `holds`, or is to miss
      the coming turn.
    - `crowned`, `shed`, `not_superbot`: `seat` becomes SuperBot, sheds its damage, or reaches its next flag
      without the title.
    - `placed`, `removed`: in Capture the Flag, `seat` is placed for the start, or removed by its `attackers`.
    - `flag_taken`, `flag_dropped`, `flag_lost`: `seat` picks the enemy's flag up, drops it, or drops it out
      of reach, so that it goes back to its first cell.
    - `flag_returned`, `captured`: `seat` sends its own flag back, or has brought the enemy's home.
    """
    seconds: Annotated[float, Field(ge=0, le=10)]
    """How long to show it. An option card's beat lasts 0 seconds while players are programming."""
    register: Annotated[int, Field(ge=0, le=REGISTERS)]
    """From 1, or 0 before the first reveal."""
    robots: RobotViews
    """The robots that it has changed."""
    seat: Seat | None = None
    """The seat that it is about, or null."""
    card: int | None = None
    """The program card that it is about, or null."""
    hits: tuple[Hit, ...] = ()
    """The shots that land."""
    option: OptionId | None = None
    """The option card that it is about. Null if there is none, or if the card is face down."""
    shift: Shift | None = None
    """How it has changed the course, or null."""
    drive: Drive | None = None
    """What came of the card that a robot has run. Null in other beats, and missing from those stored by
    version 0.2.
    """
    together: bool = False
    """Whether this move is shown at the same time as the one before, for the sum of their `seconds`. Such
    moves share no cell, so their order makes no difference. Missing from beats stored by version 0.2.
    """


PublicEvent = Started | TurnBegan | Beat | Finished
