"""Every program of a hand, valued by a goal; and trials of a few programs against guesses at the rivals'."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from robotable.rally.board.cards import REGISTERS
from robotable.rally.simulator import engine
from robotable.rally.simulator.layout import PAWN, PLAIN_MOTIONS, Array
from robotable.rally.simulator.search_layout import MOST_EXTRAS, MOST_NODES, NODE, SEARCH
from robotable.rally.simulator.simulation import Simulator, checked
from robotable.rally.simulator.states import copies

_MOST_RANKED = 6000  # Sorting all the programs of a Hold 'Em hand would take longer than finding them.
_Arguments = tuple[Array, Array, Array, Array, Array, Array]


class Extra(NamedTuple):
    """A `Choice` that an option card adds."""

    registers: int
    card: int
    open: int
    pair: int
    motion: int
    takes: int = 0
    needs: int = 0

    def without(self, register: int) -> "Extra":
        return self._replace(registers=self.registers & ~(1 << register))


@dataclass(frozen=True, eq=False)
class Goal:
    """What the end of a turn is worth to one robot, in registers. Other tables give other aims."""

    left: Array
    """What is left to do: by flags touched beyond `first`, by the next register, and by pose.

    The last row serves for any more flags. One column may serve for all registers.
    """
    first: int
    toll: Array
    """The cost of each number of points of damage, from 0 to 10."""
    life: float
    """The cost of being lost, beside starting again from the archive with two points of damage."""
    win: float
    """The worth of finishing in register 5. Each register sooner adds 1."""
    caution: float = 0
    """How much the archive's distance counts, as a share, in place of the robot's own."""
    option: float = 0
    """The worth of drawing an option card."""


@dataclass(frozen=True)
class Racer:
    """A robot that has registers to fill, and how it goes about it. `Search` explains the fields."""

    index: int
    goal: Goal
    from_hand: int = 0
    from_flop: int = 0
    width: int = 0
    lean: bool = False
    replans: bool = False
    blur: float = 0
    extras: tuple[Extra, ...] = ()
    most_pairs: int = 0


def search_records(racers: Sequence[Racer]) -> tuple[Array, Array]:
    """The `searches` and the `left` that kernels take."""
    searches, row = np.zeros(len(racers), SEARCH), 0
    for record, racer in zip(searches, racers, strict=True):
        goal, extras = racer.goal, list(racer.extras[:MOST_EXTRAS])
        for name in ("index", "from_hand", "from_flop", "width", "lean", "replans", "blur", "most_pairs"):
            record[name] = getattr(racer, name)
        for name in ("first", "toll", "life", "win", "caution", "option"):
            record[name] = getattr(goal, name)
        record["row"], record["stages"], record["extra_count"] = row, len(goal.left), len(extras)
        if extras:
            record["extras"][: len(extras)] = extras
        row += len(goal.left)
    return searches, np.concatenate([racer.goal.left for racer in racers], dtype=np.float32)


def _arguments(simulator: Simulator, states: Array, racers: Sequence[Racer]) -> _Arguments:
    """The first ones of a search's kernels. The first racer's stabilizer is taken to be everyone's."""
    state, (searches, left) = checked(states, least=1)[0], search_records(racers)
    robots = state["robots"][: state["count"]]
    if left.shape[2] != 4 * simulator.chart.cells or any(
        r.goal.first > robots["flags"][r.index] for r in racers
    ):
        raise TypeError("a goal is not for this course, or for a robot with so few flags")
    unusual = any(racer.extras for racer in racers) or bool(robots["motions"].max() >= len(PLAIN_MOTIONS))
    moves = simulator.chart.moves(all_motions=unusual, steady=bool(robots["steady"][racers[0].index]))
    return simulator.floors, states, searches, left, moves, np.empty(MOST_NODES, NODE)


class Programs:
    """Each distinct program for a robot's remaining registers, as if it were alone. They count from 0.

    Like cards are not told apart. With a `width`, or with very many extras, only the likeliest are here.
    """

    def __init__(self, simulator: Simulator, states: Array, racer: Racer) -> None:
        arguments = _arguments(simulator, copies(states), [racer])
        self._first, last = engine.search_all(*arguments, 0)
        self._nodes, self._register = arguments[-1], int(states["register"][0])
        self._robot = arguments[1]["robots"][0, racer.index : racer.index + 1]
        self.ends: Array = self._nodes[self._first : last]
        """A `Node` for each."""
        self.worth: Array = self.ends["worth"]

    def best(self, open_worth: float = 0) -> int:
        return int(np.argmax(self.worth + open_worth * self.ends["opens"]))

    def best_by(self, key: str, count: int, open_worth: float = 0) -> list[int]:
        """The best program for each of the best `route`s, or `path`s, so that they are real alternatives."""
        costs = -self.worth - open_worth * self.ends["opens"]
        likely = min(len(costs), 100 * count, _MOST_RANKED) - 1
        order = np.flatnonzero(costs <= np.partition(costs, likely)[likely])
        order = order[np.argsort(costs[order], kind="stable")]
        _, firsts = np.unique(self.ends[key][order], return_index=True)
        return [int(number) for number in order[np.sort(firsts)[:count]]]

    def plans(self, numbers: Sequence[int]) -> Array:
        """For each of these programs, the robot as a `Pawn` with it in its `registers` and `pencils`."""
        robots = copies(self._robot, len(numbers))
        chosen = np.arange(self._first, self._first + len(self.ends))[list(numbers)]
        engine.load_programs(robots, self._nodes, chosen, self._register)
        return robots


def worth_at(simulator: Simulator, states: Array, racer: Racer) -> float:
    """What a robot's position is worth, if the turn ends like this."""
    ended = copies(states)
    ended["register"] = REGISTERS
    return float(Programs(simulator, ended, racer).worth[0])


def guesses(simulator: Simulator, states: Array, rivals: Sequence[Racer], count: int) -> Array:
    """Copies of a state, in which each rival has drawn `hand_size` cards and programmed its best."""
    guessed = copies(states, count)
    guessed["dice"] += np.arange(count) << 32
    if rivals:
        engine.search_all(*_arguments(simulator, guessed, rivals), 1)
    return guessed


def trials(
    simulator: Simulator, guessed: Array, racers: Sequence[Racer], plans: Array
) -> tuple[Array, Array]:
    """Play each of the first racer's plans in each state, to the end of the turn.

    Gives each racer's `Pawn` and its worth, both by plan, state and racer.
    """
    states = np.concatenate([checked(guessed).view(np.uint8), guessed[:1].view(np.uint8)]).view(guessed.dtype)
    # The table of moves is chosen by the first state.
    states["robots"]["motions"][0, racers[0].index] = plans["motions"].max(axis=0)
    states["robots"]["steady"][0, racers[0].index] = plans["steady"][0]
    shape = len(plans), len(guessed), len(racers)
    ends, worths = np.empty(shape, PAWN), np.empty(shape)
    engine.play_trials(
        *_arguments(simulator, states, racers), np.ascontiguousarray(plans, PAWN), ends, worths
    )
    return ends, worths
