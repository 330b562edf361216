"""What the coach tells a player. It sends codes and numbers, and the page makes the sentences."""

from dataclasses import dataclass, field
from typing import Literal

from robotable.core.grid import Cell
from robotable.rally.board.cards import OptionId
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Pair
from robotable.rally.engine.actions import Switches
from robotable.rally.engine.events import RobotView
from robotable.rally.turn.forecast import Ghost

Grade = Literal["best", "good", "fair", "miss"]
GRADES: tuple[Grade, ...] = ("best", "good", "fair", "miss")


@dataclass(frozen=True)
class PlannedCard:
    """What one register of a plan holds."""

    card: int | None
    """The card, or null for none."""
    open: bool = False
    """Whether the card is the flop's."""
    locked: bool = False
    """Whether the register is locked."""
    pair: Pair | None = None
    """The turning card that shares the register, or null."""
    option: OptionId | None = None
    """The Brakes or Gear that is used on it, or null."""


@dataclass(frozen=True)
class Plan:
    """A way to play the rest of a turn."""

    cards: tuple[PlannedCard, ...]
    """One for each register."""
    route: tuple[Ghost, ...]
    """Where it leads if nobody interferes. For a trump it has one step: what the prompt showed."""


@dataclass(frozen=True)
class Reason:
    """One way in which the two plans differ, or in which both fail."""

    code: Literal[
        "lost", "doomed", "finish", "sooner", "flag", "nearer", "damage", "repair", "placed", "rivals"
    ]
    """What it is.

    - `lost`: the player's is destroyed in `register`. `case` is `pit`, `edge`, `crushed`, `shot` or `other`.
    - `doomed`: no plan would have kept the robot whole.
    - `finish`, `flag`: only the coach's finishes, or touches `flag`, in this turn. It does in `register`.
    - `sooner`: both finish, and the coach's does `registers` sooner.
    - `nearer`: the coach's ends `cells` nearer `flag`, on foot.
    - `damage`, `repair`: the coach's takes `points` less, or ends on a site that repairs.
    - `placed`: none of those holds, and the coach's is better only by its estimate.
    - `rivals`: the coach's is better alone, but the player's did as well against guesses at the rivals.
    """
    params: dict[str, int | str] = field(default_factory=dict)
    """The values that `code` names."""


@dataclass(frozen=True)
class Judgement:
    """One decision, judged by what its player could know."""

    kind: Literal["program", "declaration", "trump", "wait"]
    """What the player did. `wait` is not trumping."""
    register: int
    """From 1, or 0 for a program."""
    rival: int | None
    """For `trump` and `wait`, the seat that had declared. Otherwise null."""
    robots: tuple[RobotView, ...]
    """Every robot at that moment."""
    own: Plan
    """The player's. Flop cards and Gears that were still to be chosen are taken at their best."""
    best: Plan | None
    """The coach's, or null if it found none better."""
    grade: Grade
    """From best to worst: `best`, `good`, `fair` or `miss`."""
    cost: float
    """The coach's estimate of what the difference cost, in registers."""
    reasons: tuple[Reason, ...]
    """The most important first."""


@dataclass(frozen=True)
class HandRank:
    """How a hand, with the flop, compares with other deals in the same position."""

    deals: int
    """How many others were tried."""
    beats: int
    """Those whose best program is worse."""
    trails: int
    """Those whose best program is better."""


@dataclass(frozen=True)
class Upset:
    """The first thing that a rival did to the player's plan. A shot counts only if there is nothing else."""

    kind: Literal["pushed", "blocked", "scrambled", "controlled", "shot"]
    """What it was."""
    register: int
    """From 1."""
    rival: int | None
    """The seat that did it, or null if the log does not say."""
    luck: Literal["bad", "good"] | None = None
    """Whether the turn ended worse or better than planned. Null if neither, or if the player had a part."""


@dataclass(frozen=True)
class TurnReview:
    """One of the player's turns."""

    turn: int
    """Its number, from 1."""
    course: Course | None
    """The course as it then lay, or null if that is as at the start."""
    flag_routes: tuple[tuple[Cell | None, ...], ...]
    """As in the view."""
    robots: tuple[RobotView, ...]
    """Every robot as the turn began."""
    hand: tuple[int, ...]
    """The player's cards."""
    flop: tuple[int, ...]
    """The shared cards of Hold 'Em."""
    played: Literal["self", "timeout", "bot", "down", "no_cards", "unknown"]
    """Who chose the program, or why there was none. It is `unknown` if the log lacks part of it."""
    grade: Grade | None
    """The worst of the player's own decisions, or null if they made none."""
    judgements: tuple[Judgement, ...]
    """In order of play. A trump is here only if it could make a difference."""
    hand_rank: HandRank | None
    """Null if there was no program to choose."""
    route: tuple[Ghost, ...]
    """Where the robot really went."""
    upset: Upset | None
    """Null if no rival interfered."""
    left_out: tuple[OptionId | None, ...]
    """The player's option cards that the coach did not allow for. Null stands for a face-down one."""


@dataclass(frozen=True)
class Progress:
    """One robot's race."""

    seat: int
    """Its seat."""
    cells: tuple[int, ...]
    """The cells to the finish on foot, by way of the flags: at the start, and after each turn it raced.
    Empty in Capture the Flag, Toggle Boggle and War Zone, which have no finish.
    """


@dataclass(frozen=True)
class TurningPoint:
    """A turn that changed the race."""

    turn: int
    """Its number."""
    seat: int
    """The seat that it is about."""
    kind: Literal["lead", "destroyed", "finished"]
    """Its robot passed the leader, was destroyed, or finished."""


@dataclass(frozen=True)
class Review:
    """A finished game, for one seat."""

    seat: int
    """The player's seat."""
    names: tuple[str, ...]
    """By seat."""
    robots: tuple[int | None, ...]
    """By seat, which of the twelve robots stood for it. Null in a game of a release before 0.3."""
    course: Course
    """The course as it lay at the start."""
    variants: Switches
    """As in the view."""
    turns: tuple[TurnReview, ...]
    """The turns in which the player's robot raced."""
    withheld: int
    """How many earlier turns are left out, because someone else held the seat or the log lacks the hands."""
    skipped: int
    """How many earlier turns are left out, because the game was so long."""
    progress: tuple[Progress, ...]
    """For every robot, in dock order."""
    turning_points: tuple[TurningPoint, ...]
    """In order of play."""
