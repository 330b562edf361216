"""What a search reports."""

from dataclasses import dataclass, field
from typing import Literal

from robotable.ricochet.pieces import Move

Status = Literal["optimal", "unsolvable", "gave_up"]


@dataclass(frozen=True)
class Solution:
    """The end of a search.

    `moves` is a shortest route when `status` is `"optimal"`, and empty otherwise. No route is shorter
    than `lower_bound`. `cpu_ms` is the CPU time spent on the puzzle, without compilation.
    """

    status: Status
    moves: tuple[Move, ...] = ()
    lower_bound: int = 0
    cpu_ms: float = field(default=0.0, compare=False)


@dataclass(frozen=True)
class Way:
    """The shortest routes that are made of the same slides, and differ only in their order."""

    moves: tuple[Move, ...]
    """One of them, which keeps each robot moving for as long as it can."""
    robots: int
    """How many robots move."""
    cells: int
    """How many cells they travel."""
    orders: int
    """How many routes these are."""


@dataclass(frozen=True)
class Routes(Solution):
    """The end of a search for every shortest route. `moves` is that of the first way."""

    routes: tuple[tuple[Move, ...], ...] = field(default=(), repr=False)
    """Way by way. If there are too many to list, each listed way still has one."""
    ways: tuple[Way, ...] = field(default=(), repr=False)
    """Those with the fewest robots first, then those with the fewest cells."""
    route_count: int | None = None
    """How many shortest routes there are, listed or not. None if time or memory ran out."""

    @property
    def complete(self) -> bool:
        """Whether `routes` has them all."""
        return len(self.routes) == self.route_count
