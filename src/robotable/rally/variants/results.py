"""Who has won a race, by the rules of its table."""

from robotable.core.placings import Placing, places
from robotable.rally.engine.state import RaceState
from robotable.rally.variants import contest_of


def standings(race: RaceState) -> tuple[int, ...]:
    return contest_of(race.setup.options).standings(race)


def winners(race: RaceState) -> tuple[int, ...]:
    return contest_of(race.setup.options).winners(race)


def placings(race: RaceState) -> dict[int, Placing]:
    won, robots = winners(race), race.robots
    return {
        seat: Placing(place, seat in won, robots[seat].team, {"flags": robots[seat].flags})
        for seat, place in places(contest_of(race.setup.options).ranks(race)).items()
    }
