"""The simulator's `State`s: from the referee's, which has every secret, or from what one seat can see."""

from collections.abc import Iterable, Sequence

import numpy as np

from robotable.core.grid import DIRECTIONS
from robotable.rally.board.cards import DECK, REGISTERS, OptionId, Program
from robotable.rally.board.movement import Motion
from robotable.rally.board.robot import HARMLESS_DAMAGE, Pairs, Robot
from robotable.rally.engine.events import Fitted, RobotView, fitted
from robotable.rally.engine.state import RaceState
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.simulator.layout import ALL_MOTIONS, NO_CARD, NOWHERE, STATE, Array
from robotable.rally.simulator.simulation import Chart
from robotable.rally.views.race_views import PrivateView, PublicView


def copies(states: Array, count: int = 1) -> Array:
    """So many of the first record. NumPy's own copy goes field by field, and is many times slower."""
    return np.tile(states[:1].view(np.uint8), count).view(states.dtype)


def motion_number(motion: Motion) -> int:
    """For a robot's `motions`, in which 0 stands for the card's own."""
    return ALL_MOTIONS.index(motion if motion.steps else Motion(turn=motion.turn), 1)


def _cards(cards: Iterable[object]) -> list[int]:
    return [card if isinstance(card, int) else NO_CARD for card in cards]


def _fit(pawn: Array, options: Sequence[Fitted], cards: Program, pairs: Pairs) -> None:
    """What option cards do without a question. Others, such as weapons and armour, are left out."""
    held: dict[OptionId | None, Fitted] = {option.card: option for option in options}
    pawn["steady"] = "gyroscopic_stabilizer" in held and held["gyroscopic_stabilizer"].on
    pawn["arm"] = "mechanical_arm" in held
    pawn["extra_shots"] = double = "double_barreled_laser" in held
    pawn["rear_shots"] = ("rear_firing_laser" in held) * (1 + double)
    for register, (card, pair) in enumerate(zip(cards, pairs, strict=True)):
        if card and pair:
            pawn["motions"][register] = motion_number(CARDS[pair.option].pair_motion(card, pair.card))


def _put(chart: Chart, pawn: Array, robot: Robot | RobotView, *, on_course: bool) -> None:
    pawn["cell"] = chart.cell(robot.at) if on_course else NOWHERE
    pawn["facing"], pawn["archive"] = DIRECTIONS.index(robot.facing), chart.cell(robot.archive)
    for name in ("damage", "lives", "flags", "place", "announced"):
        pawn[name] = getattr(robot, name)


def _hold(pawn: Array, hand: Sequence[int]) -> None:
    """Highest first: of two like cards, a search then plays the quicker one first."""
    pawn["hand_size"], pawn["hand"][: len(hand)] = len(hand), sorted(hand, reverse=True)


def _table(seats: Sequence[int], table: RaceState | PublicView, deck: Sequence[int], dice: int) -> Array:
    states = np.zeros(1, STATE)
    state = states[0]
    state["dice"], state["turn"], state["count"] = dice, table.turn, len(seats)
    state["button"] = 0 if table.button is None else seats.index(table.button)
    state["flop"][: len(table.flop)] = table.flop
    state["deck_size"], state["deck"][: len(deck)] = len(deck), deck
    return states


def state_of(chart: Chart, race: RaceState, dice: int = 0) -> Array:
    """One state in an array. A register that the referee has begun counts as still running."""
    seats = list(race.robots)
    states = _table(seats, race, race.deck, dice)
    state, running = states[0], 0 <= race.register < REGISTERS
    state["register"], state["begun"], state["seized"] = max(0, race.register), running, race.seized
    for pawn, (seat, robot) in zip(state["robots"], race.robots.items(), strict=False):
        _put(chart, pawn, robot, on_course=robot.on_course)
        _hold(pawn, race.players[seat].hand)
        _fit(pawn, [fitted(held) for held in robot.options], robot.registers, robot.pairs)
        pawn["down"], pawn["wreck"], pawn["acted"] = robot.down, robot.wreck, running and seat in race.acted
        pawn["aimed_locks"] = sum(1 << register for register in robot.aimed_locks)
        pawn["registers"], pawn["pencils"] = _cards(robot.registers), _cards(robot.played)
    return states


def _aimed_locks(robot: RobotView) -> int:
    """Locks that plain damage does not explain are Fire Control's (R53)."""
    locked = [register for register in range(REGISTERS) if robot.locks[register]]
    plain = range(REGISTERS - max(0, robot.damage - HARMLESS_DAMAGE), REGISTERS)
    return 0 if locked == list(plain) else sum(1 << register for register in locked)


def state_seen(chart: Chart, view: PublicView, own: PrivateView, seat: int, dice: int = 0) -> Array:
    """One state in an array, with no secret of any other seat.

    A card that this seat cannot see is missing from its register or hand, and lies in the deck.
    """
    faces = (face for robot in view.robots for face in robot.registers)
    paired = (pair.card for pairs in (own.pairs, *(r.pairs for r in view.robots)) for pair in pairs if pair)
    seen = {*own.hand, *own.program, *own.stored.values(), *view.flop, *faces, *paired}
    seats = [robot.seat for robot in view.robots]
    states = _table(seats, view, [card for card in DECK if card not in seen], dice)
    state, running = states[0], view.phase in ("declaring", "trumping", "choosing") and view.register > 0
    state["register"], state["begun"] = view.register - 1 if running else 0, running
    for pawn, robot in zip(state["robots"], view.robots, strict=False):
        _put(chart, pawn, robot, on_course=robot.condition in ("running", "down"))
        pawn["down"], pawn["wreck"] = robot.condition == "down", robot.condition in ("destroyed", "out")
        pawn["acted"], pawn["aimed_locks"] = running and robot.seat in view.acted, _aimed_locks(robot)
        cards, options, pairs = _cards(robot.registers), robot.options, robot.pairs
        if robot.seat == seat:
            _hold(pawn, own.hand)
            cards = [mine or card for mine, card in zip(own.program, cards, strict=True)]
            options, pairs = own.fitted, own.pairs
        pawn["registers"], pawn["pencils"] = cards, _cards(robot.played)
        _fit(pawn, options, tuple(cards), pairs)
    return states
