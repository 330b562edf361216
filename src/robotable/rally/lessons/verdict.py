"""Whether an attempt has passed, and if not, what went wrong."""

from dataclasses import dataclass, field

from robotable.core.game import Step
from robotable.rally.engine.events import Beat
from robotable.rally.engine.state import RaceState
from robotable.rally.lessons.lesson import LEARNER, NAMES, RIVAL, Lesson


@dataclass(frozen=True)
class Verdict:
    """How an attempt at a lesson ended."""

    passed: bool
    """Whether the learner met the lesson's goal."""
    text: str
    """The lesson's moral, or what went wrong, in English."""
    register: int | None = None
    """Where it went wrong, if one register is to blame."""
    code: str = "passed"
    """What `text` says, as a stable code."""
    params: dict[str, int | str] = field(default_factory=dict)
    """The values in `text`, apart from `register`."""


_LOSSES = {
    "shot": "In register {register} lasers destroyed you.",
    "carried": "In register {register} a belt carried you {where}.",
    "shoved": "In register {register} a pusher shoved you {where}.",
    "drove": "In register {register} you drove {where}.",
    "pushed": "In register {register} {rival} pushed you {where}.",
    "pushed_by_flop": "In register {register} {rival} pushed you {where}: "
    "only a trump can get you away first.",
}
_FALLS = {"pit": "into a pit", "edge": "off the edge"}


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
    return failure(attempt)


def failure(attempt: Step[RaceState]) -> Verdict:
    """Why an attempt that is over did not reach the flag, or did not reach it unharmed."""
    race = attempt.state
    beats = [event for event in attempt.events if isinstance(event, Beat)]
    robot = race.robots[LEARNER]
    if robot.wreck:
        return _loss(race, beats)
    if robot.place:
        return _harm(beats)
    if any(other.place for other in race.robots.values()):
        return _defeat(race, beats)
    away = sum(abs(here - there) for here, there in zip(robot.at, race.course.flags[0], strict=True))
    text = f"Your five registers ran out {away} cell{'s' * (away > 1)} from the flag."
    return Verdict(False, text, None, "ran_out", {"cells": away})


def _loss(race: RaceState, beats: list[Beat]) -> Verdict:
    beat = next(b for b in beats if any(f.seat == LEARNER and f.condition == "destroyed" for f in b.robots))
    fall = "pit" if race.robots[LEARNER].at in race.course.pits else "edge"
    if beat.hits:
        code = "shot"
    elif beat.type == "pushers":
        code = "shoved"
    elif beat.seat is None:
        code = "carried"
    elif beat.seat == LEARNER:
        code = "drove"
    else:
        code = "pushed_by_flop" if beat.type == "flop_card" else "pushed"
    text = _LOSSES[code].format(register=beat.register, rival=NAMES[RIVAL], where=_FALLS[fall])
    return Verdict(False, text, beat.register, code, {"case": fall, "rival": NAMES[RIVAL]})


def _harm(beats: list[Beat]) -> Verdict:
    beat, hit = next((beat, hit) for beat in beats for hit in beat.hits if hit.target == LEARNER)
    gun = "a wall laser" if hit.shooter is None else f"{NAMES[hit.shooter]}’s laser"
    text = f"You reached the flag, but damaged: register {beat.register} ended in the line of {gun}."
    params: dict[str, int | str] = (
        {"case": "wall"} if hit.shooter is None else {"case": "rival", "rival": NAMES[hit.shooter]}
    )
    return Verdict(False, text, beat.register, "damaged", params)


def _defeat(race: RaceState, beats: list[Beat]) -> Verdict:
    number = race.register_number
    cards = {beat.seat: beat.card for beat in beats if beat.register == number and beat.card}
    own, other = cards.get(LEARNER), cards.get(RIVAL)
    text = f"{NAMES[RIVAL]} took the flag in register {number}"
    params: dict[str, int | str] = {"rival": NAMES[RIVAL]}
    if own and other and other > own:
        text += f": card {other} runs before your {own}"
        params |= {"case": "priority", "own": own, "other": other}
    return Verdict(False, f"{text}.", number, "beaten", params)
