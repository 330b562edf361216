"""How each seat did in a finished game."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Placing:
    place: int  # From 1. Seats that are level share one, and so do team-mates.
    won: bool  # A game may end with a first place and no winner.
    team: int | None = None
    figures: Mapping[str, float] = field(default_factory=dict)  # Kept with the result, such as chips won.


def places(ranks: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    """Each seat's place, the lowest rank first. After two who share first place comes the third."""
    return {seat: 1 + sum(other < rank for other in ranks.values()) for seat, rank in ranks.items()}
