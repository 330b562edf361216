"""Where cards would take a robot, worked out by the same functions that move it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from robotable.core.grid import Cell, Direction
from robotable.rally.board.cards import Program
from robotable.rally.board.course import Course
from robotable.rally.board.floor import run_machines, start_register, touch_sites
from robotable.rally.board.lasers import land, trace_lasers
from robotable.rally.board.movement import run_card
from robotable.rally.board.robot import Robot, Robots
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import Offer, PlayerState, RaceState, Task
from robotable.rally.turn import register_phase


@dataclass(frozen=True)
class Ghost:
    """Where a robot would be after one register."""

    register: int
    """The register, from 1."""
    card: int | None
    """The card that it runs, or null."""
    via: Cell
    """Where the card leaves it, before the floor moves."""
    at: Cell
    """Where it ends."""
    facing: Direction
    """The way that it then faces."""
    damage: int
    """Its points of damage by then."""
    flags: int
    """How many flags it has touched by then."""
    destroyed: bool
    """Whether it is lost on the way."""


def finish_register(course: Course, robots: Robots, register: int) -> Robots:
    """The robots after the floor, the lasers and the flags, without option cards (R14)."""
    robots = run_machines(course, robots, register)
    return touch_sites(course, land(robots, trace_lasers(course, robots)))


def _ghost(register: int, card: int | None, moved: Robot, robot: Robot) -> Ghost:
    lost = bool(robot.wreck)
    return Ghost(register + 1, card, moved.at, robot.at, robot.facing, robot.damage, robot.flags, lost)


def try_card(
    course: Course, robots: Robots, seat: int, register: int, card: int | None
) -> tuple[Robot, Ghost]:
    """One robot after its bare card and the floor. Rivals can be pushed, and are then left out of account."""
    course = course.during(register)
    robots = start_register(course, robots, register)
    moved = (run_card(course, robots, seat, card) if card else robots)[seat]
    robot = finish_register(course, {seat: moved}, register)[seat]
    return robot, _ghost(register, card, moved, robot)


class _Rehearsal(Referee):
    def show(self, *_: object, **__: object) -> None:
        """Nobody is watching."""

    def perform(self, task: Task) -> None:
        self.rules.preview_steps[task.name](self, task.seat, *task.details)

    def offer(self, seat: int, offer: Offer) -> None:
        if task := offer.choices[offer.default].task:
            self.do_next(task)


def rehearse(
    rules: Rules, race: RaceState, tasks: Iterable[Task], players: Mapping[int, PlayerState]
) -> RaceState:
    """The race after some steps of a register phase, if every offer got its default.

    Only `players` have their standing choices heeded, so that the result gives away nobody else's.
    """
    players = {seat: players.get(seat, PlayerState()) for seat in race.robots}
    stage = replace(race, players=players, agenda=tuple(tasks), question=None, move=None, shots=())
    return _Rehearsal(stage, rules, 0).run().state


def after_card(rules: Rules, race: RaceState, robots: Robots, seat: int, register: int, card: int) -> Robots:
    """The robots once a seat has run a card with its options. A robot that it controls stays put."""
    if not robots[seat].options and not robots[seat].pairs[register]:
        return run_card(race.course.during(register), robots, seat, card)
    stage = replace(race, robots=robots, register=register, acted=tuple(s for s in robots if s != seat))
    return rehearse(rules, stage, [register_phase.running(seat, card)], {seat: race.players[seat]}).robots


def foresee(
    rules: Rules, race: RaceState, robots: Robots, seat: int, register: int, card: int | None
) -> tuple[Robot, Ghost]:
    """As `try_card`, with the robot's options used as its standing choices or the defaults say."""
    course = race.course.during(register)
    robots = start_register(course, robots, register)
    moved = (after_card(rules, race, robots, seat, register, card) if card else robots)[seat]
    if moved.options or rules.preview_steps is not register_phase.STEPS:  # Else the quick way is the same.
        stage = replace(race, robots={seat: moved}, register=register)
        robot = rehearse(rules, stage, register_phase.AFTER_CARDS, {seat: race.players[seat]}).robots[seat]
    else:
        robot = finish_register(course, {seat: moved}, register)[seat]
    return robot, _ghost(register, card, moved, robot)


def solo_route(
    rules: Rules, race: RaceState, seat: int, robot: Robot, cards: Program
) -> Iterator[tuple[Robot, Ghost]]:
    """Each register still to come if nobody interferes, as the robot before it and its ghost after.

    It ends where a card is still to be chosen, or is not known to the robot's owner.
    """
    if race.register < 0 and robot.options:
        stage = replace(race, robots={seat: robot})
        robot = rehearse(rules, stage, [Task("ready")], {seat: race.players[seat]}).robots[seat]
    last_revealed = race.register - (Task("reveal") in race.agenda)
    for register, layout in enumerate(rules.coming_layouts(race, race.next_floor), race.next_floor):
        idle = (register == race.register and seat in race.acted) or robot.locked_empty(register)
        unknown = register in robot.blind or (robot.adrift and register > last_revealed)
        if not robot.on_course or (not idle and (unknown or cards[register] is None)):
            return
        stage = race if layout is race.layout else replace(race, layout=layout)
        after, ghost = foresee(rules, stage, {seat: robot}, seat, register, None if idle else cards[register])
        yield robot, ghost
        robot = after
