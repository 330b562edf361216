"""The routes of the RoboRally lessons. They keep nothing: each request carries the whole attempt."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import to_jsonable_python

from robotable.core.errors import BadInput
from robotable.core.reading import Message, checked
from robotable.core.wire_types import described_as
from robotable.rally.engine.actions import Action, VariantName
from robotable.rally.game import Rally
from robotable.rally.lessons.lesson import LEARNER, NAMES, attempt
from robotable.rally.lessons.syllabus import LESSONS
from robotable.rally.lessons.verdict import Verdict, verdict
from robotable.rally.views.race_views import private_view, public_view
from robotable.server.requests import documented, read_json
from robotable.server.searches import Searches
from robotable.tables.errors import NotFound

MAX_ACTIONS = 32  # A program, and a pencil, a declaration and a trump for each register, with room to spare.


class LessonSummary(BaseModel):
    id: str
    variant: VariantName
    title: str
    text: str
    hint: str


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


def routes(searches: Searches) -> APIRouter:
    router = APIRouter(prefix="/api/rally/lessons")

    @router.get("")
    async def list_lessons() -> list[LessonSummary]:
        """The lessons, in order."""
        return [
            LessonSummary(id=key, variant=each.variant, title=each.title, text=each.text, hint=each.hint)
            for key, each in LESSONS.items()
        ]

    @router.post("/{lesson_id}", openapi_extra=documented(Attempt))
    async def attempt_lesson(lesson_id: str, request: Request) -> LessonUpdate:
        """How a lesson stands after the learner's actions so far."""
        if lesson_id not in LESSONS:
            raise NotFound("no_such_lesson", "No lesson has that id.")
        lesson, body = LESSONS[lesson_id], checked(_ATTEMPTS, await read_json(request))
        actions = [_action(index, fields) for index, fields in enumerate(body.actions)]
        step = await searches.in_thread(attempt, lesson, actions)
        public, own = map(to_jsonable_python, (public_view(step.state), private_view(step.state, LEARNER)))
        return LessonUpdate(
            seat=LEARNER,
            names=NAMES[: len(step.state.robots)],
            view=public | own | {"opens": None, "deadline": None},  # No clock runs.
            events=to_jsonable_python(step.events),
            verdict=verdict(lesson, step),
        )

    return router
