"""Who may trump a declaration, and for whom it could make a difference (H7)."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import TypeVar

from robotable.rally.board.cards import OptionId
from robotable.rally.board.movement import Motion, drive, drive_to_bump
from robotable.rally.board.robot import Robots, harm
from robotable.rally.engine.state import PlayerState, RaceState, Task
from robotable.rally.holdem.button import needs_flop
from robotable.rally.holdem.collision_groups import MOST_MOVERS, huddles
from robotable.rally.option_cards import hooks
from robotable.rally.option_cards.secrecy import known_to
from robotable.rally.turn.forecast import rehearse
from robotable.rally.turn.register_phase import (
    AFTER_CARDS,
    copiers,
    eligible,
    lost_controllers,
    running,
    still_to_run,
)

T = TypeVar("T")


@dataclass(frozen=True)
class Stakes:
    """The robots if a seat trumps and if it waits, supposing that `rivals` trump and `using` are used.

    They are as at the end of the register or, if another declaration is to come, just before it runs.
    """

    trump: Robots
    wait: Robots
    rivals: tuple[int, ...]
    matter: bool
    using: tuple[OptionId, ...]


@dataclass(frozen=True)
class _Case:
    """What the others may do: `now` trump this declaration, and `later` move straight after it."""

    now: tuple[int, ...] = ()
    later: tuple[int, ...] = ()
    using: tuple[tuple[int, OptionId], ...] = ()  # Who changes their card's motion, and with what.


def _to_declare(race: RaceState) -> list[int]:
    assert race.declaration
    others = (seat for seat in race.robots if seat != race.declaration.seat)
    return [seat for seat in others if needs_flop(race, seat, race.register)]


def _cards(race: RaceState) -> dict[int, int]:
    """The cards that are known and still to run. The declared one is last."""
    assert race.declaration
    return dict(still_to_run(race)) | {race.declaration.seat: race.declaration.card}


def _cards_and_copies(race: RaceState) -> dict[int, int]:
    """R62: the card that each robot on the course will run, whether it is its own or a copy."""
    runs = ((mover, card) for seat, card in _cards(race).items() for mover in (seat, *copiers(race, seat)))
    return {mover: card for mover, card in runs if race.robots[mover].on_course}


def _order(race: RaceState, now: Collection[int], later: Collection[int]) -> tuple[list[int], list[int]]:
    """Who runs up to and including the declarer, and who straight afterwards."""
    *programmed, declarer = _cards(race)
    return [*(s for s in programmed if s in now), declarer], [s for s in programmed if s in later]


def _run(race: RaceState, robots: Robots, seat: int, motion: Motion) -> Robots:
    """A card as the referee runs it, but many times quicker. Nobody is given the chance of armour."""
    course, rammer, bumped = race.course, hooks.rammer(robots[seat]), None
    while rammer and motion.steps:
        robots, bumped, motion = drive_to_bump(course, robots, seat, motion, bumped)
        if bumped is not None and robots[bumped].on_course:
            robots = harm(robots, {bumped: rammer.bump_damage})
    return drive(course, robots, seat, motion)


def _differs(race: RaceState, seat: int, case: _Case) -> bool:
    """A robot that waits can still trump the next declaration, so it gives up only its place until then."""
    cards = _cards_and_copies(race)
    motions = {s: hooks.usual_motion(race.robots[s], race.register, card) for s, card in cards.items()}
    motions |= {s: _other_motions(race, s, cards[s])[option] for s, option in case.using}

    def run(robots: Robots, seats: Sequence[int]) -> Robots:
        for mover in (mover for s in seats for mover in (s, *copiers(race, s)) if mover in motions):
            robots = _run(race, robots, mover, motions[mover])
        return robots

    def outcome(now: Collection[int], later: Collection[int]) -> tuple[Robots, list[int]]:
        first, then = _order(race, now, later)
        declared = run(race.robots, first)
        return run(declared, then), _to_declare(replace(race, robots=declared))

    def poses(robots: Robots) -> list[object]:
        # Of a wreck, only the fact counts: not where it fell.
        return [None if robot.wreck else (robot.at, robot.facing, robot.damage) for robot in robots.values()]

    trump, wait = outcome((seat, *case.now), case.later), outcome(case.now, (seat, *case.later))
    return (poses(trump[0]), trump[1]) != (poses(wait[0]), wait[1]) or _unforeseeable(race, wait[0])


def _unforeseeable(race: RaceState, robots: Robots) -> bool:
    """Whether a wreck might have been saved by armour (R37)."""
    lost = (seat for seat, robot in robots.items() if robot.wreck and not race.robots[seat].wreck)
    return any(robots[seat].options and robots[seat].damage > race.robots[seat].damage for seat in lost)


def _other_motions(race: RaceState, seat: int, card: int) -> Mapping[OptionId, Motion]:
    return hooks.other_motions(race.robots[seat], race.register, card)


def _subsets(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return (subset for size in range(len(items) + 1) for subset in combinations(items, size))


def _cases(
    race: RaceState, rivals: Sequence[int], options: Sequence[tuple[int, OptionId]]
) -> Iterator[_Case]:
    """The simplest first. R62: a controller that is off the course cannot trump, but its card is copied."""
    lost = tuple(seat for seat, _ in lost_controllers(race))
    for using in _subsets(options):
        for now in _subsets(rivals):
            rest = tuple(rival for rival in rivals if rival not in now)
            yield from (
                _Case(now, later, using) for later in (_subsets(rest) if _to_declare(race) else [rest + lost])
            )


def _moves(race: RaceState) -> dict[int, list[Motion]]:
    """Every motion that each robot may make. Turning on the spot comes to the same in any order."""
    moves = {}
    for seat, card in _cards_and_copies(race).items():
        motions = [hooks.usual_motion(race.robots[seat], race.register, card)]
        motions += _other_motions(race, seat, card).values()
        if copiers(race, seat) or any(motion.steps for motion in motions):
            moves[seat] = motions
    return moves


def concerns(race: RaceState) -> dict[int, _Case]:
    """The seats whose trump could matter, each with a case in which it does. From public facts alone."""
    race = known_to(race)
    cards, moves, found = _cards_and_copies(race), _moves(race), {}
    for huddle in huddles(race.course, race.robots, moves):
        movers = [seat for seat, _ in eligible(race) if seat in huddle and seat in moves]
        options = [(s, option) for s in cards if s in huddle for option in _other_motions(race, s, cards[s])]
        for seat in movers if len(huddle) > 1 else ():
            cases = _cases(race, [rival for rival in movers if rival != seat], options)
            if len(huddle & moves.keys()) > MOST_MOVERS:  # Too many to work out, so they are all asked.
                found[seat] = next(cases)
            elif case := next((case for case in cases if _differs(race, seat, case)), None):
                found[seat] = case
    return found


def stakes(race: RaceState, seat: int) -> Stakes:
    """What to show an eligible seat that is asked. Rivals' standing choices are secret, and play no part."""
    concern, race = concerns(race).get(seat), known_to(race, seat)
    case, cards, desks = concern or _Case(), _cards(race), {seat: race.desks[seat]}
    for user, option in case.using:
        choices = desks.get(user, PlayerState()).standing_choices
        desks[user] = PlayerState(standing_choices={**choices, option: "always"})

    def outcome(now: Collection[int], later: Collection[int]) -> Robots:
        first, then = ([running(s, cards[s]) for s in movers] for movers in _order(race, now, later))
        declared = rehearse(race, first, desks)
        return rehearse(
            declared, then if _to_declare(declared) else (Task("move"), *AFTER_CARDS), desks
        ).robots

    trump, wait = outcome((seat, *case.now), case.later), outcome(case.now, (seat, *case.later))
    return Stakes(trump, wait, case.now, concern is not None, tuple(option for _, option in case.using))
