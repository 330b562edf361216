"""The state of one game of Ricochet Robots, as plain data."""

from dataclasses import dataclass, field
from typing import Literal

from robotable.core.grid import Cell
from robotable.ricochet.board import Board
from robotable.ricochet.game.actions import TableOptions
from robotable.ricochet.game.events import Ending, Optimum
from robotable.ricochet.pieces import Color, Move, Slide, Target
from robotable.ricochet.puzzle import Position, Puzzle
from robotable.ricochet.sections import Destination

Phase = Literal["dealing", "thinking", "bidding", "demonstrating", "judging", "review", "finished"]
Verdict = Literal["met", "missed", "rested"]
Robots = dict[Color, Cell]


@dataclass(frozen=True)
class Setup:
    """A chip is an index into `destinations`."""

    options: TableOptions
    seed: str
    board: Board
    destinations: tuple[Destination, ...]
    chips_to_win: int | None

    def puzzle(self, robots: Robots, chip: int) -> Puzzle:
        target = Target(self.destinations[chip].at, self.destinations[chip].color)
        return Puzzle(self.board, robots, target, self.options.must_ricochet)


@dataclass(frozen=True)
class Pile:
    """The chips still to be won, with what Q3 and Q8 need to remember of each."""

    chips: tuple[int, ...]  # The top one first. The chip in play is not among them.
    aside: tuple[int, ...] = ()
    unreachable: tuple[int, ...] = ()  # From where the robots stand now.
    answered: tuple[int, ...] = ()  # Their optimum from where the robots stand now has been shown.
    returns: dict[int, int] = field(default_factory=dict)
    placements: dict[int, int] = field(default_factory=dict)  # Fresh ones that found it unreachable.


@dataclass(frozen=True)
class Player:
    chips: tuple[int, ...] = ()
    points: int = 0  # Earned in race mode (Q15).
    over: int = 0  # Moves over the optimum, in solo mode (Q10).
    left: bool = False


@dataclass(frozen=True)
class Claim:
    """A bid. Where routes are sent whole, `route` is that secret route."""

    seat: int
    moves: int
    route: tuple[Move, ...] = ()
    passed: tuple[int, ...] = ()  # The seats whose earlier, equal bids it went ahead of (Q13).


@dataclass(frozen=True)
class Par:
    """The player who needs a shortest route in this round, and how their route was judged (Q14)."""

    seat: int
    """The player who is held to par."""
    moves: int | None = None
    """The length of their route, once it is judged."""
    verdict: Verdict | None = None
    """`met`, `missed`, or `rested` if the solver could not tell. Null until their route is judged."""


@dataclass(frozen=True)
class Deal:
    """The next chip, turned up, and the robots and the pile that go with it."""

    chip: int
    robots: Robots
    pile: Pile
    in_range: bool = False  # Its optimum is proven to be of a length that the table asked for.


@dataclass(frozen=True)
class Result:
    round: int
    chip: int
    start: Robots
    ending: Ending
    winner: int | None
    slides: tuple[Slide, ...]
    lengths: dict[int, int]  # Of the valid routes, by seat.
    optimum: Optimum | None = None
    ahead_of: int | None = None  # The seat whose equal bid the winner's passed (Q13).


@dataclass(frozen=True)
class Match:
    setup: Setup
    players: dict[int, Player]
    present: tuple[int, ...]
    robots: Robots  # On their starting chips.
    pile: Pile
    chip: int = 0  # In play until the round ends; after that, only the last one shown.
    round: int = 0
    phase: Phase = "review"
    claims: tuple[Claim, ...] = ()  # In the order in which they will be tried.
    done: tuple[int, ...] = ()  # Who has voted to move on from this phase.
    moves: tuple[Move, ...] = ()  # Of the demonstration so far.
    result: Result | None = None  # Of the last round that ended.
    opens: float = 0.0
    deadline: float = 0.0
    questions: int = 0
    turned: float = 0.0  # When the chip was turned up.
    par: Par | None = None
    in_range: bool = False
    unwon: int = 0  # Rounds in a row that nobody has won.
    just_left: tuple[int, ...] = ()  # Away, but for less than a minute.
    attended: tuple[int, ...] = ()  # Present at some time since the chip was turned up.
    cutoff: float | None = None  # When a vote stops waiting for players who have long gone.
    demonstrator_away: bool = False  # The table is waiting for them to come back (Q6).
    waited: bool = False  # The table has already waited once in this demonstration (Q6).

    @property
    def phase_ends(self) -> float:
        return self.deadline if self.cutoff is None else min(self.deadline, self.cutoff)

    @property
    def in_round(self) -> bool:
        return self.phase not in ("dealing", "review", "finished")

    @property
    def puzzle(self) -> Puzzle:
        return self.setup.puzzle(self.robots, self.chip)

    @property
    def position(self) -> Position:
        return self.puzzle.play(self.moves)

    @property
    def first_route(self) -> tuple[Move, ...]:
        """The route of the first bid, whether it was sent whole or shown."""
        return self.claims[0].route or self.moves

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in self.players.items() if not player.left)

    @property
    def standings(self) -> tuple[int, ...]:
        """Every seat, by chips and then by points, best first."""
        players = self.players
        return tuple(sorted(players, key=lambda seat: (-len(players[seat].chips), -players[seat].points)))

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the most chips, once the game is over. A tie is shared (Q9)."""
        if self.phase != "finished":
            return ()
        most = max(len(player.chips) for player in self.players.values())
        return tuple(seat for seat, player in self.players.items() if most and len(player.chips) == most)
