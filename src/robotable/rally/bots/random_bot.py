"""The random bot: any legal answer."""

from robotable.core.randomness import Dice
from robotable.core.reading import Message
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import FATAL_DAMAGE
from robotable.rally.engine.actions import Choose, Commit, Declare, PowerDown, Reenter, Trump
from robotable.rally.views.race_views import PrivateView, PublicView


def answer(view: PublicView, own: PrivateView, seat: int, dice: Dice) -> tuple[Message, ...]:
    damage = next(robot.damage for robot in view.robots if robot.seat == seat)
    rest = dice.below(FATAL_DAMAGE) < damage and view.may_power_down
    match view.phase:
        case "programming":
            free = [register for register in range(REGISTERS) if own.programmable[register]]
            choices = [*own.hand, *[None] * len(free)] if view.flop else own.hand
            cards = dict(zip(free, dice.shuffled(choices), strict=False))
            return (Commit(registers=tuple(map(cards.get, range(REGISTERS))), power_down=rest),)
        case "declaring":
            return (Declare(card=dice.choice(view.flop)),)
        case "trumping":
            return (Trump(trump=dice.choice([False, True])),)
        case "choosing" if own.offer:
            return (Choose(choice=dice.below(len(own.offer.choices))),)
        case "announcing" | "waking":
            return (PowerDown(power_down=rest),)
        case "reentering":
            entry = dice.choice(own.entries)
            return (
                Reenter(
                    at=entry.at, facing=entry.facing, power_down=dice.choice([False, view.may_power_down])
                ),
            )
        case _:
            return ()
