"""The 84 program cards (R2). A card is its priority number."""

from enum import StrEnum

REGISTERS = 5
DECK = tuple(range(10, 841, 10))


class Kind(StrEnum):
    U_TURN = "U-Turn"
    ROTATE_LEFT = "Rotate Left"
    ROTATE_RIGHT = "Rotate Right"
    BACK_UP = "Back Up"
    MOVE_1 = "Move 1"
    MOVE_2 = "Move 2"
    MOVE_3 = "Move 3"


_PRIORITIES = {
    Kind.U_TURN: range(10, 61, 10),
    Kind.ROTATE_LEFT: range(70, 411, 20),
    Kind.ROTATE_RIGHT: range(80, 421, 20),
    Kind.BACK_UP: range(430, 481, 10),
    Kind.MOVE_1: range(490, 661, 10),
    Kind.MOVE_2: range(670, 781, 10),
    Kind.MOVE_3: range(790, 841, 10),
}
KINDS = {card: kind for kind, cards in _PRIORITIES.items() for card in cards}

QUARTER_TURNS = {Kind.U_TURN: 2, Kind.ROTATE_LEFT: -1, Kind.ROTATE_RIGHT: 1}
STEPS = {Kind.BACK_UP: -1, Kind.MOVE_1: 1, Kind.MOVE_2: 2, Kind.MOVE_3: 3}

# One entry for each register. None is an empty one, which Hold 'Em calls open.
Program = tuple[int | None, ...]
EMPTY: Program = (None,) * REGISTERS


def with_card(program: Program, register: int, card: int | None) -> Program:
    return (*program[:register], card, *program[register + 1 :])
