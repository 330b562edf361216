"""The simulator's data, as NumPy records. A record of zeros is empty, and a plain copy is a deep one.

A *cell* is an index into the course with a deadly border round it, so that a step never leaves the tables.
A *way* or a facing counts quarter turns clockwise from north. A *pose* is four times a cell plus a facing.
A card is its priority, registers count from 0, and a robot's *index* is its place in dock order.
Every number is signed, since Numba makes a float of a signed and an unsigned one.
"""

from typing import Annotated, Any

import numpy as np

from robotable.core.kernels import dtype_of
from robotable.rally.board.cards import DECK, KINDS, REGISTERS, Kind
from robotable.rally.board.course import MAX_SIDE
from robotable.rally.board.elements import ELEMENTS
from robotable.rally.board.movement import MOTIONS, Motion
from robotable.rally.board.robot import MOST_ROBOTS

Array = Any  # Of numbers or of records. A kernel reads a record's fields as attributes.
Short = Annotated[int, np.int16]

MOST_CELLS = (MAX_SIDE + 2) ** 2
MOST_FLAGS = MAX_SIDE**2
MOST_MACHINES = sum(element.acts != 0 for element in ELEMENTS)
MOST_CARDS = 12  # In a hand, with what option cards add.
FLOP_SIZE = 4

NOWHERE = 0  # The cell, and the pose, of a robot that is not on the course.
NO_CARD = 0
NOBODY = -1

# What a machine does to a robot on its cell.
CARRY, PUSH, TURN, DESTROY = range(4)
# In `holes` and `sites`, bit `n` is for register `n`, and the next is for the time between turns.
ALWAYS = (1 << REGISTERS + 1) - 1
# In `walls`, bit `n` is a wall on side `n`. Bit `4 + n` is the end of the course there, which stops a laser.
EDGE = 4
# In `acts`, bit `n` is for way `n`. Bit `4 + n` says that two machines of one kind act that way.
TWICE = 4
# How a robot was lost.
FELL, CRUSHED, SHOT, SCRAPPED = range(1, 5)

# Every motion that a register can make. The first is none, and one for each kind of card follows.
_BY_KIND = {KINDS[card]: motion for card, motion in MOTIONS.items()}
PLAIN_MOTIONS = (Motion(), *(_BY_KIND[kind] for kind in Kind))
ALL_MOTIONS = (
    *PLAIN_MOTIONS,
    *(Motion(), Motion(4), Motion(2, 2), Motion(1, -1), Motion(1, 1)),  # Brakes, the Gears and Crab Legs.
    *(Motion(steps, 0, turn) for steps in (1, 2, 3) for turn in (-1, 1)),  # Dual Processor.
    *(Motion(1, 0, 2), Motion(2, 0, 2), Motion(1, 2, -1), Motion(1, 2, 1)),
)
IDLE = 0
MOTION_PARTS = np.array([(motion.steps, motion.heading, motion.turn) for motion in ALL_MOTIONS], np.int8)
# By a card's priority divided by ten.
CARD_MOTIONS = np.array([IDLE, *(PLAIN_MOTIONS.index(MOTIONS[card]) for card in DECK)], np.int8)


class Floor:
    """A course as it lies in one turn, and the rules of the table."""

    hand_size: Short
    flop_size: Short  # 0 in classic.
    laser_damage: Short
    sites_repair: Short
    may_power_down: Short
    unlimited_lives: Short
    play_on: Short
    turn_cap: Short  # 0 for none.

    width: Short
    height: Short
    offsets: Annotated[Array, np.int16, 4]  # From a cell to the next one, by way.
    machines: Short  # How many kinds of element act on this course,
    early_machines: Short  # and how many of those, the first, act before the cards.
    effects: Annotated[Array, np.int8, MOST_MACHINES]
    flag_count: Short

    walls: Annotated[Array, np.int8, MOST_CELLS]
    holes: Annotated[Array, np.int8, MOST_CELLS]
    sites: Annotated[Array, np.int8, MOST_CELLS]
    upgrades: Annotated[Array, np.int8, MOST_CELLS]
    belts: Annotated[Array, np.int8, MOST_CELLS]  # The way out, as a bit.
    beams: Annotated[Array, np.int16, MOST_CELLS]  # Those that cross it, if no robot is in their way.
    lasers: Annotated[Array, np.int16, MOST_CELLS, 4]  # The beams that start here, by way.
    acts: Annotated[Array, np.int8, MOST_CELLS, REGISTERS, MOST_MACHINES]
    flags: Annotated[Array, np.int16, MOST_FLAGS + 1, REGISTERS]  # Each one's cell as each register ends.


class Pawn:
    """A robot. Fields that `board.robot.Robot` also has mean the same."""

    cell: Short
    facing: Short
    archive: Short
    damage: Short
    lives: Short
    flags: Short
    down: Short
    announced: Short
    wreck: Short
    place: Short
    aimed_locks: Short  # As bits.
    acted: Short  # It has run a card in this register.

    hand_size: Short
    hand: Annotated[Array, np.int16, MOST_CARDS]
    registers: Annotated[Array, np.int16, REGISTERS]  # `NO_CARD` is an empty or open one.
    # Its answers in Hold 'Em, for `play_register`: the card to declare, and as bits whom to trump.
    pencils: Annotated[Array, np.int16, REGISTERS]
    trumps: Annotated[Array, np.int16, REGISTERS]
    expected: Annotated[Array, np.int16, REGISTERS]  # The pose from which a search expects each to run.

    # What option cards do for it.
    pairs: Annotated[Array, np.int16, REGISTERS]  # The turning cards that a search has paired.
    motions: Annotated[Array, np.int8, REGISTERS]  # An index of `ALL_MOTIONS`, or 0 for the card's own.
    steady: Short  # Gears and bends do not turn it.
    arm: Short  # It touches its flag from the cells around it.
    extra_shots: Short
    rear_shots: Short

    # What has happened to it in this turn.
    pushed: Short  # A rival's card has moved it.
    upset: Short  # In a trial, it has left its expected route.
    fate: Short  # `FELL` and so on, or 0.
    left_in: Short  # The register in which it was lost, or finished,
    left_at: Short  # and the cell.

    target: Short  # Where it is about to be moved. `NOWHERE` between moves.


class State:
    """A race at one moment."""

    dice: Annotated[int, np.int64]  # Any number. The same one repeats the same draws.
    stacked: Short  # Cards are drawn in the order of `deck`, and not at random.
    turn: Short
    register: Short  # The one that is running or comes next. 5 after the last.
    begun: Short  # That register has been started.
    over: Short
    seized: Short
    button: Short
    count: Short  # Of robots.
    drawn: Short  # The cards of `deck` from `drawn` up to `deck_size` are left.
    deck_size: Short
    flop: Annotated[Array, np.int16, FLOP_SIZE]
    robots: Annotated[Array, Pawn, MOST_ROBOTS]
    deck: Annotated[Array, np.int16, len(DECK)]


FLOOR, PAWN, STATE = dtype_of(Floor), dtype_of(Pawn), dtype_of(State)
