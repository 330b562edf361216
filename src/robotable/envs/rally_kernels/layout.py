"""The records of the vector environment. The simulator's `layout` explains cells, poses and indexes."""

from typing import Annotated

import numpy as np

from robotable.envs.rally_steps import MOST_CHOICES
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import MOST_ROBOTS
from robotable.rally.simulator.layout import FLOP_SIZE, Array, Short

# Questions, conditions and cards have the numbers that they have in `rally_v0`.
OVER, PROGRAMMING, ANNOUNCING, DECLARING, TRUMPING, WAKING, REENTERING, REENTERING_DOWN = (
    0,
    1,
    4,
    5,
    6,
    8,
    9,
    10,
)
RUNNING, DOWN, DESTROYED, OUT, FINISHED = range(1, 6)
OPEN_FACE, HIDDEN_FACE = 85, 86

# Who answers for a robot.
AGENT, RANDOM, BOT = range(3)

HAND = 9
# Where the parts of an observation start. Those that depend on the number of players follow.
AT_PROGRAM = 3
AT_HAND = AT_PROGRAM + REGISTERS
AT_FLOP = AT_HAND + HAND
AT_CHOICES = AT_FLOP + FLOP_SIZE
AT_ROBOTS = AT_CHOICES + 3 * MOST_CHOICES
ROBOT_FACTS = 18
HIGHEST = 127


class Table:
    """What a race needs beside the simulator's `State`: who plays, and what is being asked."""

    course: Short
    question: Short
    asked: Short  # A robot's index. While a question goes round, the last that has been considered.
    filling: Short  # The register, while programming.
    trumpers: Short  # As bits.
    entry: Short  # The pose, while asking whether it re-enters powered down.
    truncated: Short
    illegal: Short  # The agent's last action was not allowed.
    viewer: Short  # The agent's robot.
    moved: Short  # Whether the window on the course has to be drawn again.
    legal_count: Short
    legal: Annotated[Array, np.int16, MOST_CHOICES]  # The actions that answer the question.
    entries: Annotated[Array, np.int16, MOST_CHOICES]
    players: Annotated[Array, np.int16, MOST_ROBOTS]  # `AGENT`, `RANDOM` or `BOT`.
    first_locked: Annotated[Array, np.int16, MOST_ROBOTS]  # At the deal. From there on, cards lie face up.
    flags: Annotated[Array, np.int16, MOST_ROBOTS]  # Those that have been rewarded.


class Settings:
    max_turns: Annotated[int, np.int64]
    flag_reward: Annotated[float, np.float64]
    rivals: Short  # `AGENT`, `RANDOM` or `BOT`.
