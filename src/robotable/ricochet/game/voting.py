"""Whose vote is needed to skip a chip, stop the hourglass or end the review (Q5, Q8)."""

from itertools import filterfalse

from robotable.ricochet.game.match import Match

LONG_GONE_SECONDS = 30  # The longest that a vote waits for players who have been away for over a minute.


def _everyone_votes(match: Match) -> bool:
    """A slow game's hourglass waits for players who have not come yet. Its review does not."""
    return match.phase == "bidding" and match.setup.options.pace_hours is not None


def voters(match: Match) -> tuple[int, ...]:
    """Phones lock while people think, so a player counts if they were here in this round or a moment ago."""
    if _everyone_votes(match):
        return match.seated
    counted = {*match.present, *match.just_left, *match.attended}
    return tuple(filter(counted.__contains__, match.seated))


def undecided(match: Match) -> tuple[int, ...]:
    return tuple(filterfalse(set(match.done).__contains__, voters(match)))


def _under_way(match: Match) -> bool:
    """Nothing is decided at an empty table."""
    return bool(match.done and match.present)


def carried(match: Match) -> bool:
    return _under_way(match) and not undecided(match)


def cutoff(match: Match, now: float) -> float | None:
    """When the vote passes anyway, if it lacks only players who have been away for over a minute."""
    if not _under_way(match) or _everyone_votes(match):
        return None
    if not {*match.present, *match.just_left}.isdisjoint(undecided(match)):
        return None
    return now + LONG_GONE_SECONDS if match.cutoff is None else match.cutoff
