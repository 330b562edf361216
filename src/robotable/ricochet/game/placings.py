"""How each seat did in a finished match."""

from robotable.core.placings import Placing, places
from robotable.ricochet.game.match import Match


def _rank(match: Match, seat: int, winners: tuple[int, ...]) -> tuple[int, ...]:
    chips, moves = match.score(seat)
    return (0,) if seat in winners else (1, -chips, -moves, -match.players[seat].points)


def _figures(match: Match, seat: int) -> dict[str, float]:
    figures: dict[str, float] = {"chips": len(match.players[seat].chips)}
    if match.ladder:
        climber = match.ladder.climbers[seat]
        figures |= {"level": climber.level, "longest": climber.longest}
    return figures


def placings(match: Match) -> dict[int, Placing]:
    """By score and then by points, except that the winners share first place (Q9).

    A table that plays together is one team (Q16).
    """
    winners, together = match.winners, match.shared_goal is not None
    ranks = {seat: () if together else _rank(match, seat, winners) for seat in match.players}
    return {
        seat: Placing(place, seat in winners, 0 if together else None, _figures(match, seat))
        for seat, place in places(ranks).items()
    }
