"""The simulator, as Python uses it."""

from dataclasses import asdict, dataclass
from functools import cache, lru_cache

import numpy as np

from robotable.core.grid import DIRECTIONS, Cell, Direction
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.state import RaceState
from robotable.rally.simulator import engine
from robotable.rally.simulator.floors import cell_number, floor_of, lay_flags
from robotable.rally.simulator.kernels.batches import (
    CLEAN_UP,
    DEAL,
    PLAY_REGISTER,
    PLAY_TO_DECLARATION,
    PLAY_TURN,
)
from robotable.rally.simulator.layout import (
    ALL_MOTIONS,
    ALWAYS,
    MOST_CELLS,
    NOWHERE,
    PLAIN_MOTIONS,
    STATE,
    Array,
)
from robotable.rally.variants import rules_for
from robotable.rally.variants.moving_targets import Routes, routes
from robotable.rally.views.race_views import PublicView


@dataclass(frozen=True)
class TableRules:
    """What the simulator knows of a table's options. The defaults are classic's."""

    hand_size: int = 9
    flop_size: int = 0
    laser_damage: int = 1
    sites_repair: bool = True
    may_power_down: bool = True
    unlimited_lives: bool = False
    play_on: bool = False
    turn_cap: int = 0

    @classmethod
    def of(cls, options: TableOptions) -> "TableRules":
        rules = rules_for(options)
        return cls(
            *(rules.hand_size, rules.flop_size, rules.laser_damage, rules.sites_repair, rules.may_power_down),
            *(options.unlimited_lives, options.play_on, options.turn_cap or 0),
        )


class Chart:
    """A floor without its flags, and where it takes a robot that is alone. Get one from `chart_of`."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.floors = floor_of(course)
        self.cells = (course.width + 2) * (course.height + 2)
        self.deadly = self.floors["holes"][0, : self.cells] == ALWAYS
        self.beams = np.where(self.deadly, 0, self.floors["beams"][0, : self.cells])
        self._moves = cache(self._chart_moves)

    def cell(self, cell: Cell) -> int:
        return cell_number(self.course, cell)

    def pose(self, cell: Cell, facing: Direction) -> int:
        return 4 * self.cell(cell) + DIRECTIONS.index(facing)

    def place(self, cell: int) -> Cell:
        """The x and y of a cell."""
        y, x = divmod(int(cell), self.course.width + 2)
        return x - 1, y - 1

    def moves(self, *, all_motions: bool = False, steady: bool = False) -> Array:
        """The pose after a card and the floor, by register, motion and pose. `NOWHERE` if it is lost."""
        return self._moves(len(ALL_MOTIONS if all_motions else PLAIN_MOTIONS), steady)

    def _chart_moves(self, motions: int, steady: bool) -> Array:
        moves, states = np.zeros((REGISTERS, motions, 4 * self.cells), np.int16), np.zeros(1, STATE)
        states["count"], states["robots"]["steady"] = 1, steady
        for register in range(REGISTERS):
            if register and not self.course.timed:
                moves[register] = moves[0]
            else:
                states["register"] = register
                engine.chart_moves(self.floors, states, moves[register])
        return moves


_chart_of = lru_cache(maxsize=32)(Chart)  # One worker serves every table, so all the shipped courses fit.


def chart_of(course: Course) -> Chart:
    """Courses that differ only in their flags share one."""
    return _chart_of(course.with_flags(()))


class Simulator:
    """One course under one table's rules. Its steps change an array of `State`s in place.

    A turn is `deal`, `play_turn`, `clean_up`, and `reenter` for each wreck. Steps skip a race that is over.
    """

    def __init__(self, course: Course, rules: TableRules, flag_routes: Routes = ()) -> None:
        """With `flag_routes`, as a view has them, it holds for that one turn."""
        self.course, self.rules, self.chart = course, rules, chart_of(course)
        self.floors = self.chart.floors.view(np.uint8).copy().view(self.chart.floors.dtype)
        floor = self.floors[0]
        for name, value in asdict(rules).items():
            floor[name] = value
        paths = flag_routes or tuple((flag,) * REGISTERS for flag in course.flags)
        lay_flags(floor, course, paths)
        # Where each flag is last seen in this turn.
        self.flags = tuple(
            next(filter(None, reversed(path)), flag) for flag, path in zip(course.flags, paths, strict=True)
        )

    def _advance(self, states: Array, step: int) -> None:
        engine.advance(self.floors, checked(states), step)

    def deal(self, states: Array) -> None:
        self._advance(states, DEAL)

    def play_register(self, states: Array) -> None:
        self._advance(states, PLAY_REGISTER)

    def play_turn(self, states: Array) -> None:
        """Play the registers that are left. In Hold 'Em, robots answer by their `pencils` and `trumps`."""
        self._advance(states, PLAY_TURN)

    def play_to_declaration(self, states: Array) -> None:
        """As `play_turn`, but stop where the Button's holder must declare and has no pencil."""
        self._advance(states, PLAY_TO_DECLARATION)

    def clean_up(self, states: Array) -> None:
        self._advance(states, CLEAN_UP)

    def entries(self, states: Array) -> tuple[int, Array]:
        """In the first state, the robot that re-enters next or `NOBODY`, and the poses that it may take."""
        poses = np.empty(MOST_CELLS, np.int16)
        index, count = engine.enter(self.floors, checked(states[0:1], least=1), poses, NOWHERE, 0)
        return index, poses[:count]

    def reenter(self, states: Array, pose: int, *, power_down: bool = False) -> None:
        """Bring that robot back, in one of those poses."""
        engine.enter(self.floors, checked(states, least=1), np.empty(0, np.int16), pose, power_down)


def checked(states: Array, least: int = 0) -> Array:
    if states.dtype != STATE or states.ndim != 1 or not states.flags.c_contiguous or len(states) < least:
        raise TypeError("the simulator takes a contiguous array of states")
    return states


simulator_of = lru_cache(maxsize=32)(Simulator)


def simulator_for(race: RaceState) -> Simulator:
    return simulator_of(race.course, TableRules.of(race.setup.options), routes(race))


def simulator_seen(view: PublicView) -> Simulator:
    """A view does not say whether the race goes on after a win, so this one does: nobody is cut short."""
    return simulator_of(
        view.course, _rules_seen(view.variant, tuple(view.variants.items())), view.flag_routes
    )


@lru_cache(maxsize=64)
def _rules_seen(variant: str, switches: tuple[tuple[str, object], ...]) -> TableRules:
    return TableRules.of(TableOptions.model_validate({"variant": variant, "play_on": True, **dict(switches)}))
