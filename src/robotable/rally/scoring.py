"""What a simulation reports of a race."""

from operator import attrgetter

from robotable.core.scoring import Scoring
from robotable.rally.bots.levels import STUDIES
from robotable.rally.engine.state import RaceState
from robotable.rally.variants.results import winners


def _statistics(race: RaceState, seat: int) -> dict[str, float]:
    robot = race.robots[seat]
    return {"flags": robot.flags, "deaths": robot.losses}


SCORING: Scoring[RaceState] = Scoring(
    "variant", "turns", attrgetter("turn"), winners, _statistics, STUDIES, by_seat=("teams",)
)
