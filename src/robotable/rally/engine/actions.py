"""What a player may send, and the options of a table."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, model_validator

from robotable.core.fields import MAX_SEATS, PaceHours, StrictCell
from robotable.core.grid import Direction
from robotable.core.reading import Message
from robotable.rally.board.cards import REGISTERS, OptionId, Topic
from robotable.rally.board.robot import MOST_TEAMS

VariantName = Literal["classic", "holdem"]
VariantOption = (
    Literal["turn_seconds", "secret_options", "rotating_boards", "set_to_kill", "factory_rejects"]
    | Literal["option_world", "moving_targets", "starting_option", "turn_cap", "unlimited_lives"]
    | Literal["tricksy", "superbot", "team_game"]
)
TeamGame = Literal["tandem", "all_for_one", "capture_the_flag", "toggle_boggle", "war_zone"]
Switches = dict[VariantOption, StrictBool | Annotated[int, Field(ge=1, le=999)] | TeamGame]
TrumpHabit = Literal["matters", "always", "never"]
Intent = StrictBool | Literal["ask"]
Slot = StrictInt | Literal["open"] | None
Pencils = Annotated[tuple[StrictInt | None, ...], Field(min_length=REGISTERS, max_length=REGISTERS)]

DEFAULT_COURSE = "first-shift"
# The course that is made for each team game, and for SuperBot.
OWN_COURSES = {
    "tandem": "relay",
    "all_for_one": "escort-duty",
    "capture_the_flag": "two-yards",
    "toggle_boggle": "switchboard",
    "war_zone": "scrap-heap",
    "superbot": "king-of-the-ring",
}
MAX_COURSE_FILE = 48_000


class TableOptions(Message):
    """The options of a RoboRally table. The variants combine with each other, and with either `variant`."""

    variant: VariantName = "classic"
    """Classic RoboRally, or Hold 'Em."""
    course: str = Field(default=DEFAULT_COURSE, max_length=80)
    """The id of a course that the server offers. If it is left out, a team game or SuperBot gets its own."""
    course_file: str | None = Field(default=None, max_length=MAX_COURSE_FILE)
    """The text of a course file. It overrides `course`."""
    timer: StrictInt = Field(default=30, ge=1, le=300)
    """The seconds that the last player gets to program."""
    pace_hours: PaceHours | None = None
    """Makes it a slow game, with this many hours to program each turn, in place of `timer`. Null plays live.
    """
    lives: StrictInt = Field(default=3, ge=3, le=4)
    """For each robot. Four needs five players or more."""
    play_on: StrictBool = False
    """Race on for places after the win."""
    ghost: StrictBool = True
    """False hides the preview of one's own route."""
    option_cards: StrictBool = True
    """False plays without option cards."""
    turn_cap: StrictInt | None = Field(default=None, ge=1, le=999)
    """The last turn, after which the robot that ranks first wins. Null is no limit (V9)."""
    unlimited_lives: StrictBool = False
    """A loss costs no life (V10)."""
    # The variants, which combine with each other and with either `variant`.
    turn_seconds: StrictInt | None = Field(default=None, ge=10, le=300)
    """The seconds that everyone gets to program, in place of `timer` (V1)."""
    secret_options: StrictBool = False
    """An option card lies face down until it is first used (V2). Needs `option_cards`."""
    rotating_boards: StrictBool = False
    """Scoring a flag may turn the board under it (V3)."""
    set_to_kill: StrictBool = False
    """Robot lasers deal two points of damage (V4)."""
    factory_rejects: StrictBool = False
    """Robots start with two points of damage, and cannot power down (V5)."""
    option_world: StrictBool = False
    """Sites give option cards, and do not repair (V6). Needs `option_cards`."""
    moving_targets: StrictBool = False
    """Belts carry flags (V7)."""
    starting_option: StrictBool = False
    """Everyone draws an option card before the first deal (V8). Needs `option_cards`."""
    tricksy: StrictBool = False
    """Everyone keeps one of three option cards before the first deal (V11). Needs `option_cards`."""
    superbot: StrictBool = False
    """Only SuperBot scores, and whoever destroys it takes the title (S1). For 5 to 8 players."""
    team_game: TeamGame | None = None
    """A game for 4, 6 or 8 players in teams (T1). Not with `superbot`."""
    teams: tuple[Annotated[StrictInt, Field(ge=0, lt=MOST_TEAMS)] | None, ...] = Field(
        default=(), max_length=MAX_SEATS
    )
    """By seat, its team in a `team_game`, from 0. A seat that is null or left out joins the smallest team, so
    by default the seats take the teams in turn.
    """

    @model_validator(mode="before")
    @classmethod
    def _with_own_course(cls, given: object) -> object:
        if not isinstance(given, dict) or "course" in given:
            return given
        game = "superbot" if given.get("superbot") else str(given.get("team_game"))
        return {**given, "course": OWN_COURSES.get(game, DEFAULT_COURSE)}


class Pairing(Message):
    """A turning card that is to share a register with a move card (R49, R51)."""

    card: StrictInt
    """The turning card."""
    option: OptionId | None = None
    """The option card that allows it. It may be left out if only one of yours does."""


class ProgramFields(Message):
    registers: tuple[Slot, ...] = Field(max_length=REGISTERS)
    """Five cards. Give null for a locked register and, in Hold 'Em, null or `"open"` for an open one."""
    pairs: Annotated[tuple[Pairing | None, ...], Field(min_length=REGISTERS, max_length=REGISTERS)] | None = (
        None
    )
    """For each register, the turning card that joins its move card, or null."""
    pencils: Pencils | None = None
    """As in the `pencil` action."""
    power_down: Intent | None = None
    """Your answer to "power down?" ahead of the question, or `"ask"` to be asked."""


class Draft(ProgramFields):
    """Keep a half-built program in private, for a reload or a timeout. A register not yet filled is null."""

    type: Literal["draft"] = "draft"


class Commit(ProgramFields):
    """Hand in your program, while `programming`. It is final (R7)."""

    type: Literal["program"] = "program"


class PowerDown(Message):
    """Say whether to power down, while `announcing` or `waking`, or ahead while `programming` (R9, R11)."""

    type: Literal["power_down"] = "power_down"
    power_down: Intent
    """True powers down, or stays down. Ahead of the question it may also be `"ask"`."""


class Reenter(Message):
    """Bring your destroyed robot back, or place it to start Capture the Flag, while `reentering`."""

    type: Literal["reenter"] = "reenter"
    facing: Direction
    """The way that it faces."""
    at: StrictCell | None = None
    """A cell from your view's `entries`. Null is the archive."""
    power_down: StrictBool = False
    """Whether it comes back powered down."""


class Pencil(Message):
    """Pencil flop cards in for your open registers, at any time while your robot runs. Hold 'Em only."""

    type: Literal["pencil"] = "pencil"
    pencils: Pencils
    """Five flop cards or nulls. Each declares itself if its result is still as previewed."""


class Declare(Message):
    """Choose the card for your open register, while `declaring`."""

    type: Literal["declare"] = "declare"
    card: StrictInt
    """A card of the flop."""


class Trump(Message):
    """Say whether you trump the declared card, while `trumping`."""

    type: Literal["trump"] = "trump"
    trump: StrictBool
    """Your answer, which is secret until everyone has answered."""


class AskToTrump(Message):
    """Say when you want to be asked about trumping, at any time. Hold 'Em only."""

    type: Literal["ask_to_trump"] = "ask_to_trump"
    when: TrumpHabit
    """`matters` asks only when the choice makes a difference, and is how you start."""


class Choose(Message):
    """Answer an option card's offer, while `choosing`."""

    type: Literal["choose"] = "choose"
    choice: StrictInt
    """An index into the offer's `choices`."""


class StandingChoice(Message):
    """Set how an option card decides for you, at any time and in private. It holds from the next question
    on, so an open offer still needs `choose`.
    """

    type: Literal["standing_choice"] = "standing_choice"
    card: Topic
    """A card from your view's `standing_choices`."""
    value: str = Field(max_length=20)
    """One of that card's values."""


class Recompile(Message):
    """Use Recompile to get a new hand, while `programming` and your draft holds no card (R65)."""

    type: Literal["recompile"] = "recompile"
    discard: OptionId | None = None
    """An option card to give up in place of the damage (R37)."""


class TakeStored(Message):
    """Add the card that lies on your Flywheel to your hand, while `programming` (R54)."""

    type: Literal["take_stored"] = "take_stored"


Answer = Annotated[PowerDown | Reenter | Declare | Trump | Choose, Field(discriminator="type")]


class Select(Message):
    """Keep an unconfirmed answer in private, while you are asked. It is played if your time runs out."""

    type: Literal["select"] = "select"
    answer: Answer | None
    """The action, without `id`. It is refused as that action would be. Null takes it back."""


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
