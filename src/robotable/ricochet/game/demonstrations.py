"""Trying the bids in turn, until a route reaches the destination (Q6, Q8, Q14)."""

from robotable.core.errors import Refusal
from robotable.ricochet.game.events import Called, Failed, Failure, Slid
from robotable.ricochet.game.match import Par, Verdict
from robotable.ricochet.game.referee import SOLVER_SECONDS, Referee
from robotable.ricochet.game.results import award_chip, end_round
from robotable.ricochet.pieces import Move

HANDOVER_SECONDS = 1.5  # For the robots to go back, and the next bidder to look up.
RETURN_SECONDS = 30  # For a demonstrator who has lost their connection to come back.


def try_next_bid(referee: Referee) -> None:
    """Call on the lowest bidder (Q6, Q8). A route that was sent whole needs no showing (Q15)."""
    if not referee.match.claims:
        end_round(referee, "failed")
        return
    claim = referee.match.claims[0]
    if claim.route:
        _arrive(referee)
    else:
        referee.events.append(Called("demonstration", claim.seat, claim.moves))
        referee.enter("demonstrating", referee.options.move_seconds, HANDOVER_SECONDS)
        referee.set(waited=False)
        follow_demonstrator(referee, away=claim.seat not in referee.match.present)


def follow_demonstrator(referee: Referee, *, away: bool) -> None:
    """Wait once for a demonstrator who drops out, and give them a whole move's time on their return (Q6).

    The question stays the same, so that a move made meanwhile still answers it.
    """
    if away and not referee.match.waited:
        await_return(referee)
        referee.set(waited=True)
    elif not away and referee.match.demonstrator_away:
        deadline = referee.now + referee.options.move_seconds
        if referee.match.deadline > referee.match.opens + RETURN_SECONDS:  # The host has given more time.
            deadline = max(deadline, referee.match.deadline)
        referee.set(demonstrator_away=False, opens=referee.now, deadline=deadline)


def await_return(referee: Referee) -> None:
    if not referee.match.demonstrator_away:
        deadline = max(referee.match.deadline, referee.now + RETURN_SECONDS)
        referee.set(demonstrator_away=True, opens=referee.now, deadline=deadline)


def _require_demonstrator(referee: Referee, seat: int) -> None:
    referee.require("demonstrating")
    if referee.match.claims[0].seat != seat:
        raise Refusal("not_asked", "Another player is showing their route.", case="another_shows")


def move(referee: Referee, seat: int, move: Move) -> None:
    """Make the demonstrator's next move. The bid fails if it runs out of moves (Q4, Q6)."""
    _require_demonstrator(referee, seat)
    position = referee.match.position.move(*move)
    referee.set(moves=(*referee.match.moves, move))
    referee.events.append(Slid(seat, position.slides[-1]))
    if position.solved:
        _arrive(referee)
    elif len(position.slides) == referee.match.claims[0].moves:
        fail(referee, "spent")
    else:
        referee.enter("demonstrating", referee.options.move_seconds)


def give_up(referee: Referee, seat: int) -> None:
    _require_demonstrator(referee, seat)
    fail(referee, "gave_up")


def fail(referee: Referee, why: Failure) -> None:
    """Drop the first bid, put the robots back and try the next (Q8)."""
    referee.events.append(Failed(referee.match.claims[0].seat, why))
    referee.set(claims=referee.match.claims[1:], moves=())
    try_next_bid(referee)


def _arrive(referee: Referee) -> None:
    """The first bid's route has reached the destination. It wins, unless it must first meet par."""
    par = referee.match.par
    if par and par.seat == referee.match.claims[0].seat:
        referee.enter("judging", SOLVER_SECONDS)
    else:
        award_chip(referee)


def judge(referee: Referee, optimum: int | None) -> None:
    """Hold the leader's route to par (Q14). A miss tells the table only that there is a shorter route."""
    moves = len(referee.match.first_route)
    verdict: Verdict = "rested" if optimum is None else "met" if moves <= optimum else "missed"
    referee.set(par=Par(referee.match.claims[0].seat, moves, verdict))
    if verdict == "missed":
        fail(referee, "over_par")
    else:
        award_chip(referee)
