"""The end of a game as every device shows it: the places, and the awards."""

from collections.abc import Sequence

from pydantic import BaseModel

from robotable.core.awards import Award, Statistic, share_out
from robotable.store.results import Place


class PodiumPlace(BaseModel):
    """How one player did."""

    seat: int
    """Their seat."""
    place: int
    """From 1. Seats may share one. In a team game it is the team's place among the teams."""
    won: bool
    """Whether they won. A game may end with a first place and no winner."""
    figures: dict[str, float]
    """What the game reports of them, such as `chips`."""
    award: Award | None
    """Null if they did nothing that earns one."""


def podium(places: Sequence[Place], statistics: Sequence[Statistic]) -> list[PodiumPlace]:
    """Best first. People choose their awards before bots do, and the last placed before the first."""
    ranked = sorted((each.place, seat) for seat, each in enumerate(places) if each.place)
    last_first = [seat for _, seat in reversed(ranked)]
    awards = share_out(statistics, sorted(last_first, key=lambda seat: places[seat].bot))

    def among_teams(place: int) -> int:
        return 1 + len({places[seat].team for other, seat in ranked if other < place})

    return [
        PodiumPlace(
            seat=seat,
            place=place if places[seat].team is None else among_teams(place),
            won=places[seat].won,
            figures=dict(places[seat].figures),
            award=awards.get(seat),
        )
        for place, seat in ranked
    ]
