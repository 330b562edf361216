"""Substitute weapons, which fire in place of the main laser (R43)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from robotable.core.grid import Cell, Direction, ahead
from robotable.rally.board.cards import REGISTERS, OptionId
from robotable.rally.board.lasers import Shot
from robotable.rally.board.movement import shove
from robotable.rally.board.robot import Robots, relocate
from robotable.rally.engine.events import Loaded
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Phrase, RaceState
from robotable.rally.option_cards.card import ASK_ALWAYS_NEVER, OptionCard, continuation, on
from robotable.rally.option_cards.lasers import aimed_at, change_shot, main_beams


class _Substitute(OptionCard):
    standing = ASK_ALWAYS_NEVER
    label: str  # The code of the choice to fire it.
    damage = 0

    def may_fire(self, race: RaceState, shot: Shot, target: int) -> bool:
        return True

    def preview(self, race: RaceState, target: int, direction: Direction) -> Robots:
        return race.robots

    @on("aim")
    def offer_shot(self, referee: Referee, seat: int) -> None:
        race = referee.race
        for index in main_beams(race, seat):  # None if another weapon has replaced the laser.
            shot = race.shots[index]
            if shot.target is not None and self.may_fire(race, shot, shot.target):
                after = replace(race, robots=self.preview(race, shot.target, shot.direction))
                fire = replace(
                    aimed_at(after, self.label, shot.target), task=self.then(self.fire, seat, index)
                )
                question = Phrase("fire_weapon", {"option": self.id})
                self.use_or_not(referee, seat, question, aimed_at(race, "fire_laser", shot.target), fire)

    @continuation("fire_weapon")
    def fire(self, referee: Referee, seat: int, index: int) -> None:
        shot = replace(referee.race.shots[index], damage=self.damage, weapon=self.id)
        change_shot(referee, index, shot)
        self.spend(referee, seat, 1, [shot])


class _Shover(_Substitute):
    """It moves its target one cell, `heading` quarter turns from the way of the shot."""

    effect_rank = 0
    heading = 0

    def moves(self, race: RaceState, target: int, direction: Direction) -> dict[int, Cell]:
        """Where the shot would put its target, and the robots in line behind it."""
        if not race.robots[target].on_course:
            return {}
        return shove(race.course, race.robots, target, direction.turned(self.heading))

    def preview(self, race: RaceState, target: int, direction: Direction) -> Robots:
        return relocate(race.course, race.robots, self.moves(race, target, direction))

    @on("hit")
    def move_target(self, referee: Referee, seat: int, target: int, direction: str) -> None:
        before = referee.robots
        referee.move_robots(self.preview(referee.race, target, Direction(direction)), by=seat)
        if referee.robots != before:
            referee.show("shoved", seat, option=self.id)
        elif before[target].on_course:
            referee.show("shove_blocked", target, option=self.id)


def cancel_conflicting_shoves(cards: Mapping[OptionId, OptionCard], referee: Referee, _: int) -> None:
    """Drop from the agenda the shoves that would put two robots on one cell (R43)."""
    race, shoves = referee.race, {}
    for task in race.agenda:
        match task.details:
            case (name, _Shover.move_target.id, int(target), str(direction)):
                card = cards[cast(OptionId, name)]
                if isinstance(card, _Shover):
                    shoves[task] = card.id, target, card.moves(race, target, Direction(direction))
    arrivals = {arrival for *_, moves in shoves.values() for arrival in moves.items()}
    robots_bound_for = Counter(cell for _seat, cell in arrivals)
    for task, (weapon, target, moves) in shoves.items():
        if any(robots_bound_for[cell] > 1 for cell in moves.values()):
            referee.set(agenda=tuple(other for other in referee.race.agenda if other != task))
            referee.show("shove_cancelled", target, option=weapon)


class MiniHowitzer(_Shover):
    """Damages and shoves its target (R59)."""

    id = "mini_howitzer"
    name = "Mini Howitzer"
    description = "In place of your laser: one point of damage and a shove of one cell. Five shots."
    label = "fire_howitzer"
    damage = 1
    charges = 5


class PressorBeam(_Shover):
    """Shoves its target away (R61)."""

    id = "pressor_beam"
    name = "Pressor Beam"
    description = "In place of your laser: shove the target one cell away."
    label = "shove_away"


class TractorBeam(_Shover):
    """Pulls its target closer (R69)."""

    id = "tractor_beam"
    name = "Tractor Beam"
    description = "In place of your laser: pull a target that is not next to you one cell closer."
    label = "pull_closer"
    heading = 2

    def may_fire(self, race: RaceState, shot: Shot, target: int) -> bool:
        return race.robots[target].at != ahead(shot.source, shot.direction)


class _Jammer(_Substitute):
    """It works on its target's program. It is not offered against one on which it could do nothing."""

    def works_on(self, race: RaceState, seat: int, target: int) -> bool:
        return race.robots[target].running and race.register < REGISTERS - 1

    def may_fire(self, race: RaceState, shot: Shot, target: int) -> bool:
        assert shot.shooter is not None
        return self.works_on(race, shot.shooter, target)


class Scrambler(_Jammer):
    """Replaces its target's next card (R67)."""

    id = "scrambler"
    name = "Scrambler"
    description = "In place of your laser: the target's next card is swapped for one off the deck."
    label = "scramble"
    effect_rank = 1

    def works_on(self, race: RaceState, seat: int, target: int) -> bool:
        """It can fill an open register, but not a locked empty one (H11)."""
        return super().works_on(race, seat, target) and not race.robots[target].locked_empty(
            race.register + 1
        )

    @on("hit")
    def scramble(self, referee: Referee, seat: int, target: int, direction: str) -> None:
        if self.works_on(referee.race, seat, target):
            register = referee.race.register + 1
            referee.load(target, register, referee.draw(1)[0])
            referee.set_robot(target, blind=(register,))
            referee.show("scrambled", target, option=self.id)
            referee.tell(Loaded(target, referee.robots[target].known))


class RadioControl(_Jammer):
    """Makes its target copy its robot's cards (R62)."""

    id = "radio_control"
    name = "Radio Control"
    description = (
        "In place of your laser: the target copies your cards for the rest of the turn, even if you fall."
    )
    label = "take_control"
    effect_rank = 2

    def works_on(self, race: RaceState, seat: int, target: int) -> bool:
        return super().works_on(race, seat, target) and race.robots[target].controller != seat

    @on("hit")
    def take_control(self, referee: Referee, seat: int, target: int, direction: str) -> None:
        if self.works_on(referee.race, seat, target):
            referee.set_robot(target, controller=seat)
            referee.show("controlled", target, option=self.id)
