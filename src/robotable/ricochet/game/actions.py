"""What a player may send, and the options of a table."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from robotable.core.errors import diagnosis
from robotable.core.fields import HOUR, PaceHours
from robotable.core.grid import Direction
from robotable.core.reading import Message
from robotable.ricochet.pieces import Color, Move

MAX_BID = 99
CHIPS = 17
MAX_FILE = 48_000  # Characters, so that a table's options fit in one request.
MOST_ROUNDS = 50

Mode = Literal["classic", "race", "solo", "ladder"]
Length = Annotated[StrictInt, Field(ge=1, le=MAX_BID)]


class TableOptions(Message):
    """The options of a Ricochet Robots table."""

    mode: Mode = "classic"
    """`classic` has bids and demonstrations. In `race` (Q15), `solo` (Q10) and `ladder` (Q16) players send
    whole routes. A ladder has no use for `chips_to_win`, `catch_up`, `par` or a range.
    """
    hourglass: StrictInt = Field(default=60, ge=1, le=600)
    """The seconds that the others get once someone has bid."""
    pace_hours: PaceHours | None = None
    """Makes it a slow game, whose hourglass is turned with the chip and runs for this many hours. Not in
    classic mode. Null plays live.
    """
    move_seconds: StrictInt = Field(default=8, ge=1, le=120)
    """The seconds for each move of a demonstration."""
    chips_to_win: Annotated[StrictInt, Field(ge=1, le=CHIPS)] | Literal["short"] | None = None
    """Null plays every chip. `short` is 8, 6 or 5 chips when 2, 3 or 4 players start, and otherwise every
    chip.
    """
    black_robot: StrictBool = True
    """False plays with four robots."""
    barriers: StrictBool = False
    """Play on boards with diagonal barriers (Q11)."""
    must_ricochet: StrictBool = False
    """The winning robot must turn on its way (Q12)."""
    catch_up: StrictBool = False
    """Of two equal bids, that of the player with fewer chips goes first (Q13)."""
    par: StrictBool = False
    """A player who leads by two chips or more needs a shortest route to win the next (Q14)."""
    optimum_min: Length | None = None
    """Deal chips whose shortest route has at least this many moves. Null is no limit."""
    optimum_max: Length | None = None
    """Deal chips whose shortest route has at most this many moves. Null is no limit."""
    rounds: StrictInt = Field(default=12, ge=1, le=MOST_ROUNDS)
    """How many rounds a ladder game has."""
    together: StrictBool = False
    """On a ladder, the table has one goal of chips, and wins or loses as one."""

    @property
    def hourglass_seconds(self) -> int:
        return self.pace_hours * HOUR if self.pace_hours else self.hourglass

    board: str | None = Field(default=None, max_length=MAX_FILE)
    """Play on the board of this puzzle, given in any format (Q17). It is shown as a board code."""
    puzzles: str | None = Field(default=None, max_length=MAX_FILE)
    """Play this file of up to 100 puzzles, in any format, one a round (Q17). Not on a ladder. It is secret: a
    table never shows it, and `configure` keeps it if it is left out. Null removes it.
    """
    puzzle_count: StrictInt = Field(default=0, ge=0)
    """How many `puzzles` there are. The server fills it in."""

    @property
    def optima(self) -> range | None:
        """The lengths that a chip's optimum should have, if the table has asked."""
        if self.optimum_min is None and self.optimum_max is None:
            return None
        return range(self.optimum_min or 1, (self.optimum_max or MAX_BID) + 1)

    @model_validator(mode="after")
    def _check_pace(self) -> Self:
        if self.pace_hours and self.mode == "classic":
            raise diagnosis("slow_classic", "classic mode cannot be slow; choose race or ladder").within(
                "pace_hours"
            )
        return self

    @model_validator(mode="after")
    def _check_range(self) -> Self:
        if self.optima is not None and not self.optima:
            raise diagnosis(
                "empty_range",
                "optimum_min is {least}, above optimum_max, {most}",
                least=self.optimum_min,
                most=self.optimum_max,
            )
        return self


class Bid(Message):
    """Claim a route, while `thinking` or `bidding`. Classic mode only."""

    type: Literal["bid"] = "bid"
    moves: StrictInt = Field(ge=1, le=MAX_BID)
    """Its length, which must be lower than your last bid."""


class Done(Message):
    """Say that you have nothing more to bid, or in `review` that you are ready (Q5). The phase ends when
    every voter has said so.
    """

    type: Literal["done"] = "done"
    done: StrictBool = True
    """False withdraws it."""


class Skip(Message):
    """Vote to put the chip back, while `thinking` (Q8). It goes back when every voter has said so."""

    type: Literal["skip"] = "skip"
    skip: StrictBool = True
    """False withdraws the vote."""


class MoveRobot(Message):
    """Make one move of your demonstration. Reaching the destination wins the chip at once, unless you are
    held to par.
    """

    type: Literal["move"] = "move"
    robot: Color
    """The robot to move."""
    direction: Direction
    """The way that it sets out."""


class GiveUp(Message):
    """Stop your demonstration."""

    type: Literal["give_up"] = "give_up"


class Route(Message):
    """Send a whole route, while `thinking` or `bidding`. Not in classic mode (Q10, Q15, Q16)."""

    type: Literal["route"] = "route"
    moves: tuple[Move, ...] = Field(min_length=1, max_length=MAX_BID)
    """Each is a robot and a direction, such as `["red", "N"]`."""


class HardestRoute(Message):
    """On a ladder, once you have won your own chip: send a route to the table's hardest, for a point."""

    type: Literal["hardest_route"] = "hardest_route"
    moves: tuple[Move, ...] = Field(min_length=1, max_length=MAX_BID)
    """As in `route`."""


class Hint(Message):
    """On a ladder, ask for a hint. The chip can still be won, but will not raise your level (Q16)."""

    type: Literal["hint"] = "hint"
    number: Length | None = None
    """How many hints you want to have had, so that asking twice gives no more. Null asks for the next."""


Action = Bid | Done | Skip | MoveRobot | GiveUp | Route | HardestRoute | Hint
