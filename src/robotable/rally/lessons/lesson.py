"""A lesson: one turn with a stacked deal, against a rival whose cards are fixed."""

from dataclasses import dataclass

from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import Action, Declare, TableOptions, VariantName
from robotable.rally.engine.state import PlayerState, Question, RaceState, Setup
from robotable.rally.lessons.exercise import Exercise
from robotable.rally.turn.sequence import TURN

LEARNER, RIVAL = 0, 1
NAMES = ("Rookie", "Bo")  # Not "You", since captions speak of every robot in the third person.


@dataclass(frozen=True, kw_only=True)
class Position:
    """A turn that has just been dealt. The rival has programmed, has the Button, and never trumps."""

    course: Course
    learner: Robot
    hand: tuple[int, ...]
    rival: Robot | None = None
    flop: tuple[int, ...] = ()
    declares: int | None = None  # The rival's card for each register that it has left open.

    @property
    def variant(self) -> VariantName:
        return "holdem" if self.flop else "classic"

    @property
    def robots(self) -> dict[int, Robot]:
        return {LEARNER: self.learner} | ({RIVAL: self.rival} if self.rival else {})

    def exercise(self) -> Exercise:
        options = TableOptions(variant=self.variant, option_cards=bool(self.learner.options))
        race = RaceState(
            Setup(options, self.course, seed=""),
            self.robots,
            {seat: PlayerState(ask_to_trump="never") for seat in self.robots}
            | {LEARNER: PlayerState(tuple(sorted(self.hand)))},
            turn=1,
            agenda=TURN[1:],
            question=Question("programming", (LEARNER,), 0, 0),
            questions=1,
            flop=tuple(sorted(self.flop)),
            button=max(self.robots) if self.flop else None,
        )
        return Exercise(race, LEARNER, self._rival_answer)

    def _rival_answer(self, race: RaceState, seat: int) -> Action | None:
        return Declare(card=self.declares) if self.declares else None


@dataclass(frozen=True, kw_only=True)
class Lesson(Position):
    """`text` comes before the attempt, and `moral` after a pass."""

    title: str
    text: str
    hint: str
    moral: str
    unharmed: bool = False  # The flag counts only without damage.
