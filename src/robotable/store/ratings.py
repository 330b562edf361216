"""Ratings, by openskill's Plackett-Luce model."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

# With `limit_sigma` a game never adds to the doubt about a player, so a win never lowers a rating.
_MODEL = PlackettLuce(limit_sigma=True)
_START = 1000
_POINTS = 40  # To one unit of openskill's, so that a rating is a whole number.


class Skill(NamedTuple):
    """What is believed of a player: a mean and its standard deviation. By default, of a newcomer."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious figure, so that one lucky game does not top the standings."""
        return round(_START + _POINTS * (self.mu - 3 * self.sigma))

    @property
    def strength(self) -> int:
        """The best guess, for making even teams."""
        return round(_START + _POINTS * (self.mu - _MODEL.mu))


class Entrant(NamedTuple):
    side: Hashable  # The same for team-mates.
    place: int
    skill: Skill


def rated(entrants: Sequence[Entrant]) -> list[Skill]:
    """Each one's skill after a game between two sides or more. A side has the best of its places."""
    sides: defaultdict[Hashable, list[int]] = defaultdict(list)
    for number, entrant in enumerate(entrants):
        sides[entrant.side].append(number)
    teams = _MODEL.rate(
        [[_MODEL.rating(*entrants[number].skill) for number in side] for side in sides.values()],
        ranks=[min(entrants[number].place for number in side) for side in sides.values()],
    )
    after = {
        number: Skill(rating.mu, rating.sigma)
        for side, team in zip(sides.values(), teams, strict=True)
        for number, rating in zip(side, team, strict=True)
    }
    return [after[number] for number in range(len(entrants))]
