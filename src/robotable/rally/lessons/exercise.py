"""One player's turn from a given position, on the real rules. Lessons and puzzles are played this way."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from robotable.core.errors import Refusal
from robotable.core.game import Step
from robotable.rally.engine.actions import Action
from robotable.rally.engine.events import TurnBegan
from robotable.rally.engine.referee import Referee, robot_views
from robotable.rally.engine.state import RaceState, Task
from robotable.rally.variants import referee_for

Rivals = Callable[[RaceState, int], Action | None]


@dataclass(frozen=True)
class Exercise:
    """An attempt ends after the turn's repairs, or with the register in which the player's robot is lost.

    Its last state has no question.
    """

    race: RaceState
    """At its programming question."""
    seat: int
    """The player's."""
    rival: Rivals = lambda race, seat: None
    """What another seat answers. If that is None, or is refused, it does what a timeout would."""
    through_power_down: bool = False
    """If the player announces a power down, the turn that their robot spends down is played too."""

    def start(self) -> Step[RaceState]:
        """The race with only the player still to program."""
        race, referee = self.race, referee_for(self.race, 0)
        referee.tell(TurnBegan(race.turn, robot_views(race), race.flop, race.button))
        return self._run(referee)

    def answer(self, race: RaceState, action: Action, *, playback: bool = True) -> Step[RaceState]:
        """The player's action, and all that follows until they are asked again or the attempt is over."""
        if not race.question:
            raise Refusal("not_playing", "The lesson's turn is over.", case="lesson_over")
        referee = referee_for(race, 0, playback)
        referee.take(self.seat, action)
        return self._run(referee)

    def attempt(self, actions: Iterable[Action]) -> Step[RaceState]:
        """Where the player's actions lead, with every event that they may see. Raises `Refusal`."""
        step = self.start()
        events = step.events
        for action in actions:
            step = self.answer(step.state, action)
            events += step.events
        return Step(step.state, tuple(event for event in events if event.audience in (None, self.seat)))

    def _run(self, referee: Referee) -> Step[RaceState]:
        while referee.race.question or referee.race.agenda:
            question = referee.race.question
            if not question:
                self._do_next_task(referee)
            elif rivals := [seat for seat in question.seats if seat != self.seat]:
                self._answer_for(referee, rivals[0])
            else:
                break
        return referee.run()

    def _answer_for(self, referee: Referee, seat: int) -> None:
        race = referee.race
        assert race.question
        if action := self.rival(race, seat):
            with suppress(Refusal):
                referee_for(race, 0, playback=False).take(seat, action)  # A refusal must leave no trace.
                referee.take(seat, action)
        if referee.race.questions == race.questions and referee.asked(seat, race.question.phase):
            referee.rules.defaults[race.question.phase](referee, seat)

    def _do_next_task(self, referee: Referee) -> None:
        task, *rest = referee.race.agenda
        robot = referee.robots[self.seat]
        if task.name in ("register", "clean_up") and not robot.on_course:
            referee.set(agenda=())  # Nobody has to watch the rest of a turn that is decided.
        elif task.name == "clean_up" and not (self.through_power_down and robot.announced):
            referee.set(agenda=(Task("sites"),))  # The registers stay in sight.
        else:
            referee.set(agenda=tuple(rest))
            referee.perform(task)
