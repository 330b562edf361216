"""What happens in a game. Events carry their results, so that a replay is drawn without the rules."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from robotable.core.fields import MAX_SEATS, Seat
from robotable.core.game import Event, Finished
from robotable.core.grid import Cell
from robotable.ricochet.board import Board
from robotable.ricochet.game.actions import CHIPS, MAX_BID, Mode
from robotable.ricochet.pieces import Color, Slide
from robotable.ricochet.sections import Destination
from robotable.ricochet.solver.solution import Status

Slides = Annotated[tuple[Slide, ...], Field(max_length=MAX_BID)]
Seconds = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=0, le=MAX_BID)]
Ending = Literal["won", "failed", "no_bid", "skipped", "unreachable"]
Failure = Literal["spent", "gave_up", "too_slow", "away", "left", "over_par"]


@dataclass(frozen=True)
class Started(Event):
    """The game begins."""

    board: Board
    """The board, which stays the same all game unless the table plays a set of puzzles."""
    destinations: Annotated[tuple[Destination, ...], Field(max_length=CHIPS)]
    """Every destination on the board. A set of puzzles has none."""
    mode: Mode
    """The table's mode."""
    must_ricochet: bool
    """Whether the winning robot must turn on its way."""
    type: Literal["started"] = "started"


@dataclass(frozen=True)
class ChipTurned(Event):
    """A round begins. This is a key frame: with the board, it is all that is needed to draw the round."""

    round: int
    """Its number, from 1."""
    chip: Destination
    """The destination to reach. On a ladder it is the hardest chip, and `chips` follows."""
    robots: dict[Color, Cell]
    """Where each robot starts."""
    afresh: bool
    """Whether the robots were placed anew."""
    type: Literal["round"] = "round"
    board: Board | None = None
    """The round's own board, if the table plays a set of puzzles. Otherwise null."""
    must_ricochet: bool | None = None
    """Likewise, the round's own rule."""


@dataclass(frozen=True)
class Called(Event):
    """A bid is made, or its demonstration begins."""

    type: Literal["bid", "demonstration"]
    """`bid` when it is made, and `demonstration` when its turn comes."""
    seat: Seat
    """The bidder."""
    moves: int
    """The length that they claim."""
    ahead_of: Seat | None = None
    """The first seat whose earlier, equal bid it passes by catch-up, or null (Q13)."""
    seconds: Seconds | None = None
    """For a `bid`, the time since the chip was turned up."""


@dataclass(frozen=True)
class Slid(Event):
    """The demonstrator has moved a robot."""

    seat: Seat
    """The demonstrator."""
    slide: Slide
    """The move."""
    type: Literal["slide"] = "slide"


@dataclass(frozen=True)
class Failed(Event):
    """A bid has failed."""

    seat: Seat
    """The bidder."""
    why: Failure
    """`spent` (the bid's moves are used up), `gave_up`, `too_slow`, `away` (they did not reconnect in time),
    `left`, or `over_par` (which also happens in a race).
    """
    type: Literal["failed"] = "failed"


@dataclass(frozen=True)
class RoundEnded(Event):
    """The round is over."""

    round: int
    """Its number."""
    ending: Ending
    """`won`; `failed` if every bid did; `no_bid`; `skipped` by a vote; or `unreachable`."""
    winner: Seat | None
    """The seat that won the chip, or on a ladder the one with the longest winning route. Or null."""
    slides: Slides
    """The winning route, if there is one."""
    type: Literal["result"] = "result"


@dataclass(frozen=True)
class Optimum(Event):
    """The solver's answer. It comes after its round's `result`: perhaps in the next round or after
    `finished`, or not at all.
    """

    round: int
    """The round that it answers."""
    status: Status
    """`optimal`, `unsolvable`, or `gave_up` if the solver reached its limits."""
    lower_bound: int
    """No route is shorter than this."""
    slides: Slides
    """A shortest route, if one was found."""
    type: Literal["optimum"] = "optimum"


@dataclass(frozen=True)
class DealtChip:
    """A chip of a ladder round."""

    chip: Destination
    """Its destination, in the colour of the robot that must reach it. That may not be the printed one."""
    moves: Count
    """The length of its shortest route. No other chip of the round has the same."""
    seats: Annotated[tuple[Seat, ...], Field(max_length=MAX_SEATS)]
    """The players who hold it."""


@dataclass(frozen=True)
class ChipsDealt(Event):
    """The chips of a ladder round, after `round`, and again whenever a late player gets one (Q16)."""

    round: int
    """The round's number."""
    chips: Annotated[tuple[DealtChip, ...], Field(max_length=MAX_BID)]
    """Every chip in play, the shortest first."""
    type: Literal["chips"] = "chips"


@dataclass(frozen=True)
class SolvedChip:
    """A chip of a ladder round that has ended."""

    chip: Destination
    """Its destination, in the colour of its robot."""
    moves: Count
    """The length of its shortest route."""
    slides: Slides
    """A shortest route."""


@dataclass(frozen=True)
class Attempt:
    """How one player did in a ladder round."""

    seat: Seat
    """The player."""
    length: Count
    """The `moves` of their chip."""
    moves: Count | None
    """The length of their best route, or null if they found none."""
    seconds: Seconds | None
    """The time that it took them, or null."""
    won: bool
    """Whether it was a shortest route, and so won the chip."""
    hints: Count
    """How many hints they had."""
    solved_hardest: bool
    """Whether they also found a route to the table's hardest chip."""
    counted: bool
    """False if they came late or were away, and did not win. Such a round does not lower a level."""
    level_before: Count
    """Their level before the round."""
    level: Count
    """Their level now."""


@dataclass(frozen=True)
class Climbed(Event):
    """How everyone did in a ladder round. Its `result` follows (Q16)."""

    round: int
    """The round's number."""
    chips: Annotated[tuple[SolvedChip, ...], Field(max_length=MAX_BID)]
    """Every chip that was in play, the shortest first."""
    attempts: Annotated[tuple[Attempt, ...], Field(max_length=MAX_SEATS)]
    """One for each player."""
    type: Literal["climbed"] = "climbed"


PublicEvent = (
    Started | ChipTurned | ChipsDealt | Called | Slid | Failed | Climbed | RoundEnded | Optimum | Finished
)
