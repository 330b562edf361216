"""What a player may send, and the options of a table."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from robotable.core.grid import Direction
from robotable.core.reading import Message
from robotable.ricochet.board import Color
from robotable.ricochet.puzzle import Move

MAX_BID = 99
CHIPS = 17

Mode = Literal["classic", "race", "solo"]
Length = Annotated[StrictInt, Field(ge=1, le=MAX_BID)]


class TableOptions(Message):
    mode: Mode = "classic"
    hourglass: StrictInt = Field(default=60, ge=1, le=600)
    move_seconds: StrictInt = Field(default=8, ge=1, le=120)
    chips_to_win: Annotated[StrictInt, Field(ge=1, le=CHIPS)] | Literal["short"] | None = None
    black_robot: StrictBool = True
    barriers: StrictBool = False
    must_ricochet: StrictBool = False
    catch_up: StrictBool = False
    par: StrictBool = False
    optimum_min: Length | None = None
    optimum_max: Length | None = None

    @property
    def optima(self) -> range | None:
        """The lengths that a chip's optimum should have, if the table has asked."""
        if self.optimum_min is None and self.optimum_max is None:
            return None
        return range(self.optimum_min or 1, (self.optimum_max or MAX_BID) + 1)

    @model_validator(mode="after")
    def _check_range(self) -> Self:
        if self.optima is not None and not self.optima:
            raise ValueError(f"optimum_min is {self.optimum_min}, above optimum_max, {self.optimum_max}")
        return self


class Bid(Message):
    type: Literal["bid"] = "bid"
    moves: StrictInt = Field(ge=1, le=MAX_BID)


class Done(Message):
    """Q5: nothing more to bid, or, after a round, ready for the next."""

    type: Literal["done"] = "done"
    done: StrictBool = True


class Skip(Message):
    """Q8: a vote to put the chip back before any bid."""

    type: Literal["skip"] = "skip"
    skip: StrictBool = True


class MoveRobot(Message):
    type: Literal["move"] = "move"
    robot: Color
    direction: Direction


class GiveUp(Message):
    type: Literal["give_up"] = "give_up"


class Route(Message):
    """Q10, Q15: a whole route, tried on a private board."""

    type: Literal["route"] = "route"
    moves: tuple[Move, ...] = Field(min_length=1, max_length=MAX_BID)


Action = Bid | Done | Skip | MoveRobot | GiveUp | Route
