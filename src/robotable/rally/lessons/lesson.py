"""A lesson: one turn with a stacked deal, against a rival whose cards are fixed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from robotable.core.errors import Refusal
from robotable.core.game import Event, Step
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import Action, Declare, TableOptions, VariantName
from robotable.rally.engine.events import TurnBegan
from robotable.rally.engine.referee import robot_views
from robotable.rally.engine.state import PlayerState, RaceState, Setup, Task
from robotable.rally.variants import referee_for

LEARNER, RIVAL = 0, 1
NAMES = ("Rookie", "Bo")  # Not "You", since captions speak of every robot in the third person.


@dataclass(frozen=True)
class Lesson:
    """`text` comes before the attempt, and `moral` after a pass. The rival has the Button."""

    title: str
    text: str
    hint: str
    moral: str
    course: Course
    learner: Robot
    hand: tuple[int, ...]
    rival: Robot | None = None
    flop: tuple[int, ...] = ()
    declares: int | None = None  # The rival's card for each register that it has left open.
    unharmed: bool = False  # The flag counts only without damage.

    @property
    def variant(self) -> VariantName:
        return "holdem" if self.flop else "classic"


def deal(lesson: Lesson) -> Step[RaceState]:
    """The race with only the learner still to program."""
    robots = {LEARNER: lesson.learner} | ({RIVAL: lesson.rival} if lesson.rival else {})
    race = RaceState(
        Setup(TableOptions(variant=lesson.variant, option_cards=False), lesson.course, seed=""),
        robots,
        {seat: PlayerState(ask_to_trump="never") for seat in robots}
        | {LEARNER: PlayerState(tuple(sorted(lesson.hand)))},
        turn=1,
        agenda=(Task("lock_in"), Task("programmed")),
        flop=tuple(sorted(lesson.flop)),
        button=RIVAL if lesson.flop else None,
    )
    referee = referee_for(race, 0)
    referee.tell(TurnBegan(race.turn, robot_views(race), race.flop, race.button))
    referee.ask("programming", [LEARNER], 0)
    return referee.run()


def answer(lesson: Lesson, race: RaceState, action: Action) -> Step[RaceState]:
    """The learner's action, and all that follows until they are asked again or the attempt is over."""
    if not race.question:
        raise Refusal("not_playing", "The lesson's turn is over.", case="lesson_over")
    step = referee_for(race, 0).play(LEARNER, action)
    events = step.events
    while following := _unprompted(lesson, step.state):
        step = following
        events += step.events
    return Step(step.state, events)


def _unprompted(lesson: Lesson, race: RaceState) -> Step[RaceState] | None:
    if race.question:
        if LEARNER in race.question.seats or lesson.declares is None:
            return None
        return referee_for(race, 0).play(RIVAL, Declare(card=lesson.declares))
    # One register at a time, so that nobody has to watch the rest of a turn that is already lost.
    decided = race.robots[LEARNER].wreck or any(robot.place for robot in race.robots.values())
    if decided or race.register_number == REGISTERS:
        return None
    return referee_for(replace(race, agenda=(Task("register"),)), 0).run()


def attempt(lesson: Lesson, actions: Iterable[Action]) -> Step[RaceState]:
    """Where the learner's actions lead, with every event that they may see. Raises `Refusal`."""
    step = deal(lesson)
    events: list[Event] = list(step.events)
    for action in actions:
        step = answer(lesson, step.state, action)
        events += step.events
    return Step(step.state, tuple(event for event in events if event.audience in (None, LEARNER)))
