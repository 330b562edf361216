"""Whether an attempt has passed, and if not, what went wrong."""

from dataclasses import dataclass

from robotable.core.game import Step
from robotable.rally.events import Beat
from robotable.rally.lessons.lesson import LEARNER, NAMES, RIVAL, Lesson
from robotable.rally.race import Race


@dataclass(frozen=True)
class Verdict:
    passed: bool
    text: str


def passed(lesson: Lesson, race: Race) -> bool:
    robot = race.robots[LEARNER]
    return bool(robot.place) and not (lesson.unharmed and robot.damage)


def verdict(lesson: Lesson, attempt: Step[Race]) -> Verdict | None:
    """None while the attempt goes on."""
    if attempt.state.question:
        return None
    if passed(lesson, attempt.state):
        return Verdict(True, lesson.moral)
    return Verdict(False, _failure(lesson, attempt.state, [e for e in attempt.events if isinstance(e, Beat)]))


def _failure(lesson: Lesson, race: Race, beats: list[Beat]) -> str:
    robot = race.robots[LEARNER]
    if robot.wreck:
        return _loss(lesson, race, beats)
    if any(other.place for seat, other in race.robots.items() if seat != LEARNER):
        return f"{NAMES[RIVAL]} reached the flag first, in register {race.register_number}."
    if robot.place:
        beat, hit = next((beat, hit) for beat in beats for hit in beat.hits if hit.target == LEARNER)
        gun = "a wall laser" if hit.shooter is None else f"{NAMES[hit.shooter]}’s laser"
        return f"You reached the flag, but damaged: register {beat.register} ended in the line of {gun}."
    away = sum(abs(here - there) for here, there in zip(robot.at, lesson.course.flags[0], strict=True))
    return f"Your five registers ran out {away} cell{'s' * (away > 1)} from the flag."


def _loss(lesson: Lesson, race: Race, beats: list[Beat]) -> str:
    beat = next(b for b in beats if any(f.seat == LEARNER and f.condition == "destroyed" for f in b.robots))
    if beat.hits:
        return f"In register {beat.register} lasers destroyed you."
    where = "into a pit" if race.robots[LEARNER].at in lesson.course.pits else "off the edge"
    if beat.seat is None:
        how = "a belt carried you"
    else:
        how = "you drove" if beat.seat == LEARNER else f"{NAMES[beat.seat]} pushed you"
    return f"In register {beat.register} {how} {where}."
