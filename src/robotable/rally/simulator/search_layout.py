"""The records of a search for programs. `layout` explains the numbers."""

from typing import Annotated

import numpy as np

from robotable.core.kernels import dtype_of
from robotable.rally.board.robot import FATAL_DAMAGE
from robotable.rally.simulator.layout import FLOP_SIZE, MOST_CARDS, Array, Short

Real = Annotated[float, np.float64]

MOST_EXTRAS = 96
MOST_NODES = 1 << 17  # Every program of any hand fits, unless option cards add choices.


class Choice:
    """One way to fill a register.

    `takes` and `needs` have a bit for each card of the hand. Cards of one kind are taken in the order of
    the hand, so that no program is tried twice: a card needs the one before it to have been used.
    """

    registers: Short  # As bits, those that it can fill.
    card: Short
    open: Short  # The card is the flop's.
    pair: Short  # The turning card that shares the register, if any.
    motion: Short
    takes: Short
    needs: Short


class Search:
    """One robot's task. The fields from `row` to `toll` are its `Goal`."""

    index: Short
    from_hand: Short  # As bits, the registers that may take a card of the hand,
    from_flop: Short  # and those that may be open. The rest run what they hold.
    width: Annotated[int, np.int32]  # How many beginnings of a program are kept. 0 keeps all.
    lean: Short  # It never plays from the hand what the flop offers.
    replans: Short  # In a trial, it chooses its flop cards again once it is off its route.
    blur: Real  # It misjudges each position by up to so much, either way.

    row: Short  # Of the table `left`, for `first` flags.
    first: Short
    stages: Short
    life: Real
    win: Real
    caution: Real
    option: Real
    toll: Annotated[Array, np.float64, FATAL_DAMAGE + 1]

    most_pairs: Short
    extra_count: Short
    extras: Annotated[Array, Choice, MOST_EXTRAS]  # What option cards allow beside the bare cards.
    choices: Annotated[Array, Choice, MOST_CARDS + FLOP_SIZE + MOST_EXTRAS]  # Room to work in.


class Node:
    """The beginning of a program, and where it leaves a robot that is alone."""

    worth: Real
    route: Annotated[int, np.int64]  # Equal for programs that stop on the same cells,
    path: Annotated[int, np.int64]  # and for those that also face the same ways.
    parent: Annotated[int, np.int32]
    card: Short
    open: Short
    pair: Short
    motion: Short
    pose: Short  # `NOWHERE` once it is lost, or has finished.
    archive: Short
    damage: Short
    flags: Short
    spare: Short  # The registers that have passed since it finished.
    used: Short  # The cards of the hand, as bits.
    opens: Short
    pairs: Short


CHOICE, SEARCH, NODE = dtype_of(Choice), dtype_of(Search), dtype_of(Node)
