"""What the turn asks of whichever option cards are held. It names no card."""

from functools import partial
from typing import Any

from robotable.core.errors import Refusal
from robotable.core.grid import Cell
from robotable.rally.board.cards import OptionId, Topic
from robotable.rally.board.floor import Machine
from robotable.rally.board.movement import MOTIONS, Motion
from robotable.rally.board.robot import REENTRY_DAMAGE, Held, Robot, Robots
from robotable.rally.engine.referee import Referee, StepFunction
from robotable.rally.engine.state import RaceState, Task
from robotable.rally.engine.steps import StepId
from robotable.rally.option_cards.card import Moment, OptionCard
from robotable.rally.option_cards.deck import ARMOUR, CARDS, DECIDERS, FORFEIT
from robotable.rally.option_cards.weapons import cancel_conflicting_shoves

_RANKS = {card: rank for rank, card in enumerate(CARDS)}


def cards_of(robot: Robot) -> list[OptionCard]:
    return [CARDS[card] for card in sorted((held.card for held in robot.options), key=_RANKS.__getitem__)]


def _working(robot: Robot) -> list[OptionCard]:
    """The cards that work now. Most do not while their robot is powered down (R42)."""
    if not robot.options or not robot.on_course:
        return []
    return [card for card in cards_of(robot) if card.works_while_down or not robot.down]


def tasks(robots: Robots, moment: Moment) -> list[Task]:
    """A task for each working card that acts at this moment, with the owners in dock order (R42)."""
    return [
        Task("hook", seat, (card.id, moment))
        for seat, robot in robots.items()
        for card in _working(robot)
        if moment in card.card_steps
    ]


def call(referee: Referee, seat: int, moment: Moment) -> None:
    """Run a moment at which no card asks anything, here and now."""
    for task in tasks({seat: referee.robots[seat]}, moment):
        referee.perform(task)


def _run_hook(referee: Referee, seat: int, card: OptionId, moment: Moment) -> None:
    if CARDS[card] in _working(referee.robots[seat]):
        CARDS[card].run(moment, referee, seat)


def _run_step(referee: Referee, seat: int, topic: Topic, step: str, *details: int | str) -> None:
    DECIDERS[topic].run(step, referee, seat, *details)


def draw_option(referee: Referee, seat: int) -> None:
    """Give a robot the top option card, if any is left (R34)."""
    for card in referee.race.option_deck[:1]:
        referee.set(option_deck=referee.race.option_deck[1:])
        held = Held(card, CARDS[card].charges, secret=referee.rules.options_face_down)
        referee.set_robot(seat, options=(*referee.robots[seat].options, held))
        referee.show("option_drawn", seat, option=card, face_down=held.secret)


def sites_touched(race: RaceState, seat: int) -> list[Cell]:
    """The sites that serve a robot in clean-up: its own cell, and its arm's (R34, R58)."""
    robot = race.robots[seat]
    cells = (robot.at, *(held.touched for held in robot.options)) if robot.on_course else ()
    return [cell for cell in cells if cell and cell in race.course.sites]


def hand_size(robot: Robot, usual: int) -> int:
    return usual + sum(card.extra_cards for card in cards_of(robot))


def actions(race: RaceState, seat: int) -> tuple[str, ...]:
    return tuple(c.action for c in cards_of(race.robots[seat]) if c.action and c.may_act(race, seat))


def _act(card: OptionCard, referee: Referee, seat: int, action: Any) -> None:
    referee.require_asked(seat, "programming")
    if card.action not in actions(referee.race, seat):
        raise Refusal("option_unavailable", f"You cannot use {card.name} now.")
    card.act(referee, seat, action)


def usual_motion(robot: Robot, register: int, card: int) -> Motion:
    """How a card or a pair moves its robot. A pair stays one even if its option has since been lost."""
    pair = robot.pair_in(register)
    return CARDS[pair.option].pair_motion(card, pair.card) if pair else MOTIONS[card]


def other_motions(robot: Robot, register: int, card: int) -> dict[OptionId, Motion]:
    usual = usual_motion(robot, register, card)
    return {option.id: motion for option in cards_of(robot) if (motion := option.other_motion(card, usual))}


def rammer(robot: Robot) -> OptionCard | None:
    """The card, if any, with which a robot damages those that it bumps."""
    return next((card for card in _working(robot) if card.bump_damage), None)


def steady(referee: Referee, before: Robots, machine: Machine) -> None:
    """Show what a machine has done, less the turns that options prevent."""
    steadied = [
        (seat, card)
        for seat, robot in referee.robots.items()
        for card in _working(robot)
        if robot.facing != before[seat].facing and card.steadies(robot)
    ]
    for seat, _ in steadied:
        referee.set_robot(seat, facing=before[seat].facing)
    referee.show(machine)
    for seat, card in steadied:
        card.show(referee, seat)


def shooting_order(race: RaceState, seat: int) -> tuple[int, ...]:
    """A sort key for shooters (R43, H11).

    Programmed robots go by their cards, then flop users in the order in which they acted. A robot under
    Radio Control follows its controller.
    """
    if (controller := race.robots[seat].controller) is not None:
        return (*shooting_order(race, controller), 1)
    if card := race.robots[seat].registers[race.register]:
        return 0, -card
    return (1, race.acted.index(seat)) if seat in race.acted else (2,)


def weapon_effects(race: RaceState) -> list[Task]:
    """The tasks for what weapons do besides damage: shoves and pulls by priority, then the rest (R43)."""
    effects = []
    for shot in race.shots:
        if shot.weapon and shot.shooter is not None and shot.target is not None:
            card = CARDS[shot.weapon]
            if card.effect_rank is not None:
                task = card.then(card.card_steps["hit"], shot.shooter, shot.target, shot.direction.value)
                effects.append(((card.effect_rank, shooting_order(race, shot.shooter)), task))
    ordered = [task for _, task in sorted(effects, key=lambda effect: effect[0])]
    return [Task("shove_conflicts"), *ordered] if len(ordered) > 1 else ordered


def defences(race: RaceState) -> list[Task]:
    """The tasks that stop damage (R37). Automatic ones come first, so that a player sees what is left."""
    targets = {shot.target for shot in race.shots if shot.damage}
    owners = {seat: robot for seat, robot in race.robots.items() if robot.options and seat in targets}
    return [*tasks(owners, "absorb"), *(ARMOUR.then(ARMOUR.offer, seat) for seat in owners)]


def forfeits(race: RaceState) -> list[Task]:
    """A task for each new wreck that has an option card to give up (R39)."""
    owing = (seat for seat, robot in race.robots.items() if robot.wreck and robot.options)
    return [Task("forfeit", seat) for seat in owing if seat not in race.wrecks]


def _forfeit(referee: Referee, seat: int) -> None:
    robot, damage = referee.robots[seat], REENTRY_DAMAGE
    if not robot.lives:
        lose_all(referee, seat)
        return
    for card in cards_of(robot):  # Before any card is given up (R68).
        if card.reentry_damage is not None:
            damage = card.reentry_damage
            card.show(referee, seat)
    referee.set(wrecks={**referee.race.wrecks, seat: damage})
    referee.perform(FORFEIT.then(FORFEIT.offer, seat))


def lose_all(referee: Referee, seat: int) -> None:
    """A robot that is out has no use for its cards, and must not keep a stored one from the deck."""
    for held in referee.robots[seat].options:
        referee.lose_option(seat, held.card)


def end_turn(referee: Referee, seat: int) -> None:
    for card in cards_of(referee.robots[seat]):
        if "turn_ended" in card.card_steps:
            card.run("turn_ended", referee, seat)
        referee.set_held(seat, card.id, on=False)


def forced_down(robot: Robot) -> OptionCard | None:
    return next((card for card in _working(robot) if card.forces_down(robot)), None)


def force_down(referee: Referee, _: int) -> None:
    """Power down each robot that an option card forces down. This ends clean-up (R33)."""
    for seat, robot in referee.robots.items():
        if not robot.announced and (card := forced_down(robot)):
            referee.set_robot(seat, announced=True)
            card.show(referee, seat)


STEPS: dict[StepId, StepFunction] = {
    "hook": _run_hook,
    "option": _run_step,
    "forfeit": _forfeit,
    "shove_conflicts": partial(cancel_conflicting_shoves, CARDS),
    "absorb": partial(call, moment="absorb"),
}
ANSWERS = {card.action: partial(_act, card) for card in CARDS.values() if card.action}
