"""Classic RoboRally: nine cards, and a card in every register."""

from robotable.rally.board.cards import Program
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.turn import sequence


def _fill_at_random(referee: Referee, seat: int, cards: Program) -> Program:
    """R8."""
    player = referee.race.desks[seat]
    placed = {*cards, *(pair.card for pair in player.pairs if pair)}
    spare = iter(referee.dice("timer", seat).shuffled(card for card in player.hand if card not in placed))
    return tuple(card or next(spare) for card in cards)


def _fill_locks_while_down(referee: Referee, _: int) -> None:
    """R12."""
    for seat, robot in referee.robots.items():
        if robot.on_course and robot.down:
            for register in reversed(robot.locks):
                if robot.locked_empty(register):
                    referee.load(seat, register, referee.draw(1)[0])
                    referee.turn_up(seat, register)
    referee.show("locks")


CLASSIC = Rules(
    most_robots=8,
    hand_size=9,
    flop_size=0,
    open_registers=False,
    complete=_fill_at_random,
    steps={**sequence.STEPS, "damaged": _fill_locks_while_down},
    answers=sequence.ANSWERS,
    defaults=sequence.DEFAULTS,
)
