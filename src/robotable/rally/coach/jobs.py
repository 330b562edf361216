"""The coach's work as a worker process is given it. Only that process imports Numba."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from robotable.core.errors import Refusal
from robotable.core.game import Cancelled, Step
from robotable.rally.coach.report import Review
from robotable.rally.coach.turns import EVENTS, Entrant, Turn, read_turns
from robotable.rally.engine.actions import Action, Draft, TableOptions
from robotable.rally.engine.events import Started
from robotable.rally.engine.state import RaceState
from robotable.rally.lessons.verdict import Verdict
from robotable.rally.views.race_views import PrivateView, PublicView


@dataclass(frozen=True)
class Analysis:
    entrant: Entrant
    review: Review
    turns: dict[int, Turn]  # Those that can be tried again, by number.


def analyse(setup: str, events: bytes, seat: int, cancelled: Cancelled = lambda: False) -> Analysis | None:
    """From a game's stored set-up, and a JSON list of what the seat was told. None if it had no robot."""
    from robotable.rally.coach.review import review_game

    told = EVENTS.validate_json(events)
    started = next(event for event in told if isinstance(event, Started))
    if seat not in (robot.seat for robot in started.robots):
        return None
    entrant = Entrant(seat, TableOptions(**json.loads(setup)["setup"]["options"]), started.course)
    turns = read_turns(started.course, told, seat)
    review = review_game(entrant, turns, cancelled)
    reviewed = {each.turn for each in review.turns}
    return Analysis(
        entrant, review, {t.start.turn: t for t in turns if t.programming and t.start.turn in reviewed}
    )


def try_again(
    entrant: Entrant, turn: Turn, actions: Sequence[Action], cancelled: Cancelled
) -> tuple[Step[RaceState], Verdict | None] | Refusal:
    """A refusal is returned, since the pool would take it for a failure."""
    from robotable.rally.coach.retry import retry

    try:
        return retry(entrant, turn, actions)
    except Refusal as refusal:
        return refusal


def suggestion(view: PublicView, own: PrivateView, seat: int, cancelled: Cancelled) -> Draft:
    from robotable.rally.coach.helper import suggest

    return suggest(view, own, seat)
