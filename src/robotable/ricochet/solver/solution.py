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
