"""What a simulation reports of a match."""

from operator import attrgetter

from robotable.core.scoring import Scoring
from robotable.ricochet.game.match import Match


def _figures(match: Match, seat: int) -> dict[str, float]:
    player = match.players[seat]
    return {"chips": len(player.chips), "points": player.points}


SCORING: Scoring[Match] = Scoring("mode", "rounds", attrgetter("round"), attrgetter("winners"), _figures)
