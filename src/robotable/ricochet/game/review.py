"""How long the routes take to play after a round. `web/ricochet/review.js` plays them at this pace."""

from collections.abc import Sized

from robotable.ricochet.game.actions import Mode
from robotable.ricochet.game.events import Optimum

SHORTEST_SECONDS = 10
ROUTE_SECONDS = 4.5  # A longer route plays faster, to fit in this, but never faster than FASTEST_SLIDE.
SLOWEST_SLIDE = 0.65
FASTEST_SLIDE = 0.3
BETWEEN_SECONDS = 1.5  # From the end of the winner's route to the start of the shortest.
AFTER_SECONDS = 4  # To look at the last route, and for a screen that began late to finish.


def _route_seconds(moves: int) -> float:
    return max(moves * FASTEST_SLIDE, min(moves * SLOWEST_SLIDE, ROUTE_SECONDS))


def playback_seconds(mode: Mode, winning: Sized, optimum: Optimum | None, known_after: float = 0) -> float:
    """From the start of the review until both routes have played.

    A route that was demonstrated is not played again. The shortest plays only if it beats the winner's,
    and no sooner than the solver found it, which was `known_after` seconds into the review.
    """
    seconds = 0 if mode == "classic" else _route_seconds(len(winning))
    if optimum is None or len(optimum.slides) in (0, len(winning)):
        return seconds
    return max(seconds, known_after) + BETWEEN_SECONDS + _route_seconds(len(optimum.slides))


def ladder_seconds(longest: int, missed: int) -> float:
    """A phone plays the route that its player `missed`, and then the table's `longest`."""
    return _route_seconds(longest) + (_route_seconds(missed) + BETWEEN_SECONDS if missed else 0)
