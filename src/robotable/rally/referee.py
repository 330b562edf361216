"""The referee works through a race's agenda until someone must be asked something."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from robotable.core.errors import Refusal
from robotable.core.game import Event, Step
from robotable.core.randomness import Dice
from robotable.rally.cards import Program
from robotable.rally.events import Beat, BeatType, Figure, figure
from robotable.rally.lasers import Hit
from robotable.rally.race import Phase, Question, Race, Task
from robotable.rally.robot import Robots

IDLE_SECONDS = 6

# How long the browser shows each beat at normal speed. Clocks start only after it.
_SECONDS: dict[BeatType, float] = {"programmed": 0, "button": 0.3, "locks": 0, "lasers": 0.9, "touch": 1.0}
_SECONDS |= {"express": 0.5, "belts": 0.5, "gears": 0.5, "early_flag": 2.0, "repairs": 1.0, "timed_out": 1.0}
_SECONDS |= {"cleared": 0}
_USUAL_SECONDS = 0.7
_WRECK_SECONDS = 1.0


@dataclass(frozen=True)
class Variant:
    """Where classic and Hold 'Em differ: the deal, what a legal program is, and who moves next.

    `steps` do the tasks of the agenda, by name. `answers` take actions, by type. `defaults` answer for a
    seat whose time has run out, by phase.
    """

    most_robots: int
    hand_size: int
    flop_size: int
    open_registers: bool
    complete: Callable[["Referee", int, Program], Program]
    steps: Mapping[str, Callable[["Referee", int], None]]
    answers: Mapping[str, Callable[["Referee", int, Any], None]]
    defaults: Mapping[Phase, Callable[["Referee", int], None]]


def figures(race: Race) -> tuple[Figure, ...]:
    return tuple(figure(seat, robot, programmed=race.programmed) for seat, robot in race.robots.items())


class Referee:
    """Collects the changes and events of one action. The race that it was given is never altered."""

    def __init__(self, race: Race, variant: Variant, now: float) -> None:
        self.race = race
        self.variant = variant
        self.now = now
        self.course = race.setup.course
        self._events: list[Event] = []
        self._shown = figures(race)

    @property
    def robots(self) -> Robots:
        return self.race.robots

    def dice(self, *purpose: str | int) -> Dice:
        return Dice(self.race.setup.seed, self.race.turn, *purpose)

    def set(self, **changes: Any) -> None:
        self.race = replace(self.race, **changes)

    def set_robot(self, seat: int, **changes: Any) -> None:
        self.set(robots={**self.robots, seat: replace(self.robots[seat], **changes)})

    def set_desk(self, seat: int, **changes: Any) -> None:
        self.set(desks={**self.race.desks, seat: replace(self.race.desks[seat], **changes)})

    def draw(self, count: int) -> tuple[int, ...]:
        """R6."""
        deck = self.race.deck
        if len(deck) < count:
            deck += self.dice("discards", self.race.register).shuffled(sorted(self.race.discards))
            self.set(discards=())
        self.set(deck=deck[count:])
        return deck[:count]

    def discard(self, cards: Iterable[int | None]) -> None:
        self.set(discards=(*self.race.discards, *filter(None, cards)))

    def clear_registers(self, seat: int, count: int) -> None:
        """Discard the cards in a robot's first `count` registers."""
        robot = self.robots[seat]
        self.discard(robot.registers[:count])
        face_up = tuple(register for register in robot.face_up if register >= count)
        self.set_robot(seat, registers=(None,) * count + robot.registers[count:], face_up=face_up)

    def tell(self, event: Event) -> None:
        self._events.append(event)

    def key_frame(self) -> tuple[Figure, ...]:
        self._shown = figures(self.race)
        return self._shown

    def show(
        self, kind: BeatType, seat: int | None = None, card: int | None = None, hits: tuple[Hit, ...] = ()
    ) -> None:
        """Play back what has changed since the last beat. One about nobody that changed nothing is cut."""
        before = self._shown
        changed = tuple(new for old, new in zip(before, self.key_frame(), strict=True) if old != new)
        if not changed and seat is None and kind != "reveal":
            return
        seconds = _SECONDS.get(kind, _USUAL_SECONDS)
        if any(new.lives < old.lives for old, new in zip(before, self._shown, strict=True)):
            seconds += _WRECK_SECONDS
        self.tell(Beat(kind, seconds, self.race.register_number, changed, seat, card, hits))
        self.set(playback_ends=max(self.now, self.race.playback_ends) + seconds)

    def do_next(self, *tasks: Task) -> None:
        self.set(agenda=(*tasks, *self.race.agenda))

    def ask(self, phase: Phase, seats: Iterable[int], seconds: float) -> None:
        """Stop the turn until these seats, if any, have answered. Idle players get a short clock."""
        if seats := tuple(seats):
            if phase != "programming" and all(self.race.desks[seat].idle for seat in seats):
                seconds = min(seconds, IDLE_SECONDS)
            opens = max(self.now, self.race.playback_ends)
            self.set(
                question=Question(phase, seats, opens, opens + seconds), questions=self.race.questions + 1
            )

    def asked(self, seat: int, phase: Phase) -> bool:
        question = self.race.question
        return question is not None and question.phase == phase and seat in question.seats

    def require_asked(self, seat: int, phase: Phase) -> None:
        if not self.asked(seat, phase):
            raise Refusal("not_asked", f"The table is not waiting for your {phase} decision.")

    def answered(self, seat: int) -> None:
        if question := self.race.question:
            seats = tuple(other for other in question.seats if other != seat)
            self.set(question=replace(question, seats=seats) if seats else None)

    def run(self) -> Step[Race]:
        while self.race.agenda and not self.race.question:
            task = self.race.agenda[0]
            self.set(agenda=self.race.agenda[1:])
            self.variant.steps[task.name](self, task.seat)
        return Step(self.race, tuple(self._events))
