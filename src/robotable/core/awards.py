"""Awards at the end of a game: one for as many players as possible, and none for nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Log = Sequence[Mapping[str, Any]]  # A game's public events as they were stored, perhaps by an older release.


@dataclass(frozen=True)
class Statistic:
    """Something that was counted for each seat, and for which there is an award."""

    award: str
    values: Mapping[int, float]
    threshold: float = 1  # A worse value is not worth an award.
    lower_is_better: bool = False

    @property
    def merits(self) -> dict[int, float]:
        """For each seat that has earned the award, how near it came to the best value, which has 1."""
        better = min if self.lower_is_better else max
        earned = {
            seat: value for seat, value in self.values.items() if better(value, self.threshold) == value
        }
        best = better(earned.values(), default=0)
        return {seat: min(value, best) / max(value, best) for seat, value in earned.items()}


@dataclass(frozen=True)
class Statistics:
    counted: Sequence[Statistic]  # The most interesting first.
    complete: bool = True  # False if an event that bears on them may yet be logged.


@dataclass(frozen=True)
class Award:
    """Something that a player did."""

    name: str
    """Its id in its game, such as `pushes`."""
    value: float
    """The player's own number."""
    best: bool
    """Whether nobody in the game has a better one."""


def share_out(statistics: Sequence[Statistic], seats: Sequence[int]) -> dict[int, Award]:
    """At most one award for each seat. Earlier seats have the first choice.

    As many seats as possible get an award of their own in which they are the best (a maximum matching).
    Each of the others gets the one in which it came nearest to the best, and if possible one not yet given.
    """
    merits = [statistic.merits for statistic in statistics]
    holders: dict[int, int] = {}

    def match(seat: int, tried: set[int]) -> bool:
        led = [index for index, merit in enumerate(merits) if merit.get(seat) == 1]
        for index in sorted(led, key=holders.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in holders or match(holders[index], tried):
                    holders[index] = seat
                    return True
        return False

    unmatched = [seat for seat in seats if not match(seat, set())]
    chosen = {seat: index for index, seat in holders.items()}
    for seat in unmatched:
        given = list(chosen.values())
        earned = [(given.count(n), -merit[seat], n) for n, merit in enumerate(merits) if seat in merit]
        if earned:
            chosen[seat] = min(earned)[-1]
    return {
        seat: Award(statistics[index].award, statistics[index].values[seat], merits[index][seat] == 1)
        for seat, index in chosen.items()
    }
