"""Cards with which a player changes their program while it runs.

Either could ask in every register. By default they ask only when the whole table can see a reason, since
a question that depended on a face-down card would give that card away.
"""

from typing import ClassVar

from robotable.rally.board.floor import run_machines
from robotable.rally.board.movement import run_card
from robotable.rally.engine.events import Loaded
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Phrase, RaceState
from robotable.rally.option_cards.card import OptionCard, continuation, on
from robotable.rally.option_cards.hands import Store


def _just_pushed(race: RaceState, seat: int) -> bool:
    return race.pushed.get(seat) == race.register - 1


def _about_to_fall(race: RaceState, seat: int) -> bool:
    """Whether the revealed card, if it is a single one, and the floor would destroy the robot."""
    course, robot = race.course, race.robots[seat]
    if not (card := robot.registers[race.register]) or robot.pairs[race.register]:
        return False
    moved = run_card(course, {seat: robot}, seat, card)
    return bool(run_machines(course, moved, race.register)[seat].wreck)


def _wanted(race: RaceState, seat: int, standing: str, *, trouble: bool) -> bool:
    robot = race.robots[seat]
    if robot.adrift or robot.locked_empty(race.register):  # There is no card to swap (H11).
        return False
    return standing == "ask" or (standing == "trouble" and trouble and robot.controller is None)


class AbortSwitch(OptionCard):
    """Swaps the rest of a program for cards off the deck (R45)."""

    id = "abort_switch"
    name = "Abort Switch"
    description = (
        "After a reveal, you may swap that card and the rest of your program for cards off the deck."
    )
    standing: ClassVar = {"trouble": "Ask in trouble", "ask": "Ask every register", "never": "Never"}

    @on("after_reveal")
    def offer_abort(self, referee: Referee, seat: int) -> None:
        race = referee.race
        trouble = _just_pushed(race, seat) or _about_to_fall(race, seat)
        if _wanted(race, seat, self.standing_choice(race, seat), trouble=trouble):
            keep = Choice(Phrase("carry_on"), card=race.robots[seat].registers[race.register])
            abort = Choice(Phrase("abort_program"), self.then(self.abort, seat))
            self.decide(referee, seat, Phrase("abort"), [keep, abort], 0, ask=True)

    @continuation("abort_program")
    def abort(self, referee: Referee, seat: int) -> None:
        [card] = referee.draw(1)
        referee.load(seat, referee.race.register, card)
        referee.turn_up(seat, referee.race.register)
        referee.set_robot(seat, adrift=True)
        referee.set_held(seat, self.id, on=True)
        self.show(referee, seat, card)


class ConditionalProgram(Store):
    """Keeps a spare card to swap into this turn's program (R48)."""

    id = "conditional_program"
    name = "Conditional Program"
    description = "Keep one spare card for this turn, and swap it into a register just before the reveal."
    standing: ClassVar = {"trouble": "Ask once pushed", "ask": "Ask every register", "never": "Keep none"}

    @on("programmed")
    def offer_to_keep(self, referee: Referee, seat: int) -> None:
        self.offer_spares(referee, seat, ask=self.standing_choice(referee.race, seat) != "never", keep=False)

    @on("before_reveal")
    def offer_swap(self, referee: Referee, seat: int) -> None:
        race, robot = referee.race, referee.robots[seat]
        card, standing = self.stored(race, seat), self.standing_choice(race, seat)
        trouble = _just_pushed(race, seat) or race.register in robot.blind
        if card and _wanted(race, seat, standing, trouble=trouble):
            keep = Choice(Phrase("carry_on"), card=robot.known[race.register])
            swap = Choice(Phrase("run_card", {"card": card}), self.then(self.swap, seat, card), card)
            question = Phrase("swap_spare", {"register": race.register_number})
            self.decide(referee, seat, question, [keep, swap], 0, ask=True)

    @continuation("swap_spare")
    def swap(self, referee: Referee, seat: int, card: int) -> None:
        referee.load(seat, referee.race.register, card)
        referee.set_held(seat, self.id, stored=None)
        self.show(referee, seat)
        referee.tell(Loaded(seat, referee.robots[seat].known))

    @on("turn_ended")
    def discard_stored(self, referee: Referee, seat: int) -> None:
        referee.discard([self.stored(referee.race, seat)])
        referee.set_held(seat, self.id, stored=None)
