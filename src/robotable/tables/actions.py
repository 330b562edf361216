"""What a person may send to a table, whichever game is on it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import ConfigDict, Field, StrictInt, TypeAdapter

from robotable.core.errors import BadInput
from robotable.core.game import Game
from robotable.core.reading import Message, checked


class Plain(Message):
    type: Literal["start", "rematch", "end_game", "pause", "resume", "lock", "unlock", "leave", "take_back"]


class AboutSeat(Message):
    type: Literal["remove", "restore", "make_host"]
    seat: StrictInt


class AddBot(Message):
    type: Literal["add_bot"]
    level: str | None = None


class HandToBot(Message):
    type: Literal["hand_to_bot"]
    seat: StrictInt
    level: str | None = None


class AddTime(Message):
    type: Literal["add_time"]
    seconds: StrictInt = Field(default=30, ge=1, le=600)


class Configure(Message):
    type: Literal["configure"]
    game: str
    options: dict[str, Any] = Field(default_factory=dict)


TableAction = Plain | AboutSeat | AddBot | HandToBot | AddTime | Configure

_ACTIONS: TypeAdapter[TableAction] = TypeAdapter(Annotated[TableAction, Field(discriminator="type")])
_TYPES = {name for kind in get_args(TableAction) for name in get_args(kind.model_fields["type"].annotation)}


class Envelope(Message):
    """An action. Its other fields depend on its `type`."""

    model_config = ConfigDict(extra="allow")

    id: str = Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")
    type: str
    game_id: str | None = None
    question: str | None = None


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
        raise BadInput(f"{game.chapter}: expected a whole number")
    if envelope.type in _TYPES:
        return checked(_ACTIONS, fields)
    return Move(checked(game.actions, fields), envelope.question, chapter)
