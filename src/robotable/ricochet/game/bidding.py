"""Making a bid, or sending a whole route in its place (Q5, Q10, Q15)."""

from robotable.core.errors import Refusal
from robotable.ricochet.game import handicaps
from robotable.ricochet.game.events import Called
from robotable.ricochet.game.match import Claim
from robotable.ricochet.game.modes import MODES
from robotable.ricochet.game.referee import Referee
from robotable.ricochet.pieces import Move


def bid(referee: Referee, seat: int, moves: int) -> None:
    if MODES[referee.options.mode].whole_routes:
        raise Refusal("wrong_mode", "Send a whole route in this mode.")
    _claim(referee, Claim(seat, moves))


def send_route(referee: Referee, seat: int, moves: tuple[Move, ...]) -> None:
    """Check a secret route, and count its length as the player's bid."""
    if not MODES[referee.options.mode].whole_routes:
        raise Refusal(
            "wrong_mode", "Bid first: routes are shown move by move in this mode.", case="bid_first"
        )
    referee.require("thinking", "bidding")
    if not referee.match.puzzle.play(moves).solved:
        raise Refusal("not_a_solution", "That route does not take the chip.")
    _claim(referee, Claim(seat, len(moves), moves))


def _claim(referee: Referee, claim: Claim) -> None:
    """Put a bid in its place in the order. The first of a round turns the hourglass."""
    referee.require("thinking", "bidding")
    referee.match.require_lower(claim.seat, claim.moves)
    referee.set(claims=handicaps.queued(referee.match, claim))
    passed = handicaps.ahead_of(referee.match, claim.seat)
    referee.events.append(Called("bid", claim.seat, claim.moves, passed, referee.elapsed))
    if referee.match.phase == "thinking":
        referee.enter("bidding", referee.options.hourglass)
