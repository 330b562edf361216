"""Face-down option cards (V2). A preview is worked out without them, or it would give them away."""

from dataclasses import replace

from robotable.rally.engine.state import RaceState


def known_to(race: RaceState, *seats: int) -> RaceState:
    """The race less the face-down cards of all but these seats."""
    if not race.setup.options.secret_options:
        return race
    robots = {
        seat: robot
        if seat in seats
        else replace(robot, options=tuple(h for h in robot.options if not h.secret))
        for seat, robot in race.robots.items()
    }
    return replace(race, robots=robots)
