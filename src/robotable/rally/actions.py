"""What a player may send, and the options of a table."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from robotable.core.fields import StrictCell
from robotable.core.grid import Direction
from robotable.core.reading import Message
from robotable.rally.cards import REGISTERS

VariantName = Literal["classic", "holdem"]
TrumpHabit = Literal["matters", "always", "never"]
Intent = StrictBool | Literal["ask"]
Slot = StrictInt | Literal["open"] | None
Pencils = Annotated[tuple[StrictInt | None, ...], Field(min_length=REGISTERS, max_length=REGISTERS)]

DEFAULT_COURSE = "first-shift"


class Options(Message):
    variant: VariantName = "classic"
    course: str = Field(default=DEFAULT_COURSE, max_length=80)
    timer: StrictInt = Field(default=30, ge=1, le=300)
    lives: StrictInt = Field(default=3, ge=3, le=4)
    play_on: StrictBool = False
    ghost: StrictBool = True


class Plan(Message):
    registers: tuple[Slot, ...] = Field(max_length=REGISTERS)
    pencils: Pencils | None = None
    power_down: Intent | None = None


class Draft(Plan):
    """A half-built program, kept in private for a reload or a timeout."""

    type: Literal["draft"] = "draft"


class Commit(Plan):
    """R7: saying "done"."""

    type: Literal["program"] = "program"


class PowerDown(Message):
    """R9, R11: an answer now, or ahead of the question."""

    type: Literal["power_down"] = "power_down"
    power_down: Intent


class Reenter(Message):
    type: Literal["reenter"] = "reenter"
    facing: Direction
    at: StrictCell | None = None
    power_down: StrictBool = False


class Pencil(Message):
    type: Literal["pencil"] = "pencil"
    pencils: Pencils


class Declare(Message):
    type: Literal["declare"] = "declare"
    card: StrictInt


class Trump(Message):
    type: Literal["trump"] = "trump"
    trump: StrictBool


class AskToTrump(Message):
    type: Literal["ask_to_trump"] = "ask_to_trump"
    when: TrumpHabit


Action = Draft | Commit | PowerDown | Reenter | Pencil | Declare | Trump | AskToTrump
