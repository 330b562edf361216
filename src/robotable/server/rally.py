"""RoboRally's own routes."""

from collections.abc import Mapping

from fastapi import APIRouter
from pydantic import BaseModel

from robotable.rally.course import Course
from robotable.tables.errors import NotFound


class CourseSummary(BaseModel):
    id: str
    name: str
    docks: int
    about: str


def routes(courses: Mapping[str, Course]) -> APIRouter:
    router = APIRouter(prefix="/api/rally/courses")

    @router.get("")
    async def list_courses() -> list[CourseSummary]:
        """The courses on offer, the default first."""
        return [
            CourseSummary(id=key, name=c.name, docks=len(c.docks), about=c.about)
            for key, c in courses.items()
        ]

    @router.get("/{course_id}")
    async def get_course(course_id: str) -> Course:
        """One course, as in a view."""
        if course_id not in courses:
            raise NotFound("no_such_course", "No course has that id.")
        return courses[course_id]

    return router
