"""What a simulation needs to know of a game beyond the protocol."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from robotable.core.game import Bot

S = TypeVar("S")


@dataclass(frozen=True)
class Scoring(Generic[S]):
    variant_option: str  # The table option that `--variant` sets.
    unit: str  # What a game's length is counted in, in the plural.
    length: Callable[[S], int]  # The number of the turn or round under way.
    winners: Callable[[S], tuple[int, ...]]
    figures: Callable[[S, int], Mapping[str, float]]  # One seat's, by name, when the game stops.
    studies: Mapping[str, Bot] = field(default_factory=dict)  # More bots, which no table offers.
    # A figure that is itself a mean, and the figure that counts what it is the mean of.
    weights: Mapping[str, str] = field(default_factory=dict)
    by_seat: tuple[
        str, ...
    ] = ()  # Table options with an entry for each seat, which move round with the bots.
