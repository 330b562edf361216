"""The helper's suggestion. It is made from one seat's views alone, and the same views give the same one."""

from dataclasses import replace

from robotable.core.randomness import Dice
from robotable.rally.board.cards import REGISTERS
from robotable.rally.bots.planner import Planner, pairing_of, pencils_of
from robotable.rally.bots.skill import EXPERT
from robotable.rally.engine.actions import Draft, Slot
from robotable.rally.views.race_views import PrivateView, PublicView

# It plans as if alone, so that the ghost shows why the program is good.
_SKILL = replace(EXPERT, rivalry=0)
# The player answers these in mid-turn, so a suggestion must not count on them.
_ASKED_LATER = ("brakes", "fourth_gear", "reverse_gear")


def suggest(view: PublicView, own: PrivateView, seat: int) -> Draft:
    """For a seat that is programming. Its draft so far plays no part."""
    fitted = tuple(held for held in own.fitted if held.card not in _ASKED_LATER)
    own = replace(own, fitted=fitted, pairs=view.robots[[r.seat for r in view.robots].index(seat)].pairs)
    program = Planner(_SKILL, view, own, seat, Dice("helper")).strategy().program()
    plan = program.plan
    slots: tuple[Slot, ...] = tuple(
        (int(card) or "open") if free else None
        for card, free in zip(plan["registers"], own.programmable, strict=True)
    )
    pairs = tuple(pairing_of(plan, register) for register in range(REGISTERS))
    return Draft(registers=slots, pairs=pairs, pencils=pencils_of(plan), power_down=program.power_down)
