"""Bots that play as people do: a route takes time to see, a better one takes longer, and some are missed."""

from dataclasses import dataclass, replace

from robotable.core.game import Decision
from robotable.core.randomness import Dice
from robotable.core.reading import Message
from robotable.ricochet.game import actions, review
from robotable.ricochet.game.bot_search import POSITIONS, Route, ideas
from robotable.ricochet.game.views import OwnLadderView, PrivateView, PublicView

PATIENCE_SECONDS = 120  # With no bid by then, a bot votes to skip.
CONTENT_SECONDS = 20  # From its last bid until it says that it is done.
REVIEW_SECONDS = 4
HELPER_COST = 1.6  # Each further robot in a route makes it take this many times as long to see.


def _chance(dice: Dice) -> float:
    return dice.below(1000) / 1000


@dataclass(frozen=True)
class Bot:
    breadth: int  # As in `ideas`.
    longest: int  # The most moves that it can hold in its head.
    pace: float  # Seconds for each unit of effort.
    oversight: float  # The chance that it never sees a route.

    def __call__(self, view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
        if view.phase == "demonstrating":
            return _demonstrate(view, dice)
        if view.phase == "review" and view.result:
            playback = review.playback_seconds(view.mode, view.result.slides, view.result.optimum)
            return Decision((actions.Done(),), max(REVIEW_SECONDS, playback + 1), pondering=True)
        if isinstance(own, OwnLadderView):
            view = replace(view, puzzle=own.puzzle)
        return self._bid(view, seat)

    def seconds(self, route: Route) -> float:
        """How long it usually takes to see this route."""
        helpers = len({robot for robot, _ in route}) - 1
        return self.pace * (3 + len(route) * (1 + len(route) / 10)) * HELPER_COST**helpers

    def insights(self, view: PublicView, seat: int) -> list[tuple[float, Route]]:
        """The routes that it will see, each with its time from the turn of the chip, the earliest first."""
        seen = []
        for route in ideas(view.puzzle.as_puzzle(), self.breadth):
            # Drawn from the view, so that its train of thought outlasts a question, and a restart.
            luck = Dice(str(sorted(view.puzzle.robots.items())), view.round, seat, len(route))
            if len(route) <= self.longest and _chance(luck) >= self.oversight:
                seen.append((self.seconds(route) * 2 ** (2 * _chance(luck) - 1), route))
        return sorted(seen)

    def _bid(self, view: PublicView, seat: int) -> Decision:
        opens, deadline = view.opens or 0.0, view.deadline or 0.0
        first = view.phase == "thinking"
        thought = min(opens - view.turned, PATIENCE_SECONDS)
        left = PATIENCE_SECONDS if first else deadline - opens
        best = next((bid.moves for bid in view.bids if bid.seat == seat), actions.MAX_BID + 1)
        plan: list[tuple[float, Message]] = []
        for seconds, route in self.insights(view, seat):
            if len(route) < best and seconds - thought <= left:
                best = len(route)
                claim = actions.Bid(moves=best) if view.mode == "classic" else actions.Route(moves=route)
                plan.append((max(0, seconds - thought), claim))
        if first:  # Its bid would turn the hourglass, and then it is asked again.
            delay, action = plan[0] if plan else (PATIENCE_SECONDS, actions.Skip())
            return Decision((action,), delay, pondering=True)
        decision = Decision((actions.Done(),), (plan[-1][0] if plan else 0) + CONTENT_SECONDS, pondering=True)
        for delay, action in reversed(plan):
            decision = Decision((action,), delay, then=decision, pondering=True)
        return decision


def _demonstrate(view: PublicView, dice: Dice) -> Decision:
    """The bid may be a person's, half shown, so every level looks as hard as it can for a way to make it."""
    puzzle, bid = view.puzzle.as_puzzle(), view.bids[0].moves
    shown = tuple((slide.robot, slide.direction) for slide in view.slides)
    routes = (
        route
        for start in ((), shown)
        for breadth in range(len(POSITIONS))
        for route in ideas(puzzle, breadth, start)
        if len(route) <= bid and route[: len(shown)] == shown
    )
    if (route := next(routes, None)) is None:
        return Decision((actions.GiveUp(),), 2)
    robot, direction = route[len(shown)]
    reach = 0.5 if shown and shown[-1][0] != robot else 0  # For another robot.
    return Decision((actions.MoveRobot(robot=robot, direction=direction),), 0.8 + reach + 0.6 * _chance(dice))


EASY = Bot(breadth=1, longest=9, pace=3.8, oversight=0.35)
MEDIUM = Bot(breadth=1, longest=14, pace=2.4, oversight=0.2)
HARD = Bot(breadth=2, longest=20, pace=1.4, oversight=0.05)
