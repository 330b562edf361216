"""A plain bot: it sees routes of a few moves, takes its time over them, and passes on the rest."""

from robotable.core.game import Decision
from robotable.core.randomness import Dice
from robotable.core.reading import Message
from robotable.ricochet.actions import Bid, Done, GiveUp, MoveRobot, Route, Skip
from robotable.ricochet.solver.plain import plain_search
from robotable.ricochet.views import PrivateView, PublicView

POSITIONS = 1500
SECONDS_PER_MOVE = 6
PAUSE_SECONDS = 0.8


def decide(view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
    if view.phase == "review":
        return Decision((Done(),), PAUSE_SECONDS)
    route = plain_search(view.puzzle.as_puzzle(), POSITIONS).moves
    if view.phase == "demonstrating":
        shown = tuple((slide.robot, slide.direction) for slide in view.slides)
        # It may have taken over the seat, with a route of someone else's half shown.
        if len(route) <= len(shown) or route[: len(shown)] != shown:
            return Decision((GiveUp(),), PAUSE_SECONDS)
        robot, direction = route[len(shown)]
        return Decision((MoveRobot(robot=robot, direction=direction),), PAUSE_SECONDS)
    if not route or any(bid.seat == seat and bid.moves <= len(route) for bid in view.bids):
        return Decision((Skip() if view.phase == "thinking" else Done(),), PAUSE_SECONDS)
    claim: Message = Bid(moves=len(route)) if view.mode == "classic" else Route(moves=route)
    if view.phase == "thinking":
        return Decision((claim,), SECONDS_PER_MOVE * (len(route) + 1) + dice.below(10))
    return Decision((claim, Done()), len(route) + dice.below(4))
