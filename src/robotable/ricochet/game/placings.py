"""How each seat did in a finished match."""

from robotable.core.placings import Placing, places
from robotable.ricochet.game.match import Match


def placings(match: Match) -> dict[int, Placing]:
    """By chips and then by points, except that the winners share first place (Q9)."""
    winners = match.winners
    ranks = {
        seat: (0,) if seat in winners else (1, -len(player.chips), -player.points)
        for seat, player in match.players.items()
    }
    return {
        seat: Placing(place, seat in winners, figures={"chips": len(match.players[seat].chips)})
        for seat, place in places(ranks).items()
    }
