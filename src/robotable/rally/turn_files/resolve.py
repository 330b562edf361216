"""Refereeing one given turn from a turn file, through the code of a live game."""

from collections.abc import Iterator
from dataclasses import dataclass

from robotable.core.errors import BadInput
from robotable.core.game import Event
from robotable.core.markdown import without_comments, without_fences
from robotable.core.reading import json_records
from robotable.rally.board.cards import DECK, EMPTY
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import Action, Declare, TableOptions, Trump
from robotable.rally.engine.events import Beat
from robotable.rally.engine.state import PlayerState, RaceState, Setup, Task
from robotable.rally.turn_files.records import GivenTurn, read_turn
from robotable.rally.variants import referee_for


@dataclass(frozen=True)
class Resolution:
    given: GivenTurn
    race: RaceState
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


def _race(given: GivenTurn) -> RaceState:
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
    return RaceState(
        Setup(TableOptions(variant=given.variant, option_cards=False), given.board.course, seed=""),
        robots,
        dict.fromkeys(robots, PlayerState(ask_to_trump="always")),
        deck=tuple(card for card in DECK if card not in held),
        agenda=(Task("programmed"), *[Task("register")] * given.registers),
        programmed=True,
        flop=given.flop,
        button=given.names.index(given.button or given.names[0]) if given.flop else None,
    )


def _scripted(given: GivenTurn, race: RaceState, seat: int) -> Action:
    robot, register = given.robots[seat], slice(race.register, race.register + 1)
    if race.declaration:
        return Trump(trump=robot.trumps[register] == (given.names[race.declaration.seat],))
    pick = next(iter(robot.picks[register]), None)
    if pick is None or pick not in given.flop:
        raise BadInput(f"robot {robot.name!r} needs a flop card in its picks for register {register.stop}")
    return Declare(card=pick)


def resolve(given: GivenTurn) -> Resolution:
    step = referee_for(_race(given), 0).run()
    events = step.events
    while question := step.state.question:
        seat = question.seats[0]
        step = referee_for(step.state, 0).play(seat, _scripted(given, step.state, seat))
        events += step.events
    return Resolution(given, step.state, events)


def resolve_all(text: str) -> Iterator[Resolution]:
    """Each turn of a file. Raises `BadInput` with the line."""
    for line, record in json_records(without_comments(without_fences(text))):
        try:
            yield resolve(read_turn(record))
        except BadInput as error:
            raise error.at(line=line) from None
