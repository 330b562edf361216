"""The routes that list RoboRally's courses and option cards."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from fastapi import APIRouter
from pydantic import BaseModel

from robotable.core.errors import BadInput
from robotable.rally.board.course import Course
from robotable.rally.courses import shipped_courses, team_courses
from robotable.rally.courses.inspection import difficulty
from robotable.rally.courses.lengths import Length, lengths
from robotable.rally.courses.measures import Measure, stored_measure
from robotable.rally.engine.actions import OWN_COURSES
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.variants import CONTESTS
from robotable.tables.errors import NotFound


class CourseSummary(BaseModel):
    id: str
    name: str
    docks: int
    about: str
    flags: int
    measured: Measure | None
    """What races between bots have shown. Null for a course that does not come with Robotable."""
    difficulty: float
    lengths: tuple[Length, ...]
    made_for: str | None
    """The `team_game`, or `superbot`, whose default course it is. Otherwise null."""
    serves: list[str]
    """The values of `team_game`, and `superbot`, that can be played on it."""


class OptionCardSummary(BaseModel):
    id: str
    name: str
    description: str


def _serves(course: Course) -> Iterator[str]:
    for game, (contest, _) in CONTESTS.items():
        with suppress(BadInput):
            contest.set_out(course)
            yield game


def _summary(course_id: str, course: Course) -> CourseSummary:
    return CourseSummary(
        id=course_id,
        name=course.name,
        docks=len(course.docks),
        about=course.about,
        flags=len(course.flags),
        measured=stored_measure(course),
        difficulty=difficulty(course),
        lengths=lengths(course),
        made_for=next((game for game, own in OWN_COURSES.items() if own == course_id), None),
        serves=list(_serves(course)),
    )


def routes(courses: Mapping[str, Course]) -> APIRouter:
    router = APIRouter(prefix="/api/rally")
    shipped = {name: course for name, course in courses.items() if name in shipped_courses()}
    courses = {**shipped, **team_courses(), **courses}

    @router.get("/option-cards")
    async def list_option_cards() -> list[OptionCardSummary]:
        """All 26, by name."""
        cards = sorted(CARDS.values(), key=lambda card: card.name)
        return [OptionCardSummary(id=card.id, name=card.name, description=card.description) for card in cards]

    @router.get("/courses")
    async def list_courses() -> list[CourseSummary]:
        """The courses on offer, the default first."""
        return [_summary(course_id, course) for course_id, course in courses.items()]

    @router.get("/courses/{course_id}")
    async def get_course(course_id: str) -> Course:
        """One course, as in a view."""
        if course_id not in courses:
            raise NotFound("no_such_course", "No course has that id.")
        return courses[course_id]

    return router
