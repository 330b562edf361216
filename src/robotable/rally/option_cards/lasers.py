"""Cards that add to a robot's laser."""

from dataclasses import replace
from typing import ClassVar

from robotable.core.grid import ahead
from robotable.rally.board.cards import REGISTERS, OptionId, with_card
from robotable.rally.board.lasers import Shot, in_sight
from robotable.rally.board.robot import Held, occupants
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Phrase, RaceState, Task
from robotable.rally.option_cards.card import OptionCard, card_choice, continuation, on


def beams(race: RaceState, seat: int) -> list[int]:
    """Where a robot's own laser shots are in `race.shots`."""
    return [index for index, shot in enumerate(race.shots) if shot.shooter == seat and not shot.weapon]


def main_beams(race: RaceState, seat: int) -> list[int]:
    """Where a robot's front laser shots are in `race.shots`. The rear laser's are left out (R64)."""
    return [index for index in beams(race, seat) if race.shots[index].direction == race.robots[seat].facing]


def change_shot(referee: Referee, index: int, shot: Shot) -> None:
    referee.set(shots=with_card(referee.race.shots, index, shot))


def aimed_at(race: RaceState, code: str, target: int) -> Choice:
    """A choice that shows a robot where it stands."""
    robot = race.robots[target]
    return Choice(Phrase(code), seat=target, at=robot.at, facing=robot.facing)


class RearFiringLaser(OptionCard):
    """Adds a shot to the rear (R64)."""

    id = "rear_firing_laser"
    name = "Rear-Firing Laser"
    description = "You also shoot straight behind you."

    @on("aim")
    def fire_backwards(self, referee: Referee, seat: int) -> None:
        at, back = referee.robots[seat].at, referee.robots[seat].facing.turned(2)
        target = in_sight(referee.course, occupants(referee.robots), at, back)
        if target is not None:  # A miss leaves no trace, since the card may lie face down (V2).
            shot = Shot(at, back, seat, target, referee.laser_damage(referee.robots[seat]))
            referee.set(shots=(*referee.race.shots, shot))
            self.show(referee, seat, shots=[shot])


class HighPowerLaser(OptionCard):
    """Lets the main laser pass one wall or robot (R57)."""

    id = "high_power_laser"
    name = "High-Power Laser"
    description = "Your front laser may go through one wall or one robot, and hit a robot beyond as well."
    standing: ClassVar = {"always": "Always", "ask": "Ask me", "never": "Never"}
    unattended = "always"

    @on("aim")
    def offer_each_beam(self, referee: Referee, seat: int) -> None:
        referee.do_next(*(self.then(self.offer, seat, index) for index in main_beams(referee.race, seat)))

    @continuation("ask_owner")
    def offer(self, referee: Referee, seat: int, index: int) -> None:
        course, shot, standing = referee.course, referee.race.shots[index], occupants(referee.robots)
        if shot.target is None:  # The beam ends at a wall, or leaves the course.
            *_, last = course.line(shot.source, shot.direction)
            past = course.line(ahead(last, shot.direction), shot.direction)
            beyond = next((standing[cell] for cell in past if cell in standing), None)
        else:
            beyond = in_sight(course, standing, referee.robots[shot.target].at, shot.direction)
        if beyond is not None and referee.robots[seat].on_course:
            pierce = replace(
                aimed_at(referee.race, "shoot_through", beyond),
                task=self.then(self.pierce, seat, index, beyond),
            )
            question = Phrase("shoot_through_wall" if shot.target is None else "shoot_through_robot")
            self.use_or_not(referee, seat, question, Choice(Phrase("stop_short")), pierce)

    @continuation("shoot_through")
    def pierce(self, referee: Referee, seat: int, index: int, target: int) -> None:
        shot = replace(referee.race.shots[index], target=target)
        referee.set(shots=(*referee.race.shots, shot))
        self.show(referee, seat, shots=[shot])


class DoubleBarreledLaser(OptionCard):
    """Doubles the damage of its robot's lasers (R50)."""

    id = "double_barreled_laser"
    name = "Double-Barreled Laser"
    description = "Your laser fires twice, for two points of damage."

    @on("aim")
    def double(self, referee: Referee, seat: int) -> None:
        landing = [
            index for index in beams(referee.race, seat) if referee.race.shots[index].target is not None
        ]
        for index in landing:
            shot = referee.race.shots[index]
            change_shot(referee, index, replace(shot, damage=2 * shot.damage))
        if landing:
            self.show(referee, seat, shots=[referee.race.shots[index] for index in landing])


class FireControl(OptionCard):
    """Turns a point of damage into a chosen lock or a lost card (R53)."""

    id = "fire_control"
    name = "Fire Control"
    description = (
        "When your front laser hits, you may pick a register for that point of damage to lock, "
        "or destroy an option card and do no damage."
    )
    standing: ClassVar = {"ask": "Ask me", "always": "Cards, else locks", "never": "Plain damage"}

    @on("aim")
    def offer_each_point(self, referee: Referee, seat: int) -> None:
        shots = referee.race.shots
        points = (index for index in main_beams(referee.race, seat) for _ in range(shots[index].damage))
        referee.do_next(*(self.then(self.offer, seat, index) for index in points))

    @continuation("ask_owner")
    def offer(self, referee: Referee, seat: int, index: int) -> None:
        race, target = referee.race, referee.race.shots[index].target
        if target is None or not (race.robots[seat].on_course and race.robots[target].on_course):
            return
        robot, earlier = race.robots[target], [shot for shot in race.shots if shot.target == target]
        taken = {*robot.locks, *(shot.lock for shot in earlier), *(shot.strips for shot in earlier)}
        choices = [
            aimed_at(race, "plain_damage", target),
            *(
                self._card_choice(number, held, self.then(self.strip, seat, index, held.card))
                for number, held in enumerate(robot.options, 1)
                if held.card not in taken
            ),
            *(
                Choice(
                    Phrase("lock_register", {"register": register + 1}),
                    self.then(self.lock, seat, index, register),
                )
                for register in range(REGISTERS)
                if register not in taken
            ),
        ]
        if len(choices) > 1:
            standing = self.standing_choice(race, seat)
            question = Phrase("aim_hit")
            self.decide(referee, seat, question, choices, int(standing == "always"), ask=standing == "ask")

    @staticmethod
    def _card_choice(number: int, held: Held, task: Task) -> Choice:
        """A face-down card is offered by its number, so that the offer does not name it (V2)."""
        if held.secret:
            return Choice(Phrase("face_down_card", {"number": number}), task)
        return card_choice(held.card, task)

    @continuation("lock_register")
    def lock(self, referee: Referee, seat: int, index: int, register: int) -> None:
        self._divert(referee, seat, index, replace(referee.race.shots[index], lock=register))

    @continuation("destroy_card")
    def strip(self, referee: Referee, seat: int, index: int, card: OptionId) -> None:
        self._divert(referee, seat, index, replace(referee.race.shots[index], strips=card))

    def _divert(self, referee: Referee, seat: int, index: int, aimed: Shot) -> None:
        """One point of the beam becomes a shot of its own, with no damage for a defence to stop."""
        beam, aimed = referee.race.shots[index], replace(aimed, damage=0, weapon=self.id)
        change_shot(referee, index, replace(beam, damage=beam.damage - 1))
        referee.set(shots=(*referee.race.shots, aimed))
        self.show(referee, seat, shots=[aimed])
