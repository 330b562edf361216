"""What a simulation reports of a race."""

from operator import attrgetter

from robotable.core.scoring import Scoring
from robotable.rally.bots.levels import STUDIES
from robotable.rally.race import Race
from robotable.rally.turn import winners


def _figures(race: Race, seat: int) -> dict[str, float]:
    robot = race.robots[seat]
    return {"flags": robot.flags, "deaths": robot.losses}


SCORING: Scoring[Race] = Scoring("variant", "turns", attrgetter("turn"), winners, _figures, STUDIES)
