"""What one seat knows of a race, in the simulator's terms."""

from dataclasses import dataclass
from functools import cached_property

from robotable.rally.board.cards import DECK, REGISTERS
from robotable.rally.board.robot import HARMLESS_DAMAGE
from robotable.rally.simulator.layout import Array
from robotable.rally.simulator.simulation import Simulator, simulator_seen
from robotable.rally.simulator.states import copies, state_seen
from robotable.rally.views.race_views import PrivateView, PublicView

# As bits: a robot's registers that may hold a card of its hand, and those that may be open.
Unknown = tuple[int, int]


def _bits(flags: list[bool] | tuple[bool, ...]) -> int:
    return sum(flag << register for register, flag in enumerate(flags))


@dataclass(frozen=True)
class Situation:
    simulator: Simulator
    states: Array  # One, with no secret of another seat.
    index: int  # Of the seat's robot.
    unknown: tuple[Unknown, ...]  # For each robot.
    options_left: bool = False

    @cached_property
    def robots(self) -> Array:
        return self.states["robots"][0, : len(self.unknown)]

    @property
    def register(self) -> int:
        return int(self.states["register"][0])

    def pose(self, index: int) -> int:
        """That of a wreck is on its archive."""
        robot = self.robots[index]
        return int(4 * (robot["cell"] or robot["archive"]) + robot["facing"])

    def nearest(self, count: int, reach: int) -> list[int]:
        """The nearest few rivals within so many cells, and any whose declaration is waiting to run."""
        place, holder = self.simulator.chart.place, int(self.states["button"][0])
        x, y = place(self.pose(self.index) >> 2)
        gaps = {
            index: abs(place(cell)[0] - x) + abs(place(cell)[1] - y)
            for index, cell in enumerate(self.robots["cell"].tolist())
            if cell and index != self.index
        }
        if holder in gaps and self.robots["pencils"][holder, self.register]:
            gaps[holder] = 0
        return [index for index in sorted(gaps, key=gaps.__getitem__)[:count] if gaps[index] <= reach]

    @classmethod
    def of_views(cls, view: PublicView, own: PrivateView, seat: int, dice: int) -> "Situation":
        simulator, unknown = simulator_seen(view), []
        for robot in view.robots:
            mine = robot.seat == seat
            if view.phase == "programming" and robot.condition == "running":
                free = _bits(own.programmable if mine else [not locked for locked in robot.locks])
                unknown.append((free, free))
            else:  # A card of its own may be hidden from it, and then counts as none (R67).
                hidden = _bits([face == "hidden" and not mine for face in robot.registers])
                unknown.append((hidden, _bits([face == "open" for face in robot.registers])))
        index = [robot.seat for robot in view.robots].index(seat)
        states = state_seen(simulator.chart, view, own, seat, dice)
        return cls(simulator, states, index, tuple(unknown), bool(view.bookkeeping.get("options_left")))

    @classmethod
    def of_state(cls, simulator: Simulator, states: Array, index: int, dice: int) -> "Situation":
        """From a race without option cards, leaving out the secrets that the seat cannot see.

        The seat is taken to be programming, unless a register has begun.
        """
        seen = copies(states)
        state, unknown = seen[0], []
        robots, programming = state["robots"][: state["count"]], not state["begun"]
        for other, robot in enumerate(robots):
            cards, unlocked = (
                robot["registers"],
                min(REGISTERS, REGISTERS + HARMLESS_DAMAGE - robot["damage"]),
            )
            running = bool(robot["cell"] and not robot["down"])
            free = [running and register < unlocked for register in range(REGISTERS)]
            if programming:
                hidden = opened = free
            else:
                opened = [each and not card for each, card in zip(free, cards, strict=True)]
                later = range(state["register"] + 1, REGISTERS if other != index else 0)
                hidden = [register in later and bool(cards[register]) for register in range(REGISTERS)]
            cards[hidden] = 0
            robot["pencils"][0 if programming else state["register"] + 1 :] = robot["trumps"] = 0
            if other != index:
                robot["hand"] = robot["hand_size"] = 0
            robot["hand"][: robot["hand_size"]][::-1].sort()
            unknown.append((_bits(hidden), _bits(opened)))
        hand = robots[index]["hand"][: robots[index]["hand_size"]]
        visible = {*hand.tolist(), *robots["registers"].ravel().tolist(), *state["flop"].tolist()}
        deck = [card for card in DECK if card not in visible]
        state["deck"] = deck + [0] * (len(DECK) - len(deck))
        state["deck_size"], state["drawn"], state["stacked"], state["dice"] = len(deck), 0, 0, dice
        return cls(simulator, seen, index, tuple(unknown))
