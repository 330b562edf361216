"""How the modes differ: classic, race (Q15), solo (Q10) and ladder (Q16), whose rounds are in `ladder.py`."""

from collections.abc import Callable
from dataclasses import dataclass

from robotable.ricochet.game.actions import Mode
from robotable.ricochet.game.demonstrations import try_next_bid
from robotable.ricochet.game.referee import Referee


@dataclass(frozen=True)
class ModeRules:
    whole_routes: bool = False
    """Players send a whole route in secret, instead of bidding and then showing it."""
    hourglass_at_once: bool = False
    """The hourglass is turned with the chip, and not at the first bid."""
    close_bidding: Callable[[Referee], None] = try_next_bid
    """Decides the round when the hourglass runs out with at least one bid made."""
    score_route: Callable[[Referee, int, int], None] | None = None
    """Given each seat that sent a route, and its moves over the optimum, once that is proven."""


def _add_point(referee: Referee, seat: int) -> None:
    referee.set_player(seat, points=referee.match.players[seat].points + 1)


def _close_race(referee: Referee) -> None:
    """Every valid route earns a point, and the shortest takes the chip."""
    for claim in referee.match.claims:
        _add_point(referee, claim.seat)
    try_next_bid(referee)


def _reward_optimal_route(referee: Referee, seat: int, over: int) -> None:
    if over == 0:
        _add_point(referee, seat)


def _count_moves_over(referee: Referee, seat: int, over: int) -> None:
    referee.set_player(seat, over=referee.match.players[seat].over + over)


MODES: dict[Mode, ModeRules] = {
    "classic": ModeRules(),
    "race": ModeRules(whole_routes=True, close_bidding=_close_race, score_route=_reward_optimal_route),
    "solo": ModeRules(whole_routes=True, hourglass_at_once=True, score_route=_count_moves_over),
    "ladder": ModeRules(whole_routes=True, hourglass_at_once=True),
}
