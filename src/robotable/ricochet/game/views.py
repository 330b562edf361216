"""What the table may know of a game, built from the permitted fields."""

from dataclasses import dataclass
from functools import cache

from robotable.core.grid import Cell, Wall
from robotable.ricochet.board import Board
from robotable.ricochet.game.actions import Mode
from robotable.ricochet.game.events import Ending, Optimum
from robotable.ricochet.game.handicaps import passed_by
from robotable.ricochet.game.ladder import solved
from robotable.ricochet.game.ladder_views import (
    LadderView,
    OwnReview,
    OwnTurn,
    ladder_view,
    own_chip,
    own_review,
    own_turn,
)
from robotable.ricochet.game.match import Match, Par, Phase, Player, Robots
from robotable.ricochet.game.modes import MODES
from robotable.ricochet.game.voting import undecided
from robotable.ricochet.pieces import Barrier, Move, Slide, Target
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.sections import Destination


@dataclass(frozen=True)
class PuzzleView:
    """A puzzle, as in a puzzle file."""

    width: int
    """In cells."""
    height: int
    """In cells."""
    walls: tuple[Wall, ...]
    """Each is x, y and a side of that cell. The rim is walled too."""
    blocked: tuple[Cell, ...]
    """The cells that no robot can enter."""
    barriers: tuple[Barrier, ...]
    """Each is x, y, its slant, and the colour that passes through it."""
    robots: Robots
    """The cell on which each robot starts."""
    target: Target
    """What must be reached."""
    must_ricochet: bool
    """Whether the winning robot must turn on its way."""

    def as_puzzle(self) -> Puzzle:
        board = Board(self.width, self.height, self.walls, self.blocked, self.barriers)
        return Puzzle(board, self.robots, self.target, self.must_ricochet)


@dataclass(frozen=True)
class BidView:
    """A bid that stands."""

    seat: int
    """The bidder."""
    moves: int
    """The length that they claim."""


@dataclass(frozen=True)
class ResultView:
    """How a round ended."""

    round: int
    """Its number."""
    chip: Destination
    """Its destination."""
    start: Robots
    """Where the robots started."""
    ending: Ending
    """As in the `result` event."""
    winner: int | None
    """The seat that won the chip, or null."""
    slides: tuple[Slide, ...]
    """The winning route, if there is one."""
    optimum: Optimum | None
    """The solver's answer, or null until it comes."""
    ahead_of: int | None
    """The first seat that the winning bid passed by catch-up, or null."""


@dataclass(frozen=True)
class PublicView:
    """What anyone may know of a game."""

    phase: Phase
    """What the table is waiting for.

    - `thinking`: the first bid.
    - `bidding`: better bids, while the hourglass runs.
    - `demonstrating`: the best bidder's moves.
    - `review`: everyone to be ready for the next round.
    - `dealing`: the solver, which is choosing a chip in range, or a ladder's chips. Until then `chip` and
      the target mean nothing.
    - `judging`: the solver, which is checking a route against par.
    - `finished`: nothing.
    """
    mode: Mode
    """The table's mode."""
    round: int
    """The round's number, from 1."""
    puzzle: PuzzleView
    """The round's puzzle, with the robots on their starting chips. On a ladder a seat has its own."""
    destinations: tuple[Destination, ...]
    """Every destination on the board. A set of puzzles has none."""
    chip: Destination
    """The destination to reach. On a ladder a seat has its own, and this is the table's hardest."""
    robots: Robots
    """Where each robot stands now."""
    slides: tuple[Slide, ...]
    """The demonstration so far."""
    bids: tuple[BidView, ...]
    """In the order in which they will be tried. On a ladder, each player's best route, the oldest first."""
    done: tuple[int, ...]
    """The seats that have sent `skip` or `done` in this phase."""
    chips: tuple[int, ...]
    """For each seat, the chips that it has won."""
    points: tuple[int, ...]
    """For each seat, its points in a race or on a ladder."""
    over: tuple[int, ...]
    """For each seat, its moves over the optimum in solo mode."""
    chips_left: int
    """How many chips are still to be won. On a ladder, how many rounds are still to end."""
    chips_to_win: int | None
    """How many chips win the game, or null if every chip is played."""
    result: ResultView | None
    """The last round that ended, or null."""
    awaited: tuple[int, ...]
    """The demonstrator, or the voters who have not voted. They may be away."""
    opens: float | None
    """The table time at which the clock starts. Earlier answers count. Null once the game is over."""
    deadline: float | None
    """The table time at which the phase runs out, which can move. Null once the game is over."""
    standings: tuple[int, ...]
    """Every seat, best first."""
    winners: tuple[int, ...]
    """The seats that have won, once the game is over."""
    turned: float
    """The table time at which the chip was turned up."""
    ahead_of: tuple[int | None, ...]
    """For each of the `bids`, the first seat that it has passed by catch-up, or null (Q13)."""
    par: Par | None
    """Who is held to par in this round, or null."""
    in_range: bool
    """Whether the table asked for a range, and this chip's optimum is proven to lie in it."""
    demonstrator_away: bool
    """Whether the table is waiting for the demonstrator to reconnect. Their next move ends the wait."""
    won_by: tuple[int, ...]
    """The winner of each chip so far, in order. Empty on a ladder."""
    ladder: LadderView | None
    """Null unless the mode is `ladder`."""
    solved: tuple[int, ...]
    """On a ladder, the seats that have found a shortest route in this round, in order."""


@dataclass(frozen=True)
class OwnView:
    """What a seat's view has beside the public fields."""

    route: tuple[Move, ...]
    """Your best route of this round, in every mode but classic."""


@dataclass(frozen=True)
class OwnLadderView(OwnView):
    """What a seat's view has on a ladder. Its `puzzle` and `chip` take the place of the public ones."""

    puzzle: PuzzleView
    """The round's puzzle, with your own target."""
    chip: Destination
    """Your destination, in the colour of the robot that must reach it."""
    turn: OwnTurn | None
    """Null between rounds."""
    review: OwnReview | None
    """Null during a round, and if you had no chip in the last."""


PrivateView = OwnView | OwnLadderView


_NOBODY = Player()
# Every action builds the views again, and parts that are the same object are quick to compare.
_NO_ROUTE = OwnView(())
_bid_view = cache(BidView)


def awaited(match: Match) -> tuple[int, ...]:
    if match.phase in ("dealing", "judging", "finished"):
        return ()
    if match.phase == "demonstrating":
        return (match.claims[0].seat,)
    return undecided(match)


def _result(match: Match) -> ResultView | None:
    if (last := match.result) is None:
        return None
    chip = match.setup.destination(last.chip, last.robot)
    return ResultView(
        last.round, chip, last.start, last.ending, last.winner, last.slides, last.optimum, last.ahead_of
    )


def _puzzle(match: Match, chip: Destination) -> PuzzleView:
    setup = match.setup
    prepared = setup.prepared(match.chip) if setup.codes else None
    board, must_ricochet = (prepared or setup).board, (prepared or setup.options).must_ricochet
    floor = board.width, board.height, board.walls, board.blocked, board.barriers
    return PuzzleView(*floor, match.robots, Target(chip.at, chip.color), must_ricochet)


def public_view(match: Match) -> PublicView:
    setup, chip, over = match.setup, match.destination, match.phase == "finished"
    shown = match.position if match.moves else None
    left = setup.options.rounds - match.round if match.ladder else len(match.pile.chips)
    by_seat = [match.players.get(seat, _NOBODY) for seat in range(max(match.players, default=-1) + 1)]
    return PublicView(
        phase=match.phase,
        mode=setup.options.mode,
        round=match.round,
        puzzle=_puzzle(match, chip),
        destinations=setup.destinations,
        chip=chip,
        robots=dict(shown.robots) if shown else match.robots,
        slides=shown.slides if shown else (),
        bids=tuple([_bid_view(claim.seat, claim.moves) for claim in match.claims]),
        done=match.done,
        chips=tuple([len(player.chips) for player in by_seat]),
        points=tuple([player.points for player in by_seat]),
        over=tuple([player.over for player in by_seat]),
        chips_left=left + match.in_round,
        chips_to_win=setup.chips_to_win,
        result=_result(match),
        awaited=awaited(match),
        opens=None if over else match.opens,
        deadline=None if over else match.phase_ends,
        standings=match.standings,
        winners=match.winners,
        turned=match.turned,
        ahead_of=tuple([passed_by(match, claim) if claim.passed else None for claim in match.claims]),
        par=match.par,
        in_range=match.in_range,
        demonstrator_away=match.demonstrator_away,
        won_by=match.won_by,
        ladder=ladder_view(match) if match.ladder else None,
        solved=solved(match) if match.ladder else (),
    )


def private_view(match: Match, seat: int) -> PrivateView | None:
    if seat not in match.players:
        return None
    if not MODES[match.setup.options.mode].whole_routes:
        return _NO_ROUTE
    route = next((claim.route for claim in match.claims if claim.seat == seat), ())
    if not match.ladder:
        return OwnView(route)
    chip = own_chip(match, seat)
    return OwnLadderView(
        route, _puzzle(match, chip), chip, own_turn(match, seat, route), own_review(match, seat)
    )
