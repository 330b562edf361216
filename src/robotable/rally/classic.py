"""Classic RoboRally: nine cards, and a card in every register."""

from robotable.rally import turn
from robotable.rally.cards import REGISTERS, Program, with_card
from robotable.rally.referee import Referee, Variant


def _fill_at_random(referee: Referee, seat: int, cards: Program) -> Program:
    """R8."""
    spare = iter(
        referee.dice("timer", seat).shuffled(c for c in referee.race.desks[seat].hand if c not in cards)
    )
    return tuple(card or next(spare) for card in cards)


def _fill_locks_while_down(referee: Referee, _: int) -> None:
    """R12."""
    for seat, robot in referee.robots.items():
        if robot.on_course and robot.down:
            registers, locked = robot.registers, range(robot.unlocked, REGISTERS)
            for register in reversed(locked):
                registers = with_card(registers, register, registers[register] or referee.draw(1)[0])
            referee.set_robot(seat, registers=registers, face_up=tuple(locked))
    referee.show("locks")


CLASSIC = Variant(
    most_robots=8,
    hand_size=9,
    flop_size=0,
    open_registers=False,
    complete=_fill_at_random,
    steps={**turn.STEPS, "damaged": _fill_locks_while_down},
    answers=turn.ANSWERS,
    defaults=turn.DEFAULTS,
)
