"""What a simulation reports of a match."""

from operator import attrgetter

from robotable.core.scoring import Scoring
from robotable.ricochet.game.match import Match


def _figures(match: Match, seat: int) -> dict[str, float]:
    player = match.players[seat]
    figures: dict[str, float] = {"chips": len(player.chips), "points": player.points}
    if match.ladder:
        figures["route"] = match.ladder.climbers[seat].moves / max(1, len(player.chips))
    return figures


SCORING: Scoring[Match] = Scoring(
    "mode", "rounds", attrgetter("round"), attrgetter("winners"), _figures, weights={"route": "chips"}
)
