"""What a ladder game adds to a match, as plain data (Q16)."""

from dataclasses import dataclass, field

from robotable.core.grid import Cell
from robotable.ricochet.game.events import Attempt
from robotable.ricochet.pieces import Color, Move

FIRST_LEVEL = 4
LOWEST_LEVEL = 2
HIGHEST_LEVEL = 20


@dataclass(frozen=True)
class PricedChip:
    """A destination and a robot, with a shortest route that stays secret until the review."""

    chip: int
    robot: Color
    route: tuple[Move, ...]


@dataclass(frozen=True)
class Pricing:
    """The chips that a position offers: one for each length of shortest route."""

    robots: dict[Color, Cell]
    chips: dict[int, PricedChip]


@dataclass(frozen=True)
class Turn:
    """One player's part in the round under way."""

    length: int  # Of their chip, and so its key in `Ladder.chips`.
    late: bool = False  # They joined after the hourglass was turned.
    hints: int = 0
    seconds: float | None = None  # From the deal to their best route.
    solved_hardest: bool = False


@dataclass(frozen=True)
class Climber:
    level: int = FIRST_LEVEL
    first_level: int = FIRST_LEVEL
    rounds: int = 0  # Those that counted for them.
    moves: int = 0  # In all the chips that they have won.
    longest: int = 0  # The moves in the longest of those.


@dataclass(frozen=True)
class Outcome:
    """One player's last round, with what only they are shown."""

    attempt: Attempt
    route: tuple[Move, ...]


@dataclass(frozen=True)
class Ladder:
    climbers: dict[int, Climber]
    chips: dict[int, PricedChip] = field(default_factory=dict)  # Of this round, or the last, by length.
    hardest: int = 0  # The length of the longest chip that was dealt when the round began.
    turns: dict[int, Turn] = field(default_factory=dict)  # Empty between rounds.
    outcomes: dict[int, Outcome] = field(default_factory=dict)  # Empty during a round.
    shown: tuple[tuple[int, Color], ...] = ()  # Chips whose route has been shown since a robot last moved.

    def may_choose_level(self, seat: int) -> bool:
        """Until a round has counted for the player, or they have sent a route or had a hint."""
        turn = self.turns.get(seat)
        return not self.climbers[seat].rounds and not (turn and (turn.hints or turn.seconds is not None))
