"""What a player may send, and the options of a table."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from robotable.core.fields import StrictCell
from robotable.core.grid import Direction
from robotable.core.reading import Message
from robotable.rally.board.cards import REGISTERS, OptionId, Topic

VariantName = Literal["classic", "holdem"]
VariantOption = (
    Literal["turn_seconds", "secret_options", "rotating_boards", "set_to_kill", "factory_rejects"]
    | Literal["option_world", "moving_targets", "starting_option", "turn_cap", "unlimited_lives"]
)
Switches = dict[VariantOption, StrictBool | Annotated[int, Field(ge=1, le=999)]]
TrumpHabit = Literal["matters", "always", "never"]
Intent = StrictBool | Literal["ask"]
Slot = StrictInt | Literal["open"] | None
Pencils = Annotated[tuple[StrictInt | None, ...], Field(min_length=REGISTERS, max_length=REGISTERS)]

DEFAULT_COURSE = "first-shift"
MAX_COURSE_FILE = 48_000


class TableOptions(Message):
    variant: VariantName = "classic"
    course: str = Field(default=DEFAULT_COURSE, max_length=80)
    course_file: str | None = Field(default=None, max_length=MAX_COURSE_FILE)  # Its text. Overrides `course`.
    timer: StrictInt = Field(default=30, ge=1, le=300)
    lives: StrictInt = Field(default=3, ge=3, le=4)
    play_on: StrictBool = False
    ghost: StrictBool = True
    option_cards: StrictBool = True
    turn_cap: StrictInt | None = Field(default=None, ge=1, le=999)
    unlimited_lives: StrictBool = False
    # The variants, which combine with each other and with either `variant`.
    turn_seconds: StrictInt | None = Field(default=None, ge=10, le=300)
    secret_options: StrictBool = False
    rotating_boards: StrictBool = False
    set_to_kill: StrictBool = False
    factory_rejects: StrictBool = False
    option_world: StrictBool = False
    moving_targets: StrictBool = False
    starting_option: StrictBool = False


class Pairing(Message):
    """R49, R51: the turning card for a register's move card. `option` may be left out if only one fits."""

    card: StrictInt
    option: OptionId | None = None


class ProgramFields(Message):
    registers: tuple[Slot, ...] = Field(max_length=REGISTERS)
    pairs: Annotated[tuple[Pairing | None, ...], Field(min_length=REGISTERS, max_length=REGISTERS)] | None = (
        None
    )
    pencils: Pencils | None = None
    power_down: Intent | None = None


class Draft(ProgramFields):
    """A half-built program, kept in private for a reload or a timeout."""

    type: Literal["draft"] = "draft"


class Commit(ProgramFields):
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


class Choose(Message):
    """The answer to an offer, as an index into its choices."""

    type: Literal["choose"] = "choose"
    choice: StrictInt


class StandingChoice(Message):
    type: Literal["standing_choice"] = "standing_choice"
    card: Topic
    value: str = Field(max_length=20)


class Recompile(Message):
    """R65. `discard` is an option card to give up in place of the damage (R37)."""

    type: Literal["recompile"] = "recompile"
    discard: OptionId | None = None


class TakeStored(Message):
    """R54."""

    type: Literal["take_stored"] = "take_stored"


Answer = Annotated[PowerDown | Reenter | Declare | Trump | Choose, Field(discriminator="type")]


class Select(Message):
    """An answer that is not confirmed yet, kept in private for a reload or a timeout. None takes it back."""

    type: Literal["select"] = "select"
    answer: Answer | None


Action = (
    Draft
    | Select
    | Commit
    | PowerDown
    | Reenter
    | Pencil
    | Declare
    | Trump
    | AskToTrump
    | Choose
    | StandingChoice
    | Recompile
    | TakeStored
)
