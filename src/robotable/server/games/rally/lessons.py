"""The routes of the RoboRally lessons."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from robotable.rally.engine.actions import VariantName
from robotable.rally.lessons.lesson import LEARNER, NAMES
from robotable.rally.lessons.syllabus import LESSONS
from robotable.rally.lessons.verdict import verdict
from robotable.server.games.rally.attempts import Attempt, LessonUpdate, attempt_update, read_actions
from robotable.server.requests import documented
from robotable.server.searches import Searches
from robotable.tables.errors import NotFound


class LessonSummary(BaseModel):
    id: str
    variant: VariantName
    title: str
    text: str
    hint: str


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
        lesson = LESSONS[lesson_id]
        step = await searches.in_thread(lesson.exercise().attempt, await read_actions(request))
        return attempt_update(step, LEARNER, NAMES, verdict(lesson, step))

    return router
