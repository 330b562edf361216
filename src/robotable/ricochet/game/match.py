"""The state of one game of Ricochet Robots, as plain data."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import sqrt
from typing import Literal

from robotable.core.errors import Refusal
from robotable.core.grid import Cell
from robotable.ricochet.board import Board
from robotable.ricochet.game.actions import TableOptions
from robotable.ricochet.game.events import Ending, Optimum
from robotable.ricochet.game.ladder_state import Ladder
from robotable.ricochet.notation.recognition import read_one
from robotable.ricochet.pieces import Color, Move, Slide, Target
from robotable.ricochet.puzzle import Position, Puzzle
from robotable.ricochet.sections import Destination

Phase = Literal["dealing", "thinking", "bidding", "demonstrating", "judging", "review", "finished"]
Verdict = Literal["met", "missed", "rested"]
Robots = dict[Color, Cell]

# A table that plays a ladder together must win this share of its chips, and a margin (Q16). The margin grows
# with the square root of the chips, as luck does, so that a large table has a chance too.
SHARED_GOAL = 0.55
SHARED_GOAL_MARGIN = 0.3


@lru_cache(maxsize=1024)
def _decoded(code: str, must_ricochet: bool) -> Puzzle:
    puzzle = read_one(code)
    return replace(puzzle, must_ricochet=True) if must_ricochet else puzzle


@dataclass(frozen=True)
class Setup:
    """A chip is an index into `destinations`, or into `codes` at a table that plays a set (Q17)."""

    options: TableOptions
    seed: str
    board: Board
    destinations: tuple[Destination, ...]
    chips_to_win: int | None
    codes: tuple[str, ...] = ()  # Of a set's puzzles. `board` is then the first one's, with no destinations.

    def prepared(self, chip: int) -> Puzzle:
        """That puzzle of the set."""
        return _decoded(self.codes[chip], self.options.must_ricochet)

    def destination(self, chip: int, robot: Color | None = None) -> Destination:
        """As it is printed, or in the colour of the `robot` that a ladder has named for it (Q16)."""
        if self.codes:
            target = self.prepared(chip).target
            return Destination(target.at, target.color, "vortex" if target.color == "any" else "circle")
        return replace(self.destinations[chip], color=robot) if robot else self.destinations[chip]

    def puzzle(self, robots: Robots, chip: int, robot: Color | None = None) -> Puzzle:
        if self.codes:
            return replace(self.prepared(chip), robots=robots)
        target = Target(self.destinations[chip].at, robot or self.destinations[chip].color)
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
    points: int = 0  # Earned in a race or on a ladder (Q15, Q16).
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
    robot: Color | None = None  # As in `Match`.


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
    won_by: tuple[int, ...] = ()  # The winner of each chip from the pile, in order.
    ladder: Ladder | None = None
    robot: Color | None = None  # The one that a ladder has named for `chip`, which is then its hardest.

    @property
    def climbing(self) -> Ladder:
        """`ladder`, for the rules of that mode."""
        if self.ladder is None:
            raise Refusal("not_a_ladder", "That is only for a ladder game.")
        return self.ladder

    @property
    def phase_ends(self) -> float:
        return self.deadline if self.cutoff is None else min(self.deadline, self.cutoff)

    @property
    def in_round(self) -> bool:
        return self.phase not in ("dealing", "review", "finished")

    @property
    def puzzle(self) -> Puzzle:
        return self.setup.puzzle(self.robots, self.chip, self.robot)

    @property
    def destination(self) -> Destination:
        return self.setup.destination(self.chip, self.robot)

    @property
    def position(self) -> Position:
        return self.puzzle.play(self.moves)

    @property
    def first_route(self) -> tuple[Move, ...]:
        """The route of the first bid, whether it was sent whole or shown."""
        return self.claims[0].route or self.moves

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple([seat for seat, player in self.players.items() if not player.left])

    def require_lower(self, seat: int, moves: int) -> None:
        for own in self.claims:
            if own.seat == seat and own.moves <= moves:
                raise Refusal(
                    "bid_not_lower", f"You have {own.moves} already, and may only go lower.", moves=own.moves
                )

    def score(self, seat: int) -> tuple[int, int]:
        """What decides the winner: chips, and on a ladder the moves in them (Q9, Q16)."""
        return len(self.players[seat].chips), self.ladder.climbers[seat].moves if self.ladder else 0

    @property
    def shared_goal(self) -> int | None:
        """The chips that a table needs if it plays together. It follows those who come and go (Q16)."""
        if not self.ladder or not self.setup.options.together:
            return None
        to_come = self.setup.options.rounds - self.round
        chips = sum(climber.rounds for climber in self.ladder.climbers.values()) + to_come * len(self.seated)
        chips += sum(not self.ladder.turns[seat].late for seat in self.seated) if self.in_round else 0
        return max(1, round(SHARED_GOAL * chips + SHARED_GOAL_MARGIN * sqrt(chips)))

    @property
    def standings(self) -> tuple[int, ...]:
        """Every seat, by score and then by points, best first."""
        ranks = {seat: (self.score(seat), player.points) for seat, player in self.players.items()}
        return tuple(sorted(ranks, key=ranks.__getitem__, reverse=True))

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the best score, once the game is over. A tie is shared (Q9, Q16)."""
        if self.phase != "finished":
            return ()
        if (goal := self.shared_goal) is not None:
            return self.seated if sum(len(player.chips) for player in self.players.values()) >= goal else ()
        best = max(map(self.score, self.players))
        return tuple(seat for seat in self.players if any(best) and self.score(seat) == best)
