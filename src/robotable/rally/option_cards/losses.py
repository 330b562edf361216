"""Giving up option cards: as armour (R37), and with a life (R39)."""

from dataclasses import replace
from typing import ClassVar, Literal

from robotable.rally.board.cards import OptionId
from robotable.rally.board.robot import FATAL_DAMAGE, HARMLESS_DAMAGE
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Phrase, RaceState
from robotable.rally.option_cards.card import Decider, card_choice, continuation


def incoming(race: RaceState, seat: int) -> int:
    """The points on their way to a robot that can be stopped: not those of Fire Control (R53)."""
    return sum(shot.damage for shot in race.shots if shot.target == seat)


def stop(referee: Referee, seat: int, points: int) -> None:
    """Take some points of damage off the shots that are on their way to a robot."""
    shots = []
    for shot in referee.race.shots:
        stopped = min(points, shot.damage) if shot.target == seat else 0
        shots.append(replace(shot, damage=shot.damage - stopped))
        points -= stopped
    referee.set(shots=tuple(shots))


def _armour_question(points: int, danger: Literal["lock", "wreck"] | None) -> Phrase:
    code = "armour_some" if points > 1 else "armour"
    return Phrase(f"{code}_or_{danger}" if danger else code, {"points": points})


class Armour(Decider):
    id = "armour"
    name = "Cards as armour"
    standing: ClassVar = {
        "locks": "Ask before locks",
        "ask": "Ask every hit",
        "survive": "Only to survive",
        "always": "Always",
        "never": "Never",
    }
    unattended = "survive"

    @continuation("ask_owner")
    def offer(self, referee: Referee, seat: int) -> None:
        race, robot = referee.race, referee.robots[seat]
        if not (points := incoming(race, seat)) or not robot.options:
            return
        aimed = sum(shot.lock is not None for shot in race.shots if shot.target == seat)
        too_many = robot.damage + aimed + points - (FATAL_DAMAGE - 1)
        locks = too_many > 0 or robot.damage - len(robot.aimed_locks) + points > HARMLESS_DAMAGE
        savable = too_many <= min(points, len(robot.options))
        standing = self.standing_choice(race, seat)
        give = savable and (standing == "always" or (too_many > 0 and standing != "never"))
        choices = [card_choice(h.card, self.then(self.give, seat, h.card)) for h in robot.options]
        self.decide(
            referee,
            seat,
            _armour_question(points, "wreck" if too_many > 0 else "lock" if locks else None),
            [Choice(Phrase("take_damage")), *choices],
            int(give),
            ask=standing == "ask" or (standing == "locks" and locks and savable),
        )

    @continuation("give_up_card")
    def give(self, referee: Referee, seat: int, card: OptionId) -> None:
        stop(referee, seat, 1)
        referee.lose_option(seat, card, "armour")
        referee.perform(self.then(self.offer, seat))


class Forfeit(Decider):
    id = "forfeit"
    name = "Card lost with a life"
    standing: ClassVar = {"ask": "Ask me", "oldest": "The oldest"}
    unattended = "oldest"

    @continuation("ask_owner")
    def offer(self, referee: Referee, seat: int) -> None:
        options = referee.robots[seat].options
        choices = [card_choice(held.card, self.then(self.give, seat, held.card)) for held in options]
        ask = len(choices) > 1 and self.standing_choice(referee.race, seat) == "ask"
        self.decide(referee, seat, Phrase("forfeit"), choices, 0, ask=ask)

    @continuation("give_up_card")
    def give(self, referee: Referee, seat: int, card: OptionId) -> None:
        referee.lose_option(seat, card)
