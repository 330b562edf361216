"""The referee works through a race's agenda until someone must be asked something."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from robotable.core.errors import Refusal
from robotable.core.game import Event, Step
from robotable.core.randomness import Dice
from robotable.rally.board.cards import REGISTERS, OptionId, Program, with_card
from robotable.rally.board.course import Area, Course
from robotable.rally.board.lasers import Hit
from robotable.rally.board.layout import Layout
from robotable.rally.board.robot import Robot, Robots
from robotable.rally.engine.actions import Action, Commit, Draft
from robotable.rally.engine.contest import RACE, Contest
from robotable.rally.engine.events import Beat, BeatType, Drive, RobotView, Shift, robot_view
from robotable.rally.engine.playback import (
    BETWEEN_MOVES,
    is_plain,
    place_move,
    seconds_of,
    seconds_of_plain_move,
)
from robotable.rally.engine.state import Entry, Offer, Phase, Question, RaceState, Task
from robotable.rally.engine.steps import STEP_IDS, StepId, check_step_id

IDLE_SECONDS = 6
CHOICE_SECONDS = 12

# It is given the referee, then a task's seat and details.
StepFunction = Callable[..., None]


def _unchanging(race: RaceState, first: int) -> Iterable[Layout]:
    return [race.layout] * (REGISTERS - first)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """All that can differ between two tables. `variants.rules_for` builds them from a table's options."""

    most_robots: int
    hand_size: int
    flop_size: int = 0
    steps: Mapping[StepId, StepFunction]
    preview_steps: Mapping[StepId, StepFunction]  # The steps of a register, as players can foresee them.
    answers: Mapping[str, Callable[["Referee", int, Any], None]]  # By the type of the action.
    defaults: Mapping[Phase, Callable[["Referee", int], None]]  # What is played when a seat's time runs out.
    # Called once a draft or a program is saved. It may refuse it.
    planned: Callable[["Referee", int, Draft | Commit], None]
    # What a half-built program becomes when time runs out.
    complete: Callable[["Referee", int, Program], Program]
    entries: Callable[[RaceState, int], list[Entry]]  # Every legal way for a wreck to come back.
    contest: Contest = RACE
    # Called once a seat's card or weapon has pushed others. It is also given the robots as they were.
    pushed: Callable[["Referee", int, Robots], None] = lambda referee, seat, before: None
    # How the course will lie while the cards run, in each register from the given one on.
    coming_layouts: Callable[[RaceState, int], Iterable[Layout]] = _unchanging
    turn_seconds: int | None = None  # One clock for everyone's programming, in place of the timer (V1).
    options_face_down: bool = False
    laser_damage: int = 1
    may_power_down: bool = True
    sites_repair: bool = True
    boards_turn: bool = False
    flags_move: bool = False

    def __post_init__(self) -> None:
        for name in self.steps.keys() - STEP_IDS:
            check_step_id(name)


def _changed(race: RaceState, changes: dict[str, Any]) -> RaceState:
    """Like `dataclasses.replace`, with which simulations take about half as long again."""
    assert changes.keys() <= vars(race).keys()
    copy = object.__new__(RaceState)
    vars(copy).update(vars(race), **changes)
    return copy


def _shift(before: RaceState, race: RaceState, board: Area | None) -> Shift | None:
    if before.layout is race.layout:
        return None
    old, new = (each.layout.floor(race.setup.course) for each in (before, race))
    if old == new and before.course.flags == race.course.flags and not board:
        return None
    return Shift(race.course.flags, None if old == new else new, board)


def _plainly_differ(old: Robot, new: Robot) -> bool:
    """The usual changes to a robot's view, which are quicker to find than by building the old view."""
    return (
        old.at != new.at or old.facing != new.facing or old.damage != new.damage or old.played != new.played
    )


def robot_views(race: RaceState) -> tuple[RobotView, ...]:
    return tuple(robot_view(seat, robot, programmed=race.programmed) for seat, robot in race.robots.items())


class Referee:
    """Collects the changes and events of one action. The race that it was given is never altered."""

    def __init__(self, race: RaceState, rules: Rules, now: float, playback: bool = True) -> None:
        self.race = race
        self.rules = rules
        self.now = now
        self.turns_begun = 0  # In this action, and so with no question in between.
        self._playback = playback
        self._events: list[Event] = []
        self._shown = race

    @property
    def robots(self) -> Robots:
        return self.race.robots

    @property
    def course(self) -> Course:
        return self.race.course

    def dice(self, *purpose: str | int) -> Dice:
        return Dice(self.race.setup.seed, self.race.turn, *purpose)

    def set(self, **changes: Any) -> None:
        self.race = _changed(self.race, changes)

    def set_robot(self, seat: int, **changes: Any) -> None:
        self.set(robots={**self.robots, seat: replace(self.robots[seat], **changes)})

    def set_player(self, seat: int, **changes: Any) -> None:
        self.set(players={**self.race.players, seat: replace(self.race.players[seat], **changes)})

    def set_role(self, seat: int, **changes: Any) -> None:
        role = self.robots[seat].role
        assert role
        self.set_robot(seat, role=replace(role, **changes))

    def laser_damage(self, robot: Robot) -> int:
        return self.rules.laser_damage * self.rules.contest.firepower(robot)

    def move_robots(self, robots: Robots, *, by: int) -> None:
        """Take the result of a robot's card or weapon, noting the rivals that it has pushed."""
        before = self.robots
        pushed = [seat for seat, robot in robots.items() if seat != by and robot.at != before[seat].at]
        self.set(robots=robots, pushed=self.race.pushed | dict.fromkeys(pushed, self.race.register))
        if pushed:
            self.rules.pushed(self, by, before)

    def draw(self, count: int) -> tuple[int, ...]:
        """Take cards off the deck, shuffling the discards in if it runs short (R6)."""
        deck = self.race.deck
        if len(deck) < count:
            deck += self.dice("discards", self.race.register).shuffled(sorted(self.race.discards))
            self.set(discards=())
        self.set(deck=deck[count:])
        return deck[:count]

    def discard(self, cards: Iterable[int | None]) -> None:
        self.set(discards=(*self.race.discards, *filter(None, cards)))

    def load(self, seat: int, register: int, card: int | None) -> None:
        """Discard what a register holds, and put this card there face down."""
        robot = self.robots[seat]
        pair = robot.pairs[register]
        self.discard((robot.registers[register], pair.card if pair else None))
        self.set_robot(
            seat,
            registers=with_card(robot.registers, register, card),
            pairs=with_card(robot.pairs, register, None),
            face_up=tuple(other for other in robot.face_up if other != register),
            blind=tuple(other for other in robot.blind if other != register),
        )

    def turn_up(self, seat: int, register: int) -> None:
        robot = self.robots[seat]
        blind = tuple(other for other in robot.blind if other != register)
        self.set_robot(seat, face_up=tuple(sorted({*robot.face_up, register})), blind=blind)
        if pair := robot.pairs[register]:
            self.set_held(seat, pair.option, secret=False)

    def clear_registers(self, seat: int, keep: tuple[int, ...] = ()) -> None:
        robot = self.robots[seat]
        self.discard(card for register, card in enumerate(robot.registers) if register not in keep)
        self.discard(pair.card for register, pair in enumerate(robot.pairs) if pair and register not in keep)
        self.set_robot(
            seat,
            registers=tuple(
                card if register in keep else None for register, card in enumerate(robot.registers)
            ),
            pairs=tuple(pair if register in keep else None for register, pair in enumerate(robot.pairs)),
            face_up=tuple(register for register in robot.face_up if register in keep),
            blind=(),
        )

    def set_held(self, seat: int, card: str, **changes: Any) -> None:
        options = self.robots[seat].options
        self.set_robot(seat, options=tuple(replace(h, **changes) if h.card == card else h for h in options))

    def lose_option(self, seat: int, card: OptionId, beat: BeatType = "option_lost") -> None:
        """Discard an option card, and any program card that is stored on it (R42)."""
        robot = self.robots[seat]
        if held := robot.held(card):
            self.discard([held.stored])
            self.set(option_discards=(*self.race.option_discards, card))
            self.set_robot(seat, options=tuple(other for other in robot.options if other != held))
            self.show(beat, seat, option=card, face_down=held.secret)

    def turn_option_up(self, seat: int, card: str) -> None:
        """Show a face-down option card, when its use has no beat of its own (V2)."""
        if (held := self.robots[seat].held(card)) and held.secret:
            self.show("option_shown", seat, option=held.card)

    def tell(self, event: Event) -> None:
        self._events.append(event)

    def key_frame(self) -> tuple[RobotView, ...]:
        """Every robot as it is now. The next beat will show only what changes after this."""
        self._shown = self.race
        return robot_views(self.race)

    def show(
        self,
        kind: BeatType,
        seat: int | None = None,
        card: int | None = None,
        hits: tuple[Hit, ...] = (),
        option: OptionId | None = None,
        *,
        face_down: bool = False,
        board: Area | None = None,
        drive: Drive | None = None,
        always: bool = False,
    ) -> None:
        """Add a beat to the playback, with what has changed since the last one.

        A beat with no seat and no change is left out, unless `always` is set. A beat that names an option
        card turns it face up (V2). With `face_down`, the card is not named.
        """
        if option and seat is not None and not face_down and self.rules.options_face_down:
            self.set_held(seat, option, secret=False)
        if not self._playback:
            return
        before, race = self._shown, self.race
        self._shown, changed, wrecked = race, [], False
        for other, robot in race.robots.items():
            old = before.robots[other]
            if robot is not old or race.programmed != before.programmed:
                new = robot_view(other, robot, programmed=race.programmed)
                if _plainly_differ(old, robot) or new != robot_view(other, old, programmed=before.programmed):
                    changed.append(new)
                    wrecked |= robot.losses > old.losses or robot.lives < old.lives
        shift = _shift(before, race, board)
        if not (changed or hits or shift or always) and seat is None:
            return
        group, together = race.move_group if kind in BETWEEN_MOVES else None, False
        alone = wrecked or shift or any(robot.seat != seat for robot in changed)
        if drive and seat is not None and not alone and is_plain(kind, drive):
            start, end = before.robots[seat].at, race.robots[seat].at
            group, together = place_move(
                race.move_group, start, end, now=self.now, playback_ends=race.playback_ends
            )
            seconds = seconds_of_plain_move(drive, together=together)
        else:
            seconds = seconds_of(kind, wrecked=wrecked, holdem=bool(race.flop))
        if option and race.register < 0 and not race.programmed:  # Rivals are busy with their programs.
            seconds = 0
        named = None if face_down else option
        register, robots = race.register_number, tuple(changed)
        self.tell(Beat(kind, seconds, register, robots, seat, card, hits, named, shift, drive, together))
        self.set(playback_ends=max(self.now, race.playback_ends) + seconds, move_group=group)

    def do_next(self, *tasks: Task) -> None:
        """Put tasks at the front of the agenda."""
        self.set(agenda=(*tasks, *self.race.agenda))

    def ask(self, phase: Phase, seats: Iterable[int], seconds: float) -> None:
        """Stop the turn until these seats, if any, have answered. Idle players get a short clock."""
        if seats := tuple(seats):
            if phase != "programming" and all(self.race.players[seat].idle for seat in seats):
                seconds = min(seconds, IDLE_SECONDS)
            opens = max(self.now, self.race.playback_ends)
            self.set(
                question=Question(phase, seats, opens, opens + seconds), questions=self.race.questions + 1
            )

    def offer(self, seat: int, offer: Offer) -> None:
        self.set(offer=offer)
        self.ask("choosing", [seat], CHOICE_SECONDS)

    def asked(self, seat: int, phase: Phase) -> bool:
        question = self.race.question
        return question is not None and question.phase == phase and seat in question.seats

    def require_asked(self, seat: int, phase: Phase) -> None:
        if not self.asked(seat, phase):
            raise Refusal("not_asked", f"The table is not waiting for your {phase} decision.")

    def take(self, seat: int, action: Action) -> None:
        if action.type not in self.rules.answers:
            raise Refusal("no_flop", f"Only Hold 'Em has the action {action.type!r}.")
        self.rules.answers[action.type](self, seat, action)

    def play(self, seat: int, action: Action) -> Step[RaceState]:
        """Take an action, and go on to the next question."""
        self.take(seat, action)
        return self.run()

    def answered(self, seat: int) -> None:
        """Stop waiting for a seat. The question is over when its last seat has answered."""
        if self.race.players[seat].selected:
            self.set_player(seat, selected=None)
        if question := self.race.question:
            seats = tuple(other for other in question.seats if other != seat)
            self.set(question=replace(question, seats=seats) if seats else None)
            if not seats:
                self.set(offer=None)

    def perform(self, task: Task) -> None:
        """Do a task at once, without putting it on the agenda."""
        self.rules.steps[task.name](self, task.seat, *task.details)

    def run(self) -> Step[RaceState]:
        """Work through the agenda until someone must be asked, or the race is over."""
        while self.race.agenda and not self.race.question:
            task = self.race.agenda[0]
            self.set(agenda=self.race.agenda[1:])
            self.perform(task)
        return Step(self.race, tuple(self._events))
