"""Who may trump a declaration, and for whom it would make a difference (H7)."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from robotable.rally.button import needs_flop
from robotable.rally.forecast import finish_register
from robotable.rally.movement import by_priority, run_card
from robotable.rally.race import Race
from robotable.rally.robot import Robots


@dataclass(frozen=True)
class Stakes:
    """The robots if a seat trumps and if it waits, supposing that `rival`, if any, trumps as well."""

    trump: Robots
    wait: Robots
    rival: int | None = None

    @property
    def matter(self) -> bool:
        return _comparable(self.trump) != _comparable(self.wait)


def _comparable(robots: Robots) -> list[object]:
    # Of a wreck, only the fact counts: not where it fell.
    return [None if r.wreck else (r.at, r.facing, r.damage, r.flags, r.archive) for r in robots.values()]


def eligible(race: Race) -> list[tuple[int, int]]:
    """The seats that may trump, with their cards, highest first."""
    return [(seat, card) for seat, card in by_priority(race.robots, race.register) if seat not in race.acted]


def _outcome(race: Race, seat: int, trumps: Collection[int]) -> Robots:
    """The robots at the end of the register or, if another declaration is to come, once `seat` has moved.

    A robot that waits can still trump that next declaration, so it gives up only its place before this one.
    """
    assert race.declaration
    course, robots, waiting = race.setup.course, race.robots, eligible(race)
    declarer = race.declaration.seat
    for mover, card in [
        *(entry for entry in waiting if entry[0] in trumps),
        (declarer, race.declaration.card),
    ]:
        robots = run_card(course, robots, mover, card)
    after = replace(race, robots=robots, acted=(*race.acted, declarer))
    more_to_come = any(needs_flop(after, other, race.register) for other in robots)
    for mover, card in waiting:
        if mover not in trumps and (mover == seat or not more_to_come):
            robots = run_card(course, robots, mover, card)
    return robots if more_to_come else finish_register(course, robots, race.register)


def _stakes(race: Race, seat: int, rival: int | None = None) -> Stakes:
    others = [] if rival is None else [rival]
    return Stakes(_outcome(race, seat, [seat, *others]), _outcome(race, seat, others), rival)


def all_stakes(race: Race) -> dict[int, Stakes]:
    """The stakes of each eligible seat, from public facts alone."""
    stakes = {seat: _stakes(race, seat) for seat, _ in eligible(race)}
    # A rival with a reason to trump can give others one, who in turn can give it to more.
    rivals = [seat for seat in stakes if stakes[seat].matter]
    for rival in rivals:
        for seat in stakes:
            if seat not in rivals and (against := _stakes(race, seat, rival)).matter:
                stakes[seat] = against
                rivals.append(seat)
    return stakes
