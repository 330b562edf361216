"""A seat's views, read into the terms of a chart."""

from dataclasses import dataclass, replace

from robotable.core.grid import DIRECTIONS
from robotable.rally.board.cards import DECK, REGISTERS
from robotable.rally.bots.chart import NO_CARD, Chart, chart_of
from robotable.rally.bots.evaluation import Appraiser
from robotable.rally.bots.search import RegisterChoices
from robotable.rally.bots.sketch import Pawn
from robotable.rally.engine.events import RobotView
from robotable.rally.views.race_views import PrivateView, PublicView


@dataclass(frozen=True)
class Racer:
    """A robot, and what is known of the registers that it has still to run."""

    seat: int
    pawn: Pawn
    slots: tuple[RegisterChoices, ...]
    hand_size: int
    judge: Appraiser


def _chart(view: PublicView) -> Chart:
    if not view.flag_routes:
        return chart_of(view.course)
    return chart_of(replace(view.course, flags=())).chasing(view.course.flags, view.flag_routes)


class Situation:
    def __init__(self, view: PublicView, own: PrivateView, seat: int, *, wary: bool) -> None:
        self.view, self.own = view, own
        self.chart = _chart(view)
        self.laser = view.laser_damage
        self.own_robot = next(robot for robot in view.robots if robot.seat == seat)
        self._wary = wary
        self.register = view.register - 1 if view.phase in ("declaring", "trumping") else 0
        self.me = self._racer(self.own_robot)

    def _slot(self, robot: RobotView, register: int) -> RegisterChoices:
        view, face = self.view, robot.registers[register]
        free = view.phase == "programming" and not robot.locks[register]
        if robot is self.own_robot:  # A card of its own may be hidden from it, and then counts as none (R67).
            face = self.own.program[register] or (None if face == "hidden" else face)
            free = self.own.programmable[register]
        if robot.condition != "running" or (register == self.register and robot.seat in view.acted):
            return RegisterChoices(NO_CARD)
        if view.declared and (view.declared.seat, self.register) == (robot.seat, register):
            return RegisterChoices(view.declared.card)
        if free:
            return RegisterChoices(hand=True, flop=bool(view.flop))
        if isinstance(face, int):
            return RegisterChoices(face)
        return (
            RegisterChoices(hand=face == "hidden", flop=face == "open") if face else RegisterChoices(NO_CARD)
        )

    def _racer(self, robot: RobotView) -> Racer:
        chart, facing = self.chart, DIRECTIONS.index(robot.facing)
        cell = chart.cell(robot.archive if robot.condition == "destroyed" else robot.at)
        down = robot.condition == "down"
        pawn = Pawn(cell, facing, chart.cell(robot.archive), robot.damage, robot.flags, down)
        slots = tuple(self._slot(robot, register) for register in range(self.register, REGISTERS))
        dealt = self.view.hand_size - robot.damage
        # Damage since the deal has not taken back the cards in its registers.
        hand_size = max(0, dealt, sum(slot.hand and not slot.flop for slot in slots))
        repairs = self.view.sites_repair
        judge = Appraiser(chart, pawn, robot.lives, self.view.variant, wary=self._wary, repairs=repairs)
        return Racer(robot.seat, pawn, slots, hand_size, judge)

    def rivals(self, count: int, reach: int) -> list[Racer]:
        """The nearest few within so many cells, and any whose declaration is waiting to run."""
        (x, y), declared = self.own_robot.at, self.view.declared

        def gap(robot: RobotView) -> int:
            declaring = declared and declared.seat == robot.seat
            return 0 if declaring else abs(robot.at[0] - x) + abs(robot.at[1] - y)

        others = (
            f for f in self.view.robots if f is not self.own_robot and f.condition in ("running", "down")
        )
        return [self._racer(robot) for robot in sorted(others, key=gap)[:count] if gap(robot) <= reach]

    def unseen(self) -> list[int]:
        faces = (face for robot in self.view.robots for face in robot.registers)
        seen = {*self.own.hand, *self.own.program, *self.view.flop, *faces}
        return [card for card in DECK if card not in seen]
