"""What a person may send to a table, whichever game is on it."""

import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, ConfigDict, Field, StrictInt, TypeAdapter

from robotable.core.game import Game
from robotable.core.reading import Message, checked

MAX_NAME = 40
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and a symbol by their category, but drawn as nothing.


def _tidy_name(name: str) -> str:
    name = name.strip()
    if not 1 <= len(name) <= MAX_NAME:
        raise ValueError(f"a name has 1 to {MAX_NAME} characters")
    kinds = {unicodedata.category(char) for char in name if char not in _BLANKS}
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise ValueError("a name is one line, without control characters")
    if kinds <= {"Cf", "Zs", "Mn"}:
        raise ValueError("a name needs something to see")
    return name


Name = Annotated[str, AfterValidator(_tidy_name)]


class Plain(Message):
    type: Literal["start", "rematch", "end_game", "pause", "resume", "leave", "take_back"]


class AboutSeat(Message):
    type: Literal["remove", "make_host"]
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
    question: str | None = None


ENVELOPES = TypeAdapter(Envelope)


@dataclass(frozen=True)
class Move:
    """An action of the game, for the question with this key if one is given."""

    action: Message
    question: str | None = None


def open_envelope(envelope: Envelope, game: Game[Any]) -> TableAction | Move:
    fields = {"type": envelope.type, **(envelope.model_extra or {})}
    if envelope.type in _TYPES:
        return checked(_ACTIONS, fields)
    return Move(checked(game.actions, fields), envelope.question)
