"""Who may trump a declaration, and for whom it could make a difference (H7)."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import TypeVar

from robotable.core.time_budget import check_budget
from robotable.rally.board.cards import OptionId
from robotable.rally.board.movement import Motion, drive, drive_to_bump
from robotable.rally.board.robot import Robots, harm
from robotable.rally.engine.referee import Rules
from robotable.rally.engine.state import PlayerState, RaceState, Task, TrumpCase
from robotable.rally.holdem.button import needs_flop
from robotable.rally.holdem.collision_groups import MOST_MOVERS, collision_groups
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
Seats = tuple[int, ...]
Uses = tuple[tuple[int, OptionId], ...]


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
class _Position:
    """The robots part of the way through a register, and what a trump could change about them."""

    robots: Robots
    poses: list[object]  # Of a wreck, only the fact counts: not where it fell.
    to_declare: list[int]
    unforeseeable: bool  # There is a wreck that armour might have saved (R37).


def _to_declare(race: RaceState) -> list[int]:
    assert race.declaration
    others = (seat for seat in race.robots if seat != race.declaration.seat)
    return [seat for seat in others if needs_flop(race, seat, race.register)]


def _cards(race: RaceState) -> dict[int, int]:
    """The cards that are known and still to run. The declared one is last."""
    assert race.declaration
    return dict(still_to_run(race)) | {race.declaration.seat: race.declaration.card}


def _cards_and_copies(race: RaceState) -> dict[int, int]:
    """The card that each robot on the course will run, whether it is its own or a copy (R62)."""
    runs = ((mover, card) for seat, card in _cards(race).items() for mover in (seat, *copiers(race, seat)))
    return {mover: card for mover, card in runs if race.robots[mover].on_course}


def _order(cards: Iterable[int], now: Collection[int], later: Collection[int]) -> tuple[list[int], list[int]]:
    """Who runs up to and including the declarer, and who straight afterwards."""
    *programmed, declarer = cards
    return [*(s for s in programmed if s in now), declarer], [s for s in programmed if s in later]


def _run(race: RaceState, robots: Robots, seat: int, motion: Motion) -> Robots:
    """A card as the referee runs it, but many times quicker. Nobody is given the chance of armour."""
    course, rammer, bumped = race.course, hooks.rammer(robots[seat]), None
    while rammer and motion.steps:
        robots, bumped, motion = drive_to_bump(course, robots, seat, motion, bumped)
        if bumped is not None and robots[bumped].on_course:
            robots = harm(robots, {bumped: rammer.bump_damage})
    return drive(course, robots, seat, motion)


class _Orders:
    """Runs the register's cards in any order.

    Hundreds of orders lead through the same few positions. So each position gets a number, and a card is
    run only once from each.
    """

    def __init__(self, race: RaceState) -> None:
        self._race, self._cards, self._cards_and_copies = race, _cards(race), _cards_and_copies(race)
        self._positions = [self._position(race.robots)]
        self._numbers: dict[object, int] = {}
        self._after_card = cache(self._run_card)

    def differ(self, seat: int, case: TrumpCase) -> bool:
        """Whether it could make a difference if `seat` trumps.

        A robot that waits can still trump the next declaration, so it gives up only its place until then.
        """
        check_budget()
        trumped, trump_end = self._run_order((seat, *case.now), case.later, case.using)
        waited, wait_end = self._run_order(case.now, (seat, *case.later), case.using)
        same = trump_end.poses == wait_end.poses and trumped.to_declare == waited.to_declare
        return not same or wait_end.unforeseeable

    def _run_order(self, now: Seats, later: Seats, using: Uses) -> tuple[_Position, _Position]:
        """The positions after the declared card, and after those that run straight after it."""
        first, then = _order(self._cards, now, later)
        declared = self._run_cards(0, first, using)
        return self._positions[declared], self._positions[self._run_cards(declared, then, using)]

    def _run_cards(self, number: int, seats: Iterable[int], using: Uses) -> int:
        for seat in seats:
            number = self._after_card(number, seat, using)
        return number

    def _run_card(self, number: int, seat: int, using: Uses) -> int:
        """The number of the position after a seat's card, and after Radio Control's copies of it (R62)."""
        race, robots = self._race, self._positions[number].robots
        for mover in (seat, *copiers(race, seat)):
            if card := self._cards_and_copies.get(mover):
                motion = hooks.usual_motion(race.robots[mover], race.register, card)
                if option := dict(using).get(mover):
                    motion = _other_motions(race, mover, card)[option]
                robots = _run(race, robots, mover, motion)
        key = tuple((robot.at, robot.facing, robot.damage, not robot.wreck) for robot in robots.values())
        if key not in self._numbers:
            self._numbers[key] = len(self._positions)
            self._positions.append(self._position(robots))
        return self._numbers[key]

    def _position(self, robots: Robots) -> _Position:
        before = self._race.robots
        lost = (seat for seat, robot in robots.items() if robot.wreck and not before[seat].wreck)
        return _Position(
            robots,
            poses=[None if each.wreck else (each.at, each.facing, each.damage) for each in robots.values()],
            to_declare=_to_declare(replace(self._race, robots=robots)),
            unforeseeable=any(robots[s].options and robots[s].damage > before[s].damage for s in lost),
        )


def _other_motions(race: RaceState, seat: int, card: int) -> Mapping[OptionId, Motion]:
    return hooks.other_motions(race.robots[seat], race.register, card)


def _subsets(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return (subset for size in range(len(items) + 1) for subset in combinations(items, size))


def _cases(
    race: RaceState, rivals: Sequence[int], options: Sequence[tuple[int, OptionId]]
) -> Iterator[TrumpCase]:
    """Everything that the others may do, simplest first.

    A controller that is off the course cannot trump, but its card is still copied (R62).
    """
    lost = tuple(seat for seat, _ in lost_controllers(race))
    another_declaration = bool(_to_declare(race))
    for using in _subsets(options):
        for now in _subsets(rivals):
            rest = tuple(rival for rival in rivals if rival not in now)
            for later in _subsets(rest) if another_declaration else [rest + lost]:
                yield TrumpCase(now, later, using)


def _moves(race: RaceState) -> dict[int, list[Motion]]:
    """Every motion that each robot may make. Turning on the spot comes to the same in any order."""
    moves = {}
    for seat, card in _cards_and_copies(race).items():
        motions = [hooks.usual_motion(race.robots[seat], race.register, card)]
        motions += _other_motions(race, seat, card).values()
        if copiers(race, seat) or any(motion.steps for motion in motions):
            moves[seat] = motions
    return moves


def concerns(race: RaceState) -> dict[int, TrumpCase]:
    """The seats whose trump could matter, each with a case in which it does. From public facts alone.

    This can be slow, so it is worked out when a window opens and kept in the `Declaration`.
    """
    race = known_to(race)
    cards, moves, found = _cards_and_copies(race), _moves(race), {}
    orders = _Orders(race)
    for group in collision_groups(race.course, race.robots, moves):
        movers = [seat for seat, _ in eligible(race) if seat in group and seat in moves]
        options = [(s, option) for s in cards if s in group for option in _other_motions(race, s, cards[s])]
        for seat in movers if len(group) > 1 else ():
            cases = _cases(race, [rival for rival in movers if rival != seat], options)
            if len(group & moves.keys()) > MOST_MOVERS:  # Too many to work out, so they are all asked.
                found[seat] = next(cases)
            elif case := next((case for case in cases if orders.differ(seat, case)), None):
                found[seat] = case
    return found


def stakes(rules: Rules, race: RaceState, seat: int) -> Stakes:
    """What to show an eligible seat that is asked. Rivals' standing choices are secret, and play no part."""
    assert race.declaration
    cases = race.declaration.cases
    concern, race = (concerns(race) if cases is None else cases).get(seat), known_to(race, seat)
    case, cards, players = concern or TrumpCase(), _cards(race), {seat: race.players[seat]}
    for user, option in case.using:
        choices = players.get(user, PlayerState()).standing_choices
        players[user] = PlayerState(standing_choices={**choices, option: "always"})

    def outcome(now: Collection[int], later: Collection[int]) -> Robots:
        first, then = ([running(s, cards[s]) for s in movers] for movers in _order(cards, now, later))
        declared = rehearse(rules, race, first, players)
        return rehearse(
            rules, declared, then if _to_declare(declared) else (Task("move"), *AFTER_CARDS), players
        ).robots

    trump, wait = outcome((seat, *case.now), case.later), outcome(case.now, (seat, *case.later))
    rivals = tuple(rival for rival in case.now if rival in cards)  # One may have left the table since.
    return Stakes(trump, wait, rivals, concern is not None, tuple(option for _, option in case.using))
