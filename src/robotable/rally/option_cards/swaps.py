"""Cards with which a player changes their program while it runs.

Either could ask in every register. By default they ask only when the whole table can see a reason, since
a question that depended on a face-down card would give that card away.
"""

from typing import ClassVar

from robotable.rally.board.cards import KINDS
from robotable.rally.board.floor import MACHINES
from robotable.rally.board.movement import run_card
from robotable.rally.board.robot import Robots
from robotable.rally.engine.events import Loaded
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, RaceState
from robotable.rally.option_cards.card import OptionCard
from robotable.rally.option_cards.hands import Store


def _just_pushed(race: RaceState, seat: int) -> bool:
    return race.pushed.get(seat) == race.register - 1


def _about_to_fall(race: RaceState, seat: int) -> bool:
    """Whether the revealed card, if it is a single one, and the floor would destroy the robot."""
    course, robot = race.course, race.robots[seat]
    if not (card := robot.registers[race.register]) or robot.pairs[race.register]:
        return False
    robots: Robots = run_card(course, {seat: robot}, seat, card)
    for machine in MACHINES.values():
        robots = machine(course, robots, race.register)
    return bool(robots[seat].wreck)


def _wanted(race: RaceState, seat: int, standing: str, *, trouble: bool) -> bool:
    robot = race.robots[seat]
    if robot.adrift or robot.locked_empty(race.register):  # H11.
        return False
    return standing == "ask" or (standing == "trouble" and trouble and robot.controller is None)


class AbortSwitch(OptionCard):
    """R45."""

    id = "abort_switch"
    name = "Abort Switch"
    description = (
        "After a reveal, you may swap that card and the rest of your program for cards off the deck."
    )
    standing: ClassVar = {"trouble": "Ask in trouble", "ask": "Ask every register", "never": "Never"}

    def after_reveal(self, referee: Referee, seat: int) -> None:
        race = referee.race
        trouble = _just_pushed(race, seat) or _about_to_fall(race, seat)
        if _wanted(race, seat, self.standing_choice(race, seat), trouble=trouble):
            keep = Choice("Carry on", card=race.robots[seat].registers[race.register])
            abort = Choice("Abort program", self.then(self.abort, seat))
            self.decide(
                referee, seat, "Run cards off the deck for the rest of this turn?", [keep, abort], 0, ask=True
            )

    def abort(self, referee: Referee, seat: int) -> None:
        [card] = referee.draw(1)
        referee.load(seat, referee.race.register, card)
        referee.turn_up(seat, referee.race.register)
        referee.set_robot(seat, adrift=True)
        referee.set_held(seat, self.id, on=True)
        self.show(referee, seat, card)


class ConditionalProgram(Store):
    """R48."""

    id = "conditional_program"
    name = "Conditional Program"
    description = "Keep one spare card for this turn, and swap it into a register just before the reveal."
    standing: ClassVar = {"trouble": "Ask once pushed", "ask": "Ask every register", "never": "Keep none"}

    def programmed(self, referee: Referee, seat: int) -> None:
        self.offer_spares(referee, seat, ask=self.standing_choice(referee.race, seat) != "never", keep=False)

    def before_reveal(self, referee: Referee, seat: int) -> None:
        race, robot = referee.race, referee.robots[seat]
        card, standing = self.stored(race, seat), self.standing_choice(race, seat)
        trouble = _just_pushed(race, seat) or race.register in robot.blind
        if card and _wanted(race, seat, standing, trouble=trouble):
            keep = Choice("Carry on", card=robot.known[race.register])
            swap = Choice(f"Run {KINDS[card]}", self.then(self.swap, seat, card), card)
            question = f"Swap your spare card into register {race.register_number}?"
            self.decide(referee, seat, question, [keep, swap], 0, ask=True)

    def swap(self, referee: Referee, seat: int, card: int) -> None:
        referee.load(seat, referee.race.register, card)
        referee.set_held(seat, self.id, stored=None)
        self.show(referee, seat)
        referee.tell(Loaded(seat, referee.robots[seat].known))

    def turn_ended(self, referee: Referee, seat: int) -> None:
        referee.discard([self.stored(referee.race, seat)])
        referee.set_held(seat, self.id, stored=None)
