"""Refereeing one given turn from a turn file, through the code of a live game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, TypeAdapter, model_validator

from robotable.core.errors import BadInput
from robotable.core.fields import StrictCell
from robotable.core.game import Event
from robotable.core.grid import Direction
from robotable.core.reading import Message, checked, json_records
from robotable.rally.actions import Action, Declare, Options, Trump, VariantName
from robotable.rally.cards import DECK, EMPTY, KINDS, REGISTERS
from robotable.rally.course import Course
from robotable.rally.events import Beat
from robotable.rally.game import VARIANTS, Rally, referee_for
from robotable.rally.race import Desk, Race, Setup, Task
from robotable.rally.robot import FATAL_DAMAGE, Robot


def _in_deck(card: int) -> int:
    if card not in KINDS:
        raise ValueError(f"there is no card {card}; priorities run from 10 to 840 in tens")
    return card


Card = Annotated[StrictInt, AfterValidator(_in_deck)]


class GivenRobot(Message):
    name: str = Field(min_length=1)
    at: StrictCell
    facing: Direction
    damage: StrictInt = Field(0, ge=0, lt=FATAL_DAMAGE)
    flags: StrictInt = Field(0, ge=0)
    archive: StrictCell | None = None
    powered_down: StrictBool = False
    program: tuple[Card | None, ...] = Field((), max_length=REGISTERS)
    picks: tuple[StrictInt | None, ...] = Field((), max_length=REGISTERS)
    trumps: tuple[str | None, ...] = Field((), max_length=REGISTERS)


class GivenTurn(Message):
    id: str | StrictInt | None = None
    variant: VariantName = "classic"
    board: Course
    robots: tuple[GivenRobot, ...] = Field(min_length=1)
    registers: StrictInt = Field(REGISTERS, ge=1, le=REGISTERS)
    flop: tuple[Card, ...] = ()
    button: str | None = None

    @property
    def names(self) -> list[str]:
        return [robot.name for robot in self.robots]

    @model_validator(mode="after")
    def _check(self) -> Self:
        variant = VARIANTS[self.variant]
        if len(self.robots) > variant.most_robots:
            raise ValueError(f"{self.variant} takes at most {variant.most_robots} robots")
        if len(self.flop) != variant.flop_size:
            raise ValueError(f"flop: {self.variant} has {variant.flop_size} flop cards, not {len(self.flop)}")
        if self.button is not None and self.button not in self.names:
            raise ValueError(f"button: there is no robot called {self.button!r}")
        cards = [*self.flop, *(card for robot in self.robots for card in robot.program if card)]
        cells = [list(robot.at) for robot in self.robots]
        _require_once(self.names, "two robots are called {!r}")
        _require_once(cells, "two robots are on {}")
        _require_once(cards, "card {} is used twice, and the deck has one of each")
        for robot in self.robots:
            if fault := self._fault(robot):
                raise ValueError(f"robot {robot.name!r} {fault}")
        return self

    def _fault(self, robot: GivenRobot) -> str | None:
        if self.board.deadly(robot.at):
            return f"is in a pit or off the board, at {list(robot.at)}"
        if robot.archive and self.board.deadly(robot.archive):
            return f"has its archive in a pit or off the board, at {list(robot.archive)}"
        if robot.flags and robot.flags >= len(self.board.flags):
            return f"has {robot.flags} flags, so it has already finished"
        if strangers := [name for name in robot.trumps if name and name not in self.names]:
            return f"trumps {strangers[0]!r}, and there is no such robot"
        if robot.powered_down:
            return None
        if len(robot.program) < self.registers:
            return f"has {len(robot.program)} registers in its program, and needs {self.registers}"
        if None in robot.program[: self.registers] and not VARIANTS[self.variant].open_registers:
            return 'has an open register, which needs "variant":"holdem"'
        return None


def _require_once(values: list[Any], fault: str) -> None:
    for value in values:
        if values.count(value) > 1:
            raise ValueError(fault.format(value))


@dataclass(frozen=True)
class Resolution:
    given: GivenTurn
    race: Race
    events: tuple[Event, ...]

    def order(self) -> list[list[str]]:
        """For each register, the robots that ran a card."""
        won = any(robot.place for robot in self.race.robots.values())
        order: list[list[str]] = [[] for _ in range(self.race.register + 1 if won else self.given.registers)]
        for beat in self.events:
            if isinstance(beat, Beat) and beat.type.endswith("card") and beat.seat is not None:
                order[beat.register - 1].append(self.given.names[beat.seat])
        return order

    def as_json(self) -> dict[str, object]:
        names = self.given.names
        robots = {names[seat]: _robot_json(robot) for seat, robot in self.race.robots.items()}
        result: dict[str, object] = {"id": self.given.id, "robots": robots}
        if self.race.button is not None:
            result |= {"order": self.order(), "button": names[self.race.button]}
        return result


def _robot_json(robot: Robot) -> dict[str, object]:
    if robot.wreck:
        return {"destroyed": True}
    fields = ("at", "facing", "damage", "flags", "archive")
    return {field: getattr(robot, field) for field in fields} | {"destroyed": False}


def _race(given: GivenTurn) -> Race:
    """A race at the moment when programming ends."""
    robots = {
        seat: Robot(
            robot.at,
            robot.facing,
            robot.archive or robot.at,
            robot.damage,
            flags=robot.flags,
            down=robot.powered_down,
            registers=robot.program + EMPTY[len(robot.program) :],
        )
        for seat, robot in enumerate(given.robots)
    }
    held = {*given.flop, *(card for robot in given.robots for card in robot.program)}
    return Race(
        Setup(Options(variant=given.variant), given.board, seed=""),
        robots,
        dict.fromkeys(robots, Desk(ask_to_trump="always")),
        deck=tuple(card for card in DECK if card not in held),
        agenda=(Task("programmed"), *[Task("register")] * given.registers),
        programmed=True,
        flop=given.flop,
        button=given.names.index(given.button or given.names[0]) if given.flop else None,
    )


def _scripted(given: GivenTurn, race: Race, seat: int) -> Action:
    robot, register = given.robots[seat], slice(race.register, race.register + 1)
    if race.declaration:
        return Trump(trump=robot.trumps[register] == (given.names[race.declaration.seat],))
    pick = next(iter(robot.picks[register]), None)
    if pick is None or pick not in given.flop:
        raise BadInput(f"robot {robot.name!r} needs a flop card in its picks for register {register.stop}")
    return Declare(card=pick)


def resolve(given: GivenTurn) -> Resolution:
    game, step = Rally({}), referee_for(_race(given), 0).run()
    events = step.events
    while question := step.state.question:
        seat = question.seats[0]
        step = game.apply(step.state, seat, _scripted(given, step.state, seat), 0)
        events += step.events
    return Resolution(given, step.state, events)


_TURNS = TypeAdapter(GivenTurn)
_NOTES = ("expect", "about", "rule", "ruling", "checked", "source", "note", "notes", "comment")


def resolve_all(text: str) -> Iterator[Resolution]:
    """Each turn of a file. Raises `BadInput` with the line."""
    for line, record in json_records(text):
        try:
            if isinstance(record, dict):
                record = {key: value for key, value in record.items() if key not in _NOTES}
            yield resolve(checked(_TURNS, record))
        except BadInput as error:
            raise error.at(line=line) from None
