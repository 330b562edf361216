"""Who may trump a declaration, and for whom it could make a difference (H7)."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from robotable.rally.button import needs_flop
from robotable.rally.cards import KINDS, STEPS
from robotable.rally.forecast import finish_register
from robotable.rally.huddles import MOST_MOVERS, huddles
from robotable.rally.movement import by_priority, run_card
from robotable.rally.race import Race
from robotable.rally.robot import Robots


@dataclass(frozen=True)
class Stakes:
    """The robots if a seat trumps and if it waits, supposing that `rivals` trump as well.

    They are as at the end of the register or, if another declaration is to come, just before it runs.
    """

    trump: Robots
    wait: Robots
    rivals: tuple[int, ...]
    matter: bool


@dataclass(frozen=True)
class _Case:
    """What the others may do: `now` trump this declaration, and `later` move straight after it."""

    now: tuple[int, ...]
    later: tuple[int, ...]


def eligible(race: Race) -> list[tuple[int, int]]:
    """The seats that may trump, with their cards, highest first."""
    return [(seat, card) for seat, card in by_priority(race.robots, race.register) if seat not in race.acted]


def _to_declare(race: Race) -> list[int]:
    assert race.declaration
    others = (seat for seat in race.robots if seat != race.declaration.seat)
    return [seat for seat in others if needs_flop(race, seat, race.register)]


def _run(race: Race, robots: Robots, movers: Collection[int]) -> Robots:
    for seat, card in eligible(race):
        if seat in movers:
            robots = run_card(race.setup.course, robots, seat, card)
    return robots


def _play(race: Race, now: Collection[int], later: Collection[int]) -> tuple[Robots, list[int]]:
    """The robots after all those cards, and who is left to declare when this declaration has run."""
    assert race.declaration
    declarer, card = race.declaration.seat, race.declaration.card
    robots = run_card(race.setup.course, _run(race, race.robots, now), declarer, card)
    return _run(race, robots, later), _to_declare(replace(race, robots=robots))


def _differs(race: Race, seat: int, case: _Case) -> bool:
    """A robot that waits can still trump the next declaration, so it gives up only its place until then."""

    def outcome(now: Collection[int], later: Collection[int]) -> object:
        robots, declarers = _play(race, now, later)
        # Of a wreck, only the fact counts: not where it fell.
        return [None if robot.wreck else robot.at for robot in robots.values()], declarers

    return outcome((seat, *case.now), case.later) != outcome(case.now, (seat, *case.later))


def _subsets(seats: Sequence[int]) -> Iterator[tuple[int, ...]]:
    return (subset for size in range(len(seats) + 1) for subset in combinations(seats, size))


def _cases(race: Race, rivals: Sequence[int]) -> Iterator[_Case]:
    """The simplest first."""
    for now in _subsets(rivals):
        rest = tuple(rival for rival in rivals if rival not in now)
        yield from (_Case(now, later) for later in (_subsets(rest) if _to_declare(race) else [rest]))


def concerns(race: Race) -> dict[int, _Case]:
    """The seats whose trump could matter, each with a case in which it does. From public facts alone."""
    assert race.declaration
    waiting = dict(eligible(race))
    # Turning on the spot comes to the same in any order.
    cards = waiting | {race.declaration.seat: race.declaration.card}
    moves = {seat: card for seat, card in cards.items() if KINDS[card] in STEPS}
    found = {}
    for huddle in huddles(race.setup.course, race.robots, moves):
        movers = [seat for seat in waiting if seat in huddle and seat in moves]
        for seat in movers if len(huddle) > 1 else ():
            cases = _cases(race, [rival for rival in movers if rival != seat])
            if len(huddle & moves.keys()) > MOST_MOVERS:  # Too many to work out, so they are all asked.
                found[seat] = next(cases)
            elif case := next((case for case in cases if _differs(race, seat, case)), None):
                found[seat] = case
    return found


def stakes(race: Race, seat: int) -> Stakes:
    """What to show an eligible seat that is asked."""
    concern = concerns(race).get(seat)
    case = concern or _Case((), ())

    def outcome(now: Collection[int], later: Collection[int]) -> Robots:
        robots, declarers = _play(race, now, later)
        if declarers:
            return robots
        robots, _ = _play(race, now, [other for other, _ in eligible(race) if other not in now])
        return finish_register(race.setup.course, robots, race.register)

    trump, wait = outcome((seat, *case.now), case.later), outcome(case.now, (seat, *case.later))
    return Stakes(trump, wait, case.now, matter=concern is not None)
