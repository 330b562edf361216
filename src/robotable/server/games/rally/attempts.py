"""What the routes of an `Exercise` share. They keep nothing: each request carries the whole attempt."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Request
from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import to_jsonable_python

from robotable.core.errors import BadInput
from robotable.core.game import Step
from robotable.core.reading import Message, checked
from robotable.core.wire_types import described_as
from robotable.rally.engine.actions import Action
from robotable.rally.engine.state import RaceState
from robotable.rally.game import Rally
from robotable.rally.lessons.verdict import Verdict
from robotable.rally.views.race_views import private_view, public_view
from robotable.server.requests import read_json

MAX_ACTIONS = 32  # A program, and a pencil, a declaration and a trump for each register, with room to spare.


class Attempt(Message):
    actions: tuple[Annotated[dict[str, Any], described_as("Rally.Action")], ...] = Field(
        default=(), max_length=MAX_ACTIONS
    )


class LessonUpdate(BaseModel):
    seat: int
    names: tuple[str, ...]
    view: Annotated[dict[str, Any], described_as("Rally.PlayerView")]
    events: list[Annotated[dict[str, Any], described_as("Rally.Event")]]
    verdict: Verdict | None


_ATTEMPTS = TypeAdapter(Attempt)


def _action(index: int, fields: dict[str, Any]) -> Action:
    try:
        return checked(Rally.actions, fields)
    except BadInput as error:
        raise error.within(f"actions.{index}") from None


async def read_actions(request: Request) -> list[Action]:
    """The actions of a request whose body is an `Attempt`."""
    body = checked(_ATTEMPTS, await read_json(request))
    return [_action(index, fields) for index, fields in enumerate(body.actions)]


def attempt_update(
    step: Step[RaceState], seat: int, names: Sequence[str], verdict: Verdict | None
) -> LessonUpdate:
    """What the player's screen needs. `names` are by seat."""
    public, own = map(to_jsonable_python, (public_view(step.state), private_view(step.state, seat)))
    return LessonUpdate(
        seat=seat,
        names=tuple(names[: max(step.state.robots) + 1]),
        view=public | own | {"opens": None, "deadline": None},  # No clock runs.
        events=to_jsonable_python(step.events),
        verdict=verdict,
    )
