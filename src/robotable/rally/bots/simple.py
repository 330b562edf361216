"""A plain bot: it heads for its flag on foot, and takes no notice of rivals."""

from dataclasses import replace

from robotable.core.game import Decision
from robotable.core.randomness import Dice
from robotable.core.reading import Message
from robotable.rally.actions import Commit, Declare, PowerDown, Reenter, Trump
from robotable.rally.cards import EMPTY, KINDS, Program
from robotable.rally.course import Course
from robotable.rally.distance import standing
from robotable.rally.events import Figure
from robotable.rally.forecast import try_card
from robotable.rally.robot import Robot
from robotable.rally.views import PrivateView, PublicView

BEAM = 4
BATTERED = 4
THINKING_SECONDS = 0.6


def robot_of(figure: Figure) -> Robot:
    lost = int(figure.condition in ("destroyed", "out"))
    return Robot(figure.at, figure.facing, figure.archive, figure.damage, flags=figure.flags, wreck=lost)


def _program(course: Course, robot: Robot, hand: tuple[int, ...], flop: tuple[int, ...]) -> Program:
    """The cards for the unlocked registers, keeping the few best beginnings at each step."""
    plans: list[tuple[Robot, tuple[int, ...]]] = [(robot, ())]
    for register in range(robot.unlocked):
        longer = [
            (try_card(course, {0: before}, 0, register, card)[0], (*cards, card))
            for before, cards in plans
            for card in {KINDS[c]: c for c in (*flop, *hand) if c in flop or c not in cards}.values()
        ]
        plans = sorted(longer, key=lambda plan: standing(course, plan[0]))[:BEAM]
    return plans[0][1] + EMPTY[robot.unlocked :]


def _answer(view: PublicView, own: PrivateView, seat: int) -> Message:
    dock = [figure.seat for figure in view.robots].index(seat)
    robot = replace(robot_of(view.robots[dock]), registers=own.program)
    match view.phase:
        case "programming":
            cards = _program(view.course, robot, own.hand, view.flop)
            return Commit(
                registers=tuple(card if card in own.hand else None for card in cards),
                pencils=tuple(card if card in view.flop else None for card in cards),
                power_down=robot.damage >= BATTERED,
            )
        case "declaring":
            robots = {f.seat: robot_of(f) for f in view.robots if f.condition != "finished"}
            ends = {c: try_card(view.course, robots, seat, view.register - 1, c)[0] for c in view.flop}
            return Declare(card=min(ends, key=lambda card: standing(view.course, ends[card])))
        case "trumping":
            if own.outcomes is None:
                return Trump(trump=False)
            trump, wait = robot_of(own.outcomes.trump[dock]), robot_of(own.outcomes.wait[dock])
            return Trump(trump=standing(view.course, trump) < standing(view.course, wait))
        case "reentering":
            return Reenter(at=own.entries[0].at, facing=own.entries[0].facing)
        case _:
            return PowerDown(power_down=robot.damage >= BATTERED)


def decide(view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
    return Decision((_answer(view, own, seat),), THINKING_SECONDS)
