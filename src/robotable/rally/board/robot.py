"""A robot, and what moving, damage and destruction do to it (R18, R35, R38, R39)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from robotable.core.fields import Seat
from robotable.core.grid import Cell, Direction
from robotable.rally.board.cards import EMPTY, REGISTERS, OptionId, Program
from robotable.rally.board.course import Course

FATAL_DAMAGE = 10
HARMLESS_DAMAGE = 4
REENTRY_DAMAGE = 2
LIVES = 3
MOST_ROBOTS = 12  # In any variant.
MOST_TEAMS = 4


@dataclass(frozen=True, slots=True)
class Held:
    """An option card on a robot. `stored` is secret, and so is all of a card that lies face down."""

    card: OptionId
    left: int | None = None  # Shots, or points of coat.
    stored: int | None = None
    on: bool = False  # Switched on, or used up, for this turn.
    spent: tuple[Direction, ...] = ()  # The sides on which it has worked in this register.
    secret: bool = False  # V2: face down.
    touched: Cell | None = None  # R58: the site that it reached in register 5.


@dataclass(frozen=True, slots=True)
class Pair:
    """A turning card that shares a register with a move card (R49, R51)."""

    card: int
    """The turning card."""
    option: OptionId
    """The option card that allows it."""


Pairs = tuple[Pair | None, ...]
TeamNumber = Annotated[int, Field(ge=0, lt=MOST_TEAMS)]


@dataclass(frozen=True, slots=True)
class Role:
    """A robot's part in a team game or in SuperBot. All of it is public."""

    team: TeamNumber | None = None
    """Its team, from 0. Null in SuperBot."""
    holds: Annotated[tuple[Annotated[int, Field(ge=0, le=2)], ...], Field(max_length=3)] = ()
    """Indices into the course's flags, the newest last. In Toggle Boggle, those that it was the last to
    touch. In Capture the Flag, the one that it carries.
    """
    home: Annotated[int, Field(ge=0, le=1)] | None = None
    """In Capture the Flag, the index of its team's home and flag. Null until the homes are picked."""
    superbot: bool = False
    """Whether it is SuperBot."""
    attackers: Annotated[tuple[Seat, ...], Field(max_length=MOST_ROBOTS)] = ()
    """For SuperBot, the seat that would get the title. In Capture the Flag, the enemies that have pushed it
    from their home in this turn.
    """
    off: Literal["unplaced", "removed", "benched"] | None = None
    """Why a robot is `destroyed`, if there is more to say: in Capture the Flag it has not started yet, or was
    removed at no cost; in Toggle Boggle it is missing a turn.
    """


@dataclass(frozen=True, slots=True)
class Robot:
    at: Cell  # A wreck keeps the cell where it was lost, so that its fall can be drawn.
    facing: Direction
    archive: Cell
    damage: int = 0
    lives: int = LIVES
    flags: int = 0
    down: bool = False
    announced: bool = False  # It will be down next turn.
    registers: Program = EMPTY
    face_up: tuple[int, ...] = ()  # The registers whose contents everyone has seen.
    wreck: int = 0  # From 1, its rank in the order of destruction; 0 while it is whole.
    place: int = 0  # From 1, once it has finished.
    options: tuple[Held, ...] = ()  # Oldest first.
    pairs: Pairs = EMPTY
    aimed_locks: tuple[int, ...] = ()  # R53: each is one of its points of damage.
    blind: tuple[int, ...] = ()  # R67: registers whose card not even the owner has seen.
    adrift: bool = False  # R45: the deck supplies the rest of this turn's cards.
    controller: int | None = None  # The seat whose Radio Control it is under (R62).
    mortal: bool = True  # V10: a loss costs it a life.
    losses: int = 0
    played: Program = EMPTY  # H5: the flop cards that its open registers have been given this turn.
    role: Role | None = None

    @property
    def team(self) -> int | None:
        return self.role.team if self.role else None

    @property
    def on_course(self) -> bool:
        return not self.wreck and not self.place

    @property
    def running(self) -> bool:
        return self.on_course and not self.down

    @property
    def racing(self) -> bool:
        return self.lives > 0 and not self.place

    @property
    def locks(self) -> tuple[int, ...]:
        """The locked registers, lowest first (R35, R53)."""
        count = self.damage - len(self.aimed_locks) - HARMLESS_DAMAGE
        if count <= 0:
            return self.aimed_locks
        others = [register for register in range(REGISTERS) if register not in self.aimed_locks]
        return tuple(sorted((*self.aimed_locks, *others[-count:])))

    @property
    def unlocked(self) -> int:
        """How many registers are not locked."""
        return REGISTERS - len(self.locks)

    @property
    def known(self) -> Program:
        """The registers as their owner knows them."""
        return tuple(None if register in self.blind else card for register, card in enumerate(self.registers))

    def locked_empty(self, register: int) -> bool:
        """Whether a register was locked while it was open, so that it runs no card (H9)."""
        return self.registers[register] is None and register in self.locks

    def pair_in(self, register: int) -> Pair | None:
        """The pair that it runs in a register. R62: under Radio Control it runs none of its own."""
        return self.pairs[register] if self.controller is None else None

    def held(self, card: str) -> Held | None:
        return next((held for held in self.options if held.card == card), None)


# By seat, in dock order.
Robots = Mapping[int, Robot]


def occupants(robots: Robots) -> dict[Cell, int]:
    return {robot.at: seat for seat, robot in robots.items() if robot.on_course}


def followers(robots: Robots, seat: int) -> list[int]:
    """The robots that copy this one's cards, which they do even once it has left the course (R62)."""
    return [other for other, robot in robots.items() if robot.controller == seat and robot.running]


def repaired(robot: Robot) -> Robot:
    """Mend one point of damage: the one in the lowest locked register, if any (R36)."""
    aimed = tuple(register for register in robot.aimed_locks if register != robot.locks[0])
    return replace(robot, damage=robot.damage - 1, aimed_locks=aimed)


def destroy(robots: Robots, seats: Iterable[int]) -> Robots:
    """Wreck these robots. Those lost in one instant count as destroyed in dock order (R38, R39)."""
    lost = set(seats)
    if not lost:
        return robots
    after = dict(robots)
    rank = max(robot.wreck for robot in robots.values())
    for seat, robot in robots.items():
        if seat in lost:
            rank += 1
            lives = robot.lives - robot.mortal
            after[seat] = replace(robot, wreck=rank, lives=lives, losses=robot.losses + 1, announced=False)
    return after


def relocate(course: Course, robots: Robots, cells: Mapping[int, Cell]) -> Robots:
    """Put robots on new cells in one instant. Those that fall are destroyed (R18)."""
    if not cells:
        return robots
    moved = {seat: replace(robots[seat], at=cell) for seat, cell in cells.items()}
    return destroy({**robots, **moved}, (seat for seat, cell in cells.items() if course.falls_at(cell)))


def rotate(robots: Robots, quarters: Mapping[int, int]) -> Robots:
    turned = {s: replace(robots[s], facing=robots[s].facing.turned(q)) for s, q in quarters.items() if q}
    return {**robots, **turned} if turned else robots


def harm(robots: Robots, points: Mapping[int, int]) -> Robots:
    """Deal damage in one instant."""
    hit = {s: replace(robots[s], damage=min(FATAL_DAMAGE, robots[s].damage + n)) for s, n in points.items()}
    return destroy({**robots, **hit}, (seat for seat, robot in hit.items() if robot.damage == FATAL_DAMAGE))
