"""The 84 program cards (R2), each of which is its priority number, and the ids of the option cards (R42)."""

from enum import StrEnum
from typing import Literal, TypeVar

T = TypeVar("T")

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
EMPTY = (None,) * REGISTERS


def with_card(program: tuple[T, ...], register: int, card: T) -> tuple[T, ...]:
    return (*program[:register], card, *program[register + 1 :])


OptionId = Literal[
    "ablative_coat",
    "abort_switch",
    "brakes",
    "circuit_breaker",
    "conditional_program",
    "crab_legs",
    "double_barreled_laser",
    "dual_processor",
    "extra_memory",
    "fire_control",
    "flywheel",
    "fourth_gear",
    "gyroscopic_stabilizer",
    "high_power_laser",
    "mechanical_arm",
    "mini_howitzer",
    "power_down_shield",
    "pressor_beam",
    "radio_control",
    "ramming_gear",
    "rear_firing_laser",
    "recompile",
    "reverse_gear",
    "scrambler",
    "superior_archive",
    "tractor_beam",
]
# What can decide for a player: a card, giving one up as armour (R37), or losing one with a life (R39).
Topic = Literal[OptionId, "armour", "forfeit"]
# What an offer can be about: one of those, or which of three cards to keep (V11).
Subject = Literal[Topic, "tricksy"]
