"""What the table may know of a game, built from the permitted fields."""

from dataclasses import dataclass

from robotable.core.grid import Cell, Wall
from robotable.ricochet.board import Barrier, Board
from robotable.ricochet.game.actions import Mode
from robotable.ricochet.game.events import Ending, Optimum
from robotable.ricochet.game.handicaps import passed_by
from robotable.ricochet.game.match import Match, Par, Phase, Player, Robots
from robotable.ricochet.game.voting import undecided
from robotable.ricochet.puzzle import Move, Puzzle, Slide, Target
from robotable.ricochet.sections import Destination


@dataclass(frozen=True)
class PuzzleView:
    """As in a puzzle file."""

    width: int
    height: int
    walls: tuple[Wall, ...]
    blocked: tuple[Cell, ...]
    barriers: tuple[Barrier, ...]
    robots: Robots
    target: Target
    must_ricochet: bool

    def as_puzzle(self) -> Puzzle:
        board = Board(self.width, self.height, self.walls, self.blocked, self.barriers)
        return Puzzle(board, self.robots, self.target, self.must_ricochet)


@dataclass(frozen=True)
class BidView:
    seat: int
    moves: int


@dataclass(frozen=True)
class ResultView:
    round: int
    chip: Destination
    start: Robots
    ending: Ending
    winner: int | None
    slides: tuple[Slide, ...]
    optimum: Optimum | None
    ahead_of: int | None


@dataclass(frozen=True)
class PublicView:
    phase: Phase
    mode: Mode
    round: int
    puzzle: PuzzleView  # Its robots are on their starting chips.
    destinations: tuple[Destination, ...]
    chip: Destination
    robots: Robots  # Where they stand now.
    slides: tuple[Slide, ...]
    bids: tuple[BidView, ...]
    done: tuple[int, ...]
    chips: tuple[int, ...]
    points: tuple[int, ...]
    over: tuple[int, ...]
    chips_left: int
    chips_to_win: int | None
    result: ResultView | None
    awaited: tuple[int, ...]
    opens: float | None
    deadline: float | None
    standings: tuple[int, ...]
    winners: tuple[int, ...]
    turned: float
    ahead_of: tuple[int | None, ...]  # Q13: for each of the bids.
    par: Par | None
    in_range: bool
    demonstrator_away: bool


@dataclass(frozen=True)
class PrivateView:
    route: tuple[Move, ...]  # One's own best so far, where routes are sent whole.


_NOBODY = Player()


def awaited(match: Match) -> tuple[int, ...]:
    if match.phase in ("dealing", "judging", "finished"):
        return ()
    if match.phase == "demonstrating":
        return (match.claims[0].seat,)
    return undecided(match)


def _result(match: Match) -> ResultView | None:
    if (last := match.result) is None:
        return None
    chip = match.setup.destinations[last.chip]
    return ResultView(
        last.round, chip, last.start, last.ending, last.winner, last.slides, last.optimum, last.ahead_of
    )


def public_view(match: Match) -> PublicView:
    setup, board, position = match.setup, match.setup.board, match.position
    puzzle, over = position.puzzle, match.phase == "finished"
    by_seat = [match.players.get(seat, _NOBODY) for seat in range(max(match.players, default=-1) + 1)]
    floor = board.width, board.height, board.walls, board.blocked, board.barriers
    return PublicView(
        phase=match.phase,
        mode=setup.options.mode,
        round=match.round,
        puzzle=PuzzleView(*floor, match.robots, puzzle.target, puzzle.must_ricochet),
        destinations=setup.destinations,
        chip=setup.destinations[match.chip],
        robots=dict(position.robots),
        slides=position.slides,
        bids=tuple([BidView(claim.seat, claim.moves) for claim in match.claims]),
        done=match.done,
        chips=tuple([len(player.chips) for player in by_seat]),
        points=tuple([player.points for player in by_seat]),
        over=tuple([player.over for player in by_seat]),
        chips_left=len(match.pile.chips) + match.in_round,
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
    )


def private_view(match: Match, seat: int) -> PrivateView | None:
    if seat not in match.players:
        return None
    return PrivateView(next((claim.route for claim in match.claims if claim.seat == seat), ()))
