"""Whether an attempt has passed, and if not, what went wrong."""

from dataclasses import dataclass

from robotable.core.game import Step
from robotable.rally.engine.events import Beat
from robotable.rally.engine.state import RaceState
from robotable.rally.lessons.lesson import LEARNER, NAMES, RIVAL, Lesson


@dataclass(frozen=True)
class Verdict:
    passed: bool
    text: str
    register: int | None = None  # Where it went wrong, if one register is to blame.


def passed(lesson: Lesson, race: RaceState) -> bool:
    robot = race.robots[LEARNER]
    return bool(robot.place) and not (lesson.unharmed and robot.damage)


def verdict(lesson: Lesson, attempt: Step[RaceState]) -> Verdict | None:
    """None while the attempt goes on."""
    race = attempt.state
    if race.question:
        return None
    if passed(lesson, race):
        return Verdict(True, lesson.moral)
    beats = [event for event in attempt.events if isinstance(event, Beat)]
    robot = race.robots[LEARNER]
    if robot.wreck:
        return _loss(lesson, race, beats)
    if robot.place:
        return _harm(beats)
    if any(other.place for other in race.robots.values()):
        return _defeat(race, beats)
    away = sum(abs(here - there) for here, there in zip(robot.at, lesson.course.flags[0], strict=True))
    return Verdict(False, f"Your five registers ran out {away} cell{'s' * (away > 1)} from the flag.")


def _loss(lesson: Lesson, race: RaceState, beats: list[Beat]) -> Verdict:
    beat = next(b for b in beats if any(f.seat == LEARNER and f.condition == "destroyed" for f in b.robots))
    where = "into a pit" if race.robots[LEARNER].at in lesson.course.pits else "off the edge"
    if beat.hits:
        what = "lasers destroyed you"
    elif beat.seat is None:
        what = f"a belt carried you {where}"
    elif beat.seat == LEARNER:
        what = f"you drove {where}"
    else:
        what = f"{NAMES[RIVAL]} pushed you {where}"
        if beat.type == "flop_card":
            what += ": only a trump can get you away first"
    return Verdict(False, f"In register {beat.register} {what}.", beat.register)


def _harm(beats: list[Beat]) -> Verdict:
    beat, hit = next((beat, hit) for beat in beats for hit in beat.hits if hit.target == LEARNER)
    gun = "a wall laser" if hit.shooter is None else f"{NAMES[hit.shooter]}’s laser"
    text = f"You reached the flag, but damaged: register {beat.register} ended in the line of {gun}."
    return Verdict(False, text, beat.register)


def _defeat(race: RaceState, beats: list[Beat]) -> Verdict:
    number = race.register_number
    cards = {beat.seat: beat.card for beat in beats if beat.register == number and beat.card}
    own, other = cards.get(LEARNER), cards.get(RIVAL)
    why = f": card {other} runs before your {own}" if own and other and other > own else ""
    return Verdict(False, f"{NAMES[RIVAL]} took the flag in register {number}{why}.", number)
