"""Cards that keep a robot whole. None asks anything."""

from dataclasses import replace

from robotable.rally.board.robot import Robot
from robotable.rally.engine.referee import Referee
from robotable.rally.option_cards.card import OptionCard, on
from robotable.rally.option_cards.losses import incoming, stop


class AblativeCoat(OptionCard):
    """Stops three points of damage (R44)."""

    id = "ablative_coat"
    name = "Ablative Coat"
    description = "Soaks up your next three points of damage, and is then gone."
    charges = 3
    works_while_down = True

    @on("absorb")
    def soak_up(self, referee: Referee, seat: int) -> None:
        held = referee.robots[seat].held(self.id)
        if held and held.left and (points := min(held.left, incoming(referee.race, seat))):
            stop(referee, seat, points)
            self.spend(referee, seat, points)


class PowerDownShield(OptionCard):
    """Stops damage while its robot is powered down (R60)."""

    id = "power_down_shield"
    name = "Power-Down Shield"
    description = "While you are powered down, stops one point of damage from each side in every register."
    works_while_down = True

    @on("before_reveal")
    def recharge(self, referee: Referee, seat: int) -> None:
        referee.set_held(seat, self.id, spent=())

    @on("absorb")
    def block(self, referee: Referee, seat: int) -> None:
        robot = referee.robots[seat]
        if not robot.down or not (held := robot.held(self.id)):
            return
        spent, shots = held.spent, list(referee.race.shots)
        for index, shot in enumerate(shots):
            if shot.target == seat and shot.damage and shot.direction not in spent:
                spent += (shot.direction,)
                shots[index] = replace(shot, damage=shot.damage - 1)
        if spent != held.spent:
            referee.set(shots=tuple(shots))
            referee.set_held(seat, self.id, spent=spent)
            self.show(referee, seat)


class CircuitBreaker(OptionCard):
    """Forces a damaged robot to power down (R47)."""

    id = "circuit_breaker"
    name = "Circuit Breaker"
    description = "End a turn with three or more damage, and you are powered down for the next."
    works_while_down = True

    def forces_down(self, robot: Robot) -> bool:
        return robot.damage >= 3


class SuperiorArchive(OptionCard):
    """Brings a destroyed robot back undamaged (R68)."""

    id = "superior_archive"
    name = "Superior Archive"
    description = "When you are destroyed, you come back with no damage."
    reentry_damage = 0
