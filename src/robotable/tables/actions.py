"""What a person may send to a table, whichever game is on it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import ConfigDict, Field, StrictBool, StrictInt, TypeAdapter

from robotable.core.errors import diagnosis
from robotable.core.fields import AnyOptions, PaceHours
from robotable.core.game import Game
from robotable.core.reading import Message, checked


class Plain(Message):
    """An action with no fields of its own."""

    type: Literal["start", "rematch", "end_game", "pause", "resume", "lock", "unlock", "leave", "take_back"]
    """What to do, and who may.

    - `start`: the host begins the game, from the lobby.
    - `rematch`: the host begins another, after a finish.
    - `end_game`: the owner goes back to the lobby. An unfinished game leaves no replay.
    - `pause`, `resume`: the host stops and starts the clocks.
    - `lock`, `unlock`: the owner closes the table to newcomers, and opens it.
    - `leave`: anyone gives up their seat for good.
    - `take_back`: anyone takes their seat back from a bot.
    """


class AboutSeat(Message):
    """An action of the owner's on a seat."""

    type: Literal["remove", "restore", "make_host"]
    """What to do.

    - `remove`: empty the seat. Its number is given out again only in the lobby. Between games, any host may
      remove a bot.
    - `restore`: undo the removal of a person, until the next game starts. Their token works again, and they
      keep their place in the game.
    - `make_host`: hand the table over to a person who is present, or at a slow table to any person.
    """
    seat: StrictInt
    """The seat to act on."""


class AddBot(Message):
    """The host seats a bot, whenever a person could join."""

    type: Literal["add_bot"]
    level: str | None = None
    """`easy`, `medium` or `hard`, or another level that the game has. Null means `medium`, and so does a
    level that the table's next game lacks.
    """


class HandToBot(Message):
    """A bot plays a seat until its player comes back, makes a move or sends `take_back`, or until the game
    is left. The host may send it, and so may that seat.
    """

    type: Literal["hand_to_bot"]
    seat: StrictInt
    """The seat that the bot plays."""
    level: str | None = None
    """As in `add_bot`. It also changes the level of a bot that is already seated."""


class SetStartingLevel(Message):
    """Choose the level at which a seat begins a game that has levels, such as a ladder. The owner may send
    it, and so may that seat. During a game it still counts for a player who has yet to play.
    """

    type: Literal["starting_level"]
    seat: StrictInt
    """The seat whose level it is."""
    level: StrictInt = Field(ge=1, le=99)
    """A game takes the nearest level that it has."""


class SetHelper(Message):
    """The owner gives a seat the helper, or takes it away, at any time. In a game that has one, it suggests
    moves to that seat. Everyone sees who has it.
    """

    type: Literal["set_helper"]
    seat: StrictInt
    """The seat to help."""
    helped: StrictBool
    """Whether it has the helper."""


class MuteReactions(Message):
    """The host turns reactions off for the whole table, or on again, at any time."""

    type: Literal["mute_reactions"]
    muted: StrictBool
    """Whether they are off."""


class AddTime(Message):
    """The host moves the current deadline."""

    type: Literal["add_time"]
    seconds: StrictInt = Field(default=30, ge=1, le=600)
    """How much later it falls."""
    hours: PaceHours | None = None
    """In place of `seconds`, in a slow game."""


class Configure(Message):
    """The owner replaces the game and its options, and the table goes to the lobby. Not during a game."""

    type: Literal["configure"]
    game: str
    """The name of the game."""
    options: AnyOptions = Field(default_factory=dict)
    """That game's options. Those that are left out get their defaults."""


TableAction = (
    Plain
    | AboutSeat
    | AddBot
    | HandToBot
    | SetStartingLevel
    | SetHelper
    | MuteReactions
    | AddTime
    | Configure
)

_ACTIONS: TypeAdapter[TableAction] = TypeAdapter(Annotated[TableAction, Field(discriminator="type")])
_TYPES = {name for kind in get_args(TableAction) for name in get_args(kind.model_fields["type"].annotation)}


class Envelope(Message):
    """What any action may carry, beside the fields of its `type`."""

    model_config = ConfigDict(extra="allow")

    id: str = Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")
    """Any text that is unique to this action. A repeated `id` gets its first reply."""
    type: str
    """Which action it is: one of the table's, or one of the game's."""
    game_id: str | None = None
    """The game that it is meant for, from the table. Once that is over, it is `too_late`."""
    question: str | None = None
    """The question that a game's action answers, from the table. Once that is over, it is `too_late`."""


ENVELOPES = TypeAdapter(Envelope)


@dataclass(frozen=True)
class Move:
    """An action of the game. It may say which question, and which round or turn, it is for."""

    action: Message
    question: str | None = None
    chapter: int | None = None


def open_envelope(envelope: Envelope, game: Game[Any]) -> TableAction | Move:
    fields = {"type": envelope.type, **(envelope.model_extra or {})}
    chapter = fields.pop(game.chapter, None)
    if chapter is not None and type(chapter) is not int:
        raise diagnosis("not_a_whole_number", "expected a whole number").within(game.chapter)
    if envelope.type in _TYPES:
        return checked(_ACTIONS, fields)
    return Move(checked(game.actions, fields), envelope.question, chapter)
