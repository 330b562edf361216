"""The rules for players of unequal skill: catch-up and par (Q13, Q14)."""

from bisect import bisect_right
from dataclasses import replace

from robotable.ricochet.game.match import Claim, Match, Par

PAR_LEAD = 2


def queued(match: Match, claim: Claim) -> tuple[Claim, ...]:
    """The bids in the order that they will be tried, with `claim` replacing its seat's last (Q5, Q13)."""

    def rank(entry: Claim) -> tuple[int, int]:
        return entry.moves, len(match.players[entry.seat].chips) if match.setup.options.catch_up else 0

    others = [other for other in match.claims if other.seat != claim.seat]
    place = bisect_right(others, rank(claim), key=rank)  # Of equals, the earlier stays ahead.
    if passed := tuple([other.seat for other in others[place:] if other.moves == claim.moves]):
        claim = replace(claim, passed=passed)
    return (*others[:place], claim, *others[place:])


def ahead_of(match: Match, seat: int) -> int | None:
    """The first seat that would go before this one, if it were not for catch-up (Q13)."""
    for claim in match.claims:
        if claim.seat == seat and claim.passed:
            return passed_by(match, claim)
    return None


def passed_by(match: Match, claim: Claim) -> int | None:
    for other in match.claims:
        if other.moves == claim.moves and other.seat in claim.passed:
            return other.seat
    return None


def held_to_par(match: Match) -> Par | None:
    """The player, if any, who leads by so much that only an optimal route wins them the chip (Q14)."""
    if not match.setup.options.par or len(match.seated) < 2:
        return None
    leader, second, *_ = match.standings
    lead = len(match.players[leader].chips) - len(match.players[second].chips)
    return Par(leader) if lead >= PAR_LEAD and leader in match.seated else None
