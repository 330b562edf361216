"""What happens in a game. Events carry their results, so that a replay is drawn without the rules."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from robotable.core.fields import Seat
from robotable.core.game import Event, Finished
from robotable.core.grid import Cell
from robotable.ricochet.board import Board, Color
from robotable.ricochet.game.actions import CHIPS, MAX_BID, Mode
from robotable.ricochet.puzzle import Slide
from robotable.ricochet.sections import Destination
from robotable.ricochet.solver.solution import Status

Slides = Annotated[tuple[Slide, ...], Field(max_length=MAX_BID)]
Ending = Literal["won", "failed", "no_bid", "skipped", "unreachable"]
Failure = Literal["spent", "gave_up", "too_slow", "away", "left", "over_par"]


@dataclass(frozen=True)
class Started(Event):
    board: Board
    destinations: Annotated[tuple[Destination, ...], Field(max_length=CHIPS)]
    mode: Mode
    must_ricochet: bool
    type: Literal["started"] = "started"


@dataclass(frozen=True)
class ChipTurned(Event):
    """A key frame: with the board, it is all that is needed to draw the round."""

    round: int
    chip: Destination
    robots: dict[Color, Cell]
    afresh: bool
    type: Literal["round"] = "round"


@dataclass(frozen=True)
class Called(Event):
    """A bid is made, or its demonstration begins."""

    type: Literal["bid", "demonstration"]
    seat: Seat
    moves: int
    ahead_of: Seat | None = None  # Q13: the first of the earlier, equal bids that it passes.


@dataclass(frozen=True)
class Slid(Event):
    seat: Seat
    slide: Slide
    type: Literal["slide"] = "slide"


@dataclass(frozen=True)
class Failed(Event):
    seat: Seat
    why: Failure
    type: Literal["failed"] = "failed"


@dataclass(frozen=True)
class RoundEnded(Event):
    round: int
    ending: Ending
    winner: Seat | None
    slides: Slides
    type: Literal["result"] = "result"


@dataclass(frozen=True)
class Optimum(Event):
    """The solver's answer. It comes after the round's end, and if the solver is slow, in the next round."""

    round: int
    status: Status
    lower_bound: int
    slides: Slides
    type: Literal["optimum"] = "optimum"


PublicEvent = Started | ChipTurned | Called | Slid | Failed | RoundEnded | Optimum | Finished
