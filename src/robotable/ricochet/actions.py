"""What a player may send, and the options of a table."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from robotable.core.grid import Direction
from robotable.core.reading import Message
from robotable.ricochet.board import Color
from robotable.ricochet.puzzle import Move

MAX_BID = 99
CHIPS = 17

Mode = Literal["classic", "race", "solo"]


class Options(Message):
    mode: Mode = "classic"
    hourglass: StrictInt = Field(default=60, ge=1, le=600)
    move_seconds: StrictInt = Field(default=8, ge=1, le=120)
    chips_to_win: Annotated[StrictInt, Field(ge=1, le=CHIPS)] | Literal["short"] | None = None
    black_robot: StrictBool = True
    barriers: StrictBool = False
    must_ricochet: StrictBool = False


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
