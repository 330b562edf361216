"""Every robot and player, with the cards that a seat cannot see drawn from those that it has not seen."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from robotable.core.randomness import Dice
from robotable.rally.board.cards import DECK, REGISTERS, OptionId, Program
from robotable.rally.board.robot import Held, Robot
from robotable.rally.engine.events import Fitted, RobotView
from robotable.rally.engine.state import PlayerState, Task
from robotable.rally.option_cards import hooks
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.variants import tricksy
from robotable.rally.variants.factory_rejects import USELESS
from robotable.rally.views.bookkeeping import Marks
from robotable.rally.views.resampling.seat_view import SeatView


class Drawn(NamedTuple):
    robots: dict[int, Robot]
    players: dict[int, PlayerState]
    cards: Iterator[int]  # Those that nobody holds, as are the `option_cards`.
    option_cards: Iterator[OptionId]


def draw_hidden_cards(known: SeatView, dice: Dice) -> Drawn:
    view = known.public
    cards, option_cards = iter(dice.shuffled(_unseen(known))), iter(dice.shuffled(_unseen_options(known)))
    robots, players = {}, {}
    for shown in view.robots:
        robot = _robot(known, shown, cards, option_cards)
        robots[shown.seat], players[shown.seat] = (
            _own_secrets(known, robot, cards)
            if shown.seat == known.seat
            else _team_mates_secrets(known, shown, robot, cards)
            if shown.seat in known.own_notes.plans
            else _rivals_secrets(known, shown, robot, cards, dice)
        )
    for seat in view.awaited if view.deciding == "tricksy" else ():
        dealt = _dealt_options(known) if seat == known.seat else islice(option_cards, tricksy.DEALT)
        players[seat] = replace(players[seat], offer=tricksy.offer_of(seat, tuple(dealt)))
    return Drawn(robots, players, cards, option_cards)


def _unseen(known: SeatView) -> list[int]:
    own, robots = known.own, known.public.robots
    pairs = (pair for pairs in (own.pairs, *(robot.pairs for robot in robots)) for pair in pairs if pair)
    seen = {*own.hand, *own.program, *own.stored.values(), *known.own_notes.spare, *known.public.flop}
    seen.update(pair.card for pair in pairs)
    seen.update(card for plan in known.own_notes.plans.values() for card in plan.placed)
    seen.update(face for robot in robots for face in robot.registers if isinstance(face, int))
    return [card for card in DECK if card not in seen]


def _dealt_options(known: SeatView) -> list[OptionId]:
    """The cards of which this seat is to keep one (V11)."""
    offer = known.own.offer
    return [way.option for way in offer.choices if way.option] if offer and offer.card == "tricksy" else []


def _unseen_options(known: SeatView) -> list[OptionId]:
    fitted = (*known.own.fitted, *(held for robot in known.public.robots for held in robot.options))
    seen = {*known.notes.option_discards, *_dealt_options(known), *(held.card for held in fitted)}
    seen.update(card for plan in known.own_notes.plans.values() for card in plan.options)
    seen.update(USELESS if known.options.factory_rejects else ())
    return [card for card in CARDS if card not in seen] if known.options.option_cards else []


def _robot(
    known: SeatView, shown: RobotView, cards: Iterator[int], option_cards: Iterator[OptionId]
) -> Robot:
    """With its option cards, and with only the registers that are face up."""
    mine, marks = shown.seat == known.seat, known.notes.marks.get(shown.seat, Marks())

    if plan := known.own_notes.plans.get(shown.seat):
        option_cards = (
            card for card, public in zip(plan.options, shown.options, strict=False) if not public.card
        )

    def held(public: Fitted, own: Fitted) -> Held:
        if own.card is None:
            return Held(card := next(option_cards), CARDS[card].charges, secret=True)
        stored = known.own.stored.get(own.card) if mine else next(cards) if own.stored else None
        return Held(own.card, own.left, stored, own.on, secret=public.card is None)

    registers = tuple(face if isinstance(face, int) else None for face in shown.registers)
    return Robot(
        shown.at,
        shown.facing,
        shown.archive,
        damage=shown.damage,
        lives=shown.lives,
        flags=shown.flags,
        down=shown.condition == "down",
        announced=shown.announced,
        registers=registers,
        face_up=tuple(register for register, card in enumerate(registers) if card),
        wreck=marks.wreck,
        place=shown.place,
        options=tuple(map(held, shown.options, known.own.fitted if mine else shown.options)),
        pairs=shown.pairs,
        aimed_locks=marks.aimed_locks,
        blind=marks.blind,
        adrift=marks.adrift,
        controller=shown.controller,
        mortal=not known.options.unlimited_lives,
        played=shown.played,
        role=shown.role,
    )


def _own_secrets(known: SeatView, robot: Robot, cards: Iterator[int]) -> tuple[Robot, PlayerState]:
    own = known.own
    program = tuple(next(cards) if r in robot.blind else card for r, card in enumerate(own.program))
    pairs = list(zip(own.pairs, own.programmable, strict=True))
    player = PlayerState(
        hand=own.hand,
        draft=own.draft,
        power_down=own.power_down,
        ask_to_trump=own.ask_to_trump,
        pairs=tuple(pair if drafted else None for pair, drafted in pairs),
        spare=known.own_notes.spare,
        late_lock=known.notes.marks.get(known.seat, Marks()).late_lock,
        selected=own.selected,
        timeouts=own.timeouts,
    )
    loaded = tuple(None if drafted else pair for pair, drafted in pairs)
    return replace(robot, registers=program, pairs=loaded), player


def _team_mates_secrets(
    known: SeatView, shown: RobotView, robot: Robot, cards: Iterator[int]
) -> tuple[Robot, PlayerState]:
    """Its plan is known, and the rest of its hand is not (T3)."""
    plan, marks = known.own_notes.plans[shown.seat], known.notes.marks.get(shown.seat, Marks())
    registers = tuple(next(cards) if r in robot.blind else card for r, card in enumerate(plan.registers))
    robot = replace(robot, registers=registers, pairs=plan.loaded_pairs)
    locked = [r for r in robot.locks if r != marks.late_lock]
    kept = {*(registers[r] for r in locked), *(pair.card for r in locked if (pair := robot.pairs[r]))}
    placed = [card for card in plan.placed if card not in kept]
    rest = tuple(islice(cards, max(0, _hand_size(known, robot) - len(placed)) if robot.running else 0))
    player = PlayerState(
        draft=plan.draft,
        pencils=plan.pencils,
        power_down="ask" if robot.running and robot.damage and known.public.may_power_down else False,
        pairs=plan.pairs,
        late_lock=marks.late_lock,
        standing_choices=plan.standing_choices,
    )
    if shown.seat in known.public.awaited:
        return robot, replace(player, hand=tuple(sorted((*placed, *rest))))
    return robot, replace(player, spare=rest)


def _rivals_secrets(
    known: SeatView, shown: RobotView, robot: Robot, cards: Iterator[int], dice: Dice
) -> tuple[Robot, PlayerState]:
    view, late_lock = known.public, known.notes.marks.get(shown.seat, Marks()).late_lock
    free = [r for r in range(REGISTERS) if r not in robot.locks or r == late_lock]
    programming = view.phase == "programming" and robot.running
    awaited = programming and shown.seat in view.awaited
    size = _hand_size(known, robot)
    hidden = {register for register, face in enumerate(shown.registers) if face == "hidden"}
    if any(other.controller == shown.seat for other in view.robots) and not robot.running:
        hidden = set(range(view.register, REGISTERS))  # Its cards are still copied (R62).
    if robot.running and not view.flop:  # A card can be locked in before it has been revealed.
        hidden |= {register for register in robot.locks if register != late_lock}
    if programming and not awaited:
        # In Hold 'Em nobody can tell yet which registers are open, and so each may be.
        hidden.update(islice((r for r in dice.shuffled(free) if not view.flop or dice.below(2)), size))
    registers: Program = tuple(
        card or (next(cards) if register in hidden else None) for register, card in enumerate(robot.registers)
    )
    robot = replace(robot, registers=registers)
    if awaited:
        return robot, PlayerState(hand=tuple(sorted(islice(cards, size))), late_lock=late_lock)
    stop, spare = known.own_notes.interruption, 0
    if robot.running and (programming or (stop and Task("discard_spares") in stop.agenda)):
        placed = sum(registers[register] is not None for register in free)
        spare = max(size - placed, int(bool(stop and stop.asking.seat == shown.seat)))
    # Whether it will power down is a secret too, so it is asked when the time comes.
    undecided = robot.running and robot.damage and view.may_power_down and not view.register
    return robot, PlayerState(
        spare=tuple(islice(cards, spare)), power_down="ask" if undecided else False, late_lock=late_lock
    )


def _hand_size(known: SeatView, robot: Robot) -> int:
    """Extra Memory is shown at the deal, and Recompile's damage comes after it (R52, R65)."""
    shown = replace(robot, options=tuple(held for held in robot.options if not held.secret))
    recompiled = any(held.card == "recompile" and held.on for held in shown.options)
    size = hooks.hand_size(shown, known.public.hand_size - robot.damage + recompiled)
    return max(size, 0 if known.public.flop else robot.unlocked)
